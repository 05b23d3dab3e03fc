#include "ekg/read/text/daytime.h"

#include "ekg/read/number.h"

#include <ctype.h>
#include <math.h>

static const double half_day_seconds = 12 * 3600;

static struct span take_digits(struct span *text)
{
	struct span digits = {text->text, 0};

	while (digits.length < text->length && span_is_digit(text->text[digits.length]))
		digits.length++;
	*text = span_after(*text, digits.length);
	return digits;
}

/* Takes one of the marks, and the digits after it, if both are there. */
static struct span take_part(struct span *text, const char *marks)
{
	if (text->length < 2 || !span_is_one_of(text->text[0], marks) ||
	    !span_is_digit(text->text[1]))
		return span_of("");
	*text = span_after(*text, 1);
	return take_digits(text);
}

/* Appends the digits to a value. */
static double append(double value, struct span digits)
{
	for (size_t i = 0; i < digits.length; i++)
		value = 10 * value + (digits.text[i] - '0');
	return value;
}

/* Whether it may follow a time.  Else the time is but a part of a row, and a sample follows. */
static bool is_ending(struct span text, bool dated)
{
	const struct span rest = span_trim(text);
	const bool zone = rest.length == 5 && (rest.text[0] == '+' || span_starts_with(rest, "-0"));
	/* As date(1) writes it.  A dated time that a sample follows has its year before it. */
	const bool year = rest.length == 4 && dated && span_starts_with(rest, "20");

	if (text.length > 0 && span_is_one_of(text.text[0], ",;:|\t"))
		return false;
	return !span_starts_with(text, " ") || zone || year || isnan(number_value(rest));
}

/* Whether it is like "Thu Mar 14", with names and no year. */
static bool lacks_year(struct span date)
{
	size_t digits = 0;

	for (size_t i = 0; i < date.length; i++)
		digits += span_is_digit(date.text[i]);
	return date.length > sizeof "Mar 14 " && digits <= 2;
}

/* Gives the first digit of the time, or NULL. */
static const char *find_start(struct span text)
{
	const char *const colon = memchr(text.text, ':', text.length), *start = colon;

	if (colon == NULL)
		return NULL;
	while (start > text.text && span_is_digit(start[-1]))
		start--;
	if (start == colon)
		return NULL;
	/* SAS joins the time to the year, in 14MAR2024:10:00:00, and so do servers' logs. */
	if (colon - start == 4 && start > text.text &&
	    (isalpha((unsigned char)start[-1]) || start[-1] == '/') && span_end(text) - colon > 3 &&
	    span_is_digit(colon[1]) && colon[3] == ':')
		return colon + 1;
	/* Only a date may come before it, or a whole row could pass for a clock. */
	return start == text.text || span_is_one_of(start[-1], " T_") ? start : NULL;
}

double daytime_parse(struct span text)
{
	const char *const start = find_start(text);

	if (start == NULL)
		return NAN;

	const struct span date = span_between(text.text, start);
	struct span rest = span_between(start, span_end(text));
	double seconds = append(0, take_digits(&rest));
	size_t parts = 1;

	for (struct span part; parts < 3 && (part = take_part(&rest, ":")).length > 0; parts++) {
		if (part.length > 2)
			return NAN;
		seconds = 60 * seconds + append(0, part);
	}

	const struct span fraction = take_part(&rest, ".,:");
	double scale = 1;

	for (size_t i = 0; i < fraction.length; i++)
		scale *= 10;
	seconds = append(seconds, fraction) / scale;
	/* A spreadsheet saves a date with its hours and minutes alone. */
	if (parts == 2 && fraction.length == 0 && date.length >= sizeof "1/1/24") {
		seconds *= 60;
		parts++;
	}
	if (parts == 1 || !isfinite(seconds) || !is_ending(rest, lacks_year(date)))
		return NAN;
	span_take(&rest, "\u202f");
	rest = span_trim(rest);
	if (parts == 3 && (span_starts_with(rest, "am") || span_starts_with(rest, "pm")))
		return fmod(seconds, half_day_seconds) +
		       half_day_seconds * span_starts_with(rest, "pm");
	return seconds;
}
