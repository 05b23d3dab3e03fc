#include "view.h"

#include <inttypes.h>
#include <stdarg.h>

struct pen {
	struct term_screen *screen;
	size_t row;
	size_t column;
};

/* Adds an item to the status, on a further line if this one is too short for it. */
__attribute__((format(printf, 2, 3))) static void add_item(struct pen *pen, const char *format, ...)
{
	const size_t gap = 2;
	char text[sizeof(struct rule_text)];
	va_list arguments;

	va_start(arguments, format);

	const size_t length = (size_t)vsnprintf(text, sizeof text, format, arguments);

	va_end(arguments);
	if (pen->column > 0 && pen->column + length > pen->screen->size.columns)
		*pen = (struct pen){pen->screen, pen->row + 1, 0};
	pen->column =
	    term_screen_draw(pen->screen, pen->row, pen->column, TERM_PLAIN, span_of(text)) + gap;
}

/* Returns the lines that it took. */
static size_t draw_status(const struct view *view, const struct run *run,
                          struct term_screen *screen)
{
	const uint64_t population = world_population(&run->world);
	const struct period period = view->watch.period;
	struct pen pen = {screen, 0, 0};

	add_item(&pen, "Generation %" PRIu64 ": %s%" PRIu64 " alive", run->world.generation,
	         population == UINT64_MAX ? "at least " : "", population);
	add_item(&pen, "%s", rule_spell(run->world.settings.rule).text);
	if (run->options->in == NULL)
		add_item(&pen, "seed %" PRIu64, run->seed);
	if (population == 0 && !rule_has_b0(run->world.settings.rule))
		add_item(&pen, "died out");
	else if (period.x != 0 || period.y != 0)
		add_item(&pen, "period %" PRIu64 ", moves %" PRId64 ",%" PRId64, period.steps,
		         period.x, period.y);
	else if (period.steps != 0)
		add_item(&pen, "%speriod %" PRIu64, period.steps == 1 ? "still, " : "",
		         period.steps);
	if (view->zoom > 0)
		add_item(&pen, "scale 1:%" PRIu64, UINT64_C(1) << view->zoom);
	if (view->stride > 1)
		add_item(&pen, "%" PRIu64 " steps a frame", view->stride);
	return pen.row + 1;
}

/* Returns the lines that it took, at the bottom. */
static size_t draw_keys(const struct view *view, struct term_screen *screen)
{
	char keys[100];

	/* On a tiny screen the cells matter more. */
	if (screen->size.rows < 6)
		return 0;
	snprintf(keys, sizeof keys, "%s  n step  +/- speed (%g/s)  ]/[ steps a frame",
	         view->paused ? "paused: space resumes" : "space pause", view->rate);
	term_screen_draw(screen, screen->size.rows - 2, 0, TERM_GREY, span_of(keys));
	term_screen_draw(screen, screen->size.rows - 1, 0, TERM_GREY,
	                 span_of("arrows pan  o/i zoom out/in  f fit  z dense  q quit"));
	return 2;
}

/* The squares, each one glyph, that hold a box's cells.  The shift rounds down, also below 0. */
static struct box to_squares(struct box box, int zoom)
{
	return (struct box){box.left >> zoom, box.top >> zoom, ((box.right - 1) >> zoom) + 1,
	                    ((box.bottom - 1) >> zoom) + 1};
}

/* Centres the live cells if they fit at this zoom, and says so.  If not, it zooms out once. */
static bool fit(struct view *view, struct box live, int64_t across, int64_t down)
{
	const struct box squares = to_squares(live, view->zoom);

	if (view->zoom < view_most_zoom &&
	    (box_width(squares) > across || box_height(squares) > MAX(2, down))) {
		view->zoom++;
		return false;
	}
	view->x = (squares.left + box_width(squares) / 2) * (INT64_C(1) << view->zoom);
	view->y = (squares.top + box_height(squares) / 2) * (INT64_C(1) << view->zoom);
	return true;
}

/* The first of `shown` squares around the middle cell, which moves so that all are in the world. */
static int64_t first_shown(int64_t *middle, int zoom, int64_t shown, int64_t from, int64_t to)
{
	const int64_t wanted = (*middle >> zoom) - shown / 2;
	const int64_t first = MAX(from, MIN(wanted, to - shown));

	/* Where all fits, the middle is kept for zooming back in. */
	if (first != wanted && from + shown <= to)
		*middle = (first + shown / 2) * (INT64_C(1) << zoom);
	return first;
}

static bool is_alive(const struct view *view, const struct world *world, int64_t x, int64_t y)
{
	const int64_t side = INT64_C(1) << view->zoom;

	return world_has_life(world,
	                      (struct box){x * side, y * side, (x + 1) * side, (y + 1) * side});
}

static void draw_square(const struct view *view, const struct world *world, int64_t x, int64_t y,
                        struct pen pen)
{
	static const char *const halves[] = {"·", "▀", "▄", "█"};
	const bool upper = is_alive(view, world, x, y);
	const bool lower = view->dense && is_alive(view, world, x, y + 1);
	const char *const glyph = view->dense ? halves[upper + 2 * lower] : upper ? "X" : "O";

	term_screen_draw(pen.screen, pen.row, pen.column, upper || lower ? TERM_YELLOW : TERM_BLUE,
	                 span_of(glyph));
}

/* Returns the lines that are left for cells, and sets the first of them. */
static int64_t draw_text(const struct view *view, const struct run *run, bool with_keys,
                         struct term_screen *screen, size_t *first_line)
{
	term_screen_clear(screen);
	*first_line = draw_status(view, run, screen);

	const size_t text_lines = *first_line + (with_keys ? draw_keys(view, screen) : 1);

	return MAX(0, (int64_t)screen->size.rows - (int64_t)text_lines);
}

void view_draw(struct view *view, const struct run *run, bool with_keys, struct term_screen *screen)
{
	const struct world *const world = &run->world;
	const struct box live = view->must_fit ? world_bounds(world) : (struct box){0};
	const int64_t across = (int64_t)screen->size.columns;
	const int64_t in_line = view->dense ? 2 : 1;
	int64_t down;
	size_t line;

	view->must_fit = false;
	view->zoom = box_is_empty(live) ? view->zoom : 0;
	/* The status tells the scale, and may take another line for it. */
	do
		down = draw_text(view, run, with_keys, screen, &line) * in_line;
	while (!box_is_empty(live) && !fit(view, live, across, down));

	const struct box all = to_squares(world_extent(world), view->zoom);
	const int64_t left = first_shown(&view->x, view->zoom, across, all.left, all.right);
	const int64_t top = first_shown(&view->y, view->zoom, down, all.top, all.bottom);

	for (int64_t y = top; y < MIN(top + down, all.bottom); y += in_line, line++)
		for (int64_t x = left; x < MIN(left + across, all.right); x++)
			draw_square(view, world, x, y,
			            (struct pen){screen, line, (size_t)(x - left)});
}
