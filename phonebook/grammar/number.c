#include "phonebook/grammar/grammar.h"

size_t number_count_digits(struct span text)
{
	size_t count = 0;

	for (size_t i = 0; i < text.length; i++)
		count += span_is_digit(text.text[i]);
	return count;
}

/* U+2010 to U+2015, which word processors put for a hyphen. */
static bool starts_with_dash(struct span text)
{
	return text.length >= 3 && memcmp(text.text, "\xe2\x80", 2) == 0 &&
	       (unsigned char)text.text[2] >= 0x90 && (unsigned char)text.text[2] <= 0x95;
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

	if (text.length == 0 ||
	    !(span_is_digit(text.text[0]) || span_is_one_of(text.text[0], starts)))
		return run;
	for (; run.length < text.length; run.length++) {
		if (span_is_digit(text.text[run.length]))
			run.digits++;
		else if (starts_with_dash(span_after(text, run.length)))
			run.length += 2;
		else if (!goes_on(text.text[run.length], run.digits))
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
