#include "phonebook/read/birthday.h"

#include <stdio.h>

static const unsigned months = 12, most_days = 31;

/* The value of up to four digits, or else 0. */
static unsigned value_of(struct span digits)
{
	unsigned value = 0;

	for (size_t i = 0; i < digits.length; i++) {
		if (!span_is_digit(digits.text[i]) || i == strlen("1980"))
			return 0;
		value = 10 * value + (unsigned)(digits.text[i] - '0');
	}
	return value;
}

bool birthday_add_parts(struct buffer *properties, struct span year, struct span month,
                        struct span day)
{
	const unsigned month_value = value_of(month), day_value = value_of(day);
	char rest[sizeof "-01-31\n"];

	if (month_value == 0 || month_value > months || day_value == 0 || day_value > most_days ||
	    (year.length > 0 && (year.length != strlen("1980") || value_of(year) == 0)))
		return false;
	snprintf(rest, sizeof rest, "-%02u-%02u\n", month_value, day_value);
	buffer_add_string(properties, "BDAY:");
	buffer_add(properties, year.length > 0 ? year : span_of("-"));
	buffer_add_string(properties, rest);
	return true;
}

static struct span take_part(struct span *date)
{
	const struct span part = span_take_until(date, "-./");

	*date = span_after(*date, date->length > 0);
	return part;
}

bool birthday_add(struct buffer *properties, struct span cell)
{
	const bool has_dots = span_has(cell, '.');
	const bool has_year = !span_take(&cell, "--");
	const struct span first = has_year ? take_part(&cell) : span_of("");
	const struct span second = take_part(&cell);

	if (!has_year || first.length == strlen("1980"))
		return birthday_add_parts(properties, first, second, cell);
	if (has_dots || value_of(first) > months || value_of(first) == value_of(second))
		return birthday_add_parts(properties, cell, second, first);
	return value_of(second) > months && birthday_add_parts(properties, cell, first, second);
}
