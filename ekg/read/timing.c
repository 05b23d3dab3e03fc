#include "ekg/read/timing.h"

#include "ekg/read/feed.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* Rates are mostly whole numbers, and a few seconds of stamps cannot tell one from this near. */
static const double rounding_share = 2e-4;

/* By how much stamps may differ from a stated rate: a cheap oscillator, or a loose estimate. */
static const double regular_mismatch_share = 0.01;
static const double irregular_mismatch_share = 0.05;

struct candidate {
	size_t index;
	struct cadence cadence;
	const struct time_unit *unit;
	double unit_seconds; /* rdsamp may give a unit such as 0.004 sec */
	bool unit_guessed;
	double rate_hz;
	int merit; /* 0 where it gives no possible rate */
};

struct timing timing_stated(struct stated_rate stated)
{
	struct timing timing = {.rate_hz = stated.hz};

	snprintf(timing.origin, sizeof timing.origin, "from line %" PRIu64, stated.line);
	return timing;
}

static double rate_in(const struct cadence *cadence, double unit_seconds)
{
	const double hz = 1 / (cadence->period * unit_seconds);

	return fabs(hz - round(hz)) <= rounding_share * hz ? round(hz) : hz;
}

/* The possible rates span less than a factor of 1000, so that at most one of s to ns fits. */
static const struct time_unit *guess_unit(const struct cadence *cadence)
{
	for (const struct time_unit *unit = label_time_units; unit->seconds <= 1; unit++)
		if (feed_accepts_rate(rate_in(cadence, unit->seconds)))
			return unit;
	return label_time_units;
}

static struct candidate try_column(const struct timing_evidence *evidence, size_t index,
                                   double *work)
{
	struct column_reader reader = evidence->columns->readers[index];
	struct candidate candidate = {.index = index};
	struct cells cells;
	size_t count = 0;

	for (size_t i = 0; i < evidence->rows.count; i++) {
		if (cell_line_is_idle(evidence->rows.items[i]))
			continue;
		cell_split(evidence->rows.items[i], evidence->dialect->separator, &cells);
		if (cells.count > evidence->signal && column_read(&reader, &cells, &work[count]) &&
		    (!isnan(work[count]) || cells.items[evidence->signal].length > 0))
			count++;
	}
	if (!cadence_measure(work, count, work + count, &candidate.cadence))
		return candidate;
	candidate.unit =
	    reader.clock ? label_time_units : label_time(&evidence->columns->choices[index].label);
	candidate.unit_guessed = candidate.unit == NULL;
	if (candidate.unit_guessed)
		candidate.unit = guess_unit(&candidate.cadence);

	const double multiple = strtod(evidence->columns->choices[index].label.unit, NULL);

	candidate.unit_seconds =
	    candidate.unit->seconds * (multiple > 0 && !reader.clock ? multiple : 1);
	candidate.rate_hz = rate_in(&candidate.cadence, candidate.unit_seconds);
	/* A device's own count of time is steadier than the clock of what received it. */
	if (feed_accepts_rate(candidate.rate_hz))
		candidate.merit =
		    1 + !reader.clock + 2 * !candidate.unit_guessed + 4 * candidate.cadence.regular;
	return candidate;
}

/* Finds the best time column.  Where none is any good, it gives one that claims to be, if any. */
static bool find_best(const struct timing_evidence *evidence, struct candidate *best,
                      struct error *error)
{
	const struct columns *const columns = evidence->columns;
	double *const work = calloc(evidence->rows.count, 2 * sizeof *work);

	*best = (struct candidate){.merit = -1};
	if (work == NULL)
		return error_no_memory(error);
	for (size_t j = 0; j < evidence->dialect->width; j++) {
		struct candidate candidate = {.index = j};

		if (j == evidence->signal || columns->roles[j] == COLUMN_INDEX)
			continue;
		if (columns->roles[j] == COLUMN_TIME)
			candidate = try_column(evidence, j, work);
		if (candidate.merit > best->merit &&
		    (columns->roles[j] == COLUMN_TIME || columns_claims_time(columns, j)))
			*best = candidate;
	}
	free(work);
	return true;
}

static bool use_stamps(const struct timing_evidence *evidence, const struct candidate *best,
                       struct timing *timing, struct error *error)
{
	const char *const name = evidence->columns->choices[best->index].label.name;
	const double mismatch =
	    best->cadence.regular ? regular_mismatch_share : irregular_mismatch_share;

	timing->kind = TIMING_STAMPS;
	timing->reader = evidence->columns->readers[best->index];
	timing->cadence = best->cadence;
	if (evidence->stated.hz == 0) {
		timing->rate_hz = best->rate_hz;
		timing->measured = true;
		snprintf(timing->origin, sizeof timing->origin, "from column %zu%s%s%s%s%s",
		         best->index + 1, *name ? " (" : "", name, *name ? ")" : "",
		         best->unit_guessed ? ", read as " : "",
		         best->unit_guessed ? best->unit->symbol : "");
	} else if (fabs(best->rate_hz / evidence->stated.hz - 1) > mismatch) {
		return error_set(
		    error, evidence->stated.line,
		    "the sample rate is %g Hz here, but %g Hz by the times in column %zu; "
		    "give it with -r",
		    evidence->stated.hz, best->rate_hz, best->index + 1);
	}
	timing->cadence.period = 1 / (timing->rate_hz * best->unit_seconds);
	return true;
}

static bool refuse_stamps(const struct candidate *best, struct error *error)
{
	if (best->unit == NULL)
		return error_set(
		    error, 0,
		    "the times in column %zu do not rise steadily; sort the rows by time, "
		    "or give the sample rate with -r",
		    best->index + 1);
	return error_set(
	    error, 0,
	    "the times in column %zu, read as %s, give a sample rate of %g Hz, outside "
	    "50 to 10000; give it with -r",
	    best->index + 1, best->unit->symbol, best->rate_hz);
}

static void use_index(const struct timing_evidence *evidence, struct timing *timing)
{
	for (size_t j = 0; j < evidence->dialect->width; j++) {
		if (j != evidence->signal && evidence->columns->roles[j] == COLUMN_INDEX) {
			timing->kind = TIMING_INDEX;
			timing->reader = evidence->columns->readers[j];
			timing->cadence =
			    (struct cadence){.period = 1, .gap_step = 1.5, .regular = true};
			return;
		}
	}
}

bool timing_find(const struct timing_evidence *evidence, struct timing *timing, struct error *error)
{
	struct candidate best = {.merit = -1};

	*timing = timing_stated(evidence->stated);
	if (!evidence->overridden && !find_best(evidence, &best, error))
		return false;
	if (best.merit > 0)
		return use_stamps(evidence, &best, timing, error);
	if (best.merit == 0 && evidence->stated.hz == 0)
		return refuse_stamps(&best, error);
	use_index(evidence, timing);
	return true;
}
