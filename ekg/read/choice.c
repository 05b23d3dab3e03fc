#include "ekg/read/choice.h"

#include "text/words.h"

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
	return label->voltage_unit != NULL || words_have(span_of(label->name), "volt*")
	           ? RANK_VOLTAGE
	           : RANK_UNKNOWN;
}

bool choice_refuse(const struct signals *signals, const char *cause, struct error *error)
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

static bool find_wanted(const struct signals *signals, const char *wanted, size_t *index,
                        struct error *error)
{
	const long long number = strtonum(wanted, 1, (long long)signals->count, NULL);
	bool exact = number != 0;
	size_t found = 0;
	char cause[160];

	*index = (size_t)number - 1;
	for (size_t i = 0; i < signals->count && !exact; i++) {
		if (label_has_part(span_of(signals->items[i].label.name), wanted)) {
			exact = strcasecmp(signals->items[i].label.name, wanted) == 0;
			*index = i;
			found++;
		}
	}
	if (!exact && found != 1)
		snprintf(cause, sizeof cause, "there is %s %s '%.80s'",
		         found == 0 ? "no" : "more than one", signals->noun, wanted);
	else if (signals->items[*index].kind == SIGNAL_NONE)
		snprintf(cause, sizeof cause, "%s %.80s holds no samples", signals->noun, wanted);
	else
		return true;
	return choice_refuse(signals, cause, error);
}

/* An only signal is taken whatever it is, and what is wrong with it is told later. */
static enum rank least_rank(const struct signals *signals)
{
	size_t count = 0;

	for (size_t i = 0; i < signals->count; i++)
		count += signals->items[i].kind != SIGNAL_NONE;
	return count == 1 ? RANK_OTHER : RANK_UNKNOWN;
}

/* Names shut out the rest, but a unit only puts a signal first. */
static void shortlist(const struct signals *signals, struct choice *choice)
{
	const enum rank least = least_rank(signals);

	for (enum rank rank = RANK_NAMED; rank >= least; rank--) {
		for (size_t i = 0; i < signals->count; i++)
			if (rank_of(&signals->items[i]) == rank)
				choice->candidates[choice->count++] = i;
		if (rank >= RANK_VOLTAGE)
			choice->favours_first = rank == RANK_NAMED || choice->count == 1;
		if (rank == RANK_NAMED && choice->count > 0)
			return;
	}
}

static bool refuse_all(const struct signals *signals, struct error *error)
{
	char cause[160] = "nothing here looks like an ECG";

	for (size_t i = signals->count; i-- > 0;) {
		const struct signal *const signal = &signals->items[i];

		if (signal->kind == SIGNAL_NONE && signal->label.ecg && !signal->label.other)
			snprintf(cause, sizeof cause, "%s %zu (%s) holds no readable samples",
			         signals->noun, i + 1, signal->label.name);
	}
	return choice_refuse(signals, cause, error);
}

bool choice_narrow(const struct signals *signals, const char *wanted, struct choice *choice,
                   struct error *error)
{
	*choice = (struct choice){0};
	if (wanted != NULL)
		return find_wanted(signals, wanted, &choice->candidates[choice->count++], error);
	shortlist(signals, choice);
	return choice->count > 0 || refuse_all(signals, error);
}

bool choice_has_others(const struct signals *signals, size_t index)
{
	for (size_t i = 0; i < signals->count; i++)
		if (i != index && !signals->items[i].still &&
		    rank_of(&signals->items[i]) >= RANK_UNKNOWN)
			return true;
	return false;
}
