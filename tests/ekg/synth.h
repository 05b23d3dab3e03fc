/*
 * Synthetic electrocardiograms with known beat times, and noise with no beats, in microvolts.
 * Each wave is a Gaussian bump, an idea of McSharry, Clifford, Tarassenko and Smith (2003).
 * The same arguments give the same samples.
 */
#ifndef TESTS_EKG_SYNTH_H
#define TESTS_EKG_SYNTH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum synth_rhythm {
	SYNTH_SINUS,        /* varies with breathing */
	SYNTH_STEADY,       /* does not vary at all */
	SYNTH_FIBRILLATION, /* random intervals, and ripples in place of P waves */
	SYNTH_BIGEMINY,     /* every other beat is early and wide */
	SYNTH_ECTOPIC,      /* every tenth is */
	SYNTH_BLOCK,        /* every fourth P wave has no beat after it */
	SYNTH_PACED,        /* a spike, and then a wide beat */
	SYNTH_VENTRICULAR,  /* only wide beats */
	SYNTH_RUNS,         /* sinus, with runs of ten wide beats at 170 bpm */
	SYNTH_PAROXYSMS,    /* sinus, with runs of ten normal beats at 200 bpm */
	SYNTH_FLUTTER,      /* saw teeth at 300 a minute, a beat on every few of them */
	SYNTH_RHYTHMS
};

enum synth_noise {
	SYNTH_WHITE,
	SYNTH_UNIFORM,
	SYNTH_PINK,
	SYNTH_BROWN,
	SYNTH_BAND,    /* white noise through a filter for the QRS band */
	SYNTH_BURSTS,  /* white noise whose strength jumps, like a muscle's */
	SYNTH_SPIKES,  /* single samples that stick out at random times */
	SYNTH_STEPS,   /* a level that jumps at random times */
	SYNTH_FLICKER, /* a converter's last bit, on an input that barely moves */
	SYNTH_NOISES
};

extern const char *const synth_rhythm_names[SYNTH_RHYTHMS];
extern const char *const synth_noise_names[SYNTH_NOISES];

struct synth_recipe {
	double rate_hz;
	double seconds;
	double bpm; /* 0 for no heart at all */
	enum synth_rhythm rhythm;
	double first_beat_seconds;
	double t_wave_uv;            /* the R wave is 1000 */
	double t_wave_delay_seconds; /* beyond the usual, as with a long QT interval */
	double wander_uv;
	double hum_uv;
	double hum_hz;
	enum synth_noise noise;
	double noise_uv; /* root mean square */
	uint64_t seed;
};

struct synth_beat {
	double seconds; /* of the R peak */
	bool ectopic;
};

struct synth_recording {
	double rate_hz;
	double *samples;
	size_t sample_count;
	struct synth_beat *beats;
	size_t beat_count;
};

/* A minute of a resting heart at 72 bpm and 100 Hz, with a little wander and noise. */
struct synth_recipe synth_resting(void);

/* Aborts when memory runs out.  The caller frees the result with synth_free. */
struct synth_recording synth_make(const struct synth_recipe *recipe);

void synth_free(struct synth_recording *recording);

#endif
