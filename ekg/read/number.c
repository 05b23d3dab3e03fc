#include "ekg/read/number.h"

#include <math.h>
#include <stdlib.h>

/* Appends digits to the value, and returns ten to the power of their count. */
static inline double take_digits(struct span *text, double *value)
{
	double scale = 1;

	for (; text->length > 0 && span_is_digit(text->text[0]); *text = span_after(*text, 1)) {
		*value = 10 * *value + (text->text[0] - '0');
		scale *= 10;
	}
	return scale;
}

static inline bool take_one_of(struct span *text, const char *set)
{
	const bool found = text->length > 0 && span_is_one_of(text->text[0], set);

	*text = span_after(*text, found);
	return found;
}

/* Gives 1 or -1.  Word processors and some locales write a minus as U+2212. */
static inline double take_sign(struct span *text)
{
	return !take_one_of(text, "+") && (take_one_of(text, "-") || span_take(text, "\u2212")) ? -1
	                                                                                        : 1;
}

/* Takes groups of three digits, and returns what divides them.  One alone may be a fraction. */
static char take_groups(struct span *text, char mark, double *value)
{
	char used = '\0';

	for (struct span rest = *text; rest.length > 3; *text = rest) {
		const char divider = rest.text[0];
		double longer = *value;

		if (!(take_one_of(&rest, ".,' ") || span_take(&rest, "\u00a0") ||
		      span_take(&rest, "\u202f")) ||
		    take_digits(&rest, &longer) != 1000 || (used != '\0' && divider != used))
			break;
		if (used == '\0' && span_is_one_of(divider, ".,") &&
		    (rest.length > 0 ? !span_is_one_of(rest.text[0], ".,")
		                     : mark == '\0' || mark == divider))
			break;
		used = divider;
		*value = longer;
	}
	return used;
}

static double parse_hexadecimal(struct span text)
{
	char copy[64] = "";
	char *end;

	memcpy(copy, text.text, text.length < sizeof copy ? text.length : 0);

	const double value = strtod(copy, &end);

	return (size_t)(end - copy) == text.length && isfinite(value) ? value : NAN;
}

double number_parse(struct span text, char mark)
{
	struct span rest = text;
	const double sign = take_sign(&rest);
	const bool zero = rest.length > 0 && rest.text[0] == '0';
	double digits = 0, exponent = 0, divisor = 1;
	const double whole = take_digits(&rest, &digits);
	char divider = '\0';

	if (zero && take_one_of(&rest, "xX"))
		return parse_hexadecimal(text);
	if (whole > 1 && whole <= 1000 && !zero)
		divider = take_groups(&rest, mark, &digits);
	if (rest.length > 0 && rest.text[0] != divider && take_one_of(&rest, ".,"))
		divisor = take_digits(&rest, &digits);
	digits = sign * digits / divisor;
	if (take_one_of(&rest, "eE")) {
		const double direction = take_sign(&rest);

		if (take_digits(&rest, &exponent) == 1)
			return NAN;
		digits *= pow(10, direction * exponent);
	}
	return whole * divisor > 1 && rest.length == 0 && isfinite(digits) ? digits : NAN;
}

double number_value(struct span text)
{
	return number_parse(text, '\0');
}
