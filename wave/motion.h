/* Where the wave has carried each glyph in a given frame. */
#ifndef WAVE_MOTION_H
#define WAVE_MOTION_H

#include "wave/picture.h"

enum { motion_period_seconds = 2 };

/* Each is far beyond what a terminal can show. */
enum { motion_most_amplitude = 1000, motion_most_wavelength = 10000, motion_most_rate = 1000 };

struct motion {
	uint32_t amplitude;  /* rows */
	uint32_t wavelength; /* columns, from 1 */
	uint32_t rate;       /* frames a second, from 1 */
};

/* The rows of a frame: the picture's lines, and room above and below. */
uint32_t motion_rows(struct motion motion, const struct picture *picture);

/* Sets the row of every glyph.  No two overlap, and those of a column keep their order. */
void motion_place(struct motion motion, uint64_t frame, struct picture *picture);

#endif
