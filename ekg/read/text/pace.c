#include "ekg/read/text/pace.h"

#include <math.h>
#include <stdlib.h>
#include <sys/param.h>

/* One lost row doubles a step.  Rounding, as in steps of 2, 2 and 3 ms, adds at most a half. */
static const double jump_strides = 1.6;

/* So many of the longest steps may be gaps of any length. */
static const size_t most_gaps = 3;

/* So many halvings use up the precision of a double. */
enum { halvings = 56 };

/* A better period tells gaps from delays better, and that gives a better period. */
enum { refining_rounds = 3 };

bool pace_is_regular(const struct pace *pace)
{
	return pace->stride < 1.5 * pace->period && pace->high_lateness < pace->period / 2;
}

bool pace_is_jump(const struct pace *pace, double step)
{
	return step > jump_strides * pace->stride;
}

/* Makes a point of each stamp, but for a garbled one: that lies outside two that are in order. */
static size_t gather(const double *stamps, size_t rows, struct pace_point *points)
{
	size_t count = 0;

	for (size_t row = 0; row < rows; row++) {
		const double time = stamps[row];

		if (isnan(time))
			continue;
		if (count >= 2 && points[count - 2].time <= time &&
		    (points[count - 1].time < points[count - 2].time ||
		     points[count - 1].time > time))
			count--;
		points[count++] = (struct pace_point){.row = (double)row, .time = time};
	}
	return count;
}

static int compare_values(const void *left, const void *right)
{
	const double a = ((const struct pace_point *)left)->value;
	const double b = ((const struct pace_point *)right)->value;

	return (a > b) - (a < b);
}

/* Of points that are sorted by value, the value below which lies that share of their weight. */
static double find_quantile(const struct pace_point *points, size_t count, double share)
{
	double left = 0;
	size_t i = 0;

	for (size_t j = 0; j < count; j++)
		left += share * points[j].weight;
	while (i + 1 < count && (left -= points[i].weight) > 0)
		i++;
	return points[i].value;
}

/* The step in which half of the time is spent, or 0.  It spoils the points. */
static double find_stride(struct pace_point *points, size_t count)
{
	size_t steps = 0;

	for (size_t i = 1; i < count; i++) {
		const double step = points[i].time - points[i - 1].time;

		if (step > 0) {
			points[steps].value = points[steps].weight = step;
			steps++;
		}
	}
	if (steps == 0)
		return 0;
	qsort(points, steps, sizeof *points, compare_values);
	return find_quantile(points, steps - MIN(most_gaps, (steps - 1) / 2), 0.5);
}

/* A point counts for the time up to the next, so that rows that came all at once count as one. */
static void weigh(struct pace_point *points, size_t count, double stride)
{
	for (size_t i = 0; i + 1 < count; i++)
		points[i].weight = points[i + 1].starts_stretch
		                       ? 0
		                       : fmax(0, fmin(points[i + 1].time - points[i].time, stride));
}

/* By how much a point is later than a line with that period through another. */
static double lag(const struct pace_point *point, const struct pace_point *other, double period)
{
	return (point->time - other->time) - (point->row - other->row) * period;
}

/* Whether lines with this period touch their stretches after the middle, and so are too steep. */
static bool is_too_long(const struct pace_point *points, size_t count, double period)
{
	double balance = 0;

	for (size_t start = 0, end; start < count; start = end) {
		double weight = 0, moment = 0, least = 0, touching = points[start].row;

		for (end = start + 1; end < count && !points[end].starts_stretch; end++) {
			const double late = lag(&points[end], &points[start], period);

			weight += points[end - 1].weight;
			moment +=
			    points[end - 1].weight * (points[end - 1].row + points[end].row) / 2;
			if (late < least) {
				least = late;
				touching = points[end].row;
			}
		}
		balance += weight * touching - moment;
	}
	return balance >= 0;
}

/* Fits one period to all stretches.  It is 0 where none of them rises. */
static double fit_period(struct pace_point *points, size_t count, double stride)
{
	double low = 0, high = jump_strides * stride;

	weigh(points, count, stride);
	for (int i = 0; i < halvings; i++) {
		const double middle = (low + high) / 2;

		*(is_too_long(points, count, middle) ? &high : &low) = middle;
	}
	return low;
}

bool pace_guess(const double *stamps, size_t count, struct pace_point *room, struct pace *pace)
{
	*pace = (struct pace){.stride = find_stride(room, gather(stamps, count, room))};
	count = gather(stamps, count, room);
	for (size_t i = 1; i < count; i++)
		room[i].starts_stretch = pace_is_jump(pace, fabs(room[i].time - room[i - 1].time));
	pace->period = fit_period(room, count, pace->stride);
	return isnormal(pace->period);
}

/*
 * Sets the value of each point to its lateness: as much of its lag as later stamps make up for.
 * What they do not make up for is lost time, and starts a stretch if it stands out.
 */
static void find_lateness(struct pace_point *points, size_t count, double restart,
                          struct pace *pace)
{
	const double least_loss = fmax(pace->stride / 2, 2 * pace->high_lateness);

	pace->lost = 0;
	points[count - 1].value = 0;
	for (size_t i = count - 1; i > 0; i--) {
		const double late = points[i].value - lag(&points[i], &points[i - 1], pace->period);
		const bool anew = points[i].time < points[i - 1].time - restart;

		points[i - 1].value = anew ? 0 : fmax(late, 0);
		points[i].starts_stretch = anew || -late > least_loss;
		/* The last packet may be cut short, and then has too few rows for its time. */
		if (-late > least_loss &&
		    points[count - 1].time - points[i].time > pace->stride / 2)
			pace->lost += fmin(-late, restart);
	}
}

/* Sets the origin and the lateness for the period.  It spoils the points. */
static void measure(struct pace_point *points, size_t count, double restart, struct pace *pace)
{
	/* The very first line of a serial log is often cut short, stamp and all. */
	const struct pace_point *const anchor = &points[count > 2];

	find_lateness(points, count, restart, pace);
	weigh(points, count, pace->stride);
	pace->origin = anchor->time - anchor->value - anchor->row * pace->period;
	qsort(points, count, sizeof *points, compare_values);
	pace->low_lateness = find_quantile(points, count, 0.25);
	pace->high_lateness = find_quantile(points, count, 0.75);
}

void pace_refine(const double *stamps, size_t count, double restart, struct pace_point *room,
                 struct pace *pace)
{
	measure(room, gather(stamps, count, room), restart, pace);
	/* The guess took each long step for a gap.  Those that are made up for are none. */
	for (int round = 0; round < refining_rounds; round++) {
		const size_t points = gather(stamps, count, room);

		find_lateness(room, points, restart, pace);

		const double period = fit_period(room, points, pace->stride);

		pace->period = isnormal(period) ? period : pace->period;
		measure(room, points, restart, pace);
	}
}
