#include "envelope.h"

#include "quad.h"

#include <math.h>

/* The newest block of an array, and how it makes room for the next. */
#define NEWEST(array) ((array) + sizeof(array) / sizeof(float) - BLOCK_TICKS)
#define SHIFT(array) \
	memcpy(array, (array) + BLOCK_TICKS, sizeof(array) - sizeof(float[BLOCK_TICKS]))

/* Eight floats at any place in an array. */
typedef float octet __attribute__((vector_size(8 * sizeof(float)), aligned(4), may_alias));
#define OCTET(at) (*(octet *)(at))
#define OCTET_OF(value) ((octet){value, value, value, value, value, value, value, value})

/* With AVX the filters take half the instructions, and give the same results. */
#if defined(__x86_64__) && defined(__GLIBC__)
#define WIDE __attribute__((target_clones("avx", "default")))
#else
#define WIDE
#endif

/* Each filter is a cosine under a Hann window.  The slope and the hum filter move its peak. */
static const struct {
	double cosine_hz;
	double window_ticks; /* on each side */
	float peak_hz;
	float weight;   /* the middle band is the one in which nearly all beats show */
	float spectrum; /* that of a usual narrow beat */
} bands[BANDS] = {{7, 11, 9, 0.5f, 0.53f}, {13, 8, 13, 1, 0.43f}, {28, 6, 24, 0.5f, 0.04f}};

/* How far a band's noise moves to that of a new block.  Noise sets in faster than it fades. */
static const float noise_attack = 0.5f;
static const float noise_decay = 0.2f;
/* Noise below this share of a beat's power does no harm, and so does not favour a band. */
static const float harmless_noise = 0.01f;
/* The spectrum follows about the last thirty beats. */
static const float spectrum_gain = 0.035f;
/* The floor is at most this many times the energy in most of the blocks around. */
static const float loudest_floor = 3.0f;
/* No filter stops all of a hum, so nothing counts that is below this share of the raw slope. */
static const float leak_share = 0.015f;
/* Keeps divisions finite, and running means normal, on a flat line. */
static const float least_energy = 1e-30f;

enum { FLOORS = sizeof((struct envelope *)0)->floors / sizeof(struct heights) };

static void make_taps(struct envelope *envelope, int band)
{
	double window[BAND_REACH + 1], wave[BAND_REACH + 1], window_sum = 0, wave_sum = 0;

	for (int i = 0; i <= BAND_REACH; i++) {
		double taper = cos(M_PI / 2 * fmin(i / bands[band].window_ticks, 1));

		/* The centre is its own mirror image, and is counted twice. */
		window_sum += window[i] = taper * taper * (i == 0 ? 0.5 : 1);
		wave_sum += wave[i] =
		    window[i] * cos(2 * M_PI * bands[band].cosine_hz * i / TICKS_PER_SECOND);
	}
	for (int i = 0; i <= BAND_REACH; i++) {
		float tap = (float)((wave[i] - window[i] * wave_sum / window_sum) / window_sum);

		OCTET(envelope->taps[i][band]) = OCTET_OF(tap);
	}
}

void envelope_init(struct envelope *envelope)
{
	envelope->origin = -BLOCK_TICKS;
	for (int band = 0; band < BANDS; band++) {
		make_taps(envelope, band);
		envelope->quadrature[band] =
		    0.5f / sinf(2 * (float)M_PI * bands[band].peak_hz / TICKS_PER_SECOND);
		envelope->spectrum[band] = bands[band].spectrum;
	}
}

/* A low-pass with zeros at 50 Hz and at 40 Hz, where 60 Hz lands when sampled at 100. */
WIDE static void remove_hum(const float *rise, float *smooth)
{
	for (int i = 0; i < BLOCK_TICKS; i += 8)
		OCTET(smooth + i) =
		    OCTET_OF(0.0690983f) * (OCTET(rise + i - 2) + OCTET(rise + i + 2)) +
		    OCTET_OF(0.25f) * (OCTET(rise + i - 1) + OCTET(rise + i + 1)) +
		    OCTET_OF(0.3618034f) * OCTET(rise + i);
}

WIDE static void split(struct envelope *envelope, const float *smooth)
{
	for (int band = 0; band < BANDS; band++)
		SHIFT(envelope->band[band]);
	for (int i = 0; i < BLOCK_TICKS; i += 8) {
		octet low = {0}, middle = {0}, high = {0};

#pragma GCC unroll 16
		for (int j = 0; j <= BAND_REACH; j++) {
			octet pair = OCTET(smooth + i - j) + OCTET(smooth + i + j);

			low += pair * OCTET(envelope->taps[j][BAND_LOW]);
			if (j < bands[BAND_MIDDLE].window_ticks)
				middle += pair * OCTET(envelope->taps[j][BAND_MIDDLE]);
			if (j < bands[BAND_HIGH].window_ticks)
				high += pair * OCTET(envelope->taps[j][BAND_HIGH]);
		}
		OCTET(NEWEST(envelope->band[BAND_LOW]) + i) = low;
		OCTET(NEWEST(envelope->band[BAND_MIDDLE]) + i) = middle;
		OCTET(NEWEST(envelope->band[BAND_HIGH]) + i) = high;
	}
}

/*
 * Works out a band's energy, and returns its floor: the geometric mean over cells of 80 ms, on
 * which a beat or a spike has little effect.  Adding the square of the derivative, which is a
 * quarter of a cycle ahead, leaves no ripple.
 */
WIDE static float measure(struct envelope *envelope, int band)
{
	float *wave = envelope->band[band], *energy = NEWEST(envelope->energy[band]);
	float scale = envelope->quadrature[band];
	float cells[BLOCK_TICKS / 8];

	SHIFT(envelope->energy[band]);
#pragma GCC unroll 8
	for (int i = 0; i < BLOCK_TICKS; i += 8) {
		octet now = OCTET(wave + i + 1);
		octet ahead = OCTET_OF(scale) * (OCTET(wave + i + 2) - OCTET(wave + i));

		OCTET(energy + i) = now * now + ahead * ahead;
		cells[i / 8] = mean_of_eight(energy + i);
	}
	quad early = quad_load(cells), late = quad_load(cells + 4);
	float total = quad_sum(early + late) + least_energy;
	/* One silent cell must not take the mean to zero. */
	quad shares =
	    (early / quad_of(total) + quad_of(1e-4f)) * (late / quad_of(total) + quad_of(1e-4f));

	return total * sqrtf(sqrtf(sqrtf((shares[0] * shares[2]) * (shares[1] * shares[3])))) +
	       least_energy;
}

/*
 * A band counts by the square of its ratio of signal to noise.  The gains are scaled so that a
 * usual beat has the same height in any mix.
 */
static void weigh(struct envelope *envelope, const float floor[BANDS], float level,
                  float gain[BANDS])
{
	float badness[BANDS], least = INFINITY, total = 0;

	for (int band = 0; band < BANDS; band++) {
		float change = floor[band] - envelope->noise[band];

		envelope->noise[band] += change * (change > 0 ? noise_attack : noise_decay);
		badness[band] = envelope->noise[band] / envelope->spectrum[band] +
		                harmless_noise * square(level);
		least = lesser(least, badness[band]);
	}
	for (int band = 0; band < BANDS; band++)
		total += gain[band] =
		    bands[band].weight * square(greater(least / badness[band], 1e-3f));
	for (int band = 0; band < BANDS; band++)
		gain[band] /= total * envelope->spectrum[band];
}

WIDE static void mix(struct envelope *envelope, const float gain[BANDS], float *power)
{
	SHIFT(envelope->mixed);
	for (int i = 0; i < BLOCK_TICKS; i += 8)
		OCTET(NEWEST(envelope->mixed) + i) =
		    OCTET_OF(gain[BAND_LOW]) * OCTET(NEWEST(envelope->energy[BAND_LOW]) + i) +
		    OCTET_OF(gain[BAND_MIDDLE]) * OCTET(NEWEST(envelope->energy[BAND_MIDDLE]) + i) +
		    OCTET_OF(gain[BAND_HIGH]) * OCTET(NEWEST(envelope->energy[BAND_HIGH]) + i);
	/* A mean over 60 ms joins the Q, R and S waves into one peak. */
	for (int i = 0; i < BLOCK_TICKS; i += 8) {
		float *mixed = envelope->mixed + i;

		OCTET(power + i) =
		    (OCTET_OF(0.5f) * (OCTET(mixed) + OCTET(mixed + 6)) + OCTET(mixed + 1) +
		     OCTET(mixed + 2) + OCTET(mixed + 3) + OCTET(mixed + 4) + OCTET(mixed + 5)) *
		    OCTET_OF(1.0f / 6);
	}
}

void envelope_take(struct envelope *envelope, const struct slope_block *block, float level)
{
	const float *rise = block->rise;
	float floor[BANDS], gain[BANDS];
	float mixed_floor = square(leak_share) * quad_dot(rise, rise, BLOCK_TICKS) / BLOCK_TICKS;

	if (envelope->ticks - envelope->origin == HISTORY_TICKS) {
		enum { SPENT = HISTORY_TICKS - KEPT_TICKS };

		memcpy(envelope->rise, envelope->rise + SPENT, sizeof(float[KEPT_TICKS]));
		memcpy(envelope->smooth, envelope->smooth + SPENT, sizeof(float[KEPT_TICKS]));
		memcpy(envelope->power, envelope->power + SPENT, sizeof(float[KEPT_TICKS]));
		envelope->origin += SPENT;
	}
	int64_t at = envelope->ticks - envelope->origin;

	memcpy(envelope->rise + at, rise, sizeof(float[BLOCK_TICKS]));
	remove_hum(envelope->rise + at - 2, envelope->smooth + at - 2);
	split(envelope, envelope->smooth + at - 2 - BAND_REACH);
#pragma GCC unroll 3
	for (int band = 0; band < BANDS; band++)
		floor[band] = measure(envelope, band);
	envelope->resolution = block->resolution;
	weigh(envelope, floor, level, gain);
	mix(envelope, gain, envelope->power + at - ENVELOPE_DELAY);
	for (int band = 0; band < BANDS; band++)
		mixed_floor += floor[band] * gain[band];
	envelope->floors[envelope->ticks / BLOCK_TICKS % FLOORS] =
	    (struct heights){mixed_floor, floor[BAND_LOW]};
	envelope->ticks += BLOCK_TICKS;
}

/* The root of a mean by nearness, in which one loud block, such as a spike makes, is held down. */
static float blend_floors(float before, float during, float after, float lateness)
{
	return sqrtf(lesser(((1 - lateness) * before + during + lateness * after) / 2,
	                    loudest_floor * middle_of(before, during, after)));
}

struct heights envelope_floor(const struct envelope *envelope, int64_t tick)
{
	uint64_t position = (uint64_t)tick + ENERGY_DELAY;
	uint64_t own = position / BLOCK_TICKS, last = (uint64_t)envelope->ticks / BLOCK_TICKS - 1;
	const struct heights *before = &envelope->floors[(own > 0 ? own - 1 : last > 0) % FLOORS];
	const struct heights *during = &envelope->floors[own % FLOORS];
	const struct heights *after = &envelope->floors[(own < last ? own + 1 : own) % FLOORS];
	float lateness = (float)(position % BLOCK_TICKS) / BLOCK_TICKS;

	return (struct heights){blend_floors(before->mixed, during->mixed, after->mixed, lateness),
	                        blend_floors(before->low, during->low, after->low, lateness)};
}

void envelope_energy(const struct envelope *envelope, int64_t tick, float energy[BANDS])
{
	int64_t first = tick - (envelope->ticks - BLOCK_TICKS - ENVELOPE_DELAY);

	for (int band = 0; band < BANDS; band++)
		energy[band] =
		    mean_of_eight(NEWEST(envelope->energy[band]) + first - 7) + least_energy;
}

void envelope_learn(struct envelope *envelope, const float energy[BANDS])
{
	float total = energy[BAND_LOW] + energy[BAND_MIDDLE] + energy[BAND_HIGH];

	/* No share may come so near zero that its band's gain explodes. */
	for (int band = 0; band < BANDS; band++)
		envelope->spectrum[band] +=
		    spectrum_gain * (energy[band] / total + 0.001f - envelope->spectrum[band]);
}
