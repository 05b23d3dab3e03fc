#include "wave/motion.h"

#include <assert.h>
#include <math.h>
#include <string.h>

uint32_t motion_rows(struct motion motion, const struct picture *picture)
{
	return picture->lines + 2 * motion.amplitude;
}

/* How far a column lies below the crest.  The phase is exact, so equal phases round alike. */
static uint32_t drop(struct motion motion, uint64_t frame, uint32_t column)
{
	const uint64_t frames = (uint64_t)motion_period_seconds * motion.rate;
	const uint64_t turn = frames * motion.wavelength;
	const uint64_t phase = (column * frames + turn - frame % frames * motion.wavelength) % turn;
	const long rise = lround(motion.amplitude * sin(2 * M_PI * (double)phase / (double)turn));

	return (uint32_t)((long)motion.amplitude - rise);
}

void motion_place(struct motion motion, uint64_t frame, struct picture *picture)
{
	uint32_t drops[motion_most_wavelength] = {0};

	assert(motion.wavelength >= 1 && motion.wavelength <= motion_most_wavelength);
	memset(picture->free_rows, 0, picture->columns * sizeof picture->free_rows[0]);
	for (uint32_t column = 0; column < motion.wavelength && column < picture->columns; column++)
		drops[column] = drop(motion, frame, column);
	/*
	 * A wide glyph moves with its left column, and so may meet a glyph of its right one.  The
	 * lower of the two gives way, which never takes it further down than the trough would.
	 */
	for (size_t i = 0; i < picture->count; i++) {
		struct glyph *const glyph = &picture->glyphs[i];
		uint32_t *const left = &picture->free_rows[glyph->column];
		uint32_t *const right = left + glyph->width - 1;
		const uint32_t highest = *left > *right ? *left : *right;
		const uint32_t row = glyph->line + drops[glyph->column % motion.wavelength];

		glyph->row = row > highest ? row : highest;
		*left = *right = glyph->row + 1;
	}
}
