#include "ekg/read/rr/times.h"

#include "ekg/read/rr/value.h"
#include "ekg/read/text/cell.h"

#include <math.h>

/* Stamps in hundredths of a second give an interval to within this. */
static const double exact_seconds = 0.011;

/* By exact stamps a beat was lost if this much is missing, which is less than any interval. */
static const double least_beat_seconds = 0.15;

/* Straps send once a second, the radio may need another try, and a clock may show whole seconds. */
static const double most_delay_seconds = 3;

/* Unix times from 2001 to 2096. */
static const double earliest_unix_seconds = 1e9, latest_unix_seconds = 4e9;

/* Over so many intervals, stamps that come late even out. */
enum { span_rows = 8 };

/* How well a column keeps step with the intervals. */
struct agreement {
	size_t steps, ends, starts; /* from row to row: all, and those exact for either beat */
	size_t uneven;              /* unlike the step before, as a counter's never is */
	size_t spans, near_spans;
	double last_seconds;
};

static double read_stamp(struct rr_times *times, const struct rr_row *row, double previous)
{
	double value;

	if (!cell_value(row->cells[times->index], (struct cell_format){.clock = times->clock},
	                previous, &value))
		return NAN;
	return packed_unpack(&times->packed, value) * times->unit;
}

static struct agreement compare(const struct rr_head *head, const struct rr_column *column,
                                struct rr_times times)
{
	struct agreement found = {.last_seconds = NAN};
	double last_interval = NAN, last_step = NAN, span_seconds = 0, span_intervals = 0;

	for (size_t row = column->first_row; row < head->count; row++) {
		const double seconds = read_stamp(&times, &head->rows[row], found.last_seconds);
		const double step = seconds - found.last_seconds;
		double interval;

		if (!rr_value_read(head->rows[row].cells[column->index], column->unit, &interval) ||
		    isnan(interval) || isnan(seconds))
			continue;
		interval *= column->unit;
		if (!isnan(step)) {
			found.ends += fabs(step - interval) <= exact_seconds;
			found.starts += fabs(step - last_interval) <= exact_seconds;
			found.uneven += fabs(step - last_step) > 1e-4;
			span_seconds += step;
			span_intervals += interval;
			if (++found.steps % span_rows == 0) {
				found.spans++;
				found.near_spans += fabs(span_seconds / span_intervals - 1) < 0.3;
				span_seconds = span_intervals = 0;
			}
		}
		found.last_seconds = seconds;
		last_interval = interval;
		last_step = step;
	}
	return found;
}

static void judge(struct rr_times *times, struct agreement found)
{
	const size_t exact = found.starts > found.ends ? found.starts : found.ends;

	times->dated = times->clock || (found.last_seconds > earliest_unix_seconds &&
	                                found.last_seconds < latest_unix_seconds);
	if (found.uneven == 0 && !times->dated && !(exact == found.steps && times->unit != 1))
		return;
	if (found.steps >= 2 && 4 * exact >= 3 * found.steps)
		times->stamp = found.starts > found.ends ? RR_STAMP_START : RR_STAMP_END;
	else if (2 * found.near_spans > found.spans)
		times->stamp = RR_STAMP_ARRIVAL;
}

struct rr_times rr_times_find(const struct rr_head *head, const struct rr_column *column)
{
	/* The first is a clock's. */
	static const double units[] = {1, 1, 1e-3, 1e-6, 1e-9};

	for (size_t index = 0; index < column->sample->count && index < rr_head_most_columns;
	     index++) {
		for (size_t i = 0; index != column->index && i < sizeof units / sizeof units[0];
		     i++) {
			struct rr_times times = {
			    .index = index, .unit = units[i], .clock = i == 0, .last_seconds = NAN};

			times.packed.per_second = times.clock ? 0 : round(1 / times.unit);
			judge(&times, compare(head, column, times));
			if (times.stamp != RR_STAMP_NONE)
				return times;
		}
	}
	return (struct rr_times){.stamp = RR_STAMP_NONE, .last_seconds = NAN};
}

double rr_times_lost(struct rr_times *times, const struct rr_row *row, double interval_seconds)
{
	if (times->stamp == RR_STAMP_NONE)
		return 0;

	const bool arrivals = times->stamp == RR_STAMP_ARRIVAL;
	const double limit = arrivals ? most_delay_seconds : least_beat_seconds;
	const double due = times->last_seconds + interval_seconds;
	const double seconds = read_stamp(times, row, times->last_seconds) +
	                       (times->stamp == RR_STAMP_START ? interval_seconds : 0);
	const double lag = times->lag_seconds + seconds - due;
	const bool back = seconds < times->last_seconds - limit;

	times->last_seconds = isnan(seconds) ? due : seconds;
	/* Late rows may yet catch up, so their lag is carried on. */
	if (!isnan(lag))
		times->lag_seconds = arrivals && lag <= limit ? fmax(lag, 0) : 0;
	return back ? NAN : lag > limit ? lag : 0;
}
