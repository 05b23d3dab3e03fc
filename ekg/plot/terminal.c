#include "ekg/plot/terminal.h"

#include "ekg/plot/axis.h"
#include "term/ability.h"

#include <math.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum {
	margin_columns = 9, /* a value of up to eight columns, and the axis */
	least_columns = 20,
	most_columns = 400,
	text_rows = 4, /* two captions, the marks and the times */
	least_rows = 9,
	most_rows = 19,
	tick_columns = 12, /* at least, from one time to the next */
};

static const char red[] = "\033[31m";
static const char plain[] = "\033[0m";
static const char ectopic_mark[] = "▽";

struct canvas {
	size_t columns, rows;
	struct axis x, y; /* in dots */
	bool colour;
	bool dashed; /* how the pen draws; dashes are also red */
	double pen_x, pen_y;
	unsigned char dots[most_rows][most_columns];
	bool has_dash[most_rows][most_columns];
};

static void set_dot(struct canvas *canvas, size_t x, size_t y)
{
	/* Unicode numbers the dots of a pattern in this order. */
	static const unsigned char bits[4][2] = {
	    {0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}};

	if (canvas->dashed && x % 2 == 1)
		return;
	canvas->has_dash[y / 4][x / 2] |= canvas->dashed && canvas->dots[y / 4][x / 2] == 0;
	canvas->dots[y / 4][x / 2] |= bits[y % 4][x % 2];
}

static void draw_to(void *context, double seconds, double value, bool joined)
{
	struct canvas *const canvas = context;
	const double x = round(axis_place(&canvas->x, seconds));
	const double y = round(axis_place(&canvas->y, value));
	const double across = canvas->pen_x - x;
	const double down = canvas->pen_y - y;
	const size_t steps = joined ? (size_t)fmax(fabs(across), fabs(down)) : 0;

	set_dot(canvas, (size_t)x, (size_t)y);
	for (size_t i = 1; i < steps; i++)
		set_dot(canvas, (size_t)round(x + across * (double)i / (double)steps),
		        (size_t)round(y + down * (double)i / (double)steps));
	canvas->pen_x = x;
	canvas->pen_y = y;
}

static void start_panel(struct canvas *canvas, size_t rows, double low, double high)
{
	canvas->rows = rows;
	canvas->y = (struct axis){low, high, 4 * (double)rows - 1, 0};
	canvas->dashed = false;
	memset(canvas->dots, 0, sizeof canvas->dots);
	memset(canvas->has_dash, 0, sizeof canvas->has_dash);
}

static void print_scale(const struct canvas *canvas, size_t row)
{
	const double value = row == 0 ? canvas->y.high : canvas->y.low;

	if (row != 0 && row + 1 != canvas->rows)
		printf("%*s│", margin_columns - 1, "");
	else if (fabs(value) >= 100 && fabs(value) < 1e7)
		printf("%*.0f┤", margin_columns - 1, value);
	else
		printf("%*.*g┤", margin_columns - 1,
		       fabs(value) < 0.01 || fabs(value) >= 1e7 ? 2 : 3, value);
}

static void print_panel(const struct canvas *canvas)
{
	for (size_t row = 0; row < canvas->rows; row++) {
		size_t end = canvas->columns;
		bool in_red = false;

		print_scale(canvas, row);
		while (end > 0 && canvas->dots[row][end - 1] == 0)
			end--;
		for (size_t column = 0; column < end; column++) {
			const unsigned dots = canvas->dots[row][column];

			if (canvas->colour && canvas->has_dash[row][column] != in_red) {
				in_red = !in_red;
				fputs(in_red ? red : plain, stdout);
			}
			if (dots == 0)
				putchar(' ');
			else /* U+2800 plus the dots, in UTF-8 */
				printf("\xe2%c%c", 0xa0 | dots >> 6, 0x80 | (dots & 0x3f));
		}
		printf("%s\n", in_red ? plain : "");
	}
}

static size_t column_at(const struct canvas *canvas, double seconds)
{
	return (size_t)round(axis_place(&canvas->x, seconds)) / 2;
}

static void print_marks(const struct canvas *canvas, const struct strip *strip)
{
	const char *marks[most_columns] = {0};
	size_t end = canvas->columns;
	double from;
	double to;

	for (size_t bin = 0; series_next_run(&strip->unreadable, &bin, &from, &to);)
		for (size_t column = column_at(canvas, from); column <= column_at(canvas, to);
		     column++)
			marks[column] = "░";
	for (const struct series_bin *beat = strip->beats.bins;
	     beat < strip->beats.bins + series_bins; beat++) {
		const char **const mark = &marks[column_at(canvas, beat->seconds)];

		/* Where beats share a column, an ectopic one shows. */
		if (beat->count > 0 && *mark != ectopic_mark)
			*mark = beat->high > 0 ? ectopic_mark : "▼";
	}
	while (end > 0 && marks[end - 1] == NULL)
		end--;
	printf("%*s%s", margin_columns, "", canvas->colour ? red : "");
	for (size_t column = 0; column < end; column++)
		fputs(marks[column] != NULL ? marks[column] : " ", stdout);
	printf("%s\n", canvas->colour ? plain : "");
}

static void print_times(const struct canvas *canvas)
{
	const double step =
	    axis_step((canvas->x.high - canvas->x.low) * tick_columns / (double)canvas->columns);
	double tick = ceil(canvas->x.low / step);

	printf("%*s└", margin_columns - 1, "");
	for (size_t column = 0; column < canvas->columns; column++) {
		const bool due =
		    tick * step <= canvas->x.high && column >= column_at(canvas, tick * step);
		char text[32];

		fputs(due ? "┴" : "─", stdout);
		if (!due)
			continue;

		const size_t width = (size_t)snprintf(text, sizeof text, "%.7g s", tick++ * step);

		if (column + width < canvas->columns) {
			fputs(text, stdout);
			column += width;
		}
	}
	putchar('\n');
}

void plot_on_terminal(const struct analysis *analysis, size_t rows_above)
{
	const struct strip *const strip = analysis->strip;
	const char *const unit = analysis->scan.recording.unit;
	const struct term_size size = term_window_size(STDOUT_FILENO);
	const double room =
	    isatty(STDOUT_FILENO) ? (double)size.rows - (double)rows_above - 1 : most_rows;
	const size_t columns =
	    (size_t)fmin(fmax((double)size.columns, least_columns) - margin_columns, most_columns);
	struct canvas canvas = {
	    .columns = columns,
	    .x = {strip->from_seconds, strip->to_seconds, 0, 2 * (double)columns - 1},
	    .colour = term_can_colour(STDOUT_FILENO),
	};
	const struct series_bin trace = strip_range(strip);
	const size_t rows = (size_t)fmin(fmax(room, least_rows), most_rows) - text_rows;
	const size_t score_rows = rows < 12 ? 2 : 3;

	printf("ECG%s%s: ▼ beat%s%s\n", unit != NULL ? " in " : "", unit != NULL ? unit : "",
	       series_total(&strip->beats).high > 0 ? ", ▽ ectopic" : "",
	       series_total(&strip->unreadable).count > 0 ? ", ░ unreadable" : "");
	print_marks(&canvas, strip);
	start_panel(&canvas, rows - score_rows, trace.low, trace.high);
	series_trace(&strip->trace, 1 / strip->rate_hz, draw_to, &canvas);
	print_panel(&canvas);

	fputs("Detection score: ⠂⠂⠂ threshold\n", stdout);
	start_panel(&canvas, score_rows, 0, 1);
	series_trace(&strip->score, STRIP_POINT_SECONDS, draw_to, &canvas);
	canvas.dashed = true;
	series_trace(&strip->threshold, INFINITY, draw_to, &canvas);
	print_panel(&canvas);
	print_times(&canvas);
}
