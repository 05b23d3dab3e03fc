/* Cells with their rule and generation: on a field, which is a board with edges, or on the plane.
 */
#ifndef WORLD_WORLD_H
#define WORLD_WORLD_H

#include "life/field/settings.h"
#include "life/plane/survey.h"

/* Files count rows as Golly does, whose quadtree has its centre in row 1 and not in row 0. */
enum { world_centre_row = 1 };

/* The bytes that each kind of world may use. */
struct world_memory {
	uint64_t plane;
	uint64_t field;
};

/* Two earlier states can be kept.  A search may move the second, but leaves the first alone. */
enum world_mark { WORLD_START, WORLD_SCRATCH };

/* Start with the memory, and the rest 0.  Release with world_free, also after a failure. */
struct world {
	struct world_memory memory;
	struct plane *plane; /* NULL for a field */
	struct board board;  /* of a field */
	struct engine_settings settings;
	uint64_t generation; /* UINT64_MAX for that or more */

	/* If not NULL, it is told the generation as a step goes on.  False ends the step early. */
	bool (*attend)(void *context, uint64_t generation);
	void *context;

	struct engine_report report;
	bool was_stopped; /* in the last step, by `attend` */

	/* The rest is private. */
	struct engine *engine;
	struct marked {
		struct board board;
		struct box bounds;
		uint64_t generation;
	} marks[plane_marks];
};

void world_free(struct world *world);

/*
 * Fails if a board of that size is past the limit, or needs more than a field's memory.  One that
 * may yet go to the plane need only fit by itself.
 */
bool world_check_board(const struct world *world, int64_t width, int64_t height, bool may_open,
                       struct error *error);

/* Where files put a field of that size on the plane: its middle cell is their 0, 0. */
static inline struct box world_grid(int64_t width, int64_t height)
{
	return box_moved((struct box){0, 0, width, height}, -(width / 2),
	                 -(height / 2) - world_centre_row);
}

/*
 * Moves the board, if there is one, to the plane with its top left corner at x, y.  A plane that
 * the world has already is emptied first.
 */
bool world_open(struct world *world, int64_t x, int64_t y, struct error *error);

/* Makes a field of the cells in a box. */
bool world_close(struct world *world, struct box box, struct error *error);

/* From the first call on, the world must stay at its address and keep its settings. */
bool world_advance(struct world *world, uint64_t steps, struct error *error);

/* Remembers the present, and goes back to it.  The mark stays, for another time. */
bool world_mark(struct world *world, enum world_mark which, struct error *error);
void world_rewind(struct world *world, enum world_mark which);

/* Whether the cells are those of the mark.  If so, it tells how far they have moved. */
bool world_matches(const struct world *world, enum world_mark which, int64_t *x, int64_t *y);

/* UINT64_MAX stands for that many or more. */
uint64_t world_population(const struct world *world);

/* The smallest box around the live cells; all 0 without any. */
struct box world_bounds(const struct world *world);

/* Where cells can live. */
struct box world_extent(const struct world *world);

/* Whether a cell of the box lives.  It must be a square that plane_has_life takes. */
bool world_has_life(const struct world *world, struct box box);

/* Hands over all live cells, as plane_scan does. */
void world_scan(const struct world *world, plane_taker *take, void *context);

#endif
