#include "ekg/read/text/timeline.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

/* A late row waits at least so long for one that is on time.  No other row waits. */
static const double patience_seconds = 5;

/* While a backlog is being made up, so many rows may wait: a minute at 1000 Hz, in 2 MB. */
enum { most_held_rows = 60000 };

/* A row without a stamp never waits. */
enum { most_unstamped_rows = 16 };

/* Rows are catching up if they come faster than their pace by more than this share. */
static const double catching_up_share = 0.02;

/* Rows came at once if each is less late than the one before by this much of a sample. */
static const double burst_gain = 0.95;

/* Below one sample, so that one lost row shows; above a half, so that a correction settles. */
static const double regular_tolerance = 0.75;

/* Repeating samples for longer than this would invent a piece of the trace. */
static const double most_repeated_seconds = 0.02;

/* So many stamps in a row must lie in the past, or it is a garbled line and not a new start. */
static const size_t restart_rows = 3;

/* More corrections than the first share are no drift of a clock.  The second is another rate. */
static const double uneven_share = 0.05;
static const double changed_share = 0.3;

/* Lags and tolerances are in samples. */
struct held_row {
	double sample;
	double lag;     /* by which its stamp is later than its place; infinite where unknown */
	double missing; /* samples before it */
	uint32_t line;
	unsigned char copies; /* once it is placed: 0 if it is dropped, and 2 if it is repeated */
	bool after_jump;
};

struct timeline {
	struct pace pace;
	bool regular;
	enum timeline_clock clock;
	double rate_hz;
	struct warnings *warnings;
	struct error *error;
	double frequency;   /* rows in a unit of the stamps */
	double tolerance;   /* a lag up to this is in step */
	double restart_lag; /* a fall by more than this starts the time anew */
	size_t patience;    /* rows */

	double rows;
	double last_stamp, last_lag, lag_before_last; /* NaN until there are such */
	size_t rows_in_past;
	double settled_lag;    /* what has been made up for; NaN after a new start */
	double worst_lateness; /* that later rows made up for */

	double repeated, dropped, rows_since_gap;
	double watched_rows, corrections, slips; /* since the rate was last checked */

	/* Of the held rows, the first are placed, and the first of those are taken. */
	size_t taken, placed, count, room;
	struct held_row held[];
};

struct timeline *timeline_new(const struct pace *pace, enum timeline_clock clock, double rate_hz,
                              struct warnings *warnings, struct error *error)
{
	const size_t room = pace->period > 0 ? most_held_rows : most_unstamped_rows;
	struct timeline *const timeline =
	    calloc(1, sizeof *timeline + room * sizeof(struct held_row));

	if (timeline == NULL)
		return NULL;
	timeline->room = room;
	timeline->pace = *pace;
	timeline->regular = pace->period == 0 || pace_is_regular(pace);
	timeline->clock = clock;
	timeline->rate_hz = rate_hz;
	timeline->warnings = warnings;
	timeline->error = error;
	timeline->frequency = pace->period > 0 ? 1 / pace->period : 0;
	/* Twice the tolerance must be less than a lost packet, if their lateness allows it. */
	timeline->tolerance =
	    timeline->regular ? regular_tolerance
	                      : 1 + fmax(3 * pace->low_lateness, pace->stride / 4) / pace->period;
	timeline->restart_lag = clock == TIMELINE_COUNTER ? 1 : timeline_restart_seconds * rate_hz;
	timeline->patience =
	    (size_t)fmin(fmax(patience_seconds * rate_hz, 3 * pace->stride * timeline->frequency),
	                 most_held_rows / 4.0);
	timeline->last_stamp = timeline->last_lag = timeline->lag_before_last = NAN;
	return timeline;
}

bool timeline_take(struct timeline *timeline, struct block *block)
{
	while (timeline->taken < timeline->placed && block_has_room(block)) {
		struct held_row *const row = &timeline->held[timeline->taken];

		if (row->missing > 0) {
			block_skip(block, row->missing, row->line);
			row->missing = 0;
		} else if (row->copies > 0) {
			block_add(block, row->sample);
			row->copies--;
		}
		timeline->taken += row->copies == 0;
	}
	if (timeline->taken > 0 && timeline->taken == timeline->placed) {
		timeline->count -= timeline->taken;
		memmove(timeline->held, timeline->held + timeline->taken,
		        timeline->count * sizeof timeline->held[0]);
		timeline->taken = timeline->placed = 0;
	}
	return block_has_room(block);
}

/* Fails if the rows since the last check took too many corrections, and starts counting anew. */
static bool check_rate(struct timeline *timeline, uint64_t line)
{
	const double rows = fmax(timeline->watched_rows, (double)timeline->patience);
	/* Where a computer's rows slow down, the first may have been a backlog, and too fast. */
	const bool changed =
	    timeline->corrections > changed_share * rows ||
	    (timeline->clock == TIMELINE_COMPUTER && timeline->slips > uneven_share * rows);

	timeline->watched_rows = timeline->corrections = timeline->slips = 0;
	return !changed ||
	       error_set(
	           timeline->error, line,
	           "by the times, the sample rate is no longer %g Hz here; split the file or, "
	           "if the rows are evenly spaced, give the rate with -r",
	           timeline->rate_hz);
}

/* Leaves a gap before the row.  Lost packets say nothing against the rate, unless each has one. */
static void leave_gap(struct timeline *timeline, struct held_row *row, double lag)
{
	const double missing = round(lag);
	const double packet = timeline->pace.stride * timeline->frequency;
	const bool part_of_packet = missing < 0.9 * packet;
	const bool again = !timeline->regular && timeline->rows_since_gap < 1.5 * packet;

	row->missing += missing;
	timeline->settled_lag += missing;
	timeline->corrections += part_of_packet || again ? fmin(missing, packet) : 1;
	timeline->slips += part_of_packet ? missing : 0;
	timeline->rows_since_gap = 0;
}

/* Decides what becomes of a row.  It may be late by `excused`, though no later row shows that. */
static void place(struct timeline *timeline, struct held_row *row, double excused)
{
	const double tolerance = timeline->tolerance;

	if (isnan(timeline->settled_lag) && isfinite(row->lag))
		timeline->settled_lag = row->lag;

	const double lag = isfinite(row->lag) ? row->lag - timeline->settled_lag : 0;

	timeline->watched_rows++;
	timeline->rows_since_gap++;
	if (lag < -tolerance) {
		row->copies = 0;
		timeline->settled_lag--;
		timeline->dropped++;
		/* Stamps in bunches show a faster rate only in part, since lateness hides it. */
		timeline->slips += !timeline->regular;
		timeline->corrections++;
	} else if (lag <= tolerance + excused) {
		return;
	} else if (row->after_jump ||
	           lag > fmax(2 * tolerance, most_repeated_seconds * timeline->rate_hz)) {
		leave_gap(timeline, row, lag);
	} else {
		row->copies = 2;
		timeline->settled_lag++;
		timeline->repeated++;
		timeline->slips++;
		timeline->corrections++;
	}
}

/* Places the held rows before `end`.  If they are the `last`, the very last may be late unseen. */
static bool place_rows(struct timeline *timeline, size_t end, bool last)
{
	const double worst = last && !timeline->regular ? timeline->worst_lateness : 0;

	for (; timeline->placed < end; timeline->placed++) {
		struct held_row *const row = &timeline->held[timeline->placed];

		place(timeline, row, (double)(end - timeline->placed) < 2 * worst ? worst : 0);
		if (timeline->watched_rows >= 2.0 * (double)timeline->patience &&
		    !check_rate(timeline, row->line))
			return false;
	}
	return true;
}

/* Takes from the lag of each waiting row before `end` what the later ones make up for. */
static void forgive_lateness(struct timeline *timeline, size_t end)
{
	struct held_row *const held = timeline->held;

	for (size_t i = end; i-- > timeline->placed + 1;) {
		const double lateness = held[i - 1].lag - held[i].lag;

		if (lateness > 0)
			held[i - 1].lag = held[i].lag;
		if (isfinite(lateness))
			timeline->worst_lateness = MAX(timeline->worst_lateness, lateness);
	}
}

static double least_lag(const struct timeline *timeline, size_t start, size_t end)
{
	double least = INFINITY;

	for (size_t i = start; i < end; i++)
		least = MIN(least, timeline->held[i].lag);
	return least;
}

/* Whether the last rows before `end` are less late than all that wait before them. */
static bool is_catching_up(const struct timeline *timeline, size_t end)
{
	const size_t recent = MIN(timeline->patience, (end - timeline->placed) / 2);
	const double gain = least_lag(timeline, timeline->placed, end - recent) -
	                    least_lag(timeline, end - recent, end);

	return isfinite(gain) &&
	       gain > timeline->tolerance + catching_up_share * (double)timeline->patience;
}

/* The first of the waiting rows before `end` that came at once with the last, or else `end`. */
static size_t find_last_burst(const struct timeline *timeline, size_t end)
{
	/* A held lag is the greater of two, so the second row of a burst gains nothing. */
	for (size_t first = timeline->placed; first + 2 < end; first++) {
		const double gain = timeline->held[first].lag - timeline->held[end - 1].lag;

		if (isfinite(gain) && gain > burst_gain * (double)(end - first - 2))
			return first;
	}
	return end;
}

/*
 * Places the waiting rows before `end`, without waiting for more.  If they never ceased to catch
 * up, that was no backlog but a faster rate, so their stamps are believed.  But no sensor is as
 * fast as a burst, and one that is cut short does not show how much it would have made up for.
 */
static bool conclude(struct timeline *timeline, size_t end)
{
	const size_t burst = find_last_burst(timeline, end);

	if (!is_catching_up(timeline, burst))
		forgive_lateness(timeline, end);
	for (size_t i = burst; i < end; i++)
		timeline->held[i].lag = INFINITY;
	return place_rows(timeline, end, true);
}

/* Starts the time anew at a held row, with at least a break before it. */
static bool start_anew(struct timeline *timeline, size_t first, double missing)
{
	if (!conclude(timeline, first))
		return false;
	timeline->held[first].missing = fmax(fmax(timeline->held[first].missing, missing),
	                                     round(timeline_break_seconds * timeline->rate_hz));
	timeline->last_lag = timeline->lag_before_last = NAN;
	timeline->settled_lag = timeline->pace.period > 0 ? NAN : 0;
	timeline->rows_in_past = 0;
	return true;
}

/* Deals with a stamp of the newest held row that lies in the past. */
static bool go_back(struct timeline *timeline, double lag)
{
	if (++timeline->rows_in_past < restart_rows)
		return true;

	const size_t first =
	    timeline->count - MIN(restart_rows, timeline->count - timeline->placed);

	if (timeline->clock != TIMELINE_COUNTER) {
		warnings_add(timeline->warnings, timeline->held[first].line,
		             "the time goes back; the samples are taken to follow a break");
		return start_anew(timeline, first, 0);
	}
	timeline->pace.origin += lag - timeline->last_lag;
	timeline->rows_in_past = 0;
	return true;
}

/*
 * Takes note of a stamp, and returns the lag that is sure.  Since one garbled stamp must not
 * count, that is the greater of its own and the one before.
 */
static double note_stamp(struct timeline *timeline, double stamp, double lag)
{
	const double sure = isnan(timeline->last_lag) ? INFINITY : MAX(lag, timeline->last_lag);

	timeline->lag_before_last = timeline->last_lag;
	timeline->last_lag = lag;
	timeline->last_stamp = stamp;
	timeline->rows_in_past = 0;
	return sure;
}

static bool is_in_past(const struct timeline *timeline, double lag)
{
	return lag + timeline->restart_lag < timeline->last_lag &&
	       lag + timeline->restart_lag < timeline->lag_before_last;
}

/* Places what the newest held row allows. */
static bool review(struct timeline *timeline)
{
	const size_t end = timeline->count, waiting = end - timeline->placed;

	if (timeline->held[end - 1].lag - timeline->settled_lag <= timeline->tolerance) {
		forgive_lateness(timeline, end);
		return place_rows(timeline, end, false);
	}
	if (end == timeline->room)
		return conclude(timeline, end);
	if (waiting < 2 * timeline->patience || waiting % timeline->patience != 0 ||
	    is_catching_up(timeline, end))
		return true;
	forgive_lateness(timeline, end);
	return place_rows(timeline, end - timeline->patience, false);
}

static bool hold(struct timeline *timeline, const struct timeline_row *row, double lag)
{
	struct held_row *const held = &timeline->held[timeline->count++];
	const double step = row->stamp - timeline->last_stamp;

	*held = (struct held_row){row->sample, INFINITY, row->missing, (uint32_t)row->line,
	                          .copies = 1};
	if (row->after_break && !start_anew(timeline, timeline->count - 1,
	                                    timeline->clock == TIMELINE_COUNTER
	                                        ? 0
	                                        : round(step * timeline->frequency) - 1))
		return false;
	if (timeline->pace.period == 0) {
		held->lag = 0;
	} else if (is_in_past(timeline, lag)) {
		if (!go_back(timeline, lag))
			return false;
	} else if (isfinite(lag)) {
		held->lag = note_stamp(timeline, row->stamp, lag);
		held->after_jump = timeline->regular && pace_is_jump(&timeline->pace, step);
	}
	return review(timeline);
}

bool timeline_add(struct timeline *timeline, const struct timeline_row *row, struct block *block)
{
	const double lag =
	    (row->stamp - timeline->pace.origin) * timeline->frequency - timeline->rows++;

	if (timeline->count > 0 || row->missing > 0 || row->after_break)
		return hold(timeline, row, lag);
	/* The quick way, for a row that is in step while none waits. */
	if (timeline->pace.period > 0) {
		if (!(fabs(lag - timeline->settled_lag) <= timeline->tolerance))
			return hold(timeline, row, lag);
		note_stamp(timeline, row->stamp, lag);
		timeline->watched_rows++;
		timeline->rows_since_gap++;
	}
	block_add(block, row->sample);
	return true;
}

/* A row of totals has the shape of the others, but lies over a second past them. */
static bool ends_with_stray(const struct timeline *timeline)
{
	return timeline->count > 0 && timeline->held[timeline->count - 1].after_jump &&
	       timeline->last_lag - timeline->lag_before_last > timeline->rate_hz;
}

bool timeline_finish(struct timeline *timeline)
{
	if (ends_with_stray(timeline))
		warnings_add(timeline->warnings, timeline->held[--timeline->count].line,
		             "the last row lies apart in time, and is left out");
	if (!conclude(timeline, timeline->count) || !check_rate(timeline, 0))
		return false;
	if (timeline->repeated + timeline->dropped > uneven_share * timeline->rows)
		warnings_add(
		    timeline->warnings, 0,
		    "the rows are unevenly spaced in time; to keep in step, %.0f samples were "
		    "repeated and %.0f dropped",
		    timeline->repeated, timeline->dropped);
	return true;
}
