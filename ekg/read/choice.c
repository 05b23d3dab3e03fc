#include "ekg/read/choice.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* A longer list would crowd the remedy out of the message. */
static const size_t most_listed_bytes = 600;

typedef bool choice_test(const struct choice *choice, const char *wanted);

static bool has_name(const struct choice *choice, const char *wanted)
{
	return wanted[0] != '\0' && strcasecmp(choice->label.name, wanted) == 0;
}

/* "ecg" finds "ECG [uV]", and "II" finds "ECG II" but not "ECG III". */
static bool has_name_part(const struct choice *choice, const char *wanted)
{
	static const char edges[] = " _-([/)]";
	const char *const name = choice->label.name;
	const size_t length = strlen(wanted);

	for (const char *at = name; length > 0 && *at != '\0'; at++)
		if (strncasecmp(at, wanted, length) == 0 && strchr(edges, at[length]) != NULL &&
		    (at == name || strchr(edges, at[-1]) != NULL))
			return true;
	return false;
}

static bool is_named_ecg(const struct choice *choice, const char *wanted)
{
	(void)wanted;
	return choice->fitness >= CHOICE_STEADY && label_is_ecg(&choice->label);
}

static bool is_lively_ecg(const struct choice *choice, const char *wanted)
{
	return is_named_ecg(choice, wanted) && choice->fitness == CHOICE_LIVELY;
}

static bool is_possible(const struct choice *choice, const char *wanted)
{
	(void)wanted;
	return choice->fitness >= CHOICE_STEADY && !label_is_other(&choice->label);
}

static bool is_lively(const struct choice *choice, const char *wanted)
{
	return is_possible(choice, wanted) && choice->fitness == CHOICE_LIVELY;
}

static bool is_voltage(const struct choice *choice, const char *wanted)
{
	return is_lively(choice, wanted) &&
	       (label_voltage(&choice->label) != NULL || label_says(&choice->label, "volt*"));
}

/* Returns how many pass, and gives the first. */
static size_t find(struct choices choices, choice_test *test, const char *wanted, size_t *first)
{
	size_t found = 0;

	for (size_t i = 0; i < choices.count; i++)
		if (test(&choices.items[i], wanted) && found++ == 0)
			*first = i;
	return found;
}

static bool refuse(struct choices choices, const char *cause, struct error *error)
{
	char list[sizeof error->message] = "";
	size_t length = 0;
	size_t i = 0;

	for (; i < choices.count && length < most_listed_bytes; i++) {
		const char *const name = choices.items[i].label.name;

		length += (size_t)snprintf(list + length, sizeof list - length, "%s%zu%s%s%s",
		                           i > 0 ? ", " : "", i + 1, *name ? " (" : "", name,
		                           *name ? ")" : "");
	}
	return error_set(error, 0, "%s; choose with -c from %s%s %s%s", cause, choices.noun,
	                 choices.count > 1 ? "s" : "", list, i < choices.count ? ", ..." : "");
}

static bool find_wanted(struct choices choices, const char *wanted, size_t *chosen,
                        struct error *error)
{
	const long long number = strtonum(wanted, 1, (long long)choices.count, NULL);
	char cause[160];
	size_t found = 1;

	if (number != 0)
		*chosen = (size_t)number - 1;
	else if (find(choices, has_name, wanted, chosen) == 0)
		found = find(choices, has_name_part, wanted, chosen);
	if (found == 1 && choices.items[*chosen].fitness != CHOICE_NO_SAMPLES)
		return true;
	if (found == 1)
		snprintf(cause, sizeof cause, "%s %.80s holds no samples", choices.noun, wanted);
	else
		snprintf(cause, sizeof cause, "there is %s %s '%.80s'",
		         found == 0 ? "no" : "more than one", choices.noun, wanted);
	return refuse(choices, cause, error);
}

bool choice_make(struct choices choices, const char *wanted, size_t *chosen, struct error *error)
{
	if (wanted != NULL)
		return find_wanted(choices, wanted, chosen, error);
	if (find(choices, is_lively_ecg, NULL, chosen) > 0 ||
	    find(choices, is_named_ecg, NULL, chosen) > 0 ||
	    find(choices, is_possible, NULL, chosen) == 1 ||
	    find(choices, is_lively, NULL, chosen) == 1 ||
	    find(choices, is_voltage, NULL, chosen) == 1)
		return true;
	return refuse(choices,
	              find(choices, is_possible, NULL, chosen) == 0
	                  ? "nothing here looks like an ECG"
	                  : "it is ambiguous which is the ECG",
	              error);
}

void choice_describe(struct choices choices, size_t chosen, struct recording *recording)
{
	const struct label *const label = &choices.items[chosen].label;
	const bool named = label->name[0] != '\0';

	recording->unit = label_voltage(label);
	if (choices.count > 1)
		snprintf(recording->signal, sizeof recording->signal, "%s%s%s %zu of %zu",
		         label->name, named ? ", " : "", choices.noun, chosen + 1, choices.count);
}
