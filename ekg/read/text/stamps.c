/* Measures the pace of a time column, and weighs it against the stated rate. */
#include "ekg/read/text/steps.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* One lost row doubles a step.  Rounding, as in steps of 2, 2 and 3 ms, adds at most a half. */
static const double gap_factor = 1.6;

/* Rates are mostly whole numbers, and a few seconds of stamps cannot tell one from this near. */
static const double rounding_share = 2e-4;

/* By how much stamps may differ from a stated rate: a cheap oscillator, or a loose estimate. */
static const double regular_mismatch_share = 0.01;
static const double irregular_mismatch_share = 0.05;

/* Sums for a least-squares line of time against row, about their means. */
struct fit {
	double count, mean_row, mean_time;          /* of the current stretch */
	double row_row, row_time, time_time, total; /* of all stretches */
};

static int compare(const void *left, const void *right)
{
	const double a = *(const double *)left;
	const double b = *(const double *)right;

	return (a > b) - (a < b);
}

/* Judges the forward steps, for which it needs room.  Fails where there are none. */
static bool judge_steps(const double *times, size_t rows, double *steps, struct stamps *stamps)
{
	double previous = NAN, excess = 0;
	size_t count = 0;

	for (size_t row = 0; row < rows; row++) {
		if (times[row] > previous)
			steps[count++] = times[row] - previous;
		if (!isnan(times[row]))
			previous = times[row];
	}
	if (count == 0)
		return false;
	qsort(steps, count, sizeof *steps, compare);

	const double median = steps[(count - 1) / 2];

	/* The three longest steps may be gaps of any length. */
	for (size_t i = 0; i + 3 < count; i++)
		excess += steps[i] - median;
	stamps->regular = 10 * (count + 1) >= 9 * rows && steps[count / 200] > median / 2 &&
	                  steps[count * 9 / 10] < median * 1.4 &&
	                  excess < median * (double)count / 4;
	/* Stamps that come in bunches have long steps all the time, but gaps are rare. */
	stamps->gap_step = gap_factor * (stamps->regular || count < 16 ? median : steps[count - 4]);
	return true;
}

static void fit_add(struct fit *fit, double row, double time)
{
	const double row_off = row - fit->mean_row;
	const double time_off = time - fit->mean_time;

	fit->count++;
	fit->total++;
	fit->mean_row += row_off / fit->count;
	fit->mean_time += time_off / fit->count;
	fit->row_row += row_off * (row - fit->mean_row);
	fit->row_time += row_off * (time - fit->mean_time);
	fit->time_time += time_off * (time - fit->mean_time);
}

/* Fits one period to all stretches between jumps, by the rows where the stamp changes. */
static bool fit_period(const double *times, size_t count, struct stamps *stamps)
{
	struct fit fit = {0};
	double previous = NAN;
	double origin = 0;

	for (size_t row = 0; row < count; row++) {
		const double step = times[row] - previous;

		if (isnan(times[row]) || step == 0)
			continue;
		previous = times[row];
		if (!(fabs(step) <= stamps->gap_step)) {
			fit.count = fit.mean_row = fit.mean_time = 0;
			origin = times[row];
			/* A coarse clock did not tick here, but some unknown time before. */
			if (row + 1 < count && times[row + 1] == times[row])
				continue;
		}
		fit_add(&fit, (double)row, times[row] - origin);
	}
	if (fit.row_row == 0)
		return false;
	stamps->period = fit.row_time / fit.row_row;
	stamps->jitter = sqrt(fmax(0, fit.time_time - stamps->period * fit.row_time) / fit.total);
	return stamps->period > 0 && isfinite(stamps->period + stamps->jitter);
}

/* A column that is a time, or claims to be. */
struct candidate {
	struct stamps stamps;
	const struct label_time_unit *unit; /* NULL where it does not rise */
	double rate_hz;
	int merit; /* 0 where it gives no possible rate, and -1 where there is no such column */
};

static struct candidate try_column(struct survey *survey, size_t index)
{
	const struct column *const column = &survey->columns[index];
	double *const times = survey->scratch;
	const size_t count = columns_preview(survey, index, times, survey->rows);
	struct candidate candidate = {.stamps = {.column = index, .format = column->format}};
	struct stamps *const stamps = &candidate.stamps;

	if (column->role != COLUMN_TIME || !judge_steps(times, count, times + count, stamps) ||
	    !fit_period(times, count, stamps))
		return candidate;
	candidate.unit = columns_time_unit(column, stamps->period);

	const double hz = 1 / (stamps->period * candidate.unit->seconds *
	                       (column->label.multiple > 0 ? column->label.multiple : 1));

	candidate.rate_hz = fabs(hz - round(hz)) <= rounding_share * hz ? round(hz) : hz;
	stamps->period *= hz / candidate.rate_hz;
	/* A device's own count of time is steadier than the clock of what received it. */
	if (feed_accepts_rate(candidate.rate_hz))
		candidate.merit = 1 + !column->format.clock +
		                  2 * (column->label.time_unit != NULL) + 4 * stamps->regular;
	return candidate;
}

static struct candidate find_best(struct survey *survey)
{
	struct candidate best = {.merit = -1};

	for (size_t j = 0;
	     j < survey->count && survey->count > 1 && survey->feed->request.rate_hz == 0; j++) {
		const struct column *const column = &survey->columns[j];

		if (column->role == COLUMN_INDEX ||
		    (column->role != COLUMN_TIME && !column->label.time))
			continue;

		const struct candidate candidate = try_column(survey, j);

		/* What only rises unevenly may be a slow signal, and cannot overrule the header. */
		if (candidate.merit > best.merit &&
		    (!survey->stated_surely || column->label.time || column->label.time_unit ||
		     candidate.stamps.regular))
			best = candidate;
	}
	return best;
}

static bool use_times(struct survey *survey, const struct candidate *best)
{
	struct recording *const recording = survey->feed->recording;
	const size_t column = best->stamps.column;
	const struct label *const label = &survey->columns[column].label;
	const char *const name = label->name;
	const double mismatch =
	    best->stamps.regular ? regular_mismatch_share : irregular_mismatch_share;

	if (fabs(best->rate_hz - survey->stated.hz) > mismatch * survey->stated.hz) {
		if (survey->stated_surely)
			return error_set(survey->feed->error, survey->stated.line,
			                 "the sample rate is %g Hz here, but %g Hz by the times in "
			                 "column %zu; give it with -r",
			                 survey->stated.hz, best->rate_hz, column + 1);
		survey->rate_hz = best->rate_hz;
		recording->rate_source = RATE_TIMES;
		snprintf(recording->rate_origin, sizeof recording->rate_origin,
		         "from column %zu%s%s%s%s%s", column + 1, *name ? " (" : "", name,
		         *name ? ")" : "", label->time_unit ? "" : ", read as ",
		         label->time_unit ? "" : best->unit->symbol);
	}
	survey->layout.stamps = best->stamps;
	survey->layout.stamps.period *= best->rate_hz / survey->rate_hz;
	return true;
}

bool stamps_find(struct survey *survey)
{
	struct feed *const feed = survey->feed;
	const struct rate_statement stated = survey->stated;
	const struct candidate best = find_best(survey);

	survey->rate_hz = stated.hz;
	snprintf(feed->recording->rate_origin, sizeof feed->recording->rate_origin,
	         "from line %" PRIu64, stated.line);
	if (survey->rival.hz != 0 && (survey->stated_surely || best.merit <= 0))
		return error_set(feed->error, survey->rival.line,
		                 "the sample rate may be %g Hz, or %g Hz as in line %" PRIu64
		                 "; give it with -r",
		                 survey->rival.hz, stated.hz, stated.line);
	/* Times that give an impossible rate are refused when the feed begins. */
	if (best.merit > 0 || (best.unit != NULL && stated.hz == 0))
		return use_times(survey, &best);
	if (best.merit == 0 && stated.hz == 0)
		return error_set(feed->error, 0,
		                 "the times in column %zu do not rise steadily; sort the rows by "
		                 "time, or give the sample rate with -r",
		                 best.stamps.column + 1);
	/* A doubtful figure changes nothing if it is the one that would be assumed. */
	if (stated.hz != 0 && !survey->stated_surely && stated.hz != feed_rate(feed, 0))
		feed_warn(feed, stated.line,
		          "the sample rate is taken to be %g Hz, though this line does not clearly "
		          "call it that; -r settles it",
		          stated.hz);
	for (size_t j = 0; j < survey->count && survey->layout.stamps.period == 0; j++)
		if (survey->columns[j].role == COLUMN_INDEX)
			survey->layout.stamps = (struct stamps){j,
			                                        survey->columns[j].format,
			                                        .period = 1,
			                                        .gap_step = 1.5,
			                                        .regular = true,
			                                        .counter = true};
	return true;
}
