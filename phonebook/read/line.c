#include "phonebook/read/line.h"

#include "phonebook/read/number.h"
#include "phonebook/scan.h"

/* What people put between a name and its number. */
static const char *const fillers = "-|--|–|—|:|,|;|=|tel.|tel:|tel.:|kom.|kom:|kom.:|mob.|telefon:|"
                                   "dom:|praca:|phone:|mobile:|cell:|home:|work:|fax:|";

/* The length of the quoted word that the text starts with, or 0. */
static size_t quoted_length(struct span text)
{
	if (text.length == 0 || text.text[0] != '"')
		return 0;
	for (size_t at = 1; at < text.length; at++) {
		if (text.text[at] != '"')
			continue;
		if (++at == text.length || text.text[at] == ' ')
			return at;
		if (text.text[at] != '"')
			break;
	}
	return 0;
}

bool line_is_quoted(struct span text)
{
	return text.length > 0 && quoted_length(text) == text.length;
}

struct span line_first_word(struct span text)
{
	const size_t quoted = quoted_length(text);
	const char *const space = memchr(text.text + quoted, ' ', text.length - quoted);

	return space == NULL ? text : scan_between(text.text, space);
}

static struct span skip_word(struct span text, struct span word)
{
	return scan_after(text, word.length + (word.length < text.length));
}

struct record line_split_name(struct span whole)
{
	struct span word = line_first_word(whole);

	for (struct span rest = skip_word(whole, word); rest.length > 0;
	     rest = skip_word(rest, word))
		word = line_first_word(rest);
	return (struct record){.name = span_trim(scan_between(whole.text, word.text)),
	                       .surname = word,
	                       .number = {scan_end(whole), 0}};
}

/* Three quoted words are the three fields, whatever they hold. */
static bool split_quoted(struct span line, struct record *record)
{
	struct span *const fields[] = {&record->name, &record->surname, &record->number};

	for (size_t i = 0; i < 3; i++) {
		*fields[i] = (struct span){line.text, quoted_length(line)};
		if (fields[i]->length == 0)
			return false;
		line = skip_word(line, *fields[i]);
	}
	return line.length == 0;
}

/* The length of a run up to the last word that it does not hold whole. */
static size_t whole_words_length(struct span text, struct number_run run)
{
	while (run.length > 0 && text.text[run.length - 1] != ' ')
		run.length--;
	return run.length;
}

static bool is_filler(struct span word)
{
	/* Tel with a capital may be a surname. */
	if (span_is(word, "tel"))
		return true;
	/* The others end in a sign, or are a dash of three bytes. */
	return word.length > 0 && (word.length <= 3 || (unsigned char)scan_end(word)[-1] < 'A') &&
	       scan_is_listed(word, fillers);
}

/* Where a number starts within the first word, as in "Lis:555 123" but not "MiG-29"; or 0. */
static size_t find_joined_number(struct span text, struct span word)
{
	size_t at = 0;

	while (at < word.length && !scan_is_digit(word.text[at]) && word.text[at] != '+' &&
	       word.text[at] != '(')
		at++;
	if (at == 0 || word.text[0] == '"' || !scan_is_one_of(word.text[at - 1], ":,;.-") ||
	    scan_count_digits(word) == 0)
		return 0;
	if (scan_is_one_of(word.text[at - 1], ".-") && scan_is_digit(word.text[at]) &&
	    word.length - at < number_least_digits && !is_filler((struct span){word.text, at}))
		return 0;

	const struct span number = scan_after(text, at);
	const struct number_run run = number_measure(number);
	const size_t least = run.length == number.length ? number_least_digits : number_sure_digits;

	return run.length >= word.length - at && run.digits >= least ? at : 0;
}

/* Digits start the number if they end the line, or are too many for a name and follow one. */
static struct span find_number(struct span line)
{
	struct span rest = line;

	while (rest.length > 0) {
		const struct number_run run = number_measure(rest);

		if ((run.digits > 0 && run.length == rest.length) ||
		    (run.digits >= number_sure_digits && rest.text != line.text))
			break;

		const size_t passed = whole_words_length(rest, run);
		const struct span word = line_first_word(rest);
		const size_t joined = find_joined_number(rest, word);

		if (joined > 0)
			return scan_after(rest, joined);
		rest = passed > 0 ? scan_after(rest, passed) : skip_word(rest, word);
	}
	return rest;
}

/* A comment must follow the number, or have no digits: it may never hide the only number. */
static struct span cut_comment(struct span line)
{
	if (!scan_has(line, '#'))
		return line;
	for (struct span rest = line; rest.length > 0;) {
		const struct span word = line_first_word(rest);
		const struct span remark = span_trim(scan_after(rest, 1));

		if (word.text[0] == '#' && (remark.length == 0 || !scan_is_digit(remark.text[0]))) {
			const struct span before = span_trim(scan_between(line.text, word.text));
			const bool is_comment =
			    find_number(before).length > 0 ||
			    (word.length == 1 && scan_count_digits(remark) == 0);

			return is_comment ? before : line;
		}
		rest = skip_word(rest, word);
	}
	return line;
}

static struct span cut_ending(struct span text, const char *signs)
{
	while (text.length > 0 && scan_is_one_of(text.text[text.length - 1], signs))
		text.length--;
	return text;
}

static struct record split_before_number(struct span whole)
{
	struct record record = line_split_name(whole);

	/* There may be two, as in "Jan Lis - tel. 555". */
	for (int i = 0; i < 2 && record.name.length > 0 && is_filler(record.surname); i++)
		record = line_split_name(record.name);
	if (record.surname.length > 1 && scan_is_one_of(scan_end(record.surname)[-1], ":,;-"))
		record = line_split_name(
		    (struct span){whole.text, (size_t)(scan_end(record.surname) - whole.text) - 1});
	return record;
}

struct record line_split(struct span line)
{
	struct record record = {.continues = false};

	if (split_quoted(line, &record))
		return record;
	line = cut_comment(line);

	const struct span number = find_number(line);

	if (number.length > 0) {
		record = split_before_number(span_trim(scan_between(line.text, number.text)));
		record.number = cut_ending(number, ",; ");
		return record;
	}

	/* The number may stand first. */
	const struct span start = {line.text, whole_words_length(line, number_measure(line))};

	if (scan_count_digits(start) < number_sure_digits)
		return line_split_name(line);
	record = line_split_name(scan_after(line, start.length));
	record.number = cut_ending(start, ",;- ");
	return record;
}

static struct span unquote(struct span field, char *line)
{
	if (!line_is_quoted(field))
		return field;

	char *const value = line + (field.text - line);
	size_t length = 0;

	for (size_t at = 1; at + 1 < field.length; at += field.text[at] == '"' ? 2 : 1)
		value[length++] = field.text[at];
	return span_trim((struct span){value, length});
}

void line_unquote(struct record *record, char *line)
{
	record->name = unquote(record->name, line);
	record->surname = unquote(record->surname, line);
	record->number = unquote(record->number, line);
	if (record->surname.length == 0) {
		const struct record words = line_split_name(record->name);

		record->name = words.name;
		record->surname = words.surname;
	}
}
