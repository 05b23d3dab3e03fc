/* The kernels, which step a tile: a small piece of the board, laid out for vectors. */
#ifndef FIELD_KERNEL_H
#define FIELD_KERNEL_H

#include "error/error.h"
#include "life/field/logic.h"

#include <stddef.h>

enum { tile_most_words = 64, tile_spare_columns = 3 };

/*
 * A tile is `words` columns, each of `rows` vectors.  Lane i of a vector holds the tile's row
 * i * rows + r, so the cells above and below are in the vectors before and after.  As loaded,
 * cell u of a row is bit u % 64 of column u / 64.  Interleaving moves it to column u % words, so
 * the cells to each side are in the columns to each side, and stepping needs no shifts.
 */
struct tile {
	uint64_t *cells; /* column 0; two spare columns lie before it, and one after the last */
	ptrdiff_t pitch; /* 64-bit words from one column to the next */
	int words;       /* a power of two */
	int rows;        /* even */
	int dead_cell;   /* a cell of every row that is kept dead, or -1 */
	int dead_row;    /* a row that is kept dead, or -1 */
};

struct kernel {
	const char *name;
	int lanes; /* 64-bit words in a vector */

	/* Steps a tile as loaded, with all beyond it dead.  It may move `cells` by a column. */
	void (*step)(struct tile *tile, const struct logic *logic, int generations);

	/*
	 * Steps a square of 64 by 64 cells by 1 to 16 generations, and gives its centre half.  The
	 * quarters, in reading order, and the centre are 32 rows with the leftmost cell highest.
	 * The rule has no B0.  Returns how many rows it had to step, in all generations together.
	 */
	int (*step_square)(const uint32_t *const quarters[4], uint32_t *centre,
	                   const struct logic *logic, int generations);

	bool runs_tables; /* it has a way to run CIRCUIT_TABLE */
};

extern const struct kernel kernel_portable;
extern const struct kernel kernel_avx2;
extern const struct kernel kernel_avx512;
extern const struct kernel kernel_avx512_vbmi;

/* The named kernel, or for NULL or "" the fastest.  NULL if this processor cannot run it. */
const struct kernel *kernel_choose(const char *name, struct error *error);

#endif
