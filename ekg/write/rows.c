#include "ekg/write/rows.h"

#include "cli/cli.h"
#include "ekg/write/escape.h"
#include "ekg/write/figures.h"
#include "text/utf8.h"

#include <errno.h>
#include <inttypes.h>
#include <math.h>

/* Memory must not grow with the recording, so once this is full, rows go out even in doubt. */
static char held[1 << 20];

/* More than a row has, with every byte of the longest path spelled out. */
static const size_t row_bytes = (size_t)1 << 16;

static const char *const event_names[] = {[EVENT_PAUSE] = "pause",
                                          [EVENT_RUN] = "run",
                                          [EVENT_UNREADABLE] = "unreadable",
                                          [EVENT_SLOWEST] = "slowest",
                                          [EVENT_FASTEST] = "fastest"};

static void write_heading(const struct rows *rows)
{
	const char *const file = rows->several ? "\tfile" : "";

	if (rows->kind == ROWS_INTERVALS)
		printf("time_s\trr_ms\tbeat\tnn%s\n", file);
	else if (rows->kind == ROWS_EVENTS)
		printf("start_s\tend_s\tevent\tbeats%s\n", file);
	else if (rows->kind == ROWS_WINDOWS)
		figures_write_heading(stdout);
}

static void stop_holding(struct rows *rows, bool accepted)
{
	if (rows->stream == stdout)
		return;

	const size_t held_bytes = (size_t)ftell(rows->stream);

	fclose(rows->stream);
	if (accepted && !rows->headed)
		write_heading(rows);
	if (accepted)
		fwrite(held, 1, held_bytes, stdout);
	rows->headed = rows->headed || accepted;
	rows->stream = stdout;
}

static void wait_for_input(void *context, bool in_doubt)
{
	struct rows *const rows = context;

	if (!in_doubt && rows->stream != stdout && ftell(rows->stream) > 0)
		stop_holding(rows, true);
	cli_flush();
}

/* The stream for the next row. */
static FILE *begin_row(struct rows *rows)
{
	if (rows->stream != stdout && (size_t)ftell(rows->stream) > sizeof held - row_bytes)
		stop_holding(rows, true);
	return rows->stream;
}

static void end_row(const struct rows *rows)
{
	if (rows->several) {
		putc('\t', rows->stream);
		if (rows->kind == ROWS_BEATS)
			utf8_print_safely(span_of(rows->analysis->path), rows->stream);
		else
			escape_write_cell(rows->analysis->path, "./", rows->stream);
	}
	putc('\n', rows->stream);
}

/* In whole numbers, because %f would take a tenth of the time that a day's signal does. */
static void write_time(uint64_t tenths_of_ms, FILE *stream)
{
	fprintf(stream, "%" PRIu64 ".%04" PRIu64, tenths_of_ms / 10000, tenths_of_ms % 10000);
}

static uint64_t microseconds(double seconds)
{
	return (uint64_t)llround(fmax(seconds, 0) * 1e6);
}

static void write_beat(void *context, const struct beat *beat)
{
	struct rows *const rows = context;
	FILE *const stream = begin_row(rows);

	write_time((microseconds(beat->seconds) + 50) / 100, stream);
	if (rows->kind == ROWS_INTERVALS) {
		if (isnan(beat->interval))
			fputs("\tNA", stream);
		else
			fprintf(stream, "\t%.3f", 1000 * beat->interval);
		fprintf(stream, "\t%s\t%d", beat->ectopic ? "ectopic" : "normal", beat->normal);
	}
	end_row(rows);
}

/* The times are rounded outwards, so that as --start and --end they take in both its beats. */
static void write_event(void *context, const struct event *event)
{
	struct rows *const rows = context;
	FILE *const stream = begin_row(rows);
	const uint64_t margin = event->kind == EVENT_UNREADABLE ? 99 : 100;

	write_time(microseconds(event->from_seconds) / 100, stream);
	putc('\t', stream);
	write_time((microseconds(event->to_seconds) + margin) / 100, stream);
	fprintf(stream, "\t%s\t%" PRIu64, event_names[event->kind], event->beats);
	end_row(rows);
}

static void write_window(void *context, const struct stretch *window)
{
	struct rows *const rows = context;

	if (rows->kind == ROWS_JSON_WINDOWS)
		figures_write_json(rows->analysis, window, begin_row(rows));
	else
		figures_write_row(rows->analysis, window, begin_row(rows));
}

void rows_begin(struct rows *rows, struct analysis *analysis)
{
	struct analysis_listener *const listener = &analysis->listener;

	rows->analysis = analysis;
	rows->stream = fmemopen(held, sizeof held, "w");
	if (rows->stream == NULL)
		cli_fail("%s", strerror(errno));
	*listener = (struct analysis_listener){.wait = wait_for_input, .context = rows};
	if (rows->kind == ROWS_BEATS || rows->kind == ROWS_INTERVALS)
		listener->beat = write_beat;
	else if (rows->kind == ROWS_EVENTS)
		listener->event = write_event;
	else
		listener->window = write_window;
}

void rows_end(struct rows *rows, bool accepted)
{
	stop_holding(rows, accepted);
	rows->analysis = NULL;
}
