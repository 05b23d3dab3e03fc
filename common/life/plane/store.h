/* The plane's insides: its nodes, the table that keeps each only once, and their collector. */
#ifndef PLANE_STORE_H
#define PLANE_STORE_H

#include "life/field/logic.h"
#include "life/plane/node.h"

enum {
	store_least_level = plane_leaf_level + 1, /* of a branch */
	store_most_level = 63,                    /* of a root that is within PLANE_REACH */
	store_held_in_call = 14,                  /* nodes that a step holds at each level */
	store_most_joins = 5,
	store_samples = 16384,
};

/* A leaf's number is odd and a branch's even.  The cells of neither ever change. */
struct branch {
	plane_node quarters[4];
	plane_node future;   /* the centre half, 2^future_power generations on */
	int8_t future_power; /* -1 if it has no future yet */
	uint8_t noted;       /* which measure the note holds; 0 for none */
	uint16_t last_use;   /* of its future, by the plane's clock */
	uint64_t note;
};

struct leaf {
	uint32_t rows[plane_leaf_side];
};

struct plane {
	/* One mapping holds the table, then branches going up and leaves coming down. */
	uint32_t *table;
	struct branch *branches;
	struct leaf *leaves; /* number 0, the highest */
	size_t memory;
	size_t capacity;    /* bytes that nodes can have */
	size_t limit;       /* bytes of nodes at which to make room */
	uint32_t slot_mask; /* of the part of the table that is in use */
	uint32_t branch_count, leaf_count;
	uint64_t made[2]; /* bytes of new branches, and of new leaves, in the present step */
	size_t next_tick; /* bytes of nodes at which store_tick is due */
	uint16_t clock;
	bool exhausted;
	bool is_chaotic; /* when room was last made, the nodes seemed not to recur */

	/* A sample of the leaves ever made, and how many of the latest had been made before. */
	uint32_t samples[store_samples];
	uint32_t sampled, remade;

	/* These nodes survive a collection, which renumbers them. */
	struct plane_tree now, marks[plane_marks];
	plane_node held[(store_most_level + 3) * store_held_in_call];
	size_t held_count;

	struct pending *pending; /* added cells that are not yet in the tree, or NULL */
	int pace;                /* a step goes at most 2^pace generations */
	double lost; /* work that HashLife took beyond what a field would have, since the last
	                detour */

	/* What the futures were computed by. */
	const struct kernel *kernel; /* NULL before the first step */
	struct logic logic;
};

static inline struct branch *store_branch(const struct plane *plane, plane_node node)
{
	return plane->branches + node / 2;
}

static inline size_t store_used(const struct plane *plane)
{
	return plane->branch_count * sizeof(struct branch) +
	       plane->leaf_count * sizeof(struct leaf);
}

static inline const uint32_t *store_rows(const struct plane *plane, plane_node leaf)
{
	return (plane->leaves - leaf / 2)->rows;
}

static inline const plane_node *store_quarters(const struct plane *plane, plane_node branch)
{
	return store_branch(plane, branch)->quarters;
}

static inline size_t store_node_limit(const struct plane *plane)
{
	return (size_t)plane->slot_mask + 1;
}

/* Gives a zeroed plane room for nodes, of at most so many bytes.  Release with store_unmap. */
bool store_map(struct plane *plane, uint64_t memory);
void store_unmap(struct plane *plane);

/* The node with that content.  If memory runs out it is 0, and store_check fails. */
plane_node store_leaf(struct plane *plane, const uint32_t rows[plane_leaf_side]);
plane_node store_join(struct plane *plane, const plane_node quarters[4]);

/* store_join for up to store_most_joins branches at once, which lets their cache misses overlap. */
void store_join_all(struct plane *plane, int count, plane_node (*quarters)[4], plane_node *joined);

/* Moves the clock on.  Past the limit it also raises that, or collects garbage. */
void store_tick(struct plane *plane, bool stepping);

/* Makes room between runs, so that many short ones do not pass for one that needs more memory. */
void store_tidy(struct plane *plane);

/* Takes away every node. */
void store_clear(struct plane *plane);

/* Forgets every future. */
void store_forget(struct plane *plane);

/* Fails if memory has run out, or if the live cells have gone out of reach. */
bool store_check(const struct plane *plane, struct error *error);

/* The node of half the size in the centre of four quarters. */
plane_node store_centre(struct plane *plane, const plane_node quarters[4]);

/* Puts an empty border around the root, which doubles its side. */
void store_widen(struct plane *plane);

#endif
