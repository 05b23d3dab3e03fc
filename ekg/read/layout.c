#include "ekg/read/layout.h"

#include "ekg/read/names.h"
#include "ekg/read/number.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Enough for a beat and a good rate, yet the first beat of a live pipe is on time. */
static const double look_ahead_seconds = 3;

/* Three seconds at the highest rate, and a long header. */
enum { most_lines = 40000 };

/* A doubt that so many lively rows leave is there to stay. */
static const size_t doubt_rows = 2000;

/* No wave of an ECG rises for so many rows at the default rate. */
static const size_t least_ramp_rows = 100;

/* One look at the start of the text. */
struct survey {
	struct span items[most_lines];
	struct lines lines;
	bool cut;  /* the last line is incomplete */
	bool full; /* the look has reached its limit */
	bool last; /* there will be no longer look */
	struct dialect dialect;
	struct columns columns;
	bool settled; /* a longer look would change nothing */
};

static void split_lines(struct span text, bool ended, struct survey *survey)
{
	const char *const end = text.text + text.length;
	const char *at = text.text;
	size_t count = 0;

	survey->cut = false;
	while (at < end && count < most_lines) {
		const char *const start = at;

		while (at < end && *at != '\n' && *at != '\r')
			at++;
		survey->items[count++] = (struct span){start, (size_t)(at - start)};
		survey->cut = at == end && !ended;
		if (at < end)
			at += end - at > 1 && at[0] == '\r' && at[1] == '\n' ? 2 : 1;
	}
	survey->lines = (struct lines){survey->items, count};
	survey->full = count == most_lines || text.length == layout_most_bytes;
	survey->last = ended || survey->full;
}

static bool refuse_without_samples(const struct survey *survey, struct error *error)
{
	size_t count = survey->lines.count;
	char limit[64] = "";

	if (count == 1 && survey->full)
		return error_set(error, 1, "the line is longer than the limit of %d bytes",
		                 layout_most_bytes);
	if (survey->full)
		snprintf(limit, sizeof limit, " within the limit of %d lines and %d bytes",
		         most_lines, layout_most_bytes);
	while (count > 0 && cell_line_is_idle(survey->items[count - 1]))
		count--;
	if (count == 0)
		return error_set(error, 0, "no heartbeat found: there are no samples%s", limit);
	return error_set(
	    error, count, "no heartbeat found: there are no samples%s; '%.*s' has no plain number",
	    limit, cell_shown_length(survey->items[count - 1]), survey->items[count - 1].text);
}

static bool plan_one_line(const struct survey *survey, struct feed *feed, struct stated_rate stated,
                          struct layout *layout)
{
	const struct choice only = {.fitness = CHOICE_LIVELY};
	struct number_votes votes = {0};
	struct cells cells;

	cell_split(survey->items[survey->dialect.first], layout->separator, &cells);
	for (size_t i = 0; i < cells.count; i++)
		number_vote(&votes, cells.items[i]);
	layout->one_line = true;
	layout->signal.mark = number_mark(&votes, feed->request->decimal_comma ? ',' : '.');
	layout->timing = timing_stated(stated);
	return choice_make((struct choices){&only, 1, "column"}, feed->request->column,
	                   &layout->signal.index, feed->error);
}

/* Two names settle it, but "ECG, mV" is one.  So do a time, and a part that changes no beat. */
static bool settles_comma(const struct choice *two, size_t chosen)
{
	const bool unit_apart = label_voltage(&two[1].label) != NULL && chosen == 0 &&
	                        label_voltage(&two[0].label) == NULL &&
	                        !label_is_ecg(&two[1].label);

	return (label_is_ecg(&two[chosen].label) && !unit_apart) ||
	       two[1].fitness != CHOICE_LIVELY || two[0].fitness == CHOICE_TIME;
}

static bool choose_column(const struct survey *survey, struct feed *feed, size_t *chosen)
{
	const struct choices choices = {survey->columns.choices, survey->dialect.width, "column"};
	const char *const wanted = feed->request->column;

	*chosen = 0;
	if (choices.count == 1 && wanted == NULL && survey->columns.rows > least_ramp_rows &&
	    choices.items[0].fitness == CHOICE_TIME)
		return error_set(feed->error, 0,
		                 "no heartbeat found: the only column with numbers just counts up");

	const bool made = (choices.count == 1 && wanted == NULL) ||
	                  choice_make(choices, wanted, chosen, feed->error);

	if (survey->dialect.may_be_decimal && choices.count == 2 && wanted == NULL &&
	    !(made && settles_comma(choices.items, *chosen))) {
		const struct span line = survey->items[survey->dialect.first];

		return error_set(feed->error, survey->dialect.first + 1,
		                 "'%.*s' may be two columns, or one number with a decimal comma; "
		                 "give -c 1, -c 2 or --decimal-comma",
		                 cell_shown_length(line), line.text);
	}
	if (wanted == NULL && survey->columns.names == 0 &&
	    names_fall_short(survey->lines, &survey->dialect))
		return error_set(
		    feed->error, survey->dialect.first,
		    "the header has too few names for %zu columns; save decimal commas "
		    "with another separator, or choose a column with -c",
		    choices.count);
	if (made)
		choice_describe(choices, *chosen, feed->recording);
	return made;
}

static void count_cells(const struct survey *survey, struct layout *layout)
{
	const struct dialect *const dialect = &survey->dialect;
	size_t least = dialect->width;

	while (least > layout->signal.index + 1 && dialect->kinds[least - 1] != CELL_NUMBER)
		least--;
	layout->least_cells = least;
	layout->most_cells =
	    survey->columns.names > dialect->width ? survey->columns.names : dialect->width;
}

/* Finds the tag that most rows have before the sample, by Boyer and Moore's majority vote. */
static void find_tag(const struct dialect *dialect, struct lines rows, struct layout *layout)
{
	struct span tag = {"", 0};
	size_t lead = 0;
	struct cells cells;

	if (layout->signal.index == 0 || dialect->kinds[layout->signal.index - 1] != CELL_TEXT)
		return;
	for (size_t i = 0; i < rows.count; i++) {
		if (!dialect_split_row(dialect, rows.items[i], &cells))
			continue;

		const struct span cell = cell_at(&cells, layout->signal.index - 1);

		if (lead == 0)
			tag = cell;
		lead = span_equals(cell, tag) ? lead + 1 : lead - 1;
	}

	const struct label label = label_make(tag, (struct span){"", 0});

	if (tag.length > 0 && tag.length < sizeof label.name &&
	    (tag.text[tag.length - 1] == ':' || label_is_ecg(&label)))
		layout->tag = label;
}

/* Whether a column at the end is named as the ECG, but has been empty so far. */
static bool is_ecg_to_come(const struct survey *survey, size_t chosen)
{
	const struct columns *const columns = &survey->columns;

	for (size_t j = survey->dialect.width; j < columns->names && j < cell_most_columns; j++)
		if (label_is_ecg(&columns->choices[j].label))
			return !label_is_ecg(&columns->choices[chosen].label);
	return false;
}

/* A flat start such as 0 hides which decimal mark will follow. */
static void leave_mark_open(struct span row, struct layout *layout)
{
	layout->signal.mark = '\0';
	if (layout->separator == ',' && layout->most_cells == 1 &&
	    memchr(row.text, ',', row.length) == NULL)
		layout->separator = ';';
}

static bool plan_table(struct survey *survey, struct feed *feed, struct stated_rate stated,
                       struct layout *layout)
{
	const struct columns *const columns = &survey->columns;
	const size_t first = survey->dialect.first;
	struct timing_evidence evidence = {
	    .rows = {survey->items + first, survey->lines.count - survey->cut - first},
	    .dialect = &survey->dialect,
	    .columns = columns,
	    .stated = stated,
	    .overridden = feed->request->rate_hz != 0,
	};

	if (!choose_column(survey, feed, &evidence.signal)) {
		for (size_t j = 0; j < survey->dialect.width; j++)
			if (columns->choices[j].fitness == CHOICE_LIVELY)
				survey->settled = columns->rows >= doubt_rows;
		return false;
	}
	if (!timing_find(&evidence, &layout->timing, feed->error))
		return false;
	layout->signal = columns->readers[evidence.signal];
	count_cells(survey, layout);
	find_tag(&survey->dialect, evidence.rows, layout);
	if (columns->choices[evidence.signal].fitness == CHOICE_STEADY &&
	    columns->rows > least_ramp_rows && !feed->request->decimal_comma)
		leave_mark_open(survey->items[first], layout);

	const double rate_hz = feed_rate(feed->request, layout->timing.rate_hz);

	survey->settled =
	    !is_ecg_to_come(survey, evidence.signal) &&
	    (double)columns->rows >= look_ahead_seconds * rate_hz &&
	    (layout->timing.kind != TIMING_STAMPS || layout->timing.cadence.ticks >= 3);
	return true;
}

static bool plan(struct survey *survey, struct feed *feed, struct layout *layout)
{
	const struct recording_request *const request = feed->request;
	struct dialect *const dialect = &survey->dialect;
	struct stated_rate stated = {0};

	survey->settled = false;
	if (!dialect_find(survey->lines, survey->cut, request, dialect)) {
		dialect->first = 0;
		return refuse_without_samples(survey, feed->error);
	}

	const struct lines complete = {survey->items, survey->lines.count - survey->cut};

	*layout = (struct layout){.separator = dialect->separator};
	*feed->recording = (struct recording){0};
	if (request->rate_hz == 0 && !preamble_rate(survey->lines, dialect, &stated, feed->error))
		return false;
	if (dialect->one_line) {
		survey->settled = true;
		return plan_one_line(survey, feed, stated, layout);
	}
	if (!columns_study(complete, dialect, request->decimal_comma, &survey->columns)) {
		survey->settled = true;
		return error_no_memory(feed->error);
	}
	if (survey->last && survey->columns.rows == 1 && dialect->width > 2)
		return plan_one_line(survey, feed, stated, layout);
	return plan_table(survey, feed, stated, layout);
}

/* Text has no control bytes but for its spacing, bar the odd one that a serial line drops in. */
static bool is_binary(struct span text)
{
	size_t controls = 0;

	for (size_t i = 0; i < text.length; i++)
		controls += (unsigned char)text.text[i] < '\t' || text.text[i] == '\377';
	return controls > 8 + text.length / 64;
}

static bool survey_until_settled(struct source *source, struct feed *feed, struct survey *survey,
                                 struct layout *layout)
{
	for (size_t wanted = 512;;) {
		const size_t available = source_fill(source, wanted);
		const struct span text = {source->next, available < wanted ? available : wanted};

		if (!source_check(source, feed->error))
			return false;
		split_lines(text, available < wanted, survey);

		const bool planned = plan(survey, feed, layout);

		if (!planned && survey->last && is_binary(text))
			return error_set(
			    feed->error, 0,
			    "this is not UTF-8 text or EDF; for a WFDB record, give its .hea file");
		if (survey->last || survey->settled)
			return planned;

		/* Small steps keep a live pipe on time, and growing ones keep the work linear. */
		const size_t header =
		    (size_t)(survey->items[survey->dialect.first].text - text.text);

		wanted += 64 + (wanted - header) / 4 + header / 16;
		if (wanted > layout_most_bytes)
			wanted = layout_most_bytes;
	}
}

bool layout_find(struct source *source, struct feed *feed, struct layout *layout)
{
	struct survey *const survey = calloc(1, sizeof *survey);

	if (survey == NULL)
		return error_no_memory(feed->error);
	source_skip_bom(source);

	const bool found = survey_until_settled(source, feed, survey, layout);

	if (found) {
		const size_t first = survey->dialect.first;

		if (feed->recording->unit == NULL && feed->recording->signal[0] == '\0')
			feed->recording->unit = preamble_unit((struct lines){survey->items, first});
		if (survey->dialect.stray_line > 0)
			feed_warn(
			    feed, survey->dialect.stray_line,
			    "text follows, so this is taken for part of the header, not for a sample");
		source->next = survey->items[first].text;
		source->line = first;
	}
	free(survey);
	return found;
}
