#include "phonebook/grammar/number.h"

#include "phonebook/grammar/label.h"
#include "phonebook/letter.h"
#include "text/utf8.h"

char number_take_wide_sign(struct span *text)
{
	wchar_t character;
	const size_t size = utf8_decode(*text, &character);

	*text = span_after(*text, size > 0 ? size : 1);
	/* Word processors put U+2010 to U+2015 for a hyphen, and a Japanese keyboard gives ー. */
	if (size > 0 && ((character >= 0x2010 && character <= 0x2015) || character == L'ー'))
		return '-';
	if (size > 0 && letter_is_unseen(character))
		return ' ';
	character = size > 0 ? letter_simplify(character) : 0;
	return (char)(character > 0 && character < 0x80 ? character : number_other_letter);
}

size_t number_count_digits(struct span text)
{
	size_t count = 0;

	while (text.length > 0)
		count += span_is_digit(number_take_sign(&text));
	return count;
}

static bool goes_on(char byte, size_t digits)
{
	/* After a few digits these end a name, as in "Szkoła nr 5, 555 123". */
	if (byte == '+' || byte == ',' || byte == ';')
		return digits >= number_sure_digits || (byte == '+' && digits == 0);
	return span_is_one_of(byte, " -()[]./*#\t");
}

struct number_run number_measure(struct span text)
{
	/* An area code may be written /22/ or [22]. */
	const char *const starts = text.length > 1 && span_is_digit(text.text[1]) ? "+(*/[" : "+(*";
	struct number_run run = {0, 0};

	for (struct span rest = text; rest.length > 0; run.length = text.length - rest.length) {
		const char sign = number_take_sign(&rest);

		if (span_is_digit(sign))
			run.digits++;
		else if (run.length == 0 ? !span_is_one_of(sign, starts)
		                         : !goes_on(sign, run.digits))
			break;
	}
	return run;
}

bool number_fills(struct span cell, size_t least_digits)
{
	span_take(&cell, "'");

	const struct number_run run = number_measure(cell);

	return run.digits >= (run.length == cell.length ? least_digits : number_full_digits);
}

bool number_is_within(struct span text, char separator)
{
	size_t digits = 0;

	/* Backwards, as numbers mostly stand last. */
	for (size_t i = text.length; i-- > 0 && digits < number_sure_digits;)
		if (span_is_digit(text.text[i]))
			digits++;
		else if (text.text[i] == separator || (unsigned char)text.text[i] >= 'A')
			digits = 0;
	return digits == number_sure_digits;
}

static struct span without_label(struct span text)
{
	label_take_first(&text);
	return text;
}

/* Takes what may stand between two numbers, if a number follows it, perhaps after its label. */
static bool take_divider(struct span *text)
{
	static const char *const dividers[] = {
	    "/",   "//",   "\\",    ",",     "，",  "、",     ";",     "；",   "|",   "&",
	    " - ", " or ", " and ", " lub ", " i ", " oder ", " und ", " ou ", " et "};

	for (size_t i = 0; i < sizeof dividers / sizeof dividers[0]; i++) {
		struct span rest = *text;

		if (span_take(&rest, dividers[i]) &&
		    number_measure(without_label(span_trim(rest))).digits > 0) {
			*text = span_trim(rest);
			return true;
		}
	}
	if (!span_starts_with(*text, " "))
		return false;

	const struct span next = span_after(*text, 1);

	return (span_starts_with(next, "+") || without_label(next).length < next.length) &&
	       span_take(text, " ");
}

/* The digits before the first divider. */
static size_t count_first_digits(struct span text)
{
	size_t digits = 0;

	/* A slash after a few digits ends an area code. */
	while (text.length > 0 && digits < number_full_digits &&
	       (digits < number_sure_digits ||
	        !take_divider(&(struct span){text.text, text.length}))) {
		const char sign = number_take_sign(&text);

		if (!span_is_digit(sign) && !span_is_one_of(sign, " +-().[]/"))
			break;
		digits += span_is_digit(sign);
	}
	return digits;
}

/* A pause and a code, as in "555 0100,1234567#", or ",,", are dialled with the number. */
static bool is_pause(struct span before, struct span after)
{
	const struct span between = span_between(span_end(before), after.text);

	return span_is_listed(between, ",|;") && (span_is_one_of(span_end(before)[-1], ",;#") ||
	                                          span_is_one_of(span_end(after)[-1], "#*"));
}

/* Codes alone can have seven digits, as in "+49 33203 / 5550123". */
static size_t least_whole_digits(struct span number)
{
	return number_full_digits + (span_starts_with(number, "00")  ? strlen("0049")
	                             : span_starts_with(number, "+") ? strlen("49")
	                                                             : 0);
}

/* Where the last number has its label after it, so has the one `before` a bare label. */
static struct span with_own_label(struct span before, struct span *text)
{
	struct span last = *text, rest = *text;
	const struct span label = label_take_first(&rest);

	if (text->text != span_end(before) + 1 || text->text[-1] != ' ' || label.length == 0 ||
	    span_has(label, ':') || (label.text[0] != '(' && label_take_last(&last).length == 0))
		return span_trim(before);
	*text = rest;
	return span_between(before.text, span_end(label));
}

static struct span take_to_divider(struct span *text)
{
	const struct span whole = *text;
	const size_t least = least_whole_digits(without_label(whole));
	size_t digits = 0;

	for (struct span rest = whole; rest.length > 0;) {
		const struct span before = span_between(whole.text, rest.text);

		*text = rest;
		if (digits >= least && !span_is_digit(rest.text[0]) && take_divider(text) &&
		    count_first_digits(without_label(*text)) == number_full_digits &&
		    !is_pause(before, *text))
			return with_own_label(before, text);
		digits += span_is_digit(number_take_sign(&rest));
	}
	*text = span_after(whole, whole.length);
	return whole;
}

/* Whether it is two numbers that are written alike, with only a space between them. */
static bool is_pair(struct span text)
{
	const struct span half = {text.text, text.length / 2};
	const char *const other = span_end(half) + 1;

	if (text.length % 2 == 0 || half.length < number_full_digits || other[-1] != ' ')
		return false;
	for (size_t i = 0; i < half.length; i++)
		if (span_is_digit(half.text[i]) ? !span_is_digit(other[i])
		                                : half.text[i] != other[i])
			return false;

	const struct number_run run = number_measure(half);

	/* "011 4930 555 0123" is one. */
	return run.length == half.length &&
	       run.digits >= least_whole_digits(half) + span_has(half, ' ');
}

static bool has_digits_for_two(struct span text)
{
	size_t digits = 0;

	while (text.length > 0 && digits / 2 < number_full_digits)
		digits += span_is_digit(number_take_sign(&text));
	return digits / 2 == number_full_digits;
}

struct span number_take_first(struct span *text)
{
	const struct span whole = *text;

	if (!has_digits_for_two(whole)) {
		*text = span_after(whole, whole.length);
		return whole;
	}

	struct span first = take_to_divider(text), bare = first;

	while (label_take_first(&bare).length + label_take_last(&bare).length > 0)
		;
	while (is_pair(bare)) {
		bare.length /= 2;
		first = span_trim(span_between(whole.text, span_end(bare)));
		*text = span_trim(span_between(span_end(bare), span_end(whole)));
	}
	return first;
}

static bool is_year(struct span digits)
{
	return digits.length == 4 &&
	       (span_starts_with(digits, "19") || span_starts_with(digits, "20"));
}

bool number_has_date(struct span text)
{
	struct span before = {"", 0};

	for (size_t start = 0, end = 0; start < text.length; start = ++end) {
		while (end < text.length && span_is_digit(text.text[end]))
			end++;

		const struct span group = {text.text + start, end - start};

		if (group.length > 0 && before.length > 0 &&
		    ((is_year(before) && (group.length <= 2 || is_year(group))) ||
		     (before.length <= 2 && is_year(group))))
			return true;
		before = group;
		if (end < text.length && !span_is_one_of(text.text[end], "-./"))
			before.length = 0;
	}
	return false;
}

bool number_is_date(struct span cell)
{
	return (cell.length <= strlen("2000-01-31") || span_has(cell, ':')) &&
	       number_has_date(cell);
}

bool number_is_postal(struct span text)
{
	char shape[sizeof "00000-0000"];

	if (text.length > sizeof shape)
		return false;
	for (size_t i = 0; i < text.length; i++)
		shape[i] = (char)(span_is_digit(text.text[i]) ? '0' : text.text[i]);
	return span_is_listed((struct span){shape, text.length},
	                      "0000|00000|00000-0000|00-000|000 00|0000-000|00000-000");
}
