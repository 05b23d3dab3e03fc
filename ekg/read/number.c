#include "ekg/read/number.h"

#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

struct cursor {
	const char *at;
	const char *end;
};

struct decimal {
	uint64_t mantissa;
	int64_t exponent;
};

static bool at_digit(const struct cursor *cursor)
{
	return cursor->at < cursor->end && *cursor->at >= '0' && *cursor->at <= '9';
}

static bool take_byte(struct cursor *cursor, char byte)
{
	if (cursor->at == cursor->end || *cursor->at != byte)
		return false;
	cursor->at++;
	return true;
}

static bool take_text(struct cursor *cursor, const char *text)
{
	const size_t length = strlen(text);

	if ((size_t)(cursor->end - cursor->at) < length || memcmp(cursor->at, text, length) != 0)
		return false;
	cursor->at += length;
	return true;
}

/* Returns whether it is a minus, which word processors and some locales write as U+2212. */
static bool take_sign(struct cursor *cursor)
{
	return !take_byte(cursor, '+') && (take_byte(cursor, '-') || take_text(cursor, "\u2212"));
}

/* Appends digits, and returns how many.  Those that no longer fit only scale the number. */
static size_t take_digits(struct cursor *cursor, struct decimal *decimal)
{
	const char *const start = cursor->at;

	for (; at_digit(cursor); cursor->at++) {
		if (decimal->mantissa < UINT64_MAX / 10 - 1)
			decimal->mantissa = decimal->mantissa * 10 + (uint64_t)(*cursor->at - '0');
		else
			decimal->exponent++;
	}
	return (size_t)(cursor->at - start);
}

static bool take_groups(struct cursor *cursor, char mark, struct decimal *decimal)
{
	while (cursor->at < cursor->end &&
	       (take_byte(cursor, mark == '.' ? ',' : '.') || take_byte(cursor, ' ') ||
	        take_byte(cursor, '\'') || take_text(cursor, "\u00a0") ||
	        take_text(cursor, "\u202f")))
		if (take_digits(cursor, decimal) != 3)
			return false;
	return true;
}

static bool take_exponent(struct cursor *cursor, struct decimal *decimal)
{
	if (!take_byte(cursor, 'e') && !take_byte(cursor, 'E'))
		return true;

	const bool negative = take_sign(cursor);
	struct decimal power = {0};

	if (take_digits(cursor, &power) == 0 || power.mantissa > 9999)
		return false;
	decimal->exponent += negative ? -(int64_t)power.mantissa : (int64_t)power.mantissa;
	return true;
}

static double decimal_value(struct decimal decimal)
{
	/* These are all the powers of ten that a double holds exactly. */
	static const double powers[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
	                                1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
	                                1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};
	const uint64_t places = (uint64_t)llabs(decimal.exponent);
	const double power =
	    places < sizeof powers / sizeof powers[0] ? powers[places] : pow(10, (double)places);

	return decimal.exponent < 0 ? (double)decimal.mantissa / power
	                            : (double)decimal.mantissa * power;
}

static bool parse_hexadecimal(struct span text, double *value)
{
	char copy[64];
	char *end;

	if (text.length >= sizeof copy)
		return false;
	memcpy(copy, text.text, text.length);
	copy[text.length] = '\0';
	*value = strtod(copy, &end);
	return end == copy + text.length && isfinite(*value);
}

bool number_parse(struct span text, char mark, double *value)
{
	struct cursor cursor = {text.text, text.text + text.length};
	struct decimal decimal = {0};
	const bool negative = take_sign(&cursor);
	const char *const first = cursor.at;
	size_t digits = take_digits(&cursor, &decimal);

	if (digits == 1 && *first == '0' && (take_byte(&cursor, 'x') || take_byte(&cursor, 'X')))
		return parse_hexadecimal(text, value);
	if (digits >= 1 && digits <= 3 && *first != '0' && !take_groups(&cursor, mark, &decimal))
		return false;
	if (take_byte(&cursor, mark)) {
		const size_t places = take_digits(&cursor, &decimal);

		decimal.exponent -= (int64_t)places;
		digits += places;
	}
	if (digits == 0 || !take_exponent(&cursor, &decimal) || cursor.at != cursor.end)
		return false;
	*value = negative ? -decimal_value(decimal) : decimal_value(decimal);
	return isfinite(*value);
}

/* Turns the hours of a 12-hour clock into those of the day. */
static double hours_of_day(struct cursor rest, double hours)
{
	take_byte(&rest, ' ');
	if (take_text(&rest, "AM") || take_text(&rest, "am"))
		return fmod(hours, 12);
	if (take_text(&rest, "PM") || take_text(&rest, "pm"))
		return fmod(hours, 12) + 12;
	return hours;
}

/* Whether a number follows, other than a zone such as +0100: then the clock is but part of a row.
 */
static bool is_number_next(struct cursor rest)
{
	double value;

	if (!take_byte(&rest, ' '))
		return false;

	const struct span text = span_trim((struct span){rest.at, (size_t)(rest.end - rest.at)});

	return !(text.length == 5 && (take_byte(&rest, '+') || take_text(&rest, "-0"))) &&
	       number_parse(text, '.', &value);
}

bool number_parse_clock(struct span text, double *seconds)
{
	struct cursor cursor = {text.text, text.text + text.length};
	const char *const colon = memchr(text.text, ':', text.length);
	struct decimal parts[3] = {0};
	size_t count = 0;

	if (colon == NULL)
		return false;
	for (cursor.at = colon;
	     cursor.at > text.text && cursor.at[-1] >= '0' && cursor.at[-1] <= '9';)
		cursor.at--;
	/* Only a date may come before it, or a whole row could pass for a clock. */
	if (cursor.at > text.text && cursor.at[-1] != ' ' && cursor.at[-1] != 'T' &&
	    cursor.at[-1] != '_')
		return false;
	do {
		if (take_digits(&cursor, &parts[count++]) == 0)
			return false;
	} while (count < 3 && take_byte(&cursor, ':'));
	if (take_byte(&cursor, '.') || take_byte(&cursor, ',') || take_byte(&cursor, ':')) {
		const size_t places = take_digits(&cursor, &parts[count - 1]);

		parts[count - 1].exponent -= (int64_t)places;
	}
	if (count < 2 || is_number_next(cursor))
		return false;
	*seconds = 60 * decimal_value(parts[count - 2]) + decimal_value(parts[count - 1]);
	if (count == 3)
		*seconds += 3600 * hours_of_day(cursor, decimal_value(parts[0]));
	return isfinite(*seconds);
}

void number_vote(struct number_votes *votes, struct span text)
{
	double by_point = 0;
	double by_comma = 0;
	const bool point = number_parse(text, '.', &by_point);
	const bool comma = number_parse(text, ',', &by_comma);

	if (point && comma) {
		votes->unsure_point += fabs(by_point) < fabs(by_comma);
		votes->unsure_comma += fabs(by_comma) < fabs(by_point);
		votes->hundreds +=
		    by_point == by_comma && fabs(by_point) >= 10 && fabs(by_point) < 1000;
	} else {
		votes->point += point;
		votes->comma += comma;
	}
}

char number_mark(const struct number_votes *votes, char fallback)
{
	if (votes->point + votes->comma > 0)
		return votes->comma > votes->point ? ',' : '.';
	if (votes->unsure_point + votes->unsure_comma == 0)
		return fallback;

	/* Next to 987, 1,023 is a thousand and more. */
	const bool groups = votes->hundreds > 0;

	return (votes->unsure_comma > votes->unsure_point) != groups ? ',' : '.';
}
