/* Reads Netpbm images, P1 to P6, by pbm(5), pgm(5) and ppm(5).  Dark pixels are alive. */
#ifndef FORMAT_PNM_H
#define FORMAT_PNM_H

#include "format/reader.h"

/* Whether a magic number comes next, perhaps after a little white space.  Takes nothing. */
bool pnm_comes_next(struct source *source);

/* Reads the next image of a stream into an empty pattern. */
enum source_status pnm_read(struct reader *reader, struct pattern *pattern, struct error *error);

#endif
