/* Reads Netpbm images, P1 to P6, by pbm(5), pgm(5) and ppm(5).  Dark pixels are alive. */
#ifndef FORMAT_PNM_H
#define FORMAT_PNM_H

#include "life/format/input.h"

input_reader pnm_read;

/* Whether a magic number comes next, perhaps after a little white space.  Takes nothing. */
bool pnm_comes_next(struct source *source);

/* Skips what may stand before an image, and tells whether one comes. */
enum source_status pnm_find_next(struct input *input, struct error *error);

#endif
