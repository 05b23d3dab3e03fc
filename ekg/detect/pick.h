/*
 * Turns scores into beats.  A peak of the beat's score is a candidate, and it counts if the
 * candidates around it are, taken together, a heart's.
 */
#ifndef EKG_DETECT_PICK_H
#define EKG_DETECT_PICK_H

#include "network.h"

#include <stdbool.h>

enum {
	PICK_APART_FRAMES = 4, /* the heart cannot beat again within 160 ms */
	/* A candidate in doubt waits this long for others to speak for it. */
	PICK_PATIENCE_FRAMES = 11 * FRAMES_PER_SECOND,
	PICK_MOST_WAITING = 128,
};

/* The least probability of a candidate. */
#define PICK_THRESHOLD 0.35f

struct candidate {
	int64_t tick;
	float evidence; /* for a heart, or against if negative */
	bool is_beat;
};

struct pick {
	float beat_odds[2 * PICK_APART_FRAMES + BLOCK_FRAMES];
	float heart_odds;  /* a running mean */
	int64_t frames;    /* searched so far */
	float belief;      /* in a heart, or against if negative */
	bool is_following; /* the last full belief was in a heart */
	int64_t sure_tick; /* of the last one decided that spoke for a heart */
	struct candidate queue[PICK_MOST_WAITING];
	unsigned taken, decided, added; /* counts, which may wrap */
};

void pick_start(struct pick *pick);

/* Takes the next block's scores, and a bit for each of its frames that is present. */
void pick_take(struct pick *pick, const struct scores *scores, unsigned present);

/* Gives the next candidate that is decided.  Call it until it returns false after each take. */
bool pick_next(struct pick *pick, struct candidate *candidate);

/* No candidate that is still to come lies before this tick. */
int64_t pick_horizon(const struct pick *pick);

#endif
