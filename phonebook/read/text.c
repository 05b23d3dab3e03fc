#include "phonebook/read/text.h"

#include "phonebook/grammar/dial.h"
#include "phonebook/grammar/label.h"
#include "phonebook/grammar/line.h"
#include "phonebook/grammar/number.h"
#include "phonebook/read/draft.h"
#include "phonebook/search/sieve.h"

#include <ctype.h>

/* After the 1 of North America, or the 7 or 8 of Russia. */
static const size_t digits_after_one = 10;

/* Labels that, with a capital, are more often a surname. */
static const char *const likely_surnames = "Tel|Mob|Kom|Dom|Praca|Faks";

/* One word, as in "555 123 ext. 4", is a remark.  More may be a name that ran on. */
static bool has_several_words(struct span number)
{
	size_t words = 0;

	while (number.length > 0) {
		struct span word = line_take_word(&number);

		words += word.length > 1 && number_count_digits(word) == 0 &&
		         !label_is_written(span_take_until(&word, ","));
	}
	return words > 1;
}

/* The length of a first word of up to three digits that does not start with 0, or else 0. */
static size_t short_group_length(struct span text)
{
	size_t length = 0;

	while (length < text.length && length < number_least_digits &&
	       span_is_digit(text.text[length]))
		length++;
	return length < text.length && text.text[length] == ' ' && text.text[0] != '0' ? length : 0;
}

/* As in "Mama 2 555 100 101", where the 2 is no prefix that anybody dials. */
static bool may_end_name(struct span number)
{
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
	return rest >= number_whole_digits &&
	       !dial_is_country_code((struct span){number.text, length});
}

/* As the last word of "Ann Lee plumber" or "Ann Lee M" is. */
static bool is_unlike_surname(const struct line *line)
{
	const struct span word = line->surname;

	if (word.length == 0 || (word.length > 1 && !islower((unsigned char)word.text[0])))
		return false;
	for (size_t i = 1; i < word.length; i++)
		if (isupper((unsigned char)word.text[i]))
			return false;

	const struct line before = line_split_name(line->name);

	return isalpha((unsigned char)word.text[0]) && before.name.length > 0 &&
	       isupper((unsigned char)before.surname.text[0]);
}

/* As in "-Ann Lee".  Some people start a name so, to have it first in their telephone. */
static bool has_joined_mark(struct span name)
{
	return (span_take(&name, "-") || span_take(&name, "*") || span_take(&name, "–")) &&
	       name.length > 0;
}

/* Returns what may have been misread in a line that still has its quotes, or NULL. */
static const char *find_doubt(struct reader *reader, const struct line *line, bool is_plain)
{
	if (!is_plain && has_several_words(line->number))
		return "the words after the number are kept as a part of it";
	if (line->surname.length > 0 && span_end(line->surname) + 1 == line->number.text &&
	    span_end(line->surname)[-1] != '"' && may_end_name(line->number))
		return "the first digits are taken for a part of the number; if they end the name, put "
		       "them in quotes";
	if (line->name.length > 0 && line->label.length == 0 && label_is_word(line->surname) &&
	    !span_is_listed(line->surname, likely_surnames))
		return "the last word is taken for the surname; if it is a label, put a colon after it";
	if (!is_plain && short_group_length(line->name) > 0)
		reader_warn_once(reader,
		                 "the digits that start this line are kept in the name; if they "
		                 "count the lines, put a dot after them");
	if (!is_plain && has_joined_mark(line->name.length > 0 ? line->name : line->surname))
		reader_warn_once(reader,
		                 "the sign that starts this line is kept in the name; if it "
		                 "is a bullet, put a space after it");
	if (is_unlike_surname(line))
		reader_warn_once(reader,
		                 "the last word is taken for the surname; if it is a remark, "
		                 "put it after the number");
	return NULL;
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
		if (line_is_idle(buffer_span(&reader->line)))
			return;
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
