#include "wave/picture.h"

#include "text/utf8.h"

#include <stdlib.h>
#include <string.h>

static const uint32_t tab_columns = 8;

/* The parts of an escape sequence, after ECMA-48. */
enum escape { IN_TEXT, AFTER_ESC, IN_INTERMEDIATES, IN_PARAMETERS, IN_STRING };

struct reader {
	struct picture *picture;
	size_t bytes_used;
	uint32_t column;
	struct glyph last; /* still open for combining marks; of width 0 where there is none */
};

/* Returns whether the character belongs to an escape sequence. */
static bool in_escape(enum escape *state, wchar_t character)
{
	/* A control from U+0080 to U+009F is short for ESC and the character 0x40 below it. */
	if (character >= 0x80 && character < 0xa0) {
		*state = AFTER_ESC;
		character -= 0x40;
	}
	/* Only a string may hold more than printable ASCII. */
	if (*state != IN_STRING && (character < ' ' || character > '~'))
		*state = IN_TEXT;

	const enum escape before = *state;

	if (character == '\033')
		*state = AFTER_ESC;
	else if (before == IN_STRING)
		*state = character == '\a' ? IN_TEXT : IN_STRING;
	else if (before == IN_TEXT)
		return false;
	else if (before == IN_PARAMETERS)
		*state = character < '@' ? IN_PARAMETERS : IN_TEXT;
	else if (before == AFTER_ESC && character == '[')
		*state = IN_PARAMETERS;
	else if (before == AFTER_ESC && strchr("]PX^_", (int)character) != NULL)
		*state = IN_STRING;
	else
		*state = character < '0' ? IN_INTERMEDIATES : IN_TEXT;
	return true;
}

static void close_glyph(struct reader *reader)
{
	struct picture *const picture = reader->picture;
	const struct span bytes = reader->last.bytes;

	if (reader->last.width > 0 && (bytes.length > 1 || bytes.text[0] != ' ')) {
		picture->glyphs[picture->count++] = reader->last;
		if (picture->columns < reader->column)
			picture->columns = reader->column;
	}
	reader->last.width = 0;
}

static void add_character(struct reader *reader, struct span bytes, uint32_t width)
{
	char *const copy = reader->picture->bytes + reader->bytes_used;

	if (width > 0) {
		close_glyph(reader);
		reader->last =
		    (struct glyph){{copy, 0}, reader->picture->lines, reader->column, width, 0};
		reader->column += width;
	}
	memcpy(copy, bytes.text, bytes.length);
	reader->bytes_used += bytes.length;
	reader->last.bytes.length += bytes.length;
}

/* A sequence that is left open ends with its line, and so cannot swallow the rest of the text. */
static bool add_line(struct reader *reader, struct span line)
{
	enum escape escape = IN_TEXT;
	size_t length;

	reader->column = 0;
	for (; line.length > 0; line = span_after(line, length)) {
		wchar_t character;

		length = utf8_decode(line, &character);
		if (length == 0)
			return false;
		if (in_escape(&escape, character))
			continue;
		if (character == '\t') {
			close_glyph(reader);
			reader->column += tab_columns - reader->column % tab_columns;
		} else if (!utf8_is_control(character)) {
			add_character(reader, (struct span){line.text, length},
			              (uint32_t)utf8_columns(character));
		}
	}
	close_glyph(reader);
	reader->picture->lines++;
	return true;
}

bool picture_read(struct picture *picture, struct source *source, struct error *error)
{
	const size_t size = source_fill(source, picture_limit_bytes + 1);
	struct reader reader = {.picture = picture};
	enum source_status status;
	struct span line;

	*picture = (struct picture){0};
	if (!source_check(source, error))
		return false;
	if (size > picture_limit_bytes)
		return error_set(error, 0, "the text is longer than the limit of 1 MB");
	picture->glyphs = calloc(size + 1, sizeof picture->glyphs[0]);
	picture->bytes = malloc(size + 1);
	if (picture->glyphs == NULL || picture->bytes == NULL)
		return error_no_memory(error);
	while ((status = source_line(source, size, &line, error)) == SOURCE_OK)
		if (!add_line(&reader, line))
			return error_set(error, source->line,
			                 "the text is not UTF-8; convert it with iconv");
	picture->free_rows = calloc(picture->columns + 1, sizeof picture->free_rows[0]);
	return status == SOURCE_END && (picture->free_rows != NULL || error_no_memory(error));
}

void picture_free(struct picture *picture)
{
	free(picture->glyphs);
	free(picture->bytes);
	free(picture->free_rows);
	*picture = (struct picture){0};
}
