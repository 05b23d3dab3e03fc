/*
 * The one source of the kernels' `view`.  The file that includes it defines LANES.  Each lane is a
 * tick of its own, so the width changes no result.
 */
#include <string.h>

_Static_assert(VIEWS *FRAME_TICKS == CHANNELS, "the views of a frame fill its channels");

typedef float reals __attribute__((vector_size(4 * LANES)));
typedef int32_t real_bits __attribute__((vector_size(4 * LANES)));
typedef int16_t values __attribute__((vector_size(2 * LANES)));

/* Even equal beats leave this share of their energy unexplained, since they fall between ticks. */
static const float least_rest = 0.03f;

enum { FRACTION_BITS = 23, MOST_LOGARITHM = 6 << FRACTION_BITS };

static inline reals load_reals(const float *from)
{
	reals loaded;

	memcpy(&loaded, from, sizeof loaded);
	return loaded;
}

/* By its bits, since on i386 a float expression is a long double, which mixes with no vector. */
static inline reals spread(float value)
{
	int32_t bits;

	memcpy(&bits, &value, sizeof bits);
	return (reals)((real_bits){0} + bits);
}

static inline reals size_of(reals signed_reals)
{
	return (reals)((real_bits)signed_reals & INT32_MAX);
}

/*
 * Writes log2(1 + |x|) with the sign of x, so that an artefact does not swamp the beats.  The bits
 * of a float are its logarithm, straight between the powers of two, which is as good for learning.
 */
static inline void put(struct frame *frames, enum view view, reals ticks)
{
	const real_bits negative = (real_bits)ticks < 0;
	const real_bits bits =
	    (real_bits)size_of(size_of(ticks) + spread(1)) - (real_bits)spread(1);
	const real_bits over = bits > MOST_LOGARITHM;
	const real_bits size =
	    ((bits & ~over) | (MOST_LOGARITHM & over)) >> (FRACTION_BITS - VALUE_BITS);
	const values packed = __builtin_convertvector((size ^ negative) - negative, values);

#pragma GCC unroll 4
	for (size_t i = 0; i < LANES / FRAME_TICKS; i++)
		memcpy(frames[i].channel + (size_t)view * FRAME_TICKS,
		       (const char *)&packed + i * sizeof(int16_t[FRAME_TICKS]),
		       sizeof(int16_t[FRAME_TICKS]));
}

static inline void put_matches(struct frame *frames, const struct view_sources *sources,
                               size_t tick)
{
	const float *const slope = sources->ticks[VIEW_SLOPE] + tick - BEAT_TICKS / 2;
	reals products[2] = {{0}}, squares[2] = {{0}};

#pragma GCC unroll 24
	for (int i = 0; i < BEAT_TICKS; i++) {
		const reals ticks = load_reals(slope + i);

		products[i % 2] += ticks * spread(sources->form[i]);
		squares[i % 2] += ticks * ticks;
	}
	const reals product = products[0] + products[1], energy = squares[0] + squares[1];

	put(frames, VIEW_MATCH, product * spread(sources->match_gain));
	put(frames, VIEW_LIKENESS,
	    product * size_of(product) /
	        (spread(1 + least_rest) * energy - product * product + spread(1e-36f)));
}

static void view(const struct view_sources *sources, struct frame frames[BLOCK_FRAMES])
{
	for (size_t tick = 0; tick < BLOCK_TICKS; tick += LANES) {
		const reals wave = load_reals(sources->ticks[VIEW_WAVE] + tick);
		const reals slope = load_reals(sources->ticks[VIEW_SLOPE] + tick);
		struct frame *const first = frames + tick / FRAME_TICKS;

#pragma GCC unroll 3
		for (int near = 0; near < NEAR_VIEWS; near++)
			put(first, (enum view)near,
			    load_reals(sources->ticks[near] + tick) *
			        load_reals(sources->near_gain[near] + tick));
		put(first, VIEW_FAR_WAVE, wave * spread(sources->far_gain));
		put(first, VIEW_WAVE_BY_BEAT, wave * spread(sources->beat_gain));
		put(first, VIEW_SLOPE_BY_BEAT, slope * spread(2 * sources->beat_gain));
		put_matches(first, sources, tick);
	}
}
