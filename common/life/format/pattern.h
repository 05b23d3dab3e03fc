/* A world that is being read, with all that its file says. */
#ifndef FORMAT_PATTERN_H
#define FORMAT_PATTERN_H

#include "life/world/world.h"
#include "text/span.h"

/* Release its world with world_free. */
struct pattern {
	struct world world;
	bool has_rule;
	const char *warning; /* a doubt about the file, or NULL */

	/* The rest serves the readers. */
	bool rule_is_given; /* by the user, so the file's own need not be one that can be run */
	bool open;          /* it has no edges, though it may be read through a board */
	int64_t width;      /* the board may have room to spare */
	int64_t height;
	int states; /* of its cells; 0 under a rule that is not known */
};

/* Makes its board at least this large, keeping its cells.  Fails past the limits of a field. */
bool pattern_grow(struct pattern *pattern, int64_t width, int64_t height, struct error *error);

/* Takes its edges away, and gives it an empty plane. */
bool pattern_open(struct pattern *pattern, struct error *error);

/* Brings a run of cells to life, at a place as files give it. */
bool pattern_add(struct pattern *pattern, int64_t x, int64_t y, int64_t count, struct error *error);

/* Ends the reading: moves the cells to the plane if it is open, or else to the board. */
bool pattern_settle(struct pattern *pattern, struct error *error);

/* Reads a rule such as B3/S23, perhaps with a grid, which is Golly's word for edges: :T8,6. */
bool pattern_read_rule(struct pattern *pattern, struct span text, struct error *error);

/* Reads the generation that the text begins with. */
void pattern_read_generation(struct pattern *pattern, struct span text);

/* 1 if a cell in that state lives, 0 if not, and -1 for a state that the rule does not have. */
int pattern_read_state(struct pattern *pattern, int64_t state);

#endif
