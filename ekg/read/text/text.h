/* Samples as text: one on each line, a column of a table, or all on one line. */
#ifndef EKG_READ_TEXT_TEXT_H
#define EKG_READ_TEXT_TEXT_H

#include "ekg/read/feed.h"
#include "text/source.h"

/* Reads the source to its end.  What it decides depends on the bytes, not on how they arrive. */
bool text_read(struct source *source, struct feed *feed);

#endif
