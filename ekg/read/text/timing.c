#include "ekg/read/text/timing.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/param.h>

/* Rates are mostly whole numbers, and a few seconds of stamps cannot tell one from this near. */
static const double rounding_share = 2e-4;

/* By how much stamps may differ from a stated rate: a cheap oscillator, or a loose estimate. */
static const double regular_mismatch_share = 0.01;
static const double irregular_mismatch_share = 0.05;

/* Late stamps give the rate to about 0.05 % once they span so many times their lateness, and
 * enough packets to show it... */
static const double least_span_in_lateness = 200;
static const double least_span_seconds = 10;
/* ...but a live pipe is not kept waiting for longer than this. */
static const double longest_span_seconds = 60;
/* With a span of fewer times their lateness, the rate may be off by over 1 %. */
static const double shortest_span_in_lateness = 50;

/* If more than this share of the time seems lost, delays may have been taken for gaps. */
static const double most_lost_share = 0.125;

/* Among so few packets, some that are late may by chance look like a faster rate with gaps. */
static const double few_packets = 25;
/* Through fewer still, a line may fit so well that it hides how late they are. */
static const double least_packets = 8;

/* A column that is a time, or claims to be. */
struct candidate {
	size_t column;
	struct pace pace;
	const struct label_time_unit *unit; /* NULL where it does not rise */
	double unit_seconds;
	double span; /* of the rows that were studied, less any gaps */
	double rate_hz;
	int merit; /* 0 where it gives no possible rate, and -1 where there is no such column */
};

/* Only as much of it is touched as there are rows. */
struct scratch {
	double stamps[table_most_lines];
	struct pace_point points[table_most_lines];
};

static struct packed start_packed(const struct column *column, double unit_seconds)
{
	return (struct packed){
	    .per_second = column->format.clock || unit_seconds > 1 ? 0 : round(1 / unit_seconds)};
}

static bool fit_rows(const struct column *column, size_t rows, struct scratch *scratch,
                     struct candidate *candidate)
{
	if (!pace_guess(scratch->stamps, rows, scratch->points, &candidate->pace))
		return false;
	candidate->unit = columns_time_unit(column, candidate->pace.period);
	candidate->unit_seconds =
	    candidate->unit->seconds * (column->label.multiple > 0 ? column->label.multiple : 1);

	struct packed packed = start_packed(column, candidate->unit_seconds);

	for (size_t i = 0; i < rows; i++)
		scratch->stamps[i] = packed_unpack(&packed, scratch->stamps[i]);
	pace_refine(scratch->stamps, rows, timeline_restart_seconds / candidate->unit_seconds,
	            scratch->points, &candidate->pace);
	candidate->span = (double)rows * candidate->pace.period;
	return true;
}

static bool is_long_enough(const struct candidate *candidate)
{
	const struct pace *const pace = &candidate->pace;
	const double span = candidate->span;
	const double seconds = span * candidate->unit_seconds;

	if (seconds >= longest_span_seconds)
		return true;
	if (pace_is_regular(pace))
		return pace->lost <= most_lost_share * span;
	/* Gaps cut late stamps into short runs, and it takes many of those to give the rate. */
	return pace->lost == 0 && seconds >= least_span_seconds &&
	       span >= few_packets * pace->stride &&
	       span >= least_span_in_lateness * pace->high_lateness;
}

/* Whether the stamps are too late to give the rate, or to tell their delays from their gaps. */
static bool is_too_uneven(const struct candidate *candidate)
{
	const struct pace *const pace = &candidate->pace;
	const double span = candidate->span, lateness = pace->high_lateness;

	if (pace_is_regular(pace))
		return false;
	if (span < few_packets * pace->stride &&
	    (span < least_packets * pace->stride || span < least_span_in_lateness * lateness))
		return true;
	if (pace->lost > most_lost_share * span)
		return lateness > pace->stride / 4 || span < 2 * few_packets * pace->stride;
	return span < shortest_span_in_lateness * lateness ||
	       (pace->lost > 0 && lateness > pace->period && span < few_packets * pace->stride);
}

static void find_rate(struct candidate *candidate)
{
	struct pace *const pace = &candidate->pace;
	const double hz = 1 / (pace->period * candidate->unit_seconds);
	const double doubt = fmax(rounding_share, pace->low_lateness / candidate->span / 2);

	candidate->rate_hz = round(hz) > 0 && fabs(hz - round(hz)) <= doubt * hz ? round(hz) : hz;
	pace->period *= hz / candidate->rate_hz;
}

/* If `patient`, it reads on until late stamps give the rate well. */
static struct candidate try_column(const struct columns *columns, size_t index, bool patient,
                                   struct scratch *scratch)
{
	const struct column *const column = &columns->items[index];
	struct candidate candidate = {.column = index};

	if (column->role != COLUMN_TIME)
		return candidate;
	for (size_t wanted = columns->rows;;
	     wanted = MIN(wanted + wanted / 2 + 1, table_most_lines + 1)) {
		const size_t rows = columns_preview(columns, index, scratch->stamps, wanted);

		if (!fit_rows(column, rows, scratch, &candidate))
			return (struct candidate){.column = index};
		if (!patient || rows < wanted || is_long_enough(&candidate))
			break;
	}
	find_rate(&candidate);
	/* A device's own count of time is steadier than the clock of what received it. */
	if (request_is_possible_rate(candidate.rate_hz))
		candidate.merit = 1 + !column->format.clock +
		                  2 * (column->label.time_unit != NULL) +
		                  4 * pace_is_regular(&candidate.pace);
	return candidate;
}

static struct candidate find_best(const struct columns *columns, bool stated_surely,
                                  struct scratch *scratch)
{
	struct candidate best = {.merit = -1};

	for (size_t j = 0; j < columns->count; j++) {
		const struct column *const column = &columns->items[j];

		if (column->role == COLUMN_INDEX ||
		    (column->role != COLUMN_TIME && !column->label.time))
			continue;

		const struct candidate candidate = try_column(columns, j, false, scratch);

		/* What only rises unevenly may be a slow signal, and cannot overrule the header. */
		if (candidate.merit > best.merit &&
		    (!stated_surely || column->label.time || column->label.time_unit ||
		     pace_is_regular(&candidate.pace)))
			best = candidate;
	}
	return best.unit != NULL && !is_long_enough(&best)
	           ? try_column(columns, best.column, true, scratch)
	           : best;
}

static bool use_times(const struct column *column, const struct candidate *best,
                      const struct stated_rate *stated, struct reading *reading,
                      struct timing *timing)
{
	const char *const name = column->label.name;
	const bool has_unit = column->label.time_unit != NULL;
	const double mismatch =
	    pace_is_regular(&best->pace) ? regular_mismatch_share : irregular_mismatch_share;
	/* A board counts milliseconds or less from its start. */
	const bool of_device =
	    best->unit_seconds < 1 && column->first * best->unit_seconds < columns_least_epoch;
	/* Rows may arrive faster than a sensor's rate for as long as a backlog lasts. */
	const bool may_be_backlog = !of_device && best->rate_hz > timing->rate_hz;

	if (is_too_uneven(best))
		return rate_is_sure(stated) ||
		       error_set(
		           reading->error, 0,
		           "the times in column %zu are too uneven to tell the sample rate; give it with -r",
		           best->column + 1);
	if (!(fabs(best->rate_hz - timing->rate_hz) < mismatch * timing->rate_hz)) {
		if (rate_is_sure(stated) ||
		    (stated->best.clarity == STATEMENT_RATE && may_be_backlog))
			return error_set(reading->error, stated->line,
			                 "the sample rate is %g Hz here, but %g Hz by the times in "
			                 "column %zu; give it with -r",
			                 timing->rate_hz, best->rate_hz, best->column + 1);
		timing->rate_hz = best->rate_hz;
		reading->facts.rate_source = RATE_TIMES;
		snprintf(reading->facts.rate_origin, sizeof reading->facts.rate_origin,
		         "from column %zu%s%s%s%s%s", best->column + 1, *name ? " (" : "", name,
		         *name ? ")" : "", has_unit ? "" : ", read as ",
		         has_unit ? "" : best->unit->symbol);
	}
	timing->column = best->column;
	timing->format = column->format;
	timing->clock = of_device ? TIMELINE_DEVICE : TIMELINE_COMPUTER;
	timing->packed = start_packed(column, best->unit_seconds);
	timing->pace = best->pace;
	timing->pace.period *= best->rate_hz / timing->rate_hz;
	return true;
}

/* Lets an index show lost rows.  Its first may be cut short, so the second gives the origin. */
static void use_index(const struct columns *columns, struct timing *timing)
{
	for (size_t j = 0; j < columns->count; j++) {
		const struct column *const column = &columns->items[j];
		double first[2] = {NAN, NAN};

		if (column->role != COLUMN_INDEX)
			continue;
		columns_preview(columns, j, first, 2);

		const double origin = isnan(first[1]) ? column->first : first[1] - 1;

		*timing = (struct timing){.rate_hz = timing->rate_hz,
		                          .column = j,
		                          .format = column->format,
		                          .pace = {.period = 1, .origin = origin, .stride = 1},
		                          .clock = TIMELINE_COUNTER};
		return;
	}
}

/* For a table without times.  A doubtful figure changes nothing if it would be assumed anyway. */
static bool check_statement(const struct stated_rate *stated, struct reading *reading)
{
	const double hz = stated->best.hz;

	if (stated->best.clarity == STATEMENT_UNRELATED)
		return true;
	if (stated->best.clarity == STATEMENT_DOUBTFUL)
		return (hz == request_default_hz && stated->rival_hz == 0) ||
		       error_set(reading->error, stated->line,
		                 "this line has a rate of %g Hz, but does not say that it is the "
		                 "ECG's; give the sample rate with -r",
		                 hz);
	if (!rate_is_sure(stated) && hz != request_default_hz)
		warnings_add(&reading->warnings, stated->line,
		             "the sample rate is taken to be %g Hz, though this line does not "
		             "clearly call it that; -r settles it",
		             hz);
	return true;
}

/* A time that cannot be read may well tell another rate than the one that would be assumed. */
static bool check_strange_times(const struct columns *columns, struct error *error)
{
	for (size_t j = 0; j < columns->count; j++) {
		const struct span text = columns->items[j].last_text;

		if (columns->items[j].role == COLUMN_STRANGE_TIME)
			return error_set(
			    error, 0,
			    "column %zu seems to be a time, but '%.*s' is in no known form; "
			    "give the sample rate with -r",
			    j + 1, cell_shown_length(text), text.text);
	}
	return true;
}

static bool settle(const struct columns *columns, const struct candidate *best,
                   const struct stated_rate *stated, struct reading *reading, struct timing *timing)
{
	timing->rate_hz = rate_hertz(stated);
	snprintf(reading->facts.rate_origin, sizeof reading->facts.rate_origin,
	         "from line %" PRIu64, stated->line);
	if (timing->rate_hz != 0 && stated->rival_hz != 0 &&
	    (rate_is_sure(stated) || best->merit <= 0))
		return error_set(reading->error, stated->rival_line,
		                 "the sample rate may be %g Hz, or %g Hz as in line %" PRIu64
		                 "; give it with -r",
		                 stated->rival_hz, timing->rate_hz, stated->line);
	/* Times that give an impossible rate are refused when a signal is started. */
	if (best->merit > 0 || (best->unit != NULL && timing->rate_hz == 0))
		return use_times(&columns->items[best->column], best, stated, reading, timing);
	if (timing->rate_hz == 0 && !check_strange_times(columns, reading->error))
		return false;
	if (best->merit == 0 && timing->rate_hz == 0)
		return error_set(
		    reading->error, 0,
		    "the times in column %zu are missing or do not rise steadily; sort the "
		    "rows by time, or give the sample rate with -r",
		    best->column + 1);
	use_index(columns, timing);
	return check_statement(stated, reading);
}

bool timing_find(const struct columns *columns, const struct stated_rate *stated,
                 struct reading *reading, struct timing *timing)
{
	*timing = (struct timing){0};
	if (reading->request->rate_hz != 0) {
		use_index(columns, timing);
		return true;
	}
	if (columns->count == 1)
		return settle(columns, &(struct candidate){.merit = -1}, stated, reading, timing);

	struct scratch *const scratch = malloc(sizeof *scratch);

	if (scratch == NULL)
		return error_no_memory(reading->error);

	const struct candidate best = find_best(columns, rate_is_sure(stated), scratch);

	free(scratch);
	return settle(columns, &best, stated, reading, timing);
}
