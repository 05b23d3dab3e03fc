#include "ekg/measure/spectrum.h"

#include <math.h>

enum {
	segment_seconds = 300,
	/* Twice as fine as a segment can resolve.  The bands' edges lie between the steps. */
	steps_per_hz = 2 * segment_seconds,
	/* So many intervals are worked on side by side, which lets a compiler use vectors. */
	lanes = 4,
};

_Static_assert(spectrum_most_intervals % lanes == 0, "a segment fills whole rows");

/* Less is printed as 0, and comes from rounding, as in a list of equal intervals. */
static const double least_power_ms2 = 0.0005;

static const double turn_radians = 6.283185307179586;

/*
 * The Task Force asks for about two minutes of recording for LF, and one for HF.  The least time of
 * normal intervals is a sixth less, to allow for the two ends and for some ectopic beats.
 */
static const struct {
	double to_hz, least_seconds;
} bands[SPECTRUM_BANDS] = {[SPECTRUM_LF] = {0.15, 100}, [SPECTRUM_HF] = {0.4, 50}};

/* Where the first band begins.  The other begins where that one ends. */
static const double lowest_hz = 0.04;

/*
 * Some intervals less the mean, their phases at a frequency, and the turn to the next one.  Single
 * precision is twice as fast, and leaves a power right to four digits.
 */
struct row {
	float value[lanes];
	float cosine[lanes], sine[lanes];
	float turn_cosine[lanes], turn_sine[lanes];
};

struct segment {
	double count;
	long step; /* the frequency that the phases are at, less half a step */
	size_t row_count;
	struct row rows[spectrum_most_intervals / lanes]; /* the last is filled up with zeros */
};

static void set_phases(struct segment *segment, const struct spectrum *spectrum, double mean)
{
	segment->step = lround(steps_per_hz * lowest_hz);
	segment->count = (double)spectrum->count;
	segment->row_count = (spectrum->count + lanes - 1) / lanes;
	segment->rows[segment->row_count - 1] = (struct row){.value = {0}};
	for (size_t i = 0; i < spectrum->count; i++) {
		struct row *const row = &segment->rows[i / lanes];
		const float turn =
		    (float)(turn_radians * (spectrum->times[i] - spectrum->times[0]) /
		            steps_per_hz);
		const float phase = turn * ((float)segment->step + 0.5f);

		row->value[i % lanes] = (float)(1000 * (spectrum->intervals[i] - mean));
		row->cosine[i % lanes] = cosf(phase);
		row->sine[i % lanes] = sinf(phase);
		row->turn_cosine[i % lanes] = cosf(turn);
		row->turn_sine[i % lanes] = sinf(turn);
	}
}

static double sum(const float parts[lanes])
{
	return (double)parts[0] + parts[1] + parts[2] + parts[3];
}

/*
 * The sum of squares that the best sine of this frequency explains, which is twice Lomb's
 * periodogram.  It also turns the phases on to the next frequency.
 */
static double fit_and_turn(struct segment *segment)
{
	float by_cosine[lanes] = {0}, by_sine[lanes] = {0};
	float cosine_squares[lanes] = {0}, products[lanes] = {0};

	for (struct row *row = segment->rows; row < segment->rows + segment->row_count; row++) {
		for (size_t i = 0; i < lanes; i++) {
			const float cosine = row->cosine[i], sine = row->sine[i];

			by_cosine[i] += row->value[i] * cosine;
			by_sine[i] += row->value[i] * sine;
			cosine_squares[i] += cosine * cosine;
			products[i] += cosine * sine;
			row->cosine[i] = cosine * row->turn_cosine[i] - sine * row->turn_sine[i];
			row->sine[i] = sine * row->turn_cosine[i] + cosine * row->turn_sine[i];
		}
	}

	const double even = sum(by_cosine), odd = sum(by_sine), product = sum(products);
	const double cosines = sum(cosine_squares), sines = segment->count - cosines;
	const double determinant = cosines * sines - product * product;

	/* Where every beat falls on a zero of one sine, there is nothing to fit. */
	if (determinant < 1e-3 * segment->count * segment->count)
		return 0;
	return (even * even * sines - 2 * even * odd * product + odd * odd * cosines) / determinant;
}

/* Scaled so that a sine of amplitude A has the power A * A / 2. */
static double next_band_power(struct segment *segment, enum spectrum_band band, double mean)
{
	/* Above half the heart rate the spectrum repeats itself, and would count twice. */
	const long end = lround(steps_per_hz * fmin(bands[band].to_hz, 0.5 / mean));
	double total = 0;

	for (; segment->step < end; segment->step++)
		total += fit_and_turn(segment);
	return total * mean / steps_per_hz;
}

void spectrum_start(struct spectrum *spectrum)
{
	spectrum->count = 0;
	for (size_t band = 0; band < SPECTRUM_BANDS; band++) {
		spectrum->power_ms2[band] = NAN;
		spectrum->seconds[band] = 0;
	}
}

static void add_segment(struct spectrum *spectrum, double seconds)
{
	const double mean = seconds / (double)spectrum->count;
	struct segment segment;

	set_phases(&segment, spectrum, mean);
	for (enum spectrum_band band = SPECTRUM_LF; band < SPECTRUM_BANDS; band++) {
		const double power = next_band_power(&segment, band, mean);
		const double before = spectrum->seconds[band] > 0 ? spectrum->power_ms2[band] : 0;

		if (seconds < bands[band].least_seconds)
			continue;
		spectrum->seconds[band] += seconds;
		spectrum->power_ms2[band] =
		    before + (power - before) * seconds / spectrum->seconds[band];
	}
}

void spectrum_finish(struct spectrum *spectrum)
{
	double seconds = 0;

	for (size_t i = 0; i < spectrum->count; i++)
		seconds += spectrum->intervals[i];
	if (spectrum->count > 0 && seconds >= bands[SPECTRUM_HF].least_seconds)
		add_segment(spectrum, seconds);
	spectrum->count = 0;
}

void spectrum_add(struct spectrum *spectrum, double seconds, double interval)
{
	if (spectrum->count == spectrum_most_intervals ||
	    (spectrum->count > 0 && seconds - spectrum->times[0] >= segment_seconds))
		spectrum_finish(spectrum);
	spectrum->times[spectrum->count] = seconds;
	spectrum->intervals[spectrum->count++] = interval;
}

double spectrum_ratio(const struct spectrum *spectrum)
{
	const double high = spectrum->power_ms2[SPECTRUM_HF];

	return high >= least_power_ms2 ? spectrum->power_ms2[SPECTRUM_LF] / high : NAN;
}
