#include "ekg/read/separator.h"

#include "ekg/read/number.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

/* The first wins a tie.  A comma is first so that a stray 12,5 among whole numbers is noticed. */
static const char separators[] = ",;\t| ";

/* Whether a cell still holds a separator that is seldom anything else. */
static bool is_split_badly(const struct cells *cells)
{
	for (size_t i = 0; i < cells->count; i++)
		if (memchr(cells->items[i].text, ';', cells->items[i].length) != NULL ||
		    memchr(cells->items[i].text, '\t', cells->items[i].length) != NULL ||
		    memchr(cells->items[i].text, '|', cells->items[i].length) != NULL)
			return true;
	return false;
}

/* Whether commas with a space after them separate numbers with decimal commas: 0,5, 1,25. */
static bool has_two_kinds_of_comma(struct span line)
{
	bool spaced = false;
	bool tight = false;

	for (size_t i = 1; i + 1 < line.length; i++) {
		if (line.text[i] == ',' && isdigit((unsigned char)line.text[i - 1])) {
			spaced = spaced || line.text[i + 1] == ' ';
			tight = tight || isdigit((unsigned char)line.text[i + 1]);
		}
	}
	return spaced && tight && memchr(line.text, '.', line.length) == NULL;
}

/* High for many numbers and little text, and 0 without a number. */
static size_t score_split(struct span line, char separator, bool decimal_comma)
{
	size_t kinds[CELL_KINDS] = {0};
	struct cells cells;

	cell_split(line, separator, &cells);
	for (size_t i = 0; i < cells.count; i++)
		kinds[cell_kind(cells.items[i])]++;
	if (kinds[CELL_NUMBER] == 0 ||
	    (separator == ',' && decimal_comma && memchr(line.text, '"', line.length) == NULL))
		return 0;
	if (is_split_badly(&cells) || (separator == ',' && has_two_kinds_of_comma(line)))
		return 1;

	const size_t merit = 3 * (kinds[CELL_NUMBER] + kinds[CELL_CLOCK]);
	const size_t demerit = 2 * kinds[CELL_TEXT];

	return 2 + (merit > demerit ? merit - demerit : 0);
}

char separator_find(struct lines lines, bool decimal_comma)
{
	size_t best_score = 0;
	char best = '\0';

	for (const char *separator = separators; *separator != '\0'; separator++) {
		size_t score = 0;

		for (size_t i = 0; i < lines.count; i++)
			score += score_split(lines.items[i], *separator, decimal_comma);
		if (score > best_score) {
			best_score = score;
			best = *separator;
		}
	}
	return best;
}

/* What lines such as 12,5 tell about their comma. */
struct comma_clues {
	size_t fitting, unfitting; /* lines with a comma, by whether they are one number */
	size_t whole;              /* lines that are a number without a comma */
	size_t telling;      /* 12,05 and -0,5: nobody pads only the second column, or writes -0 */
	size_t rises, falls; /* of what stands before the comma */
};

static struct comma_clues gather_comma_clues(struct lines lines)
{
	struct comma_clues clues = {0};
	double previous = NAN;

	for (size_t i = 0; i < lines.count; i++) {
		const struct span line = span_trim(lines.items[i]);
		const char *const comma = memchr(line.text, ',', line.length);
		const size_t after = comma ? line.length - (size_t)(comma + 1 - line.text) : 0;
		double value;

		if (!number_parse(line, ',', &value) || memchr(line.text, '.', line.length)) {
			clues.unfitting +=
			    after > 0 && clues.fitting > 0 && cell_line_has_number(line);
			continue;
		}
		clues.whole += comma == NULL;
		clues.fitting += after > 0;
		clues.telling +=
		    (value < 0 && value > -1) || (after > 1 && comma[1] == '0' &&
		                                  (line.text[0] != '0' || line.text + 1 == comma));
		clues.rises += trunc(value) > previous;
		clues.falls += trunc(value) < previous;
		previous = trunc(value);
	}
	return clues;
}

enum comma_role separator_judge_comma(struct lines lines)
{
	const struct comma_clues clues = gather_comma_clues(lines);
	const bool first_counts = clues.rises >= 8 && clues.falls <= clues.rises / 10;

	/* A few odd lines are junk, and prove nothing either way. */
	const size_t few = 2 + (clues.fitting + clues.whole) / 50;

	if (clues.fitting <= few || clues.unfitting > few || first_counts)
		return COMMA_SEPARATES;
	return clues.telling > few / 2 || clues.whole > few ? COMMA_DECIMAL : COMMA_EITHER;
}
