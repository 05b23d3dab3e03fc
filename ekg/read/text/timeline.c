/*
 * Keeps rows in step with their time stamps.  Converters sample evenly and stamps are often late,
 * so rows are taken as evenly spaced until even the least late of the next stamps disagrees.
 * Then a jump becomes a gap, and a drift is made up by repeating or dropping a sample.
 */
#include "ekg/read/text/steps.h"

#include <math.h>
#include <stdlib.h>
#include <sys/param.h>

/* Outlasts the usual stall of a logging computer, and delays a live beat by at most twice this. */
static const double look_ahead_seconds = 0.125;
static const double most_look_ahead_rows = 20000;

/* Below one sample, so that one lost row shows; above a half, so that a correction settles. */
static const double least_tolerance_samples = 0.75;

/* A sample repeated for longer than this would be an invented piece of the trace. */
static const double most_repeated_seconds = 0.02;

/* So many stamps in a row must lie in the past, or it is a garbled line and not a new start. */
static const unsigned restart_rows = 3;

/* More corrections than this share are no drift of a clock. */
static const double uneven_share = 0.05;

struct held_row {
	double sample;
	double lag; /* by how many samples its stamp is later than its place */
	uint64_t line;
	bool after_jump;
};

struct timeline {
	struct feed *feed;
	struct stamps stamps;
	double tolerance; /* in samples */

	double origin, previous; /* stamps; NaN before the first */
	double previous_row;
	unsigned rows_in_past;
	uint64_t first_line_in_past;

	double rows;
	double settled_lag; /* what has been made up for; NaN before the first rows are fed */
	double repeated, dropped;

	size_t look_ahead, count;
	struct held_row held[];
};

struct timeline *timeline_new(const struct stamps *stamps, struct feed *feed)
{
	const double rows =
	    fmax(look_ahead_seconds * feed->recording->rate_hz, stamps->gap_step / stamps->period);
	const size_t look_ahead = (size_t)fmin(rows, most_look_ahead_rows);
	struct timeline *timeline =
	    malloc(sizeof *timeline + 2 * look_ahead * sizeof(struct held_row));

	if (timeline == NULL)
		return NULL;
	*timeline = (struct timeline){
	    .feed = feed,
	    .stamps = *stamps,
	    .tolerance = least_tolerance_samples +
	                 (stamps->regular ? 0 : 3 * stamps->jitter / stamps->period),
	    .origin = NAN,
	    .previous = NAN,
	    .settled_lag = NAN,
	    .look_ahead = look_ahead,
	};
	return timeline;
}

/* Feeds a row whose lag is the least of those ahead.  The last bunch has too few ahead. */
static bool place(struct timeline *timeline, const struct held_row *row, bool last)
{
	struct feed *const feed = timeline->feed;
	const double lag = isfinite(row->lag) ? row->lag - timeline->settled_lag : 0;

	if (lag < -timeline->tolerance) {
		timeline->settled_lag--;
		timeline->dropped++;
		return true;
	}
	if (lag > timeline->tolerance && (row->after_jump || !last || timeline->stamps.regular)) {
		const double missing =
		    row->after_jump ? round(lag) : ceil(lag - timeline->tolerance);

		timeline->settled_lag += missing;
		if (row->after_jump || missing > most_repeated_seconds * feed->recording->rate_hz) {
			if (!feed_skip(feed, missing, row->line))
				return false;
		} else {
			timeline->repeated += missing;
			for (size_t i = 0; i < (size_t)missing; i++)
				feed_sample(feed, row->sample);
		}
	}
	feed_sample(feed, row->sample);
	return true;
}

static bool release(struct timeline *timeline, size_t count, bool last)
{
	struct held_row *const held = timeline->held;

	for (size_t i = timeline->count; i-- > 1;)
		held[i - 1].lag = MIN(held[i - 1].lag, held[i].lag);
	/* The very first line of a serial log is often cut short, stamp and all. */
	if (isnan(timeline->settled_lag) && timeline->count > 1 && isfinite(held[1].lag)) {
		timeline->settled_lag = held[1].lag;
		held[0].lag = held[1].lag;
	}
	for (size_t i = 0; i < count; i++)
		if (!place(timeline, &held[i], last))
			return false;
	timeline->count -= count;
	memmove(held, held + count, timeline->count * sizeof *held);
	return true;
}

/* Returns whether to believe the stamp.  Time that stays in the past starts anew from there. */
static bool believe(struct timeline *timeline, double stamp, uint64_t line)
{
	const double period = timeline->stamps.period;

	if (!(stamp < timeline->previous - 2 * timeline->tolerance * period)) {
		timeline->rows_in_past = 0;
		return true;
	}
	if (timeline->rows_in_past++ == 0)
		timeline->first_line_in_past = line;
	if (timeline->rows_in_past < restart_rows)
		return false;
	if (!timeline->stamps.counter)
		feed_warn(timeline->feed, timeline->first_line_in_past,
		          "the time goes back; the samples are taken to follow on");
	timeline->origin +=
	    stamp - timeline->previous - (timeline->rows - timeline->previous_row) * period;
	timeline->rows_in_past = 0;
	return true;
}

/* A lone stamp far ahead was garbled, if the next one is back in step. */
static void forget_lone_jump(struct timeline *timeline, double stamp)
{
	struct held_row *const last =
	    &timeline->held[timeline->count > 0 ? timeline->count - 1 : 0];

	if (timeline->count > 0 && last->after_jump && stamp < timeline->previous) {
		*last = (struct held_row){last->sample, INFINITY, last->line, false};
		timeline->previous = stamp;
	}
}

bool timeline_add(struct timeline *timeline, double stamp, double sample, uint64_t line)
{
	struct held_row row = {sample, INFINITY, line, false};

	forget_lone_jump(timeline, stamp);
	if (!isnan(stamp) && believe(timeline, stamp, line)) {
		if (isnan(timeline->origin))
			timeline->origin = stamp;
		row.lag = (stamp - timeline->origin) / timeline->stamps.period - timeline->rows;
		row.after_jump = stamp - timeline->previous > timeline->stamps.gap_step;
		timeline->previous = stamp;
		timeline->previous_row = timeline->rows;
	}
	timeline->rows++;
	timeline->held[timeline->count++] = row;
	return timeline->count < 2 * timeline->look_ahead ||
	       release(timeline, timeline->look_ahead, false);
}

/* A row of totals has the shape of the others, but lies over a second past them. */
static bool ends_with_stray(const struct timeline *timeline)
{
	const struct held_row *const end = timeline->held + timeline->count;

	return timeline->count > 1 && end[-1].after_jump &&
	       end[-1].lag - end[-2].lag > timeline->feed->recording->rate_hz;
}

bool timeline_finish(struct timeline *timeline)
{
	if (ends_with_stray(timeline))
		feed_warn(timeline->feed, timeline->held[--timeline->count].line,
		          "the last row lies apart in time, and is left out");
	if (!release(timeline, timeline->count, true))
		return false;

	const double fed = timeline->rows + timeline->repeated - timeline->dropped;

	if (timeline->repeated + timeline->dropped > uneven_share * timeline->rows)
		feed_warn(
		    timeline->feed, 0,
		    "the rows are unevenly spaced in time; to keep in step, %.0f samples were "
		    "repeated and %.0f dropped",
		    timeline->repeated, timeline->dropped);
	if (fed > 0 && timeline->feed->recording->rate_source == RATE_TIMES)
		timeline->feed->recording->rate_hz *= timeline->rows / fed;
	return true;
}
