#include "phonebook/grammar/line.h"

#include "phonebook/grammar/label.h"
#include "phonebook/grammar/number.h"
#include "text/fields.h"
#include "text/utf8.h"

#include <ctype.h>
#include <stdint.h>

/* What people put between a name and its number, besides a label and an arrow. */
static const wchar_t fillers[] = L"-–—:：,;=>/|#_.…☎📞📱\ufe0f";

/* Those that may also cling to the name. */
static const char *const name_endings[] = {":", ",",  ";",  "-", "=", "–",
                                           "—", "：", "，", "…", ".."};

/* What starts an item of a list, besides an arrow or a shape.  Word has private codes for three. */
static const wchar_t bullets[] = L"-*+=>–—•·・‣⁃∙»★☐✓✔☎📞\ufe0f\uf0a7\uf0b7\uf0d8";

/* What may follow a label, as in "Mobile No:". */
#define NUMBERINGS "no.|no:|no.:|nr.|nr:|nr.:|number:"

bool line_is_idle(struct span text)
{
	return text.length == 0 || text.text[0] == '#';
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

struct line line_split_name(struct span whole)
{
	struct span word = whole, rest = whole;

	while (rest.length > 0)
		word = line_take_word(&rest);
	return (struct line){span_trim(span_between(whole.text, word.text)), word, rest, rest};
}

/* The length of a run of digits, less any last word that it only starts, as in "555 1st". */
static size_t whole_words_length(struct span text, struct number_run run)
{
	while (run.length > 0 && text.text[run.length - 1] != ' ')
		run.length--;
	return run.length;
}

static struct span cut_ending(struct span text, const char *signs)
{
	while (text.length > 0 && span_is_one_of(text.text[text.length - 1], signs))
		text.length--;
	return text;
}

/* Unicode has two blocks of arrows, and one of squares, triangles and circles. */
static bool is_arrow_or_shape(wchar_t sign)
{
	return (sign >= L'←' && sign <= L'⇿') || (sign >= L'➔' && sign <= L'➾') ||
	       (sign >= L'■' && sign <= L'◿');
}

static bool is_drawn_with(struct span word, const wchar_t *signs)
{
	for (size_t size; word.length > 0; word = span_after(word, size)) {
		wchar_t sign;

		size = utf8_decode(word, &sign);
		if (size == 0 || !(is_arrow_or_shape(sign) || wcschr(signs, sign) != NULL))
			return false;
	}
	return true;
}

/* The word without a sign, or a row of dots, that leads from it to a number. */
static struct span cut_name_ending(struct span word)
{
	for (size_t i = 0; i < sizeof name_endings / sizeof name_endings[0]; i++) {
		const struct span ending = span_of(name_endings[i]);

		if (word.length >= ending.length && span_end(word)[-1] == span_end(ending)[-1] &&
		    span_equals(span_after(word, word.length - ending.length), ending))
			return cut_ending((struct span){word.text, word.length - ending.length},
			                  ending.text[0] == '.' ? "." : "");
	}
	return word;
}

/* A bare label or an initial counts only in lower case, as Tel, Home or M may be a surname. */
bool line_is_label(struct span word)
{
	struct span bare = cut_ending(word, ".:)]");

	if (!span_take(&bare, "("))
		span_take(&bare, "[");
	return label_is_written(word) &&
	       (bare.text[0] >= 'a' || (bare.length > 1 && bare.length < word.length));
}

/* Where a number starts within the first word, as in "Lis:555 123" but not "MiG-29"; or 0. */
static size_t find_joined_number(struct span text, struct span word)
{
	struct span from_number = word;
	const struct span name = span_take_until(&from_number, "0123456789+(");
	const size_t at = name.length;

	if (at == 0 || at == word.length || word.text[0] == '"' || number_count_digits(word) == 0 ||
	    (word.text[at - 1] != '.' && cut_name_ending(name).length == at))
		return 0;
	if (!span_is_one_of(word.text[at - 1], ":,;") && span_is_digit(word.text[at]) &&
	    word.length - at < number_least_digits && !line_is_label(name))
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

static struct line split_before_number(struct span whole)
{
	struct line line = line_split_name(whole);
	struct span label = line.label, next = line.label;

	/* There may be several, as in "Jan Lis - tel. kom. 555" and "Ann Lee Cell Phone: 555". */
	for (int i = 0; i < 4 && line.name.length > 0; i++, line = line_split_name(line.name)) {
		const struct span word = line.surname;

		if (span_is_listed(next, "phone|phone:|fax:|:|#|#:|" NUMBERINGS) &&
		    label_is_word(word))
			label = span_between(word.text, span_end(label.length > 0 ? label : next));
		else if (line_is_label(word))
			label = span_between(word.text, span_end(label.length > 0 ? label : word));
		else if (!is_drawn_with(word, fillers) &&
		         !(span_is_listed(word, NUMBERINGS) &&
		           label_is_written(line_split_name(line.name).surname)))
			break;
		next = word;
	}

	const struct span surname = cut_name_ending(line.surname);

	if (surname.length > 0 && surname.length < line.surname.length)
		line = line_split_name(span_between(whole.text, span_end(surname)));
	line.label = label;
	return line;
}

static struct line split_item(struct span text)
{
	const struct span number = find_number(text);
	struct line line;

	if (number.length > 0) {
		line = split_before_number(span_trim(span_between(text.text, number.text)));
		line.number = cut_ending(number, ",; ");
		return line;
	}

	/* The number may stand first. */
	const struct span start = {text.text, whole_words_length(text, number_measure(text))};

	if (number_count_digits(start) < number_sure_digits)
		return line_split_name(text);
	line = line_split_name(span_after(text, start.length));
	line.number = cut_ending(start, ",;- ");
	return line;
}

struct span line_skip_mark(struct span text)
{
	struct span rest = text;
	size_t digits = 0;

	if (is_drawn_with(line_take_word(&rest), bullets))
		return rest;
	rest = text;
	if (span_take(&rest, "•") || span_take(&rest, "●") || span_take(&rest, "・"))
		return rest;
	if (!span_take(&rest, "("))
		span_take(&rest, "[");
	if (rest.length > 2 && isalpha((unsigned char)rest.text[0]) && rest.text[1] == ')')
		return span_trim(span_after(rest, 2));
	while (digits < rest.length && span_is_digit(rest.text[digits]))
		digits++;
	rest = span_after(rest, digits);
	if (digits == 0 || digits >= number_sure_digits ||
	    !(span_take(&rest, ".)") || span_take(&rest, ".") || span_take(&rest, ")") ||
	      span_take(&rest, "]") || span_take(&rest, "、")))
		return text;
	/* Digits go on with a number that stands first: "(22) 555 0100", "06.39.98.12.34". */
	if (number_measure(span_trim(rest)).digits > 0 &&
	    (span_is_one_of(text.text[0], "([0") || rest.text[0] != ' ' || digits > 2))
		return text;
	return span_trim(rest);
}

struct line line_split(struct span text)
{
	struct span rest = text;
	struct line line = {.name = line_take_word(&rest), .label = {text.text, 0}};

	/* Three quoted words are the three fields, whatever they hold. */
	line.surname = line_take_word(&rest);
	line.number = rest;
	if (line_is_quoted(line.name) && line_is_quoted(line.surname) && line_is_quoted(rest))
		return line;
	text = cut_comment(text);

	struct span item = line_skip_mark(text);

	/* The box of a checklist. */
	if (!span_take(&item, "[ ] "))
		span_take(&item, "[x] ");
	line = split_item(item);
	return line.surname.length > 0 || item.length == text.length ? line : split_item(text);
}

/* The bytes of a plain name.  A letter is of ASCII, or is two bytes from U+00C0 on. */
enum { letter = 1, half_letter = 2, hyphen = 4, space = 8 };
static const struct {
	uint8_t ends;    /* what the name ends in, with this byte */
	uint8_t follows; /* what it may end in before it */
} name_bytes[UINT8_MAX + 1] = {
    ['A' ... 'Z'] = {letter, letter | hyphen | space},
    ['a' ... 'z'] = {letter, letter | hyphen | space},
    [0xc3 ... 0xdf] = {half_letter, letter | hyphen | space},
    [0x80 ... 0xbf] = {letter, half_letter},
    ['-'] = {hyphen, letter | hyphen},
    [' '] = {space, letter | hyphen},
};

/* Whether text that is not empty is like "+48 (22) 555-21-55". */
static bool is_plain_number(struct span text)
{
	if (!span_is_digit(text.text[0]) && !span_is_one_of(text.text[0], "+("))
		return false;
	for (const char *byte = text.text + 1; byte < span_end(text); byte++)
		if (!span_is_digit(*byte) &&
		    !span_is_one_of(*byte, byte[-1] == ' ' ? "-()" : " -()"))
			return false;
	return span_is_digit(span_end(text)[-1]);
}

/* It goes by a table, as one mispredicted branch costs as much as ten letters. */
bool line_split_plain(struct span text, struct line *line)
{
	const uint8_t *const bytes = (const uint8_t *)text.text;
	unsigned last = space;
	size_t at = 0;

	while (at < text.length && (name_bytes[bytes[at]].follows & last))
		last = name_bytes[bytes[at++]].ends;
	if (at == 0 || at == text.length || last != space || !is_plain_number(span_after(text, at)))
		return false;

	size_t surname = at - 1;

	while (surname > 0 && bytes[surname - 1] != ' ')
		surname--;
	*line = (struct line){{text.text, surname - (surname > 0)},
	                      {text.text + surname, at - surname - 1},
	                      {text.text, 0},
	                      span_after(text, at)};
	return span_end(line->surname)[-1] != '-' &&
	       (bytes[surname] < 'a' || !label_is_word(line->surname));
}

static struct span unquote(struct span field, char *memory)
{
	if (!line_is_quoted(field))
		return field;

	const struct field quoted = {{field.text + 1, field.length - 2}, .quoted = true};
	char *const value = memory + (field.text - memory);

	return span_trim((struct span){value, fields_value(&quoted, value)});
}

void line_unquote(struct line *line, char *memory)
{
	line->name = unquote(line->name, memory);
	line->surname = unquote(line->surname, memory);
	line->number = unquote(line->number, memory);
	if (line->surname.length == 0) {
		const struct line words = line_split_name(line->name);

		line->name = words.name;
		line->surname = words.surname;
	}
}
