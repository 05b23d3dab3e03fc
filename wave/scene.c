#include "wave/scene.h"

#include <math.h>
#include <string.h>

/* Panning rests at one end, sweeps to the other, rests and sweeps back. */
struct pan {
	double rest_seconds;
	double least_sweep_seconds;
	double most_cells_a_second; /* beyond which text cannot be read */
};

/* There and back takes 8 seconds.  The two differ, so that together they reach every corner. */
static const struct pan sideways = {1, 3, 40};
static const struct pan downwards = {2, 5, 10};

/* Which of the frame's cells comes first in the window; negative where there is a margin. */
static int64_t first_cell(struct pan pan, size_t frame_cells, size_t window_cells, double seconds)
{
	const int64_t excess = (int64_t)frame_cells - (int64_t)window_cells;

	if (excess <= 0)
		return excess / 2;

	const double sweep =
	    fmax(pan.least_sweep_seconds, (double)excess / pan.most_cells_a_second);
	const double leg = pan.rest_seconds + sweep;
	const double progress = fmax(0, fmod(seconds, leg) - pan.rest_seconds) / sweep;
	const int64_t moved = llround(progress * (double)excess);

	return fmod(seconds, 2 * leg) < leg ? moved : excess - moved;
}

/* Red above green, or by turns in one line, with gold for the line drawing that shades a banner. */
static enum term_colour festive_colour(const struct glyph *glyph, uint32_t lines)
{
	const struct span bytes = glyph->bytes;

	if (bytes.length == 3 && memcmp(bytes.text, "─", 3) >= 0 && memcmp(bytes.text, "╿", 3) <= 0)
		return TERM_YELLOW;
	if (lines == 1)
		return glyph->column / 2 % 2 == 0 ? TERM_RED : TERM_GREEN;
	return glyph->line < lines / 2 ? TERM_RED : TERM_GREEN;
}

void scene_draw(struct picture *picture, struct motion motion, uint64_t frame,
                struct term_screen *screen)
{
	const struct term_size size = screen->size;
	const double seconds = (double)frame / motion.rate;

	/* A lower wave that is seen whole is better than a high one that pans. */
	if (motion_rows(motion, picture) > size.rows && picture->lines + 2 <= size.rows)
		motion.amplitude = (uint32_t)(size.rows - picture->lines) / 2;
	motion_place(motion, frame, picture);

	const int64_t top = first_cell(downwards, motion_rows(motion, picture), size.rows, seconds);
	const int64_t left = first_cell(sideways, picture->columns, size.columns, seconds);

	for (size_t i = 0; i < picture->count; i++) {
		const struct glyph *const glyph = &picture->glyphs[i];
		/* What lies above or to the left becomes a huge number. */
		const size_t row = (size_t)(glyph->row - top);
		const size_t column = (size_t)(glyph->column - left);

		if (row < size.rows && column < size.columns)
			term_screen_draw(screen, row, column, festive_colour(glyph, picture->lines),
			                 glyph->bytes);
	}
}
