/* Finds the sample rate that the header of a table states. */
#include "ekg/read/text/steps.h"

#include <ctype.h>
#include <math.h>

/* A number in the header, and the words around it: "Sample rate: 250 samples/s". */
struct statement {
	struct span key; /* the phrase before it */
	struct span number;
	struct span unit; /* the word after it */
	struct span rest; /* from the unit to the next punctuation */
	bool ends_band;   /* as 150 does in 0.5-150 Hz */
};

/* How clearly it is about the sample rate.  The last two are sure. */
enum clarity { UNRELATED, ANY_FREQUENCY, SOME_RATE, SAMPLE_INTERVAL, SAMPLE_RATE };

/* The Apple Watch writes its header in the language of its owner. */
static const char hertz_words[] = "hz her[ct]* sps гц Гц герц* ヘルツ 헤르츠 赫兹 赫茲";
static const char kilohertz_words[] = "khz ksps ks";
static const char sampling_words[] =
    "*sampl* fs sr srate sfreq acquisition abtast* messrate *chantillonnage muestreo campionamento amostragem "
    "próbkowania vzorkov* *bemonstering* meetfrequentie näytteenotto* *rnekleme дискретизации "
    "выборки サンプ* 샘플* 采样* 取樣*";
static const char rate_words[] = "*rate *ratehz *freq* fs hz khz sps *persecond second";
static const char interval_words[] = "*interval* *period dt ts every delta";

/* What may stand between a word for sampling and its number, besides those and units. */
static const char linking_words[] =
    "at to is of was with in per for the time step speed channel device used frek* hızı 속도";

/* Other things that have a frequency. */
static const char foreign_words[] =
    "*filter* notch* mains *pass cut* line powerline band* hp lp hpf lpf *alias* heart* herz* "
    "puls* hr baud* bit* frame* orig* from max* oversampl* video audio e[emo]g* eda gsr temp";

/* Other sensors and measures, which may have rates and intervals of their own. */
static const char sensor_words[] = "acc acce* gyr* ppg resp* rr qrs qt qtc pr";

/* No filter of an ECG cuts off more than this from below. */
static const double highest_high_pass_hz = 10;

/* 512 and 511.6 are one rate, once rounded. */
static const double same_share = 0.005;

static bool is_letter(char byte)
{
	return isalpha((unsigned char)byte) || (unsigned char)byte >= 0x80;
}

/* The last phrase: of `"gain": "low", "rate": `, only `rate`.  For NULL, the last word. */
static struct span last_part(struct span text, const char *ends)
{
	while (text.length > 0 && !is_letter(span_end(text)[-1]))
		text.length--;

	const char *start = span_end(text);

	while (start > text.text &&
	       (ends != NULL ? !span_is_one_of(start[-1], ends) : is_letter(start[-1])))
		start--;
	return span_between(start, span_end(text));
}

/* Takes digits, and what may stand between the digits of one number. */
static struct span take_number(struct span *line)
{
	const char *const start = line->text;

	for (struct span rest = *line; rest.length > 0 && span_is_digit(rest.text[0]);) {
		*line = rest = span_after(rest, 1);
		if (!span_take(&rest, "e-") && !span_take(&rest, "e+") && rest.length > 0)
			rest = span_after(rest, span_is_one_of(rest.text[0], ".,eE"));
	}
	return span_between(start, line->text);
}

/* Measures the letters at the start, and any bytes of the set among them. */
static struct span first_words(struct span text, const char *set)
{
	size_t length = 0;

	while (length < text.length &&
	       (is_letter(text.text[length]) || span_is_one_of(text.text[length], set)))
		length++;
	return (struct span){text.text, length};
}

/* Replaces the statement, which has no number at the start of a line, by the next. */
static bool next_statement(struct span *line, struct statement *statement)
{
	const struct span before = span_trim(span_take_until(line, "0123456789"));
	const bool after_low_edge = number_value(statement->number) <= highest_high_pass_hz;

	statement->ends_band =
	    after_low_edge &&
	    (span_is_listed(before, "-|–|—|~|..|...|to|bis") ||
	     (before.length <= 1 && label_has_word(statement->unit, hertz_words)));
	statement->key = last_part(before, ",;{|\t");
	statement->number = take_number(line);
	/* The point of .5 is part of the number, but not that of "Freq.5" or "0.5..40". */
	if (span_end(before) == statement->number.text && before.length > 1 &&
	    span_end(before)[-1] == '.' && span_is_one_of(span_end(before)[-2], " \t:=,;\"("))
		statement->number = span_between(span_end(before) - 1, line->text);

	struct span after = *line;

	while (after.length > 0 && (span_is_one_of(after.text[0], " \t,;\"([\240") ||
	                            span_starts_with(after, "\u00a0")))
		after = span_after(after, 1);
	span_take(&after, "\u202f");
	statement->unit = first_words(after, "");
	statement->rest = first_words(after, " /");
	/* In "250 Hz, 7500 samples", Hz is no key of the next number. */
	if (label_has_word(statement->unit, "hz khz her[ct]*"))
		*line = span_after(after, statement->unit.length);
	return statement->number.length > 0;
}

/* Whether the key ends as "sampling rate (Hz)" and "sampled at" do, and "sample delay" does not. */
static bool is_about_sampling(struct span key)
{
	for (struct span word; (word = last_part(key, NULL)).length > 0;) {
		const struct label label = label_of(word);

		if (label_has_word(word, sampling_words))
			return true;
		if (!label.ecg && label.time_unit == NULL && !label_has_word(word, linking_words) &&
		    !label_has_word(word, rate_words) && !label_has_word(word, interval_words) &&
		    !label_has_word(word, hertz_words))
			break;
		key = span_between(key.text, word.text);
	}
	return false;
}

/* As in "Interval: 4 ms", "Sample time: 4 ms" and "4 ms/sample".  Without a unit it is seconds. */
static enum clarity judge_interval(const struct statement *statement, double *hz)
{
	const struct span key = statement->key;
	const struct label_time_unit *const unit = label_make(key, statement->unit).time_unit;
	const bool of_samples = unit != NULL && (label_has_word(statement->rest, "sample") ||
	                                         label_has_word(key, "sampl* *step"));

	*hz = 1 / (number_value(statement->number) * (unit != NULL ? unit->seconds : 1));
	if (!(of_samples || label_has_word(key, interval_words)) ||
	    (unit == NULL && statement->unit.length > 0) || !feed_accepts_rate(*hz))
		return UNRELATED;

	/* "Pacing interval" is of something else, but "Interval" alone can only be the samples'. */
	struct span name = cell_uncommented(key);

	name = span_trim(span_take_until(&name, "(["));
	return (is_about_sampling(key) || label_has_word(statement->rest, "sample") ||
	        span_is_listed(name, "interval|time interval|time step|timestep|dt|ts|delta_x")) &&
	               !label_has_word(key, foreign_words)
	           ? SAMPLE_INTERVAL
	           : SOME_RATE;
}

/* 511,562 Hz has a decimal comma and 1,000 Hz has none: only one reading is a possible rate. */
static double read_hertz(struct span number, double scale)
{
	const double hz = scale * number_value(number);
	const double grouped = scale * number_parse(number, span_has(number, ',') ? '.' : ',');

	return !feed_accepts_rate(hz) && feed_accepts_rate(grouped) ? grouped : hz;
}

/* Gives the rate that it would imply, unless it is UNRELATED. */
static enum clarity judge(const struct statement *statement, double *hz)
{
	const struct span key = statement->key;
	const struct span word = last_part(key, NULL);
	const bool kilohertz = label_has_word(statement->unit, kilohertz_words) ||
	                       label_has_word(word, kilohertz_words);
	const bool counts_samples = label_has_word(statement->unit, "sps ksps ks") ||
	                            (label_has_word(statement->unit, "samples") &&
	                             label_has_word(statement->rest, "s sec second"));
	const bool hertz = kilohertz || counts_samples ||
	                   label_has_word(statement->unit, hertz_words) ||
	                   label_has_word(word, hertz_words);
	/* A number without a unit is a frequency only by its key: "Sample rate (ECG): 250". */
	const bool sampling_rate =
	    (label_has_word(key, sampling_words) && label_has_word(key, rate_words)) ||
	    label_has_word(word, "sampling") || cell_matches(key, "*amples/s*");
	const bool rate =
	    label_has_word(label_has_word(word, "is of was") ? key : word, rate_words) ||
	    (sampling_rate && statement->unit.length == 0 &&
	     feed_accepts_rate(number_value(statement->number)));
	/* The words speak for the sample rate, or against it, or say no more than "rate". */
	const bool sampling =
	    is_about_sampling(key) || (label_has_word(statement->rest, "sampling") &&
	                               !label_has_word(statement->rest, "filter"));
	const bool foreign = label_has_word(key, foreign_words);
	const bool bare = word.length + 2 >= key.length || label_has_word(key, "data scan");

	if ((label_has_word(key, sensor_words) && !label_of(key).ecg) ||
	    (!hertz && label_has_word(statement->rest, "bpm min minute")))
		return UNRELATED;
	/* Some say "Sampling rate: 4 ms" for the interval. */
	if (!hertz && (!rate || label_has_word(statement->unit, "ms msec us µs μs")))
		return judge_interval(statement, hz);
	*hz = read_hertz(statement->number, kilohertz ? 1000 : 1);
	if (!foreign && *hz > 0 && (sampling || (counts_samples && feed_accepts_rate(*hz))))
		return SAMPLE_RATE;
	if (!feed_accepts_rate(*hz) || statement->ends_band)
		return UNRELATED;
	if (sampling || sampling_rate)
		return SOME_RATE;
	if (foreign)
		return UNRELATED;
	/* A bare "rate" under 100 is more likely the heart's. */
	if (label_has_word(word, rate_words) && (hertz || (bare && *hz >= 100)))
		return SOME_RATE;
	/* Neither the mains nor a filter. */
	return hertz && *hz != 50 && *hz != 60 && !label_has_word(statement->rest, foreign_words)
	           ? ANY_FREQUENCY
	           : UNRELATED;
}

static void weigh(struct survey *survey, enum clarity *best, const struct statement *statement,
                  enum clarity least, uint64_t line)
{
	struct rate_statement found = {0, line};
	const enum clarity clarity = judge(statement, &found.hz);

	if (clarity >= least && clarity > *best) {
		*best = clarity;
		survey->stated = found;
		survey->rival.hz = 0;
	} else if (clarity >= least && clarity == *best &&
	           fabs(found.hz / survey->stated.hz - 1) > same_share) {
		survey->rival = found;
	}
}

void rate_find(struct survey *survey)
{
	const struct table_line *const end = survey->table.lines + survey->header;
	enum clarity best = UNRELATED;

	for (const struct table_line *line = survey->table.lines;
	     line < end && survey->feed->request.rate_hz == 0; line++) {
		const struct cells names = line->cells, values = line[1].cells;
		struct statement statement = {.number = span_of("")};

		for (struct span rest = line->text; next_statement(&rest, &statement);)
			weigh(survey, &best, &statement, ANY_FREQUENCY, line->number);
		/* It may stand below its name, in a header's own little table or as a column. */
		for (size_t j = 0; j < names.count && best == UNRELATED; j++) {
			statement = (struct statement){names.items[j], cell_at(values, j),
			                               span_of(""), span_of(""), false};
			if (names.count > 1 && names.count == values.count &&
			    feed_accepts_rate(number_value(statement.number)))
				weigh(survey, &best, &statement, SAMPLE_RATE, line[1].number);
		}
	}
	survey->stated_surely = best >= SAMPLE_INTERVAL;
}

void rate_check(struct feed *feed, struct span comment, uint64_t line)
{
	struct statement statement = {.number = span_of("")};
	double hz;

	if (feed->request.rate_hz != 0 || !label_has_word(comment, sampling_words))
		return;
	while (next_statement(&comment, &statement))
		if (judge(&statement, &hz) >= SAMPLE_INTERVAL &&
		    fabs(hz / feed->recording->rate_hz - 1) > same_share)
			feed_warn(
			    feed, line,
			    "this says %g Hz, but all samples are read at %g Hz; split the file, or give -r",
			    hz, feed->recording->rate_hz);
}
