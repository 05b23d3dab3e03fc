#include "ekg/read/preamble.h"

#include "ekg/read/feed.h"
#include "ekg/read/label.h"
#include "ekg/read/number.h"

#include <ctype.h>
#include <inttypes.h>
#include <math.h>
#include <string.h>

/* A number in a line, with the text since the number before it, and the word after it. */
struct statement {
	struct span key;
	struct span number;
	struct span unit;
	struct span rest; /* from the unit to the next punctuation */
	bool ends_band;   /* as 150 does in 0.5-150 Hz */
};

/* How surely a statement is about the sample rate. */
enum certainty { UNRELATED, ANY_FREQUENCY, SOME_RATE, SAMPLE_RATE };

static const char hertz_words[] = "hz her[ct]* sps гц Гц герц* ヘルツ 헤르츠 赫兹 赫茲";
static const char kilohertz_words[] = "khz ksps ks";
static const char interval_words[] = "*interval* *period dt ts every delta";
static const char sampling_words[] = "*sampl* fs sr srate sfreq abtast* messrate";
static const char rate_words[] = "*rate *ratehz *freq* fs hz khz sps *persecond second";
static const char foreign_words[] =
    "*filter* notch* mains *pass cut* line powerline band* hp lp hpf lpf heart* herz* puls* hr "
    "baud* bit* frame*";

/* Other sensors and measures, which may have rates and intervals of their own. */
static const char sensor_words[] = "acc acce* gyr* ppg resp* rr qt qtc pr";

/* No filter of an ECG cuts off more than this from below. */
static const double highest_high_pass_hz = 10;

static bool is_digit(char byte)
{
	return byte >= '0' && byte <= '9';
}

static bool is_letter(char byte)
{
	return isalpha((unsigned char)byte) || (unsigned char)byte >= 0x80;
}

static struct span between(const char *from, const char *to)
{
	return (struct span){from, (size_t)(to - from)};
}

static const char *skip_number(const char *at, const char *end)
{
	for (; at < end; at++) {
		const bool digit_next = end - at > 1 && is_digit(at[1]);

		if ((*at == 'e' || *at == 'E') && end - at > 2 && strchr("+-", at[1]) &&
		    is_digit(at[2]))
			at++;
		else if (!is_digit(*at) && !(digit_next && strchr(".,eE", *at)))
			break;
	}
	return at;
}

static const char *skip_to_unit(const char *at, const char *end)
{
	for (;;) {
		if (end - at >= 2 && memcmp(at, "\u00a0", 2) == 0)
			at += 2;
		else if (end - at >= 3 && memcmp(at, "\u202f", 3) == 0)
			at += 3;
		else if (at < end && strchr(" \t,;\"([\240", *at) != NULL)
			at++;
		else
			return at;
	}
}

/* Whether the text between two numbers makes a range of them. */
static bool joins_band(const struct statement *before, struct span text)
{
	static const char *const links[] = {"-", "–", "—", "~", "..", "...", "to", "bis"};
	char mark = '.';
	double low;

	text = span_trim(text);
	if (!cell_number(before->number, &mark, &low) || !(low <= highest_high_pass_hz))
		return false;
	for (size_t i = 0; i < sizeof links / sizeof links[0]; i++)
		if (span_is(text, links[i]))
			return true;
	return text.length <= 1 && label_has_word(before->unit, hertz_words);
}

/* Replaces the statement, which is all zero at the start of a line, by the next. */
static bool next_statement(struct span *line, struct statement *statement)
{
	const char *const end = line->text + line->length;
	const char *start = line->text;

	while (start < end && !is_digit(*start))
		start++;
	if (start == end)
		return false;

	const char *const after = skip_number(start, end);
	const char *const unit = skip_to_unit(after, end);
	const char *at = unit;

	while (at < end && is_letter(*at))
		at++;
	*statement = (struct statement){
	    .key = between(line->text, start),
	    .number = between(start, after),
	    .unit = between(unit, at),
	    .ends_band =
	        statement->number.length > 0 && joins_band(statement, between(line->text, start)),
	};
	while (at < end && (is_letter(*at) || *at == ' ' || *at == '/'))
		at++;
	statement->rest = between(unit, at);
	/* In "250 Hz, 7500 samples", Hz is no key of the next number. */
	*line = between(label_has_word(statement->unit, "hz khz her[ct]*")
	                    ? unit + statement->unit.length
	                    : after,
	                end);
	return true;
}

/* The last phrase of a key: of `"gain": "low", "rate": `, only `rate`. */
static struct span last_phrase(struct span key)
{
	const char *end = key.text + key.length;

	while (end > key.text && !is_letter(end[-1]))
		end--;

	const char *start = end;

	while (start > key.text && strchr(",;{|\t", start[-1]) == NULL)
		start--;
	return between(start, end);
}

static struct span last_word(struct span phrase)
{
	const char *const end = phrase.text + phrase.length;
	const char *start = end;

	while (start > phrase.text && is_letter(start[-1]))
		start--;
	return between(start, end);
}

/* 511,562 Hz has a decimal comma and 1,000 Hz has none: only one reading is a possible rate. */
static double read_hertz(struct span number, double scale)
{
	double by_point = NAN;
	double by_comma = NAN;
	const bool point = number_parse(number, '.', &by_point);
	const bool comma = number_parse(number, ',', &by_comma);

	return scale * (point && !(comma && feed_accepts_rate(scale * by_comma) &&
	                           !feed_accepts_rate(scale * by_point))
	                    ? by_point
	                    : by_comma);
}

/* As in "Interval: 4 ms", "Sample time: 4 ms" and "4 ms/sample". */
static bool states_interval(const struct statement *statement, struct span key)
{
	return label_has_word(key, interval_words) ||
	       (label_time_unit(statement->unit) != NULL &&
	        (label_has_word(statement->rest, "sample") || label_has_word(key, "sampl* *step")));
}

/* Without a unit it is in seconds. */
static enum certainty judge_interval(const struct statement *statement, struct span key, double *hz)
{
	const struct time_unit *unit = label_time_unit(statement->unit);
	const char mark = memchr(statement->number.text, '.', statement->number.length) ? '.' : ',';
	double interval;

	if (unit == NULL)
		unit = label_time_unit(key);
	if ((unit == NULL && statement->unit.length > 0) ||
	    !number_parse(statement->number, mark, &interval) || interval == 0)
		return UNRELATED;
	*hz = 1 / (interval * (unit != NULL ? unit->seconds : 1));
	return feed_accepts_rate(*hz) ? SOME_RATE : UNRELATED;
}

/* Judges a number whose key does not speak of sampling. */
static enum certainty judge_vague(const struct statement *statement, struct span key, bool hertz,
                                  double hz)
{
	const bool one_word = last_word(key).length + 2 >= key.length;

	if (!feed_accepts_rate(hz) || statement->ends_band || label_has_word(key, foreign_words))
		return UNRELATED;
	/* A bare "rate" under 100 is more likely the heart's. */
	if (label_has_word(last_word(key), rate_words) && (hertz || (one_word && hz >= 100)))
		return SOME_RATE;
	/* Neither the mains nor a filter. */
	return hertz && hz != 50 && hz != 60 && !label_has_word(statement->rest, foreign_words)
	           ? ANY_FREQUENCY
	           : UNRELATED;
}

static enum certainty judge(const struct statement *statement, double *hz)
{
	const struct span key = last_phrase(statement->key);
	const struct span word = last_word(key);
	const bool kilohertz = label_has_word(statement->unit, kilohertz_words) ||
	                       label_has_word(word, kilohertz_words);
	const bool hertz = kilohertz || label_has_word(statement->unit, hertz_words) ||
	                   label_has_word(word, hertz_words) ||
	                   (label_has_word(statement->unit, "samples") &&
	                    label_has_word(statement->rest, "s sec second"));
	const bool rate =
	    label_has_word(label_has_word(word, "is of was") ? key : word, rate_words);

	if (label_has_word(key, sensor_words) ||
	    (!hertz && label_has_word(statement->rest, "bpm min minute")))
		return UNRELATED;
	if (!hertz && !rate && states_interval(statement, key))
		return judge_interval(statement, key, hz);
	*hz = read_hertz(statement->number, kilohertz ? 1000 : 1);
	if (!(*hz > 0) || !(hertz || rate))
		return UNRELATED;
	if (label_has_word(key, sampling_words) && (rate || !label_has_word(key, foreign_words)))
		return SAMPLE_RATE;
	return judge_vague(statement, key, hertz, *hz);
}

struct tally {
	enum certainty certainty;
	struct stated_rate best, rival;
};

static void weigh(struct tally *tally, enum certainty certainty, struct stated_rate rate)
{
	/* 512 and 511.6 are one rate, once rounded. */
	const double same_share = 0.005;

	if (certainty > tally->certainty)
		*tally = (struct tally){.certainty = certainty, .best = rate};
	else if (certainty == tally->certainty && certainty != UNRELATED &&
	         fabs(rate.hz / tally->best.hz - 1) > same_share)
		tally->rival = rate;
}

/* Finds a rate that stands below its name, in a header's own little table or as a column. */
static void weigh_column(struct tally *tally, const struct span *above, char separator,
                         uint64_t line)
{
	struct cells names;
	struct cells values;

	cell_split(above[0], separator, &names);
	cell_split(above[1], separator, &values);
	for (size_t j = 0; j < names.count && names.count == values.count && names.count > 1; j++) {
		const struct statement statement = {.key = names.items[j],
		                                    .number = values.items[j]};
		double hz = 0;

		if (cell_kind(values.items[j]) == CELL_NUMBER &&
		    judge(&statement, &hz) == SAMPLE_RATE && feed_accepts_rate(hz))
			weigh(tally, SOME_RATE, (struct stated_rate){hz, line});
	}
}

bool preamble_rate(struct lines lines, const struct dialect *dialect, struct stated_rate *rate,
                   struct error *error)
{
	struct tally tally = {0};

	for (size_t i = 0; i < dialect->first; i++) {
		struct statement statement = {0};
		struct span rest = lines.items[i];

		while (next_statement(&rest, &statement)) {
			double hz = 0;
			const enum certainty certainty = judge(&statement, &hz);

			weigh(&tally, certainty, (struct stated_rate){hz, i + 1});
		}
		if (tally.certainty == UNRELATED && rest.length > 0)
			weigh_column(&tally, &lines.items[i], dialect->separator, i + 2);
	}
	*rate = tally.best;
	if (tally.rival.hz == 0)
		return true;
	return error_set(error, tally.rival.line,
	                 "the sample rate may be %g Hz, or %g Hz as in line %" PRIu64
	                 "; give it with -r",
	                 tally.rival.hz, rate->hz, rate->line);
}

const char *preamble_unit(struct lines preamble)
{
	for (size_t i = preamble.count; i-- > 0;) {
		const char *const unit = label_voltage_unit(preamble.items[i]);

		/* A lone V is more often a version, or a lead. */
		if (unit != NULL && (strcmp(unit, "V") != 0 ||
		                     label_has_word(preamble.items[i], "unit units volts")))
			return unit;
	}
	return NULL;
}
