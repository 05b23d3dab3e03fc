#include "ekg/read/label.h"

#include <ctype.h>
#include <fnmatch.h>
#include <stdio.h>
#include <string.h>

enum { word_bytes = 48 };

/* Micro comes as the micro sign, as the Greek letter, and as the Latin-1 byte. */
const struct time_unit label_time_units[] = {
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

static const char other_words[] =
    "*time* *stamp* hr bpm *rate rr rri ibi *peak *peaks quality status flag* marker* event* "
    "annotation* off leadoff contact batt* resp* ppg* pleth* pulse s[ap]o2 abp art bp pap cvp "
    "eeg* eog* emg* eda gsr acc acc[xyze]* gyr* temp*";

static struct span whole(const char *text)
{
	return (struct span){text, strlen(text)};
}

static void copy_trimmed(char *to, size_t size, struct span from)
{
	from = span_trim(from);
	snprintf(to, size, "%.*s", (int)(from.length < size ? from.length : size),
	         from.length > 0 ? from.text : "");
}

struct label label_make(struct span name, struct span unit)
{
	struct label label = {0};

	copy_trimmed(label.name, sizeof label.name, name);
	copy_trimmed(label.unit, sizeof label.unit, unit);
	return label;
}

static bool matches_any(const char *word, const char *patterns)
{
	while (*patterns != '\0') {
		const size_t length = strcspn(patterns, " ");

		if (*patterns == '*' || *patterns == *word) {
			char pattern[word_bytes];

			copy_trimmed(pattern, sizeof pattern, (struct span){patterns, length});
			if (strcmp(pattern, word) == 0 ||
			    (strpbrk(pattern, "*[") != NULL && fnmatch(pattern, word, 0) == 0))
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

bool label_says(const struct label *label, const char *patterns)
{
	return label_has_word(whole(label->name), patterns) ||
	       label_has_word(whole(label->unit), patterns);
}

const struct time_unit *label_time_unit(struct span text)
{
	for (const struct time_unit *unit = label_time_units; unit->symbol != NULL; unit++)
		if (label_has_word(text, unit->words))
			return unit;
	return NULL;
}

const char *label_voltage_unit(struct span text)
{
	if (label_has_word(text, "uv µv μv \265v microvolt* mikrovolt*"))
		return "µV";
	if (label_has_word(text, "mv millivolt*"))
		return "mV";
	return label_has_word(text, "v volt volts") ? "V" : NULL;
}

const struct time_unit *label_time(const struct label *label)
{
	const struct time_unit *const unit = label_time_unit(whole(label->unit));

	return unit != NULL ? unit : label_time_unit(whole(label->name));
}

const char *label_voltage(const struct label *label)
{
	const char *const unit = label_voltage_unit(whole(label->unit));

	return unit != NULL ? unit : label_voltage_unit(whole(label->name));
}

bool label_is_ecg(const struct label *label)
{
	/* Monitors call their chest lead V; without a unit of its own, that is just volts. */
	const bool chest = strcmp(label->name, "V") == 0 && label->unit[0] != '\0';

	return (chest || label_says(label, ecg_words)) && !label_is_other(label);
}

bool label_is_other(const struct label *label)
{
	return label_says(label, other_words);
}
