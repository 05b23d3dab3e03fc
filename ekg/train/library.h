/* The real recordings that the network learns from, all at 100 Hz.  README.md has their form. */
#ifndef EKG_TRAIN_LIBRARY_H
#define EKG_TRAIN_LIBRARY_H

#include "error/error.h"

enum { RECORD_MOST_LEADS = 16, RECORD_LEAST_TICKS = 900, LIBRARY_MOST_HEARTS = 4096 };

struct record {
	float *samples; /* the leads of each tick together */
	int leads;
	int ticks;
	double *beats; /* in ticks, in order */
	int beat_count;
	bool *unknown; /* for each tick: outside the annotated span, or in flutter */
};

enum real_noise { NOISE_MOTION, NOISE_MUSCLE, NOISE_WANDER, REAL_NOISES };

/* Starts as zeros.  A noise that is not given has no ticks. */
struct library {
	struct record noise[REAL_NOISES];
	struct record heart[LIBRARY_MOST_HEARTS];
	double shares[LIBRARY_MOST_HEARTS]; /* running totals of how often each is chosen */
	int hearts;
};

/* Reads NAME.txt and its beats from NAME.ref. */
bool library_add_heart(struct library *library, const char *path, struct error *error);

bool library_add_noise(struct library *library, enum real_noise noise, const char *path,
                       struct error *error);

/* One of its hearts, of which there must be some. */
const struct record *library_choose(const struct library *library, uint64_t *chance);

/* Frees what the records hold, also after a failure. */
void library_clear(struct library *library);

#endif
