#include "ekg/read/signal.h"

#include <stdio.h>
#include <stdlib.h>

/* A longer list would crowd the remedy out of the message. */
static const size_t most_listed_bytes = 600;

/* How much speaks for a signal being the ECG, before its samples are seen. */
enum rank { RANK_NONE, RANK_OTHER, RANK_UNKNOWN, RANK_VOLTAGE, RANK_NAMED };

static enum rank rank_of(const struct signal *signal)
{
	const struct label *const label = &signal->label;

	if (signal->kind != SIGNAL_SAMPLES)
		return RANK_NONE;
	/* "ECG rate" and "ECG (pulse)" cannot be told apart by their words. */
	if (label->other)
		return label->ecg ? RANK_UNKNOWN : RANK_OTHER;
	if (label->ecg)
		return RANK_NAMED;
	return label->voltage_unit != NULL || label_has_word(span_of(label->name), "volt*")
	           ? RANK_VOLTAGE
	           : RANK_UNKNOWN;
}

/* Gives the cause, and lists what -c could take, if anything. */
static bool refuse(const struct signals *signals, const char *cause, struct error *error)
{
	char list[sizeof error->message] = "";
	size_t length = 0;
	size_t i = 0;

	for (; i < signals->count && length < most_listed_bytes; i++) {
		const char *const name = signals->items[i].label.name;

		if (signals->items[i].kind == SIGNAL_SAMPLES)
			length += (size_t)snprintf(list + length, sizeof list - length,
			                           "%s%zu%s%s%s", length > 0 ? ", " : "", i + 1,
			                           *name ? " (" : "", name, *name ? ")" : "");
	}
	if (length == 0)
		return error_set(error, 0, "%s", cause);
	return error_set(error, 0, "%s; choose with -c from %ss %s%s", cause, signals->noun, list,
	                 i < signals->count ? ", ..." : "");
}

/* "ecg" finds "ECG [uV]", and "II" finds "ECG II" but not "ECG III". */
static bool has_part(const char *name, const char *wanted)
{
	static const char edges[] = " _-([/)]";

	for (const char *at = name; *at != '\0'; at++)
		if (span_starts_with(span_of(at), wanted) &&
		    strchr(edges, at[strlen(wanted)]) != NULL &&
		    (at == name || strchr(edges, at[-1]) != NULL))
			return true;
	return false;
}

static bool take_wanted(struct signals *signals, const char *wanted, struct error *error)
{
	const long long number = strtonum(wanted, 1, (long long)signals->count, NULL);
	bool exact = number != 0;
	size_t found = 0;
	char cause[160];

	signals->chosen = (size_t)number - 1;
	for (size_t i = 0; i < signals->count && !exact; i++) {
		if (has_part(signals->items[i].label.name, wanted)) {
			exact = strcasecmp(signals->items[i].label.name, wanted) == 0;
			signals->chosen = i;
			found++;
		}
	}
	if (!exact && found != 1)
		snprintf(cause, sizeof cause, "there is %s %s '%.80s'",
		         found == 0 ? "no" : "more than one", signals->noun, wanted);
	else if (signals->items[signals->chosen].kind == SIGNAL_NONE)
		snprintf(cause, sizeof cause, "%s %.80s holds no samples", signals->noun, wanted);
	else
		return true;
	return refuse(signals, cause, error);
}

/* Names shut out the rest, but a unit only puts a signal first. */
static void shortlist(struct signals *signals)
{
	/* An only signal is taken whatever it is, and what is wrong with it is told later. */
	const enum rank least = signals->count == 1 ? RANK_OTHER : RANK_UNKNOWN;

	for (enum rank rank = RANK_NAMED; rank >= least; rank--) {
		for (size_t i = 0; i < signals->count; i++)
			if (rank_of(&signals->items[i]) == rank)
				signals->candidates[signals->candidate_count++] = i;
		if (rank >= RANK_VOLTAGE)
			signals->favours_first =
			    rank == RANK_NAMED || signals->candidate_count == 1;
		if (rank == RANK_NAMED && signals->candidate_count > 0)
			return;
	}
}

static bool take_best(struct signals *signals, struct feed *feed)
{
	const bool rate_assumed = feed->request.rate_hz == 0 && signals->items[0].rate_hz == 0;

	shortlist(signals);
	if (signals->candidate_count == 0)
		return refuse(signals, "nothing here looks like an ECG", feed->error);
	signals->chosen = signals->candidates[0];
	if (signals->candidate_count == 1)
		return true;
	if (!feed->pick(feed, signals))
		return error_no_memory(feed->error);
	if (signals->chosen == SIZE_MAX)
		return refuse(signals,
		              rate_assumed
		                  ? "no heartbeat tells which is the ECG, so -r may be needed"
		                  : "no heartbeat tells which is the ECG",
		              feed->error);
	if (signals->rival != SIZE_MAX)
		feed_warn(feed, 0,
		          "%s %zu is taken for the ECG, but %zu beats too, at another rate; -c "
		          "settles it",
		          signals->noun, signals->chosen + 1, signals->rival + 1);
	return true;
}

bool signal_choose(struct signals *signals, struct feed *feed)
{
	struct recording *const recording = feed->recording;
	const char *const wanted = feed->request.column;

	if (!(wanted != NULL ? take_wanted(signals, wanted, feed->error)
	                     : take_best(signals, feed)))
		return false;

	const struct label *const label = &signals->items[signals->chosen].label;

	for (size_t i = 0; i < signals->count; i++)
		if (i != signals->chosen && rank_of(&signals->items[i]) >= RANK_UNKNOWN &&
		    !signals->items[i].still)
			recording->has_others = true;
	recording->unit = label->voltage_unit;
	snprintf(recording->name, sizeof recording->name, "%s", label->name);
	if (signals->count > 1)
		snprintf(recording->signal, sizeof recording->signal, "%s%s%s %zu of %zu",
		         label->name, *label->name ? ", " : "", signals->noun, signals->chosen + 1,
		         signals->count);
	if (label->other && !label->ecg)
		feed_warn(feed, 0, "'%s' is not the name of an ECG, so the figures may be wrong",
		          label->name);
	return feed_begin(feed, signals->items[signals->chosen].rate_hz);
}
