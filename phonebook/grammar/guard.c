#include "phonebook/grammar/guard.h"

#include "phonebook/grammar/number.h"

/* Excel shows a number of more digits as 4.86E+11, and saves what it shows. */
static const size_t most_shown_digits = 11;

/* In English, Polish, German and French.  Three letters of one are enough for a date. */
static const char *const months =
    "january february march april may june july august september october november december "
    "stycznia styczeń lutego luty marca marzec kwietnia kwiecień maja czerwca czerwiec lipca lipiec "
    "sierpnia sierpień września wrzesień października listopada grudnia grudzień "
    "januar februar märz mrz mai juni juli oktober dezember "
    "janvier février mars avril juin juillet août septembre octobre novembre décembre";

static const char *const signs = "0123456789 .,/:-()";

/* A cell as groups of digits, and what else it has. */
struct shape {
	size_t groups, digits, words;
	struct span word;     /* the last */
	bool has_short_group; /* of one or two digits, as a day or a month has */
	bool has_long_group;  /* that no date has */
	bool is_in_thousands; /* each group after the first has three digits */
	unsigned joins;       /* a bit for each of `signs` that it has */
};

static struct shape shape_of(struct span cell)
{
	struct shape shape = {.is_in_thousands = true};

	while (cell.length > 0) {
		size_t digits = 0;

		while (digits < cell.length && span_is_digit(cell.text[digits]))
			digits++;
		if (digits > 0) {
			shape.is_in_thousands &= shape.groups++ == 0 ? digits <= 3 : digits == 3;
			shape.has_short_group |= digits <= 2;
			shape.has_long_group |= digits == 3 || digits > 4;
			shape.digits += digits;
			cell = span_after(cell, digits);
		} else if (span_is_one_of(cell.text[0], signs)) {
			shape.joins |= 1U << (strchr(signs, cell.text[0]) - signs);
			cell = span_after(cell, 1);
		} else {
			shape.word = span_take_until(&cell, signs);
			shape.words++;
		}
	}
	return shape;
}

static bool is_joined_only_by(const struct shape *shape, const char *joins)
{
	unsigned others = shape->joins;

	for (; *joins != '\0'; joins++)
		others &= ~(1U << (strchr(signs, *joins) - signs));
	return others == 0;
}

static bool is_month(struct span word)
{
	for (struct span rest = span_of(months); word.length >= 3 && rest.length > 0;
	     span_take(&rest, " ")) {
		const struct span month = span_take_until(&rest, " ");

		if (month.length >= word.length &&
		    strncasecmp(month.text, word.text, word.length) == 0)
			return true;
	}
	return false;
}

static bool is_changed_value(struct span cell)
{
	const struct shape shape = shape_of(cell);
	const bool may_be_date = shape.groups <= 3 && !shape.has_long_group;

	if (shape.groups == 0 || shape.words > 1)
		return false;
	if (shape.words == 1)
		return span_is_listed(shape.word, "e|e+|%|$|€|£|zł|am|pm") ||
		       (may_be_date && is_month(shape.word));
	/* A whole number loses its zeros, or its end. */
	if (shape.joins == 0 || (shape.is_in_thousands && is_joined_only_by(&shape, " .,")))
		return (cell.text[0] == '0' && shape.digits > 1) ||
		       shape.digits > most_shown_digits ||
		       (shape.groups == 2 && !is_joined_only_by(&shape, " "));
	/* (5) and 5- are negative, and 5.50 is a fraction. */
	if (shape.groups == 1 || (shape.groups == 2 && is_joined_only_by(&shape, ".,")))
		return true;
	if (span_has(cell, ':'))
		return true;
	return may_be_date && shape.has_short_group && is_joined_only_by(&shape, "-./");
}

bool guard_is_needed(struct span cell)
{
	return cell.length > 0 && (span_is_one_of(cell.text[0], "=+-@") || is_changed_value(cell) ||
	                           span_is_listed(cell, "true|false|prawda|fałsz|faŁsz"));
}

bool guard_starts(struct span name)
{
	const size_t length = name.length;

	while (span_take(&name, "'"))
		;
	/* Stored tables have one before every name with a digit. */
	return name.length < length && (number_count_digits(name) > 0 || guard_is_needed(name));
}
