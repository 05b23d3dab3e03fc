#include "phonebook/read/text.h"

#include "phonebook/grammar/dial.h"
#include "phonebook/grammar/label.h"
#include "phonebook/grammar/line.h"
#include "phonebook/grammar/number.h"
#include "phonebook/read/draft.h"
#include "phonebook/search/sieve.h"
#include "text/utf8.h"

#include <ctype.h>
#include <wctype.h>

/* After the 1 of North America, or the 7 or 8 of Russia. */
static const size_t digits_after_one = 10;

/* Labels that, with a capital, are more often a surname after one name. */
static const char *const likely_surnames = "Tel|Mob|Kom|Dom|Praca|Faks";

/* One word, as in "555 123 ext. 4", is a remark.  More, or an e-mail address, ran on. */
static bool has_several_words(struct span number)
{
	size_t words = 0;

	while (number.length > 0) {
		struct span word = line_take_word(&number);

		if (span_has(word, '@') && span_has(word, '.'))
			return true;
		words += word.length > 1 && number_count_digits(word) == 0 &&
		         !label_is_written(span_take_until(&word, ","));
	}
	return words > 1;
}

/* The length of a first word of up to four digits that does not start with 0, or else 0. */
static size_t short_group_length(struct span text)
{
	size_t length = 0;

	while (length < text.length && length + 1 < number_sure_digits &&
	       span_is_digit(text.text[length]))
		length++;
	return length < text.length && text.text[length] == ' ' && text.text[0] != '0' ? length : 0;
}

/* As in "Mama 2 555 100 101" and "Mama (2) 555 100 101", where the rest is a whole number. */
static bool may_end_name(struct span number)
{
	if (number.length > number_whole_digits && number.text[0] == '(' && number.text[2] == ')')
		return !span_is_one_of(number.text[1], "01") &&
		       number_measure(number).digits > number_whole_digits;

	const size_t length = short_group_length(number);

	if (length == 0 || (length > 1 && number.length - length <= number_whole_digits))
		return false;

	struct span after = span_after(number, length + 1);

	if (!span_take(&after, "- "))
		span_take(&after, "– ");

	const size_t rest = number_measure(after).digits;

	if (length == 1)
		return rest >= number_full_digits &&
		       !(span_is_one_of(number.text[0], "178") && rest == digits_after_one);
	return rest >= number_whole_digits;
}

/* As in "Ann Lee555 0100", where the rest is no whole number. */
static bool may_start_number(const struct line *line)
{
	struct span word = line->surname;

	return span_take_until(&word, "0123456789").length > 0 &&
	       number_measure(word).length == word.length && word.length >= number_least_digits &&
	       number_measure(line->number).digits < number_whole_digits;
}

/* Of a word that is not empty. */
static wint_t initial_of(struct span word)
{
	wchar_t initial = (unsigned char)word.text[0];

	return initial < 0x80 || utf8_decode(word, &initial) > 0 ? (wint_t)initial : WEOF;
}

/* A name starts with a letter, a digit or a quote, or as 't Hooft does. */
static bool starts_with_sign(struct span word)
{
	const wint_t initial = initial_of(word);

	return !iswalnum(initial) && wcschr(L"\"'’„“", (wchar_t)initial) == NULL;
}

/* As the last word of "Ann Lee plumber", "Ann Lee M" or "Ann (old)" is. */
static bool is_unlike_surname(const struct line *line, bool is_plain)
{
	const struct span word = line->surname;

	if (line->name.length == 0)
		return false;
	if (!is_plain && (starts_with_sign(word) || span_is_one_of(span_end(word)[-1], ")]")))
		return true;
	if (word.length > 1 ? !iswlower(initial_of(word)) : !isalpha((unsigned char)word.text[0]))
		return false;
	for (size_t i = 1; i < word.length; i++)
		if (isupper((unsigned char)word.text[i]))
			return false;

	const struct line before = line_split_name(line->name);

	return before.name.length > 0 &&
	       (iswupper(initial_of(before.surname)) || label_is_written(before.surname));
}

/* The mark of a list that is not known to be one stays, as "24 Taxi" and "-Mum" are names too. */
static void check_start(struct reader *reader, const struct line *line)
{
	struct span words = line->name.length > 0 ? line->name : line->surname;
	const struct span first = line_take_word(&words);
	struct span digits = first;

	if (first.length == 0 || line->number.length == 0)
		return;
	if (starts_with_sign(first) || span_is(first, "a.") || span_is(first, "i."))
		reader_warn_once(reader,
		                 "the sign that starts this line is kept in the name; if it "
		                 "is a bullet, write - and a space");
	else if (line->name.length > 0 && span_is_digit(first.text[0]) &&
	         number_measure(span_take_until(&digits, ":")).length + digits.length ==
	             first.length)
		reader_warn_once(reader,
		                 "the digits that start this line are kept in the name; if they "
		                 "count the lines, put a dot after them");
}

/* Returns what may have been misread where the surname meets the number, or NULL. */
static const char *find_doubt_of_digits(struct reader *reader, const struct line *line)
{
	const char *const end = span_end(line->surname);

	if (line->surname.length == 0 || end + 1 != line->number.text || end[-1] == '"')
		return NULL;
	if (span_is_digit(end[-1]) && may_start_number(line))
		return "the digits that end the name are kept in it; if they start the number, put a "
		       "space before them";
	if (!may_end_name(line->number))
		return NULL;

	const struct span code = {line->number.text, short_group_length(line->number)};

	if (code.length < 2 || !dial_is_country_code(code))
		return "the first digits are taken for a part of the number; if they end the name, put "
		       "them in quotes";
	/* A book that has no + has this on every line. */
	reader_warn_once(reader, "the first digits are taken for a country code; if they end the "
	                         "name, put them in quotes");
	return NULL;
}

/* Returns what may have been misread in a line that still has its quotes, or NULL. */
static const char *find_doubt(struct reader *reader, const struct line *line, bool is_plain)
{
	if (!is_plain && has_several_words(line->number))
		return "the words after the number are kept as a part of it";
	if (line->name.length > 0 && line->label.length == 0 && label_is_word(line->surname) &&
	    (!span_is_listed(line->surname, likely_surnames) || span_has(line->name, ' ')))
		return "the last word is taken for the surname; if it is a label, put a colon after it";
	if (!is_plain)
		check_start(reader, line);
	if (is_unlike_surname(line, is_plain))
		reader_warn_once(reader,
		                 "the last word is taken for the surname; if it is a remark, "
		                 "put it after the number");
	return find_doubt_of_digits(reader, line);
}

/* "#1 Ann Lee 555 0100" may be an item of a list. */
static void check_comment(struct reader *reader, struct span text)
{
	if (text.length > 1 && span_is_digit(text.text[1]) &&
	    number_count_digits(line_split(span_after(text, 1)).number) >= number_sure_digits)
		reader_warn(reader, "this comment is skipped; if it is a contact, remove the #");
}

static bool offer(struct reader *reader, const struct line *line, unsigned flags)
{
	struct contact contact = {line->name, line->surname, line->number, span_of(""), flags};
	struct buffer labelled = {0};

	if (line->label.length > 0) {
		contact_add_number(&labelled, (struct contact_number){line->label, line->number});
		contact.numbers = buffer_span(&labelled);
	}

	const bool is_kept =
	    line->surname.length + line->number.length > 0 && reader_offer(reader, contact);

	buffer_free(&labelled);
	return is_kept;
}

void text_read_line(struct reader *reader, struct span text)
{
	struct line line;
	const bool is_plain = line_split_plain(text, &line);

	if (!is_plain) {
		reader_tidy(reader, buffer_clear(&reader->line), text);
		if (line_is_idle(buffer_span(&reader->line))) {
			check_comment(reader, buffer_span(&reader->line));
			return;
		}
		line = line_split(buffer_span(&reader->line));
		if (line.number.length > 0)
			draft_check_split(reader, &line);
	}

	const char *doubt = find_doubt(reader, &line, is_plain);

	if (!is_plain)
		line_unquote(&line, reader->line.bytes);
	if (line.number.length == 0)
		doubt = "no number on this line";
	if (offer(reader, &line, is_plain ? CONTACT_PLAIN : 0) && doubt != NULL)
		reader_warn(reader, doubt);
}

bool text_recognises(struct span start)
{
	(void)start;
	return true;
}

void text_read(struct reader *reader, struct span start)
{
	(void)start;
	for (struct span line; reader_next_line(reader, reader_line_bytes, &line);) {
		reader->start = reader->source->line;
		text_read_line(reader, line);
		if (reader->sieve != NULL)
			sieve_skip(reader->sieve, reader->source);
	}
}
