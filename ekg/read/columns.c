#include "ekg/read/columns.h"

#include "ekg/read/names.h"
#include "ekg/read/number.h"

#include <math.h>
#include <stdlib.h>

static const char time_words[] =
    "*time* t ts *stamp* clock elapsed zeit* uhrzeit tiempo temps tempo czas tijd";
static const char counter_words[] = "*sample* *index* idx *count* *seq* packet* frame* n no nr id";

/* Fewer rises, with no name to go by, may be a battery charging or a count of events. */
static const size_t least_unnamed_rises = 8;

/* Unix time passed this many seconds in 2001. */
static const double least_epoch = 1e9;

struct profile {
	struct number_votes votes;
	size_t values;
	size_t rises, rises_by_one, falls;
	double previous;
	size_t levels;   /* distinct values, counted up to three */
	double level[2]; /* the first two of them */
};

bool column_read(struct column_reader *reader, const struct cells *cells, double *value)
{
	const struct span cell = cell_at(cells, reader->index);

	if (!reader->clock || cell.length == 0)
		return cell_number(cell, &reader->mark, value);
	if (!cell_clock(cell, reader->previous, value))
		return false;
	reader->previous = *value;
	return true;
}

static void find_marks(struct lines rows, const struct dialect *dialect, bool decimal_comma,
                       struct profile *profiles, struct columns *columns)
{
	char usual = dialect->separator == ';' ? ',' : '.';
	struct cells cells;

	for (size_t i = 0; i < rows.count; i++)
		if (dialect_split_row(dialect, rows.items[i], &cells))
			for (size_t j = 0; j < dialect->width; j++)
				number_vote(&profiles[j].votes, cell_at(&cells, j));
	for (size_t j = 0; j < dialect->width; j++)
		usual = number_mark(&profiles[j].votes, usual);
	for (size_t j = 0; j < dialect->width; j++) {
		columns->readers[j] =
		    (struct column_reader){j, dialect->kinds[j] == CELL_CLOCK,
		                           number_mark(&profiles[j].votes, usual), NAN};
		if (decimal_comma)
			columns->readers[j].mark = ',';
	}
}

static void profile_add(struct profile *profile, double value)
{
	if (profile->values++ > 0) {
		profile->rises += value > profile->previous;
		profile->rises_by_one += value == profile->previous + 1;
		profile->falls += value < profile->previous;
	}
	profile->previous = value;
	for (size_t i = 0; i < profile->levels && i < 2; i++)
		if (profile->level[i] == value)
			return;
	if (profile->levels < 2)
		profile->level[profile->levels] = value;
	profile->levels += profile->levels < 3;
}

static void profile_rows(struct lines rows, const struct dialect *dialect, struct profile *profiles,
                         struct columns *columns)
{
	struct cells cells;

	for (size_t i = 0; i < rows.count; i++) {
		if (!dialect_split_row(dialect, rows.items[i], &cells))
			continue;
		columns->rows++;
		for (size_t j = 0; j < dialect->width; j++) {
			double value;

			if (column_read(&columns->readers[j], &cells, &value) && !isnan(value))
				profile_add(&profiles[j], value);
		}
	}
	for (size_t j = 0; j < dialect->width; j++)
		columns->readers[j].previous = NAN;
}

bool columns_claims_time(const struct columns *columns, size_t index)
{
	return columns->readers[index].clock ||
	       label_says(&columns->choices[index].label, time_words);
}

static enum column_role find_role(const struct profile *profile, const struct columns *columns,
                                  size_t index)
{
	const struct label *const label = &columns->choices[index].label;
	const bool has_unit = columns->readers[index].clock || label_time(label) != NULL;
	const bool named = has_unit || columns_claims_time(columns, index);
	const bool epoch = profile->previous > least_epoch && profile->falls == 0;
	const bool rising = profile->rises > 0 && profile->falls <= profile->rises / 10;
	const bool by_one = profile->rises > 0 && 10 * profile->rises_by_one >= 9 * profile->rises;
	const bool each_row = 10 * (profile->rises + 1) >= 9 * profile->values;
	/* Milliseconds step by one and now and then by two, at a rate just under 1000 Hz. */
	const bool skips = 100 * profile->rises_by_one < 99 * profile->rises;

	if (rising && (has_unit || (named && skips)))
		return COLUMN_TIME;
	if (by_one && each_row)
		return profile->falls <= profile->values / 200 ? COLUMN_INDEX : COLUMN_COUNTER;
	if (rising && (named || epoch))
		return COLUMN_TIME;
	if (by_one && 2 * profile->rises > profile->values && profile->levels > 2)
		return COLUMN_COUNTER;
	/* A slow ECG on a steep baseline rises most of the time, but falls in every beat. */
	if (profile->falls > profile->rises / 100 || profile->rises < least_unnamed_rises)
		return COLUMN_VALUES;
	return by_one || label_says(label, counter_words) ? COLUMN_COUNTER : COLUMN_TIME;
}

static enum choice_fitness find_fitness(const struct profile *profile, enum cell_kind kind,
                                        enum column_role role)
{
	if (kind == CELL_TEXT || kind == CELL_CLOCK)
		return CHOICE_NO_SAMPLES;
	if (role != COLUMN_VALUES)
		return CHOICE_TIME;
	return profile->levels > 2 ? CHOICE_LIVELY : CHOICE_STEADY;
}

/* R writes no name above the row numbers that it puts first. */
static void name_all_but_index(struct lines preamble, struct dialect dialect,
                               struct columns *columns)
{
	if (columns->names == 0 && dialect.width > 1 && columns->roles[0] == COLUMN_INDEX &&
	    dialect.separator != ',') {
		dialect.width--;
		if (names_find(preamble, &dialect, columns->choices) > 0) {
			for (size_t j = dialect.width; j > 0; j--)
				columns->choices[j].label = columns->choices[j - 1].label;
			columns->choices[0].label = (struct label){0};
		}
	}
}

bool columns_study(struct lines lines, const struct dialect *dialect, bool decimal_comma,
                   struct columns *columns)
{
	const struct lines preamble = {lines.items, dialect->first};
	const struct lines rows = {lines.items + dialect->first, lines.count - dialect->first};
	struct profile *const profiles = calloc(dialect->width, sizeof *profiles);

	if (profiles == NULL)
		return false;
	columns->rows = 0;
	columns->names = names_find(preamble, dialect, columns->choices);
	find_marks(rows, dialect, decimal_comma, profiles, columns);
	profile_rows(rows, dialect, profiles, columns);
	for (size_t j = 0; j < dialect->width; j++) {
		columns->roles[j] = find_role(&profiles[j], columns, j);
		columns->choices[j].fitness =
		    find_fitness(&profiles[j], dialect->kinds[j], columns->roles[j]);
	}
	name_all_but_index(preamble, *dialect, columns);
	free(profiles);
	return true;
}
