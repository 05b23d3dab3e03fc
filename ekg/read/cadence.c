#include "ekg/read/cadence.h"

#include <math.h>
#include <stdlib.h>

/* One lost row doubles a step.  Rounding, as in steps of 2, 2 and 3 ms, adds at most a half. */
static const double gap_factor = 1.6;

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
	cadence->ticks = count;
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

bool cadence_measure(const double *stamps, size_t count, double *scratch, struct cadence *cadence)
{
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
