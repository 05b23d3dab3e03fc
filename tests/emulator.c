#include "tests/emulator.h"

#include <check.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

struct emulator *emulator_new(int rows, int columns)
{
	struct emulator *const emulator = calloc(1, sizeof *emulator);

	ck_assert_ptr_nonnull(emulator);
	ck_assert(rows <= emulator_most_rows && columns <= emulator_most_columns);
	emulator->rows = rows;
	emulator->columns = columns;
	return emulator;
}

static void set_mode(struct emulator *emulator, long mode, bool on)
{
	if (mode == 7) {
		emulator->no_wrap = !on;
	} else if (mode == 25) {
		emulator->cursor_hidden = !on;
	} else if (mode == 1049) {
		emulator->alternate = on;
		memset(&emulator->pages[1], 0, sizeof emulator->pages[1]);
	} else {
		ck_assert_int_eq(mode, 2026);
		emulator->frames += emulator->in_frame && !on;
		emulator->in_frame = on;
	}
}

static void obey(struct emulator *emulator, char final)
{
	struct emulator_page *const page = &emulator->pages[emulator->alternate];
	const bool private = emulator->sequence[2] == '?';
	char *rest;
	const int first = (int)strtol(emulator->sequence + 2 + private, &rest, 10);
	const int second = *rest == ';' ? (int)strtol(rest + 1, NULL, 10) : 0;

	if (private && (final == 'h' || final == 'l')) {
		set_mode(emulator, first, final == 'h');
	} else if (final == 'H' && first > 0 && second > 0) {
		page->row = (first < emulator->rows ? first : emulator->rows) - 1;
		page->column = second - 1;
	} else if (final == 'C') {
		page->column += first;
	} else if (final == 'J' && first == 2) {
		memset(page->cells, 0, sizeof page->cells);
		emulator->erasures++;
	} else if (final == 'm') {
		emulator->colour = *rest == ';' ? second : first;
	} else {
		ck_abort_msg("unknown code ESC %s", emulator->sequence + 1);
	}
}

static void line_feed(const struct emulator *emulator, struct emulator_page *page)
{
	if (page->row + 1 < emulator->rows) {
		page->row++;
		return;
	}
	memmove(page->cells[0], page->cells[1], (size_t)page->row * sizeof page->cells[0]);
	memset(page->cells[page->row], 0, sizeof page->cells[0]);
}

/* Like xterm, it blanks both halves of a wide character when one is written over. */
static void erase(struct emulator_cell *line, int column)
{
	if (line[column].covered)
		line[column - 1] = (struct emulator_cell){0};
	if (column + 1 < emulator_most_columns && line[column + 1].covered)
		line[column + 1] = (struct emulator_cell){0};
	line[column] = (struct emulator_cell){0};
}

static void show(struct emulator *emulator, struct emulator_page *page, wchar_t character)
{
	const int width = wcwidth(character);
	char bytes[MB_LEN_MAX + 1] = "";

	if (width < 0 || wctomb(bytes, character) < 0)
		ck_abort_msg("unprintable character %#x", (unsigned)character);
	if (page->column + width > emulator->columns) {
		emulator->overflows++;
		if (emulator->no_wrap)
			return;
		page->column = 0;
		line_feed(emulator, page);
	}

	struct emulator_cell *const line = page->cells[page->row];
	int column = page->column;

	for (int i = 0; i < width; i++) {
		erase(line, page->column);
		line[page->column++].covered = i > 0;
	}
	if (width == 0 && column > 0)
		column -= line[column - 1].covered ? 2 : 1;
	strlcat(line[column].text, bytes, sizeof line[column].text);
	line[column].colour = emulator->colour;
}

static void feed(struct emulator *emulator, char byte)
{
	struct emulator_page *const page = &emulator->pages[emulator->alternate];
	wchar_t character;

	if (byte == '\033') {
		/* It also ends a code or a character that a signal has cut short. */
		emulator->decoder = (mbstate_t){0};
		memset(emulator->sequence, 0, sizeof emulator->sequence);
		emulator->sequence_length = 1;
	} else if (emulator->sequence_length > 0) {
		if (emulator->sequence_length + 1 == sizeof emulator->sequence ||
		    (emulator->sequence_length == 1 && byte != '['))
			ck_abort_msg("unknown code ESC %s%c", emulator->sequence + 1, byte);
		emulator->sequence[emulator->sequence_length++] = byte;
		if (emulator->sequence_length > 2 && byte >= '@') {
			obey(emulator, byte);
			emulator->sequence_length = 0;
		}
	} else if (byte == '\r') {
		page->column = 0;
	} else if (byte == '\n') {
		line_feed(emulator, page);
	} else {
		const size_t length = mbrtowc(&character, &byte, 1, &emulator->decoder);

		if (length == 1)
			show(emulator, page, character);
		else if (length != (size_t)-2)
			ck_abort_msg("stray byte %#x", (unsigned char)byte);
	}
}

void emulator_feed(struct emulator *emulator, const char *bytes, size_t length)
{
	emulator->bytes += length;
	for (size_t i = 0; i < length; i++)
		feed(emulator, bytes[i]);
}

const char *emulator_text(struct emulator *emulator)
{
	const struct emulator_page *const page = &emulator->pages[emulator->alternate];
	char *end = emulator->text;

	for (int row = 0; row < emulator->rows; row++) {
		for (int column = 0; column < emulator->columns; column++) {
			const struct emulator_cell *const cell = &page->cells[row][column];

			if (!cell->covered)
				end = stpcpy(end, cell->text[0] != '\0' ? cell->text : " ");
		}
		while (end > emulator->text && end[-1] == ' ')
			end--;
		*end++ = '\n';
	}
	while (end > emulator->text && end[-1] == '\n')
		end--;
	*end = '\0';
	return emulator->text;
}
