#include "phonebook/grammar/grammar.h"
#include "text/fields.h"

/* What people put between a name and its number. */
static const char *const fillers = "-|--|–|—|:|,|;|=|tel.|tel:|tel.:|kom.|kom:|kom.:|mob.|telefon:|"
                                   "dom:|praca:|phone:|mobile:|cell:|home:|work:|fax:";

bool line_is_idle(struct span line)
{
	return line.length == 0 || line.text[0] == '#';
}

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

void line_quote(struct buffer *out, const char *start, struct span field)
{
	buffer_add_byte(out, '"');
	buffer_add_string(out, start);
	for (size_t i = 0; i < field.length; i++) {
		buffer_add_string(out, field.text[i] == '"' ? "\"" : "");
		buffer_add_byte(out, field.text[i]);
	}
	buffer_add_byte(out, '"');
}

struct span line_take_word(struct span *text)
{
	const char *const start = text->text;

	*text = span_after(*text, quoted_length(*text));

	const struct span word = span_between(start, span_end(span_take_until(text, " ")));

	span_take(text, " ");
	return word;
}

struct record line_split_name(struct span whole)
{
	struct span word = whole, rest = whole;

	while (rest.length > 0)
		word = line_take_word(&rest);
	return (struct record){span_trim(span_between(whole.text, word.text)), word,
	                       .number = rest};
}

/* The length of a run of digits, less any last word that it only starts, as in "555 1st". */
static size_t whole_words_length(struct span text, struct number_run run)
{
	while (run.length > 0 && text.text[run.length - 1] != ' ')
		run.length--;
	return run.length;
}

/* A bare "tel" counts only in lower case, as Tel may be a surname. */
static bool is_filler(struct span word)
{
	return span_is(word, "tel") || span_is_listed(word, fillers);
}

/* Where a number starts within the first word, as in "Lis:555 123" but not "MiG-29"; or 0. */
static size_t find_joined_number(struct span text, struct span word)
{
	struct span from_number = word;
	const size_t at = span_take_until(&from_number, "0123456789+(").length;

	if (at == 0 || word.text[0] == '"' || !span_is_one_of(word.text[at - 1], ":,;.-") ||
	    number_count_digits(word) == 0)
		return 0;
	if (span_is_one_of(word.text[at - 1], ".-") && span_is_digit(word.text[at]) &&
	    word.length - at < number_least_digits && !is_filler((struct span){word.text, at}))
		return 0;

	const struct span number = span_after(text, at);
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
		struct span after = rest;
		const size_t joined = find_joined_number(rest, line_take_word(&after));

		if (joined > 0)
			return span_after(rest, joined);
		rest = passed > 0 ? span_after(rest, passed) : after;
	}
	return rest;
}

/* A comment must follow the number, or have no digits: it may never hide the only number. */
static struct span cut_comment(struct span line)
{
	for (struct span rest = line; rest.length > 0;) {
		const struct span remark = span_trim(span_after(rest, 1));
		const struct span word = line_take_word(&rest);
		const struct span before = span_between(line.text, word.text);

		if (word.text[0] != '#' || (remark.length > 0 && span_is_digit(remark.text[0])))
			continue;
		if (find_number(span_trim(before)).length > 0 ||
		    (word.length == 1 && number_count_digits(remark) == 0))
			return span_trim(before);
		break;
	}
	return line;
}

static struct span cut_ending(struct span text, const char *signs)
{
	while (text.length > 0 && span_is_one_of(text.text[text.length - 1], signs))
		text.length--;
	return text;
}

static struct record split_before_number(struct span whole)
{
	struct record record = line_split_name(whole);

	/* There may be two, as in "Jan Lis - tel. 555". */
	for (int i = 0; i < 2 && record.name.length > 0 && is_filler(record.surname); i++)
		record = line_split_name(record.name);
	if (record.surname.length > 1 && span_is_one_of(span_end(record.surname)[-1], ":,;-"))
		return line_split_name(span_between(whole.text, span_end(record.surname) - 1));
	return record;
}

struct record line_split(struct span line)
{
	struct span rest = line;
	struct record record = {.name = line_take_word(&rest)};

	/* Three quoted words are the three fields, whatever they hold. */
	record.surname = line_take_word(&rest);
	record.number = rest;
	if (line_is_quoted(record.name) && line_is_quoted(record.surname) && line_is_quoted(rest))
		return record;
	line = cut_comment(line);

	const struct span number = find_number(line);

	if (number.length > 0) {
		record = split_before_number(span_trim(span_between(line.text, number.text)));
		record.number = cut_ending(number, ",; ");
		return record;
	}

	/* The number may stand first. */
	const struct span start = {line.text, whole_words_length(line, number_measure(line))};

	if (number_count_digits(start) < number_sure_digits)
		return line_split_name(line);
	record = line_split_name(span_after(line, start.length));
	record.number = cut_ending(start, ",;- ");
	return record;
}

/* It uses | and &, not || and &&, as one mispredicted branch costs as much as ten letters. */
bool line_split_plain(struct span line, struct record *record)
{
	size_t at = 0, word = 0, surname = 0;
	bool is_odd = false, after_lead = false;

	for (; at < line.length; at++) {
		const unsigned byte = (unsigned char)line.text[at];
		/* A letter is of ASCII, or is two bytes from U+00C0 on. */
		const bool leads = byte - 0xc3 <= 0xdf - 0xc3, follows = byte >> 6 == 2;
		const bool is_letter = leads | follows | ((byte | 0x20) - 'a' < 26);
		const bool joins = ((byte == ' ') | (byte == '-')) & (at > word);

		if ((byte - '0' <= 9) | (byte == '+') | (byte == '('))
			break;
		is_odd |= (follows != after_lead) | (!(is_letter | joins));
		after_lead = leads;
		surname = byte == ' ' ? word : surname;
		word = byte == ' ' ? at + 1 : word;
	}
	if (is_odd || at == 0 || at != word || !span_is_digit(span_end(line)[-1]))
		return false;
	*record = (struct record){{line.text, surname - (surname > 0)},
	                          {line.text + surname, at - surname - 1},
	                          span_after(line, at),
	                          .is_plain = true};
	for (const char *byte = line.text + at + 1; byte < span_end(line); byte++)
		is_odd |= !(span_is_digit(*byte) | (*byte == '-') | (*byte == '(') |
		            (*byte == ')') | ((*byte == ' ') & (byte[-1] != ' ')));
	return !is_odd && span_end(record->surname)[-1] != '-' && !span_is(record->surname, "tel");
}

static struct span unquote(struct span field, char *line)
{
	if (!line_is_quoted(field))
		return field;

	const struct field quoted = {{field.text + 1, field.length - 2}, .quoted = true};
	char *const value = line + (field.text - line);

	return span_trim((struct span){value, fields_value(&quoted, value)});
}

void line_unquote(struct record *record, char *line)
{
	record->name = unquote(record->name, line);
	record->surname = unquote(record->surname, line);
	record->number = unquote(record->number, line);
	if (record->surname.length == 0) {
		const struct record words = line_split_name(record->name);

		*record = (struct record){words.name, words.surname, .number = record->number};
	}
}

bool guard_is_needed(struct span name)
{
	while (span_starts_with(name, "'"))
		name = span_after(name, 1);
	/* One digit is enough for a date, as in "May 5" or "Mar1". */
	return number_count_digits(name) > 0 ||
	       (name.length > 0 && span_is_one_of(name.text[0], "=+-@")) ||
	       span_is_listed(name, "true|false|prawda|fałsz|faŁsz");
}
