/* Turns pixels into cells. */
#ifndef FORMAT_PIXELS_H
#define FORMAT_PIXELS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct pixels {
	uint32_t maxval;
	uint32_t channels; /* 1 for grey, 3 for red, green and blue */
};

/* The bytes of one raw pixel. */
size_t pixels_bytes(struct pixels pixels);

/* Whether twice the pixel's luminance is below maxval. */
bool pixels_is_dark(struct pixels pixels, const uint32_t *samples);

/* Sets a dead row's cells from raw pixels.  Fails if a sample is above maxval. */
bool pixels_pack(struct pixels pixels, const uint8_t *raw, size_t count, uint8_t *row);

#endif
