/* EDF (Kemp and others, 1992) and EDF+ (Kemp and Olivan, 2003), and their 24-bit forms, BDF(+). */
#ifndef EKG_READ_EDF_H
#define EKG_READ_EDF_H

#include "ekg/read/format.h"

extern const struct format edf_format;

#endif
