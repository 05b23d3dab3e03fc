/*
 * The detection signal.  The slope is split into three bands, and their energies are mixed in
 * favour of the band in which the beats stand furthest above the noise: electrode motion spoils
 * the low band, and muscle the high one.
 */
#ifndef EKG_DETECT_ENVELOPE_H
#define EKG_DETECT_ENVELOPE_H

#include "slope.h"

enum { BAND_LOW, BAND_MIDDLE, BAND_HIGH, BANDS };

enum {
	BAND_REACH = 10,     /* ticks on each side of a band filter's centre */
	ENERGY_DELAY = 13,   /* ticks by which the filters make `energy` lag behind the input */
	ENVELOPE_DELAY = 16, /* and `power` */
	ENERGY_PAST = 20,    /* ticks of `energy` kept from before the newest block */
	KEPT_TICKS = 26 * BLOCK_TICKS, /* all that is not yet decided, and a margin */
	HISTORY_TICKS = 4 * KEPT_TICKS,
};

/* Amplitudes of the mixed signal and of the low band alone, in which wide beats show. */
struct heights {
	float mixed;
	float low;
};

/* Starts as zeros, and then passes through envelope_init. */
struct envelope {
	int64_t ticks;  /* taken so far */
	int64_t origin; /* the tick at index 0 of the next three */
	float rise[HISTORY_TICKS];
	float smooth[HISTORY_TICKS]; /* the rise without hum */
	float power[HISTORY_TICKS];  /* the square of the detection signal */

	float resolution; /* as in slope.h */
	float taps[BAND_REACH + 1][BANDS][8];
	float quadrature[BANDS]; /* scales a band's derivative to the band's own size */
	float band[BANDS][2 + BLOCK_TICKS];
	float energy[BANDS][ENERGY_PAST + BLOCK_TICKS];
	float mixed[6 + BLOCK_TICKS];

	float spectrum[BANDS]; /* the share of each band in a beat's energy */
	float noise[BANDS];
	struct heights floors[32]; /* of the latest blocks, squared */
};

void envelope_init(struct envelope *envelope);

/* Takes the next block.  `level` is the height of recent beats, or 0. */
void envelope_take(struct envelope *envelope, const struct slope_block *block, float level);

/* The noise floor around a tick among the last KEPT_TICKS; above zero. */
struct heights envelope_floor(const struct envelope *envelope, int64_t tick);

/* The mean energy of each band around a tick of the newest block of `power`, or 12 before it. */
void envelope_energy(const struct envelope *envelope, int64_t tick, float energy[BANDS]);

/* Takes note of the energies of a sure beat. */
void envelope_learn(struct envelope *envelope, const float energy[BANDS]);

#endif
