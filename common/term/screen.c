#include "term/screen.h"

#include "text/utf8.h"

#include <stdlib.h>
#include <string.h>

enum cell_part { WHOLE, LEFT_HALF, RIGHT_HALF };

/* A blank is all zeros, and so are the bytes after the text, so that memcmp compares cells. */
struct term_cell {
	char text[30]; /* a character and as many of its combining marks as fit */
	uint8_t part;
	uint8_t colour;
};

/* Where the terminal's cursor is and how it writes, while the changes are put together. */
struct pen {
	char *output;
	size_t row;
	size_t column;
	unsigned colour;
};

static const struct term_cell blank;

/* Bounds on the escape codes before one cell, and on those around a frame. */
static const size_t cell_code_bytes = sizeof "\033[65535;65535H\033[90m";
static const size_t frame_code_bytes = 64;

static size_t cell_count(const struct term_screen *screen)
{
	return screen->size.rows * screen->size.columns;
}

bool term_screen_reset(struct term_screen *screen, struct term_size size, struct error *error)
{
	const size_t cells = size.rows * size.columns;

	term_screen_free(screen);
	screen->drawn = calloc(cells, sizeof blank);
	screen->shown = calloc(cells, sizeof blank);
	screen->output = calloc(cells + frame_code_bytes, sizeof blank.text + cell_code_bytes);
	if (screen->drawn == NULL || screen->shown == NULL || screen->output == NULL) {
		term_screen_free(screen);
		return error_no_memory(error);
	}
	screen->size = size;
	screen->must_erase = true;
	return true;
}

void term_screen_free(struct term_screen *screen)
{
	free(screen->drawn);
	free(screen->shown);
	free(screen->output);
	*screen = (struct term_screen){.coloured = screen->coloured};
}

void term_screen_clear(struct term_screen *screen)
{
	memset(screen->drawn, 0, cell_count(screen) * sizeof blank);
}

/* A wide character goes whole when one of its halves is drawn over. */
static void replace(struct term_cell *cell, struct term_cell value)
{
	if (cell->part != WHOLE)
		cell[cell->part == LEFT_HALF ? 1 : -1] = blank;
	*cell = value;
}

static void append(struct term_cell *cell, struct span bytes)
{
	const size_t used = strlen(cell->text);

	if (used + bytes.length < sizeof cell->text)
		memcpy(cell->text + used, bytes.text, bytes.length);
}

/* Takes one character off the text, and tells how many columns it fills. */
static struct span take_character(struct span *text, size_t *columns)
{
	wchar_t character;
	const size_t length = utf8_decode(*text, &character);
	const bool safe = length > 0 && !utf8_is_control(character);
	const struct span bytes = {text->text, length > 0 ? length : 1};

	*text = span_after(*text, bytes.length);
	*columns = safe ? utf8_columns(character) : 1;
	return safe ? bytes : span_of("\ufffd");
}

size_t term_screen_draw(struct term_screen *screen, size_t row, size_t column,
                        enum term_colour colour, struct span text)
{
	struct term_cell *cell = NULL;

	while (text.length > 0 && row < screen->size.rows) {
		size_t columns;
		const struct span bytes = take_character(&text, &columns);

		if (column > screen->size.columns || columns > screen->size.columns - column)
			break;
		if (columns > 0) {
			cell = &screen->drawn[row * screen->size.columns + column];
			replace(cell, blank);
			column += columns;
		}
		if (columns == 2) {
			replace(cell + 1, (struct term_cell){.part = RIGHT_HALF});
			cell->part = LEFT_HALF;
		}
		if (cell == NULL || bytes.text[0] == ' ')
			continue;
		if (columns == 0 && cell->text[0] == '\0')
			cell->text[0] = ' ';
		append(cell, bytes);
		cell->colour = (uint8_t)(screen->coloured ? colour : TERM_PLAIN);
	}
	return column;
}

static void move_pen(struct pen *pen, size_t row, size_t column)
{
	if (row != pen->row)
		pen->output += sprintf(pen->output, "\033[%zu;%zuH", row + 1, column + 1);
	else if (column != pen->column)
		pen->output += sprintf(pen->output, "\033[%zuC", column - pen->column);
	pen->row = row;
	pen->column = column;
}

static void write_cell(struct pen *pen, const struct term_cell *cell)
{
	/* A blank looks the same in every colour. */
	if (cell->text[0] != '\0' && cell->colour != pen->colour) {
		pen->colour = cell->colour;
		pen->output += sprintf(pen->output, "\033[%um", pen->colour);
	}
	pen->output = stpcpy(pen->output, cell->text[0] != '\0' ? cell->text : " ");
	pen->column += cell->part == LEFT_HALF ? 2 : 1;
}

/* Between ?2026h and ?2026l (synchronized output) a terminal shows no half-drawn frame. */
struct span term_screen_changes(struct term_screen *screen)
{
	char *const start = stpcpy(screen->output, "\033[?2026h");
	struct pen pen = {start, SIZE_MAX, 0, TERM_PLAIN};

	if (screen->must_erase)
		pen.output = stpcpy(pen.output, "\033[2J");
	screen->must_erase = false;
	for (size_t i = 0; i < cell_count(screen); i++) {
		if (memcmp(&screen->drawn[i], &screen->shown[i], sizeof blank) == 0)
			continue;
		screen->shown[i] = screen->drawn[i];
		if (screen->drawn[i].part == RIGHT_HALF)
			continue;
		move_pen(&pen, i / screen->size.columns, i % screen->size.columns);
		write_cell(&pen, &screen->drawn[i]);
	}
	if (pen.output == start)
		return (struct span){screen->output, 0};
	if (pen.colour != TERM_PLAIN)
		pen.output = stpcpy(pen.output, "\033[0m");
	pen.output = stpcpy(pen.output, "\033[?2026l");
	return span_between(screen->output, pen.output);
}

/* How many of the cells remain without the blanks at the end. */
static size_t trimmed(const struct term_cell *cells, size_t count)
{
	while (count > 0 && cells[count - 1].text[0] == '\0')
		count--;
	return count;
}

void term_screen_print(const struct term_screen *screen, FILE *stream)
{
	const size_t used = trimmed(screen->drawn, cell_count(screen));

	for (size_t first = 0; first < used; first += screen->size.columns) {
		const struct term_cell *const cells = &screen->drawn[first];
		const size_t length = trimmed(cells, screen->size.columns);
		struct pen pen = {screen->output, 0, 0, TERM_PLAIN};

		while (pen.column < length)
			write_cell(&pen, &cells[pen.column]);
		fwrite(screen->output, 1, (size_t)(pen.output - screen->output), stream);
		fputs(pen.colour != TERM_PLAIN ? "\033[0m\n" : "\n", stream);
	}
}
