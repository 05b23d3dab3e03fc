/* The name and unit of a column or signal, and what their words mean. */
#include "ekg/read/signal.h"

#include <ctype.h>
#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/param.h>

enum { word_bytes = 48 };

/* Micro comes as the micro sign, as the Greek letter, and as the Latin-1 byte. */
const struct label_time_unit label_time_units[] = {
    {"s", 1, "s sec secs second seconds sek sekunden"},
    {"ms", 1e-3, "ms msec* millis millisec* millisek* time*ms elapsedms"},
    {"µs", 1e-6, "us µs μs \265s usec* µsec* micros microsec* mikrosek*"},
    {"ns", 1e-9, "ns nsec* nanos nanosec* nanosek*"},
    {"min", 60, "min mins minutes minuten"},
    {NULL, 0, NULL},
};

static const char ecg_words[] =
    "*ecg* *ekg* electrocardio* lead lead[0-9iv]* ableitung i ii iii av[rlf] v[1-9] v[3-6]r "
    "ml[i1-3]* mcl[1-6] c[cms][1-6] mv[1-6]";

static const char time_words[] =
    "*time* t ts *stamp* clock elapsed zeit* uhrzeit tiempo temps tempo czas tijd";

static const char other_words[] =
    "*time* *stamp* hr bpm *rate rr rri ibi *peak *peaks quality status flag* marker* event* trig* "
    "annotation* off leadoff contact batt* resp* rsp* ppg* bvp* plet* pulse s[ap]o2 abp art bp "
    "pap cvp eeg* eog* emg* erg* meg eda* gsr acc acc[bxyze]* gyr* temp* light sound";

static bool matches_any(const char *word, const char *patterns)
{
	while (*patterns != '\0') {
		const size_t length = strcspn(patterns, " ");

		if (*patterns == '*' || *patterns == *word) {
			char pattern[word_bytes];

			snprintf(pattern, sizeof pattern, "%.*s", (int)length, patterns);
			if (strcmp(pattern, word) == 0 || fnmatch(pattern, word, 0) == 0)
				return true;
		}
		patterns += length + (patterns[length] == ' ');
	}
	return false;
}

bool label_has_word(struct span text, const char *patterns)
{
	char word[word_bytes];
	size_t length = 0;

	for (size_t i = 0; i <= text.length; i++) {
		const unsigned char byte = i < text.length ? (unsigned char)text.text[i] : ' ';

		if (isalnum(byte) || byte >= 0x80) {
			if (length < sizeof word - 1)
				word[length++] = (char)tolower(byte);
		} else if (length > 0) {
			word[length] = '\0';
			if (matches_any(word, patterns))
				return true;
			length = 0;
		}
	}
	return false;
}

struct label label_of(struct span text)
{
	struct label label = {
	    .ecg = label_has_word(text, ecg_words),
	    .other = label_has_word(text, other_words),
	    .time = label_has_word(text, time_words),
	    .voltage_unit = label_has_word(text, "uv µv μv \265v microvolt* mikrovolt*") ? "µV"
	                    : label_has_word(text, "mv millivolt*")                      ? "mV"
	                    : label_has_word(text, "v volt volts")                       ? "V"
	                                                                                 : NULL,
	};

	for (const struct label_time_unit *unit = label_time_units; unit->symbol != NULL; unit++)
		if (label.time_unit == NULL && label_has_word(text, unit->words))
			label.time_unit = unit;
	text = span_trim(text);
	memcpy(label.name, text.text, MIN(text.length, sizeof label.name - 1));
	return label;
}

struct label label_make(struct span name, struct span unit)
{
	const struct label more = label_of(unit);
	struct label label = label_of(name);

	/* Monitors call their chest lead V; without a unit of its own, that is just volts. */
	label.ecg = label.ecg || more.ecg || (span_is(name, "V") && unit.length > 0);
	label.other = label.other || more.other;
	label.time = label.time || more.time;
	label.time_unit = more.time_unit != NULL ? more.time_unit : label.time_unit;
	label.multiple =
	    more.time_unit != NULL && strtod(more.name, NULL) > 0 ? strtod(more.name, NULL) : 1;
	label.voltage_unit = more.voltage_unit != NULL ? more.voltage_unit : label.voltage_unit;
	return label;
}
