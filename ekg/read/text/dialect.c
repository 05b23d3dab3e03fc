/* What separates the cells of a text, and which decimal mark its numbers have. */
#include "ekg/read/text/table.h"

#include <math.h>

/* The first wins a tie.  A comma is first so that a stray 12,5 among whole numbers is noticed. */
const char dialect_separators[] = ",;\t| ";

/* So many odd ones among so many lines or numbers are junk, and prove nothing. */
static size_t few_of(size_t count)
{
	return 2 + count / 50;
}

/* High for many numbers and little text, and 0 without a number. */
static size_t score_split(struct span line, char separator, bool decimal_comma)
{
	size_t kinds[CELL_KINDS] = {0};
	/* Commas with a space after them may separate numbers with decimal commas: 0,5, 1,25. */
	bool bad = separator == ',' && !span_has(line, '.') && cell_matches(line, "*[0-9], *") &&
	           cell_matches(line, "*[0-9],[0-9]*");
	struct span room[cell_room];
	const struct cells cells = cell_split(line, separator, room);

	for (size_t i = 0; i < cells.count; i++) {
		kinds[cell_kind(cells.items[i])]++;
		/* These are seldom anything but separators, so none should be left in a cell. */
		span_take_until(&room[i], ";\t|");
		bad = bad || room[i].length > 0;
	}
	if (separator == ',' && decimal_comma && !span_has(line, '"'))
		return 0;
	/* The samples beside a clock may start empty. */
	if (kinds[CELL_NUMBER] == 0)
		return kinds[CELL_CLOCK] > 0 && kinds[CELL_EMPTY] > 0;

	const size_t merit = 3 * (kinds[CELL_NUMBER] + kinds[CELL_CLOCK]) +
	                     (separator == '\t' && cells.count == 2 && kinds[CELL_EMPTY] == 1);
	const size_t demerit = 2 * kinds[CELL_TEXT];

	return bad ? 1 : 2 + (merit > demerit ? merit - demerit : 0);
}

/* Judges lines that commas divide best.  Where they are decimal marks, there is one column. */
static struct dialect judge_commas(const struct span *lines, size_t count)
{
	size_t pairs = 0, wholes = 0, others = 0, fractions = 0, rises = 0, falls = 0;
	double previous = NAN;

	for (size_t i = 0; i < count; i++) {
		const struct span line = span_trim(lines[i]);
		const bool comma = span_has(line, ',') && span_end(line)[-1] != ',';
		double value;

		/* Nobody writes -0, or pads only the later numbers of a row. */
		fractions += !span_has(line, '.') &&
		             (cell_matches(line, "*-0,*") ||
		              (cell_matches(line, "*,0[0-9]*") && !cell_matches(line, "0[0-9]*")));
		if (span_has(line, '.') ||
		    !cell_value(line, (struct cell_format){.mark = ','}, NAN, &value)) {
			others += comma && pairs > 0;
			continue;
		}
		pairs += comma;
		wholes += !span_has(line, ',');
		rises += trunc(value) > previous;
		falls += trunc(value) < previous;
		previous = trunc(value);
	}

	const size_t few = few_of(pairs + wholes);
	const bool first_counts = rises >= 8 && falls <= rises / 10;

	if (pairs <= few || others > few || first_counts)
		return (struct dialect){',', fractions > few ? DOUBT_FRACTIONS : DOUBT_NONE};
	return fractions > few / 2 || wholes > few ? (struct dialect){';', DOUBT_NONE}
	                                           : (struct dialect){',', DOUBT_PAIRS};
}

struct dialect dialect_find(const struct span *lines, size_t count,
                            const struct recording_request *request)
{
	struct dialect best = {0};
	size_t best_score = 0;

	for (const char *separator = dialect_separators; *separator != '\0'; separator++) {
		size_t score = 0;

		/* A header is least likely among the later lines. */
		for (size_t i = count / 2; i < count; i++)
			score += score_split(lines[i], *separator, request->decimal_comma);
		if (score > best_score) {
			best_score = score;
			best.separator = *separator;
		}
	}
	/* To ask for the second column is to say that there is one. */
	if (best.separator != ',' || (request->column != NULL && strcmp(request->column, "2") == 0))
		return best;
	return judge_commas(lines, count);
}

void dialect_vote(struct dialect_votes *votes, struct span cell)
{
	const double by_point = number_parse(cell, '.'), by_comma = number_parse(cell, ',');
	const bool comma = span_has(cell, ',');

	if (isnan(by_point) || isnan(by_comma))
		return;
	votes->numbers++;
	if (by_point != by_comma)
		votes->unsure[comma]++;
	else if (comma != span_has(cell, '.'))
		votes->sure[comma]++;
	else if (fabs(by_point) >= 10 && fabs(by_point) < 1000 && by_point != votes->previous)
		votes->hundreds++;
	votes->previous = by_point;
}

char dialect_mark(const struct dialect_votes *votes, struct dialect dialect, char neighbour,
                  const struct recording_request *request)
{
	const size_t few = few_of(votes->numbers);

	if (request->decimal_comma)
		return ',';
	if (votes->sure[0] > few || votes->sure[1] > few)
		return votes->sure[1] > votes->sure[0] ? ',' : '.';
	if (votes->hundreds <= few)
		return '\0';
	/* Among numbers such as 987, 1,023 is a thousand and more. */
	if (votes->unsure[0] != votes->unsure[1])
		return votes->unsure[1] > votes->unsure[0] ? '.' : ',';
	if (neighbour != '\0')
		return neighbour;
	return dialect.separator == ';' ? ',' : '.';
}
