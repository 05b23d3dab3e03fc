/*
 * A WFDB record, after signal(5) of PhysioNet's WFDB Applications Guide.  The source is its header,
 * and the samples are in files beside that.
 */
#ifndef EKG_READ_WFDB_H
#define EKG_READ_WFDB_H

#include "ekg/read/format.h"

extern const struct format wfdb_format;

#endif
