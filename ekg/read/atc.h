/* The files of AliveCor's Kardia recorders, after its ATC File Format Specification 1.7. */
#ifndef EKG_READ_ATC_H
#define EKG_READ_ATC_H

#include "ekg/read/format.h"

extern const struct format atc_format;

#endif
