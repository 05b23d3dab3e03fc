#include "ekg/read/text/text.h"

#include "ekg/read/rr/layout.h"
#include "ekg/read/text/header.h"
#include "ekg/read/text/nested.h"
#include "ekg/read/text/rows.h"

/* What is known of a text, in the order in which the steps find it. */
struct text {
	struct table table;
	struct names names;
	struct stated_rate stated;
	struct columns columns;
	struct timing timing;
	bool pairs; /* two columns are the parts of one number */
	struct signal signals[cell_most_columns];
	struct rows rows;
};

static bool matches(struct source *source, const char *path)
{
	(void)source;
	(void)path;
	return true;
}

/* A list of intervals would pass for samples.  A user who gives a rate says that it is none. */
static bool check_for_list(struct reading *reading)
{
	const enum rr_guess guess =
	    reading->request->rate_hz == 0 ? rr_layout_guess(reading->source) : RR_GUESS_NO;

	reading->facts.may_be_list = guess == RR_GUESS_MAYBE;
	return guess != RR_GUESS_SURE ||
	       error_set(reading->error, 0, "this is a list of RR intervals; --rr reads it");
}

static bool open_text(struct reading *reading)
{
	struct text *const text = reading->state;
	struct table *const table = &text->table;
	struct columns *const columns = &text->columns;
	const struct recording_request *const request = reading->request;

	source_skip_bom(reading->source);
	columns->table = table;
	if (!nested_check_json(reading->source, reading->error) || !check_for_list(reading) ||
	    !table_start(table, reading->source, request, reading->error) ||
	    !header_find(table, &columns->header, &reading->warnings) ||
	    !names_find(table, columns->header, request, &text->names))
		return false;
	text->stated = rate_find(table, columns->header);
	if (text->stated.best.clarity != STATEMENT_UNRELATED)
		reading->facts.may_be_list = false;
	columns_study(columns, &text->names, rate_is_sure(&text->stated) ? text->stated.best.hz : 0,
	              request);
	if (table->status == SOURCE_FAILED ||
	    !timing_find(columns, &text->stated, reading, &text->timing))
		return false;
	text->pairs = layout_joins_pairs(columns, text->names.count, reading);
	if (text->pairs)
		text->signals[0] =
		    (struct signal){.kind = SIGNAL_SAMPLES, .rate_hz = text->timing.rate_hz};
	else
		layout_list(columns, text->timing.rate_hz, text->signals);
	reading->signals =
	    (struct signals){text->signals, text->pairs ? 1 : columns->count, "column"};
	return true;
}

static size_t preview(struct reading *reading, size_t index, double *samples, size_t count)
{
	const struct text *const text = reading->state;

	return columns_preview(&text->columns, index, samples, count);
}

static bool start(struct reading *reading, size_t index)
{
	struct text *const text = reading->state;
	const struct columns *const columns = &text->columns;
	struct rows *const rows = &text->rows;

	rows->reading = reading;
	rows->table = &text->table;
	rows->next_line = columns->header;
	rows->layout =
	    text->pairs ? layout_of_pairs() : layout_of_column(columns, text->names.count, index);
	rows->timing = &text->timing;
	joins_start(&rows->joins, &text->table, columns->header, columns->rows, &text->stated);
	return rows_start(rows);
}

static enum source_status read_block(struct reading *reading, struct block *block)
{
	struct text *const text = reading->state;

	return rows_read(&text->rows, block);
}

static void close_text(struct reading *reading)
{
	struct text *const text = reading->state;

	rows_free(&text->rows);
}

const struct format text_format = {.state_bytes = sizeof(struct text),
                                   .matches = matches,
                                   .open = open_text,
                                   .preview = preview,
                                   .start = start,
                                   .read = read_block,
                                   .close = close_text};
