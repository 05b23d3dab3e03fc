#include "ekg/read/text/dialect.h"

#include "ekg/read/number.h"

#include <math.h>

/* The first wins a tie.  A comma is first so that a stray 12,5 among whole numbers is noticed. */
const char dialect_separators[] = ",;\t| ";

/* So many odd ones among so many lines or numbers are junk, and prove nothing. */
static size_t few_of(size_t count)
{
	return 2 + count / 50;
}

/* Whether it has a clock time with hours, which no time and sample would pass for. */
static bool has_full_clock(struct span text)
{
	return cell_matches(text, "*[0-9]:[0-5][0-9]:[0-5][0-9]*");
}

/*
 * Divides a cell at its colons into at most `room` parts, and returns how many.  That is one unless
 * numbers follow a number, a clock time or a tag.
 */
static size_t divide(struct span cell, struct span *parts, size_t room)
{
	const char *end = span_end(cell);

	parts[0] = cell;
	while (end > cell.text && end[-1] != ':' && end[-1] != '=')
		end--;
	if (end <= cell.text + 1 || room < 2)
		return 1;

	const struct span key = span_trim(span_between(cell.text, end - 1));
	const struct span value = span_trim(span_between(end, span_end(cell)));

	if ((value.length > 0 && cell_kind(value) != CELL_NUMBER) ||
	    (span_has(key, ':') && has_full_clock(cell) &&
	     (!has_full_clock(key) || cell_kind(cell) == CELL_CLOCK)))
		return 1;

	const size_t count = divide(key, parts, room - 1);

	if (count == 1 && cell_kind(key) == CELL_TEXT) {
		const bool tag = !span_has(key, ':');

		parts[0] = tag ? span_between(cell.text, end) : cell;
		if (!tag)
			return 1;
	}
	parts[count] = value;
	return count + (value.length > 0);
}

struct cells dialect_split(struct dialect dialect, struct span line, struct span room[cell_room])
{
	if (!dialect.colons)
		return cell_split(line, dialect.separator, room);

	struct span whole[cell_room];
	const struct cells cells = cell_split(line, dialect.separator, whole);
	size_t count = 0;

	for (size_t i = 0; i < cells.count && count < cell_room; i++)
		count += divide(cells.items[i], room + count, cell_room - count);
	return (struct cells){room, count};
}

/* Whether colons are left in cells that are no clock times, or in all that there is. */
static bool needs_colons(struct cells cells)
{
	for (size_t i = 0; i < cells.count; i++)
		if ((span_has(cells.items[i], ':') || span_has(cells.items[i], '=')) &&
		    (cells.count == 1 || cell_kind(cells.items[i]) == CELL_TEXT))
			return true;
	return false;
}

/* Counts the cells of each kind.  Words of a date, as in "14 Mar 2024 10:00:00", count for none. */
static void count_kinds(struct cells cells, char separator, size_t kinds[CELL_KINDS])
{
	for (size_t i = 0; i < cells.count; i++) {
		const enum cell_kind kind = cell_kind(cells.items[i]);

		if (separator == ' ' && kinds[CELL_TEXT] > 0 && kinds[CELL_CLOCK] == 0 &&
		    has_full_clock(cells.items[i]))
			kinds[CELL_TEXT] = kinds[CELL_NUMBER] = 0;
		kinds[kind]++;
	}
}

/* High for many numbers and little text, and 0 without a number. */
static size_t score_split(struct span line, struct dialect dialect, bool decimal_comma)
{
	const char separator = dialect.separator;
	size_t kinds[CELL_KINDS] = {0};
	/* Commas with a space after them may separate numbers with decimal commas: 0,5, 1,25. */
	bool bad = separator == ',' && !span_has(line, '.') && cell_matches(line, "*[0-9], *") &&
	           cell_matches(line, "*[0-9],[0-9]*");
	struct span room[cell_room];
	struct cells cells = cell_split(line, separator, room);

	if (separator == ',' && decimal_comma && !span_has(line, '"'))
		return 0;
	if (dialect.colons && needs_colons(cells))
		cells = dialect_split(dialect, line, room);
	count_kinds(cells, separator, kinds);
	/* These are seldom anything but separators, so none should be left in a cell. */
	for (size_t i = 0; i < cells.count; i++) {
		span_take_until(&room[i], ";\t|");
		bad = bad || room[i].length > 0;
	}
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
		return (struct dialect){',',
		                        .doubt = fractions > few ? DOUBT_FRACTIONS : DOUBT_NONE};
	return fractions > few / 2 || wholes > few ? (struct dialect){';', .doubt = DOUBT_NONE}
	                                           : (struct dialect){',', .doubt = DOUBT_PAIRS};
}

struct dialect dialect_find(const struct span *lines, size_t count,
                            const struct recording_request *request)
{
	struct dialect best = {0};
	size_t best_score = 0;

	for (int colons = 0; colons <= 1; colons++) {
		for (const char *separator = dialect_separators; *separator != '\0'; separator++) {
			const struct dialect tried = {*separator, colons, DOUBT_NONE};
			size_t score = 0;

			/* A header is least likely among the later lines. */
			for (size_t i = count / 2; i < count; i++)
				score += score_split(lines[i], tried, request->decimal_comma);
			/* A few lines of junk, such as "HR:70", do not call for colons. */
			if (score > best_score + (colons && !best.colons ? count / 4 : 0)) {
				best_score = score;
				best = tried;
			}
		}
	}
	/* To ask for the second column is to say that there is one. */
	if (best.separator != ',' || best.colons ||
	    (request->column != NULL && strcmp(request->column, "2") == 0))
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
