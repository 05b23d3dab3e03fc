#include "ekg/read/label.h"

#include "text/words.h"

#include <stdlib.h>
#include <sys/param.h>

/* Micro comes as the micro sign, as the Greek letter, and as the Latin-1 byte. */
const struct label_time_unit label_time_units[] = {
    {"s", 1, "s|sec|secs|second|seconds|sek|sekunden"},
    {"ms", 1e-3, "ms|msec*|millis|millisec*|millisek*|time*ms|elapsedms"},
    {"µs", 1e-6, "us|µs|μs|\265s|usec*|µsec*|micros|microsec*|mikrosek*"},
    {"ns", 1e-9, "ns|nsec*|nanos|nanosec*|nanosek*"},
    {"min", 60, "min|mins|minutes|minuten"},
    {NULL, 0, NULL},
};

static const char ecg_words[] =
    "*ecg*|*ekg*|electrocardio*|lead|lead[0-9iv]*|ableitung|i|ii|iii|av[rlf]|v[1-9]|v[3-6]r|"
    "ml[i1-3]*|mcl[1-6]|c[cms][1-6]|mv[1-6]";

static const char time_words[] =
    "*time*|t|ts|*stamp*|clock|elapsed|zeit*|uhrzeit|tiempo|temps|tempo|czas|tijd";

static const char other_words[] =
    "*time*|*stamp*|hr|bpm|*rate|rr|rri|ibi|*peak|*peaks|quality|status|flag*|marker*|event*|"
    "trig*|annotation*|off|leadoff|contact|batt*|resp*|rsp*|ppg*|bvp*|plet*|pulse|s[ap]o2|abp|art|"
    "bp|pap|cvp|eeg*|eog*|emg*|erg*|meg|eda*|gsr|acc|acc[bxyze]*|gyr*|temp*|light|sound";

bool label_names_ecg(struct span text)
{
	return words_have(text, ecg_words);
}

const struct label_time_unit *label_find_time_unit(struct span text)
{
	const struct label_time_unit *found = NULL;

	/* Seconds give way, since "milliSeconds" and "mSec" end as they do. */
	for (const struct label_time_unit *unit = label_time_units; unit->symbol != NULL; unit++)
		if ((found == NULL || (found == label_time_units && unit->seconds < 1)) &&
		    words_have(text, unit->words))
			found = unit;
	return found;
}

static const char *find_voltage_unit(struct span text)
{
	if (words_have(text, "uv|µv|μv|\265v|microvolt*|mikrovolt*"))
		return "µV";
	if (words_have(text, "mv|millivolt*"))
		return "mV";
	return words_have(text, "v|volt|volts") ? "V" : NULL;
}

struct label label_of(struct span text)
{
	struct label label = {
	    .ecg = label_names_ecg(text),
	    .other = words_have(text, other_words),
	    .time = words_have(text, time_words),
	    .time_unit = label_find_time_unit(text),
	    .voltage_unit = find_voltage_unit(text),
	};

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
	if (more.time_unit != NULL && strtod(more.name, NULL) > 0)
		label.multiple = strtod(more.name, NULL);
	label.voltage_unit = more.voltage_unit != NULL ? more.voltage_unit : label.voltage_unit;
	return label;
}

bool label_has_part(struct span name, const char *wanted)
{
	static const char edges[] = " _-([/)]:=>";
	const size_t length = strlen(wanted);

	for (size_t at = 0; at < name.length; at++)
		if (span_starts_with(span_after(name, at), wanted) &&
		    (at + length == name.length || span_is_one_of(name.text[at + length], edges)) &&
		    (at == 0 || span_is_one_of(name.text[at - 1], edges)))
			return true;
	return false;
}
