/*
 * A list of RR intervals with no heading is just numbers near 800, or 0.8, and so is the ECG of a
 * 10-bit converter.  Nor does the detector always tell them apart: an ectopic beat makes a spike in
 * a list.  But such a spike is one or two values wide and has no P or T wave, and the gentler bumps
 * of a list come at no steady pace.  The limits lie between what the intervals of the MIT-BIH
 * Arrhythmia Database give, and what its ECGs and those of the Lobachevsky database give.
 */
#include "ekg/doubt.h"

#include "ekg/read/rr/value.h"

#include <math.h>
#include <stdbool.h>

/* In samples from a beat.  The waves are seen through means of 60 ms, which leave little hum. */
enum { peak_reach = 5, bin_samples = 6, p_from = -24, p_slopes = 2, t_from = 7 };

/* So many numbers that are mostly no intervals end the matter, and save the time of the rest. */
static const double enough_numbers = 1000;
static const double least_likely_share = 0.8;

/* The mean cosine between the waves of two beats is over 0.4 in most ECGs, and 0.1 in lists. */
static const double least_likeness = 0.3;
static const double least_shapes = 3;

/*
 * Without its highest and lowest sample, a QRS complex keeps over a third of its height, and more
 * where noise hides the waves.  A spike of one value keeps next to nothing, and one of two a half.
 */
static const double least_body = 0.28;
static const double least_body_without_waves = 0.57;

/* Where noise hides the waves, a heart must give a beat this often on average. */
static const double most_interval_seconds = 1.5;

/*
 * A list zigzags: the correlation of each step with the next is below this in most, and above it in
 * all but the noisiest ECGs.  Hum zigzags too, so it counts only where there are no waves.
 */
static const double least_smoothness = -0.4;

/* Of some samples in a row.  The sum is NaN if one is missing. */
struct spread {
	double sum;
	double lowest, low, high, highest; /* the two at each end */
};

static bool has_likely_numbers(const struct doubt *doubt)
{
	return doubt->numbers > 0 && doubt->likely_intervals >= least_likely_share * doubt->numbers;
}

static bool is_settled(const struct doubt *doubt)
{
	return doubt->numbers >= enough_numbers && !has_likely_numbers(doubt);
}

static void add_step(struct doubt *doubt, double sample)
{
	const double step = doubt->numbers > 0 ? sample - doubt->last_sample : 0;

	doubt->step_squares += step * step;
	doubt->step_products += step * doubt->last_step;
	doubt->last_sample = sample;
	doubt->last_step = step;
}

void doubt_add_samples(struct doubt *doubt, const double *samples, size_t count)
{
	for (size_t i = 0; i < count && !is_settled(doubt); i++) {
		doubt->past[doubt->samples++ % doubt_past_samples] = samples[i];
		if (isnan(samples[i]))
			continue;
		add_step(doubt, samples[i]);
		doubt->numbers++;
		doubt->likely_intervals += rr_value_unit(samples[i]) != 0;
	}
}

void doubt_add_gap(struct doubt *doubt, uint64_t count)
{
	for (uint64_t i = 0; i < count && i < doubt_past_samples; i++)
		doubt->past[(doubt->samples + i) % doubt_past_samples] = NAN;
	doubt->samples += count;
}

static struct spread spread_at(const struct doubt *doubt, int64_t first, int64_t count)
{
	struct spread spread = {0, INFINITY, INFINITY, -INFINITY, -INFINITY};

	if (first < 0 || (uint64_t)(first + count) > doubt->samples ||
	    doubt->samples - (uint64_t)first > doubt_past_samples)
		return (struct spread){.sum = NAN};
	for (int64_t i = first; i < first + count; i++) {
		const double sample = doubt->past[i % doubt_past_samples];

		spread.sum += sample;
		spread.low = fmin(spread.low, fmax(spread.lowest, sample));
		spread.lowest = fmin(spread.lowest, sample);
		spread.high = fmax(spread.high, fmin(spread.highest, sample));
		spread.highest = fmax(spread.highest, sample);
	}
	return spread;
}

/* It leaves out the extremes, so that the spikes of a list make no wave. */
static double level_at(const struct doubt *doubt, int64_t first)
{
	const struct spread spread = spread_at(doubt, first, bin_samples);

	return spread.sum - spread.lowest - spread.highest;
}

void doubt_add_beat(struct doubt *doubt, double seconds)
{
	doubt->beats++;
	doubt->last_seconds = seconds;
	if (is_settled(doubt))
		return;

	const int64_t centre = llround(seconds * doubt_rate_hz);
	const struct spread peak = spread_at(doubt, centre - peak_reach, 2 * peak_reach + 1);
	double slopes[doubt_slopes], squares = 0;

	for (int64_t i = 0; i < doubt_slopes; i++) {
		const int64_t first =
		    centre + (i < p_slopes ? p_from + i * bin_samples
		                           : t_from + (i - p_slopes) * bin_samples);

		slopes[i] = level_at(doubt, first + bin_samples) - level_at(doubt, first);
		squares += slopes[i] * slopes[i];
	}
	if (isnan(squares + peak.sum))
		return;
	doubt->shapes++;
	if (peak.highest > peak.lowest)
		doubt->bodies += (peak.high - peak.low) / (peak.highest - peak.lowest);
	for (size_t i = 0; i < doubt_slopes && squares > 0; i++)
		doubt->slopes[i] += slopes[i] / sqrt(squares);
}

/* The square of a sum of unit vectors is their count plus the cosines of all pairs. */
static bool has_waves(const struct doubt *doubt)
{
	const double count = doubt->shapes;
	double squares = 0;

	for (size_t i = 0; i < doubt_slopes; i++)
		squares += doubt->slopes[i] * doubt->slopes[i];
	return count >= least_shapes && squares - count >= least_likeness * count * (count - 1);
}

static bool is_followed(const struct doubt *doubt)
{
	return (doubt->beats + 1) * most_interval_seconds >= doubt->last_seconds;
}

static bool zigzags(const struct doubt *doubt)
{
	return doubt->step_products < least_smoothness * doubt->step_squares;
}

enum doubt_list doubt_list(const struct doubt *doubt)
{
	if (!has_likely_numbers(doubt))
		return DOUBT_NO_LIST;
	if (has_waves(doubt))
		return doubt->bodies < least_body * doubt->shapes ? DOUBT_LIST : DOUBT_NO_LIST;
	if (doubt->beats > 0 && (doubt->bodies < least_body_without_waves * doubt->shapes ||
	                         !is_followed(doubt) || zigzags(doubt)))
		return DOUBT_LIST;
	return DOUBT_MAYBE_LIST;
}
