#include "ekg/read/text/statement.h"

#include "ekg/read/label.h"
#include "ekg/read/number.h"
#include "ekg/read/request.h"
#include "ekg/read/text/cell.h"
#include "text/words.h"

#include <ctype.h>
#include <math.h>

/* A number, and the words around it: "Sample rate: 250 samples/s". */
struct phrase {
	struct span key; /* the words before it */
	struct span number;
	double divisor;    /* 250 in 1/250, and else 1 */
	struct span unit;  /* the word after it */
	struct span rest;  /* from the unit to the next punctuation */
	struct span aside; /* what follows that in brackets */
	bool ends_line;    /* with `rest` */
	bool ends_band;    /* as 150 does in 0.5-150 Hz */
};

/* The Apple Watch writes its header in the language of its owner. */
static const char hertz_words[] = "hz|her[ct]*|sps|гц|Гц|герц*|ヘルツ|헤르츠|赫兹|赫茲";
static const char kilohertz_words[] = "khz|ksps|ks";
static const char sampling_words[] =
    "sampl*|e[ck]gsampl*|fs|sr|srate|sfreq|acquisition|abtast*|messrate|*chantillonnage|muestreo|"
    "campionamento|amostragem|próbkowania|vzorkov*|bemonstering*|meetfrequentie|näytteenotto*|"
    "*rnekleme|дискретизации|выборки|サンプ*|샘플*|采样*|取樣*";
static const char rate_words[] =
    "rate|ratehz|datarate|srate|sampl*rate*|freq*|s*freq*|fr*quence|fre[ck]*|taux|tasa|taxa|"
    "velocidad|częstotliwość|частота|Частота|hızı|속도|fs|sr|hz|khz|sps|*persecond|second";
static const char interval_words[] =
    "interval*|sampl*interval*|period|sampl*period|dt|ts|every|delta|spacing|increment";

/* Words that say nothing of whose rate it is. */
static const char neutral_words[] =
    "a|at|to|is|of|was|with|in|per|for|the|d|de|di|x|time|step|timestep|speed|bit|ch|channel|"
    "device|used|data|signal|scan|recorded|recording|output|adc|nominal|actual|effective|fixed|"
    "approx*|raw|filtered|one|between";

/* Names of groups of settings that are not of one sensor. */
static const char general_words[] =
    "setting*|setup|config*|param*|option*|propert*|general|common|main|system|header|info*|meta*|"
    "file|format|export|record|measurement*|session|stream|detail*|technical|channels|signals|"
    "hardware|amplifier|recorder|daq|waveform|comment*|note*|description";

/* A header often lists the filters, whose frequencies are no rates. */
static const char filter_words[] =
    "filter|filters|notch*|mains|*pass|cut*|line|powerline|band*|hp|lp|hpf|lpf|*alias*";

/* No filter of an ECG cuts off more than this from below. */
static const double highest_high_pass_hz = 10;

/* A bare "rate" under this is more likely the heart's. */
static const double least_bare_rate_hz = 100;

/* Of a longer phrase, only the words that are nearest to the number count. */
static const size_t most_phrase_bytes = 100;

static const struct statement unrelated = {.clarity = STATEMENT_UNRELATED};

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

	while (start > text.text && (size_t)(span_end(text) - start) < most_phrase_bytes &&
	       (ends != NULL ? !span_is_one_of(start[-1], ends) : is_letter(start[-1])))
		start--;
	/* In "sampleRate" and "imuRate" a capital starts a word, but not in "kHz". */
	for (const char *at = span_end(text); ends == NULL && at - start > 3; at--)
		if (isupper((unsigned char)at[-1]) && islower((unsigned char)at[-2]))
			return span_between(at - 1, span_end(text));
	return span_between(start, span_end(text));
}

/* Measures the letters at the start, and any bytes of the set among them. */
static struct span first_words(struct span text, const char *set)
{
	size_t length = 0;

	while (length < text.length && length < most_phrase_bytes &&
	       (is_letter(text.text[length]) || span_is_one_of(text.text[length], set)))
		length++;
	return (struct span){text.text, length};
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

static double take_divisor(struct span *line)
{
	struct span rest = span_trim(*line);

	if (!span_take(&rest, "/"))
		return 1;
	rest = span_trim(rest);

	const double divisor = number_value(take_number(&rest));

	if (isnan(divisor))
		return 1;
	*line = rest;
	return divisor;
}

static struct span skip_to_unit(struct span text)
{
	for (;;) {
		if (text.length > 0 && span_is_one_of(text.text[0], " \t,;\"([\240"))
			text = span_after(text, 1);
		else if (!span_take(&text, "\u00a0") && !span_take(&text, "\u202f"))
			return text;
	}
}

/* Whether a number between these is part of a name: "channel 2", or "MPU 6050 sample rate". */
static bool is_in_name(struct span before, struct span number, struct span after)
{
	const struct span word = last_part(before, NULL), next = span_trim(after);

	if (word.length == 0 || span_end(before) - span_end(word) > 2 ||
	    !span_is_one_of(span_end(word)[0], " _#") ||
	    !span_is_one_of(span_end(before)[-1], " _#"))
		return false;
	return (words_are(word, "ch|channel") && number_value(number) < request_lowest_hz) ||
	       (words_are(first_words(next, ""), "sample|sampling|fs|rate") &&
	        words_have(first_words(next, " "), "fs|rate|freq*|interval|period"));
}

/* Takes all before the next number.  The digits in "MPU6050" are none, but those in "fs250" are. */
static struct span take_before_number(struct span *line)
{
	const char *const start = line->text;

	while (span_take_until(line, "0123456789"), line->length > 0 && line->text > start) {
		struct span after = *line;

		if (span_is_one_of(line->text[-1], "([") && span_take(line, "1/s"))
			continue;

		const struct span before = span_between(start, line->text);
		const struct span number = take_number(&after);

		if (!(is_letter(line->text[-1]) || is_in_name(before, number, after)) ||
		    words_have(last_part(before, NULL), rate_words) ||
		    words_are(first_words(skip_to_unit(after), ""), hertz_words))
			break;
		*line = after;
	}
	return span_trim(span_between(start, line->text));
}

static bool next_phrase(struct statements *statements, struct phrase *phrase)
{
	struct span *const line = &statements->rest;
	const struct span before = take_before_number(line);

	phrase->ends_band = statements->last_number > 0 &&
	                    statements->last_number <= highest_high_pass_hz &&
	                    (span_is_listed(before, "-|–|—|~|..|...|to|bis") ||
	                     (before.length <= 1 && statements->last_in_hertz));
	phrase->key = last_part(before, ",;{|\t");
	phrase->number = take_number(line);
	/* The point of .5 is part of the number, but not that of "Freq.5" or "0.5..40". */
	if (span_end(before) == phrase->number.text && before.length > 1 &&
	    span_end(before)[-1] == '.' && span_is_one_of(span_end(before)[-2], " \t:=,;\"("))
		phrase->number = span_between(span_end(before) - 1, line->text);
	phrase->divisor = take_divisor(line);

	struct span after = skip_to_unit(*line);

	phrase->unit = first_words(after, "");
	phrase->rest = first_words(after, " /");
	statements->last_key = phrase->key;
	statements->last_place = phrase->number.text;
	statements->last_number = number_value(phrase->number);
	statements->last_in_hertz = words_have(phrase->unit, hertz_words);
	/* In "250 Hz, 7500 samples", Hz is no key of the next number. */
	if (words_have(phrase->unit, "hz|khz|her[ct]*"))
		*line = span_after(after, phrase->unit.length);
	after = span_after(after, phrase->rest.length);
	phrase->ends_line = after.length == 0;
	phrase->aside = span_take(&after, "(") ? first_words(after, " ") : span_of("");
	return phrase->number.length > 0;
}

static bool is_known_word(struct span word)
{
	static const char *const lists[] = {sampling_words, rate_words,      interval_words,
	                                    hertz_words,    kilohertz_words, neutral_words};

	for (size_t i = 0; i < sizeof lists / sizeof lists[0]; i++)
		if (words_are(word, lists[i]))
			return true;
	return label_find_time_unit(word) != NULL;
}

/* Whether all words are known to mean our rate, from the last back to any that names the ECG. */
static bool is_known(struct span text)
{
	for (struct span word; (word = last_part(text, NULL)).length > 0;) {
		if (label_names_ecg(word))
			return true;
		text = span_between(text.text, word.text);
		if (!is_known_word(word))
			return words_have(text, "e[ck]g and");
	}
	return true;
}

/* As in "Interval: 4 ms", "Sample time: 4 ms" and "4 ms/sample".  Without a unit it is seconds. */
static struct statement judge_interval(const struct phrase *phrase)
{
	const struct span key = phrase->key;
	const struct label_time_unit *const own = label_find_time_unit(phrase->unit);
	const struct label_time_unit *const unit = own != NULL ? own : label_find_time_unit(key);
	const double hz =
	    phrase->divisor / (number_value(phrase->number) * (unit != NULL ? unit->seconds : 1));
	const bool sampling = words_have(key, sampling_words);
	const bool interval = words_have(key, interval_words);
	const bool of_samples = unit != NULL && (words_have(phrase->rest, "sample") || sampling ||
	                                         words_have(key, "*step"));

	if (!(of_samples || interval) || (unit == NULL && phrase->unit.length > 0))
		return unrelated;
	/* "Sample interval: 4" lacks its unit, but "Sampling time: 120 s" is the duration. */
	if (!request_is_possible_rate(hz))
		return (struct statement){
		    sampling && interval ? STATEMENT_DOUBTFUL : STATEMENT_UNRELATED, hz, false};
	if (!is_known(key))
		return (struct statement){
		    of_samples || sampling ? STATEMENT_DOUBTFUL : STATEMENT_UNRELATED, hz, false};
	/* "Interval" alone can only be the samples', but a step or a period may be anything's. */
	return (struct statement){sampling || words_have(phrase->rest, "sample") ||
	                                  words_have(key, "interval|time step|dt|ts|delta x")
	                              ? STATEMENT_SAMPLE_INTERVAL
	                              : STATEMENT_RATE,
	                          hz, false};
}

/* 511,562 Hz has a decimal comma and 1,000 Hz has none: only one reading is a possible rate. */
static double read_hertz(struct span number, double scale)
{
	const double hz = scale * number_value(number);
	const double grouped = scale * number_parse(number, span_has(number, ',') ? '.' : ',');

	return !request_is_possible_rate(hz) && request_is_possible_rate(grouped) ? grouped : hz;
}

/* Judges a frequency of which no word says that it is one of sampling. */
static enum statement_clarity judge_bare(const struct phrase *phrase, double hz, bool in_hertz)
{
	const bool known = is_known(phrase->key) && is_known(phrase->aside);
	const bool rate = words_have(last_part(phrase->key, NULL), rate_words);

	if (!request_is_possible_rate(hz) || phrase->ends_band ||
	    words_have(phrase->key, filter_words) || words_have(phrase->rest, filter_words) ||
	    words_have(phrase->aside, filter_words))
		return STATEMENT_UNRELATED;
	if (!in_hertz)
		return known && hz >= least_bare_rate_hz ? STATEMENT_RATE : STATEMENT_UNRELATED;
	if (!rate && (hz == 50 || hz == 60))
		return STATEMENT_UNRELATED; /* the mains */
	if (!known || !is_known(phrase->rest))
		return STATEMENT_DOUBTFUL;
	return rate ? STATEMENT_RATE : STATEMENT_FREQUENCY;
}

/* Whether the words after the unit say whose rate it is: "52 Hz for the IMU", or "52 Hz IMU". */
static bool names_owner(const struct phrase *phrase)
{
	const struct span words = span_trim(span_after(phrase->rest, phrase->unit.length));

	return words_have(words, "for") ||
	       (phrase->ends_line && words.length > 0 && !span_has(words, ' '));
}

static struct statement judge(const struct phrase *phrase)
{
	const struct span key = phrase->key, word = last_part(key, NULL);
	const bool kilohertz =
	    words_are(phrase->unit, kilohertz_words) || words_are(word, kilohertz_words);
	const bool counts_samples =
	    words_are(phrase->unit, "sps|ksps|ks") ||
	    words_have(phrase->rest, "samples s|samples sec*|samples per sec*");
	const bool in_hertz = kilohertz || counts_samples || words_are(phrase->unit, hertz_words) ||
	                      words_are(word, hertz_words);
	const bool sampling = words_have(key, sampling_words) || words_have(key, "*sampl*");
	/* A number without a unit is a frequency only by its key: "Sample rate (ECG): 250". */
	const bool rate =
	    words_are(word, "sampling|abtast*rate|messrate") || words_have(key, "samples s") ||
	    words_have(sampling || words_are(word, "is|of|was") ? key : word, rate_words);
	const double hz = read_hertz(phrase->number, (kilohertz ? 1000 : 1) / phrase->divisor);

	if (!in_hertz && words_have(phrase->rest, "bpm|min|minute"))
		return unrelated;
	/* Some say "Sampling rate: 4 ms" for the interval. */
	if (!in_hertz && (!rate || words_are(phrase->unit, "ms|msec|us|µs|μs") ||
	                  words_have(key, "interval*|period|time")))
		return judge_interval(phrase);
	/* "SR" may be a sinus rhythm. */
	if (!(hz > 0) || (!in_hertz && words_are(word, "sr") && hz < least_bare_rate_hz))
		return unrelated;
	if (!sampling && !counts_samples &&
	    !(words_have(phrase->rest, "sampling") && !words_have(phrase->rest, filter_words)))
		return (struct statement){judge_bare(phrase, hz, in_hertz), hz, false};
	if (is_known(key) && is_known(phrase->aside) &&
	    (!names_owner(phrase) || is_known(phrase->rest)))
		return (struct statement){STATEMENT_SAMPLE_RATE, hz, false};
	return (struct statement){
	    request_is_possible_rate(hz) ? STATEMENT_DOUBTFUL : STATEMENT_UNRELATED, hz, false};
}

static bool numbers_later_channel(struct span name)
{
	if (!cell_has_digit(name) || label_names_ecg(name))
		return false;
	span_take_until(&name, "0123456789");
	return number_value(take_number(&name)) > 1;
}

bool statement_next(struct statements *statements, struct statement *statement)
{
	struct phrase phrase;

	if (!next_phrase(statements, &phrase))
		return false;
	/* Most numbers are samples in lines of junk, and judging words takes time. */
	*statement = phrase.key.length + phrase.unit.length > 0 ? judge(&phrase) : unrelated;
	statement->of_later_channel =
	    numbers_later_channel(span_between(phrase.key.text, phrase.number.text));
	return true;
}

void statement_limit(struct statement *statement, struct span topic)
{
	statement->of_later_channel = statement->of_later_channel || numbers_later_channel(topic);
	for (struct span word;
	     (word = last_part(topic, NULL)).length > 0 && !label_names_ecg(topic);
	     topic = span_between(topic.text, word.text))
		if (!is_known_word(word) && !words_are(word, general_words))
			statement->clarity = STATEMENT_DOUBTFUL;
}

struct statement statement_below(struct span name, struct span number)
{
	const struct span none = span_of("");

	if (!request_is_possible_rate(number_value(number)))
		return unrelated;
	return judge(
	    &(struct phrase){last_part(name, ""), number, 1, none, none, none, false, false});
}
