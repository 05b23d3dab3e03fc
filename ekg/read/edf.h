/* EDF (Kemp and others, 1992) and EDF+ (Kemp and Olivan, 2003), and their 24-bit forms, BDF(+). */
#ifndef EKG_READ_EDF_H
#define EKG_READ_EDF_H

#include "ekg/read/feed.h"
#include "text/source.h"

/* Whether an EDF or BDF header comes next.  It takes nothing from the source. */
bool edf_comes_next(struct source *source);

/* Reads the source to its end. */
bool edf_read(struct source *source, struct feed *feed);

#endif
