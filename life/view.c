#include "view.h"

#include <inttypes.h>
#include <stdarg.h>
#include <sys/param.h>

struct pen {
	struct term_screen *screen;
	size_t row;
	size_t column;
};

/* Adds an item to the status, on a further line if this one is too short for it. */
__attribute__((format(printf, 2, 3))) static void add_item(struct pen *pen, const char *format, ...)
{
	const size_t gap = 2;
	char text[80];
	va_list arguments;

	va_start(arguments, format);

	const size_t length = (size_t)vsnprintf(text, sizeof text, format, arguments);

	va_end(arguments);
	if (pen->column > 0 && pen->column + length > pen->screen->size.columns)
		*pen = (struct pen){pen->screen, pen->row + 1, 0};
	pen->column = term_screen_put(pen->screen, pen->row, pen->column, TERM_PLAIN, text) + gap;
}

/* Returns the lines that it took. */
static size_t draw_status(const struct view *view, const struct run *run,
                          struct term_screen *screen)
{
	const uint64_t population = board_population(&run->board);
	struct pen pen = {screen, 0, 0};

	add_item(&pen, "Generation %" PRIu64 ": %" PRIu64 " alive", run->generation, population);
	add_item(&pen, "%s", rule_spell(run->writer.rule).text);
	if (run->options->in == NULL)
		add_item(&pen, "seed %" PRIu64, run->options->seed);
	if (population == 0 && !rule_has_b0(run->writer.rule))
		add_item(&pen, "died out");
	else if (view->period != 0)
		add_item(&pen, "%speriod %" PRIu64, view->period == 1 ? "still, " : "",
		         view->period);
	return pen.row + 1;
}

/* The first of `shown` cells around the middle one, which moves so that all are on the board. */
static int64_t first_shown(int64_t *middle, int64_t shown, int64_t size)
{
	const int64_t first = MAX(0, MIN(*middle - shown / 2, size - shown));

	*middle = first + MIN(shown, size) / 2;
	return first;
}

static void draw_cell(const struct view *view, const struct board *board, int64_t x, int64_t y,
                      struct pen pen)
{
	static const char *const halves[] = {"·", "▀", "▄", "█"};
	const bool upper = board_get(board, x, y);
	const bool lower = view->dense && y + 1 < board->height && board_get(board, x, y + 1);
	const char *const glyph = view->dense ? halves[upper + 2 * lower] : upper ? "X" : "O";

	term_screen_put(pen.screen, pen.row, pen.column, upper || lower ? TERM_YELLOW : TERM_BLUE,
	                glyph);
}

void view_draw(struct view *view, const struct run *run, bool with_keys, struct term_screen *screen)
{
	const struct board *const board = &run->board;
	const size_t first_line = draw_status(view, run, screen);
	const size_t last_line = screen->size.rows - 1;
	const int64_t rows_in_line = view->dense ? 2 : 1;
	const int64_t lines = last_line > first_line ? (int64_t)(last_line - first_line) : 0;
	const int64_t columns = MIN((int64_t)screen->size.columns, board->width);
	const int64_t left = first_shown(&view->x, columns, board->width);
	const int64_t top = first_shown(&view->y, lines * rows_in_line, board->height);

	for (int64_t line = 0; line < lines && top + line * rows_in_line < board->height; line++)
		for (int64_t column = 0; column < columns; column++)
			draw_cell(view, board, left + column, top + line * rows_in_line,
			          (struct pen){screen, first_line + (size_t)line, (size_t)column});
	if (with_keys && lines > 0) {
		char keys[100];

		snprintf(keys, sizeof keys,
		         "%s  n step  +/- speed (%g/s)  arrows pan  z zoom  q quit",
		         view->paused ? "paused: space resumes" : "space pause", view->rate);
		term_screen_put(screen, last_line, 0, TERM_GREY, keys);
	}
}
