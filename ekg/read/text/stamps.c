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

/* Gathers the forward steps between stamps, in order of size. */
static size_t sort_steps(const double *stamps, size_t count, double *steps)
{
	double previous = NAN;
	size_t found = 0;

	for (size_t row = 0; row < count; row++) {
		if (stamps[row] > previous)
			steps[found++] = stamps[row] - previous;
		if (!isnan(stamps[row]))
			previous = stamps[row];
	}
	qsort(steps, found, sizeof *steps, compare);
	return found;
}

static void judge_steps(const double *steps, size_t count, size_t rows, struct cadence *cadence)
{
	const double median = steps[(count - 1) / 2];
	double excess = 0;

	/* The three longest steps may be gaps of any length. */
	for (size_t i = 0; i + 3 < count; i++)
		excess += steps[i] - median;
	cadence->regular = 10 * (count + 1) >= 9 * rows && steps[count / 200] > median / 2 &&
	                   steps[count * 9 / 10] < median * 1.4 &&
	                   excess < median * (double)count / 4;
	/* Stamps that come in bunches have long steps all the time, but gaps are rare. */
	cadence->gap_step =
	    gap_factor * (cadence->regular || count < 16 ? median : steps[count - 4]);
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

/* Fits one slope to all stretches between jumps, by the rows where the stamp changes. */
static struct fit fit_stretches(const double *stamps, size_t count, double gap_step)
{
	struct fit fit = {0};
	double previous = NAN;
	double origin = 0;

	for (size_t row = 0; row < count; row++) {
		const double step = stamps[row] - previous;

		if (isnan(stamps[row]) || step == 0)
			continue;
		previous = stamps[row];
		if (!(fabs(step) <= gap_step)) {
			fit.count = fit.mean_row = fit.mean_time = 0;
			origin = stamps[row];
			/* A coarse clock did not tick here, but some unknown time before. */
			if (row + 1 < count && stamps[row + 1] == stamps[row])
				continue;
		}
		fit_add(&fit, (double)row, stamps[row] - origin);
	}
	return fit;
}

/* Takes a stamp or NaN for each row, and room for as many more.  Fails where they do not rise. */
static bool measure(double *stamps, size_t count, struct cadence *cadence)
{
	double *const scratch = stamps + count;
	const size_t steps = sort_steps(stamps, count, scratch);

	if (steps == 0)
		return false;
	judge_steps(scratch, steps, count, cadence);

	const struct fit fit = fit_stretches(stamps, count, cadence->gap_step);

	if (fit.row_row == 0)
		return false;
	cadence->period = fit.row_time / fit.row_row;
	cadence->jitter = sqrt(fmax(0, fit.time_time - cadence->period * fit.row_time) / fit.total);
	return cadence->period > 0 && isfinite(cadence->period + cadence->jitter);
}

/* A column that is a time, or claims to be. */
struct candidate {
	size_t index;
	struct cadence cadence;
	const struct label_time_unit *unit; /* NULL where it does not rise */
	double rate_hz;
	int merit; /* 0 where it gives no possible rate, and -1 where there is no such column */
};

static struct candidate try_column(struct survey *survey, size_t index, double *work)
{
	const struct column *const column = &survey->columns[index];
	const size_t count = columns_preview(survey, index, work, survey->rows);
	struct candidate candidate = {.index = index};

	if (column->role != COLUMN_TIME || !measure(work, count, &candidate.cadence))
		return candidate;
	candidate.unit = columns_time_unit(column, candidate.cadence.period);

	const double hz = 1 / (candidate.cadence.period * candidate.unit->seconds *
	                       (column->label.multiple > 0 ? column->label.multiple : 1));

	candidate.rate_hz = fabs(hz - round(hz)) <= rounding_share * hz ? round(hz) : hz;
	candidate.cadence.period *= hz / candidate.rate_hz;
	/* A device's own count of time is steadier than the clock of what received it. */
	if (feed_accepts_rate(candidate.rate_hz))
		candidate.merit = 1 + !column->format.clock +
		                  2 * (column->label.time_unit != NULL) +
		                  4 * candidate.cadence.regular;
	return candidate;
}

static bool find_best(struct survey *survey, struct candidate *best)
{
	double *const work = calloc(2 * survey->rows + 1, sizeof *work);

	if (work == NULL)
		return error_no_memory(survey->feed->error);
	for (size_t j = 0; j < survey->count && survey->count > 1; j++) {
		const struct column *const column = &survey->columns[j];

		if (column->role == COLUMN_INDEX ||
		    (column->role != COLUMN_TIME && !column->label.time))
			continue;

		const struct candidate candidate = try_column(survey, j, work);

		/* What only rises unevenly may be a slow signal, and cannot overrule the header. */
		if (candidate.merit > best->merit &&
		    (!survey->stated_surely || column->label.time || column->label.time_unit ||
		     candidate.cadence.regular))
			*best = candidate;
	}
	free(work);
	return true;
}

static bool use_times(struct survey *survey, const struct candidate *best)
{
	struct stamps *const stamps = &survey->layout.stamps;
	const struct label *const label = &survey->columns[best->index].label;
	const char *const name = label->name;
	const double mismatch =
	    best->cadence.regular ? regular_mismatch_share : irregular_mismatch_share;

	if (fabs(best->rate_hz - survey->stated.hz) > mismatch * survey->stated.hz) {
		if (survey->stated_surely)
			return error_set(survey->feed->error, survey->stated.line,
			                 "the sample rate is %g Hz here, but %g Hz by the times in "
			                 "column %zu; give it with -r",
			                 survey->stated.hz, best->rate_hz, best->index + 1);
		stamps->rate_hz = best->rate_hz;
		stamps->source = RATE_TIMES;
		snprintf(stamps->origin, sizeof stamps->origin, "from column %zu%s%s%s%s%s",
		         best->index + 1, *name ? " (" : "", name, *name ? ")" : "",
		         label->time_unit ? "" : ", read as ",
		         label->time_unit ? "" : best->unit->symbol);
	}
	stamps->kind = STAMPS_TIMES;
	stamps->column = best->index;
	stamps->format = survey->columns[best->index].format;
	stamps->cadence = best->cadence;
	stamps->cadence.period *= best->rate_hz / stamps->rate_hz;
	return true;
}

bool stamps_find(struct survey *survey)
{
	struct feed *const feed = survey->feed;
	struct stamps *const stamps = &survey->layout.stamps;
	const struct rate_statement stated = survey->stated;
	struct candidate best = {.merit = -1};

	if (feed->request->rate_hz == 0 && !find_best(survey, &best))
		return false;
	*stamps = (struct stamps){.rate_hz = stated.hz, .source = RATE_HEADER};
	snprintf(stamps->origin, sizeof stamps->origin, "from line %" PRIu64, stated.line);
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
		                 best.index + 1);
	/* A doubtful figure changes nothing if it is the one that would be assumed. */
	if (stated.hz != 0 && !survey->stated_surely && stated.hz != feed_rate(feed->request, 0))
		feed_warn(feed, stated.line,
		          "the sample rate is taken to be %g Hz, though this line does not clearly "
		          "call it that; -r settles it",
		          stated.hz);
	for (size_t j = 0; j < survey->count && stamps->kind == STAMPS_NONE; j++) {
		if (survey->columns[j].role == COLUMN_INDEX) {
			stamps->kind = STAMPS_INDEX;
			stamps->column = j;
			stamps->format = survey->columns[j].format;
			stamps->cadence = (struct cadence){1, .gap_step = 1.5, .regular = true};
		}
	}
	return true;
}
