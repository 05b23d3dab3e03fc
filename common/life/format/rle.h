/* Reads run-length encoded patterns, as Golly's help on its file formats describes them. */
#ifndef FORMAT_RLE_H
#define FORMAT_RLE_H

#include "life/format/input.h"

input_reader rle_read;

/* Whether the line is a header, or runs that stand without one. */
bool rle_can_start(struct span line);

/* Whether the line begins as a header does. */
bool rle_is_header(struct span line);

/* Fails, and shows what that line should have been like. */
bool rle_refuse_header(uint64_t line, struct error *error);

/* Skips what follows a pattern, and tells whether another comes. */
enum source_status rle_find_next(struct input *input, struct pattern *pattern, struct error *error);

#endif
