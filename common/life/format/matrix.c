#include "life/format/matrix.h"

#include "life/format/syntax.h"
#include "text/utf8.h"

#include <inttypes.h>
#include <limits.h>
#include <string.h>
#include <wctype.h>

/* O is empty beside life's X, and alive beside the dots of modlife and of plaintext. */
enum glyph {
	STRANGE = 1,
	GAP = 2,
	DOT = 4,
	CROSS = 8,
	LETTER_O = 16,
	ZERO = 32,
	RING = LETTER_O | ZERO
};

static const uint8_t glyphs[UCHAR_MAX + 1] = {
    [' '] = GAP,   ['\t'] = GAP,  [','] = GAP,   [';'] = GAP,      ['.'] = DOT,      ['X'] = CROSS,
    ['x'] = CROSS, ['*'] = CROSS, ['1'] = CROSS, ['O'] = LETTER_O, ['o'] = LETTER_O, ['0'] = ZERO,
};

static const char expected_cell[] = "a cell: use X and O, or O and .";

struct matrix {
	unsigned seen;  /* every glyph so far; GAP only between cells or for uneven indents */
	bool framed;    /* under a heading */
	int64_t stated; /* the population in the heading */
	uint64_t first_line;
	bool commented;    /* as plaintext is */
	bool ruled;        /* by a comment of ours */
	int64_t grid_rows; /* that it states, or 0 */
	int64_t rows;
	int64_t empty_rows;   /* since the last one with cells */
	int64_t columns;      /* in the first row */
	size_t indent;        /* of the first row */
	uint64_t uneven_line; /* the first whose row has another length, or 0 */
};

static unsigned glyph_of(char byte)
{
	return glyphs[(unsigned char)byte] != 0 ? glyphs[(unsigned char)byte] : STRANGE;
}

static bool parse_heading(struct span line, uint64_t *generation, int64_t *population)
{
	if (!syntax_take(&line, "Generation"))
		return false;
	line = span_trim(line);
	return syntax_take_digits(&line, generation) && syntax_take(&line, ":") &&
	       syntax_take_number(&line, population);
}

bool matrix_can_start(struct span line)
{
	size_t cells = 0;
	size_t others = 0;

	for (size_t i = 0; i < line.length; i++) {
		others += glyph_of(line.text[i]) == STRANGE && line.text[i] != '#';
		cells += glyph_of(line.text[i]) > GAP;
	}
	return cells > others || syntax_starts(line, "!") ||
	       parse_heading(line, &(uint64_t){0}, &(int64_t){0});
}

size_t matrix_doubt(const struct input *input, struct error *error)
{
	struct span rest = span_trim(input->line);
	struct span strange = {0};
	size_t characters = 0;

	for (size_t length; rest.length > 0; rest.text += length, rest.length -= length) {
		wchar_t character;

		length = utf8_decode(rest, &character);
		characters++;
		if (glyph_of(rest.text[0]) != STRANGE)
			continue;
		if (length == 0 || iswalnum((wint_t)character))
			return 0;
		if (strange.length == 0)
			strange = rest;
	}
	if (characters < 2 || strange.length == 0)
		return 0;
	syntax_refuse_cell(strange, expected_cell, error);
	error->line = input->source->line;
	return characters;
}

/* Counts a row's cells, and notes its glyphs. */
static bool survey_row(const struct input *input, struct matrix *matrix, int64_t *columns,
                       struct error *error)
{
	const struct span row = span_trim(input->line);
	const size_t indent = (size_t)(row.text - input->line.text);

	*columns = 0;
	for (size_t i = 0; i < row.length; i++) {
		const unsigned glyph = glyph_of(row.text[i]);

		if (glyph == STRANGE)
			return syntax_refuse_cell(span_after(row, i), expected_cell, error);
		matrix->seen |= glyph;
		*columns += glyph != GAP;
	}
	if ((matrix->seen & DOT) && (matrix->seen & CROSS) && (matrix->seen & RING))
		return error_set(error, 0,
		                 "the board has three kinds of cell: use X and O, or O and .");
	if (matrix->rows == 0) {
		matrix->columns = *columns;
		matrix->indent = indent;
	}
	matrix->seen |= indent != matrix->indent ? GAP : 0;
	if (matrix->uneven_line == 0 && (*columns != matrix->columns || matrix->empty_rows > 0))
		matrix->uneven_line = input->source->line - (uint64_t)matrix->empty_rows;
	return true;
}

static void kill_all(struct pattern *pattern)
{
	if (pattern->world.board.bits != NULL)
		memset(pattern->world.board.bits, 0, board_bytes(&pattern->world.board));
}

/* Rings count as alive until a cross shows that they are not. */
static bool add_row(const struct input *input, struct matrix *matrix, struct pattern *pattern,
                    struct error *error)
{
	const unsigned seen_before = matrix->seen;
	int64_t columns;

	if (!survey_row(input, matrix, &columns, error))
		return false;
	if (columns == 0)
		return true;
	if ((matrix->seen & ~seen_before & CROSS) != 0)
		kill_all(pattern);
	matrix->rows += matrix->empty_rows + 1;
	matrix->empty_rows = 0;
	if (!pattern_grow(pattern, columns, matrix->rows, error))
		return false;

	const unsigned alive = (matrix->seen & CROSS) != 0 ? CROSS : RING;
	uint8_t *const row = board_row(&pattern->world.board, matrix->rows - 1);

	for (size_t i = 0, x = 0; i < input->line.length; i++) {
		const unsigned glyph = glyphs[(unsigned char)input->line.text[i]];

		row[x / 8] |= (uint8_t)(((glyph & alive) != 0) << (7 - x % 8));
		x += glyph != GAP;
	}
	return true;
}

static bool finish_frame(const struct matrix *matrix, struct pattern *pattern, struct error *error)
{
	if ((matrix->seen & (DOT | CROSS)) == 0 && matrix->stated == 0)
		kill_all(pattern);

	const uint64_t population = board_population(&pattern->world.board);

	if (population != (uint64_t)matrix->stated)
		return error_set(error, matrix->first_line,
		                 "the heading says %" PRId64 " alive, but the frame has %" PRIu64
		                 ": it is truncated, or the heading needs correcting",
		                 matrix->stated, population);
	return true;
}

static bool finish(const struct input *input, const struct matrix *matrix, struct pattern *pattern,
                   struct error *error)
{
	const unsigned seen = matrix->seen;
	const bool can_be_plaintext = !matrix->framed && !((seen & CROSS) && (seen & RING));
	const bool uneven = matrix->uneven_line != 0;

	if (matrix->rows == 0 && (matrix->framed || !matrix->commented))
		return error_set(error, matrix->first_line, "the board has no rows");
	if ((seen & GAP) && !(seen & (DOT | ZERO)) && can_be_plaintext)
		return error_set(error, matrix->first_line,
		                 "white space is not a cell: write . for an empty one");
	/* Where a short row has gaps, they may stand for empty cells. */
	if (uneven && (!can_be_plaintext || (seen & GAP)))
		return error_set(error, matrix->uneven_line,
		                 "this row is not as long as the first, of %" PRId64 " cells",
		                 matrix->columns);
	/* A bare rectangle is a matrix, and has its size; a grid in a comment has closed it too. */
	pattern->open &= can_be_plaintext && (matrix->commented || uneven || input->named_cells);
	if (matrix->rows + matrix->empty_rows < matrix->grid_rows)
		pattern->warning =
		    "the field has fewer rows than it states, so it may be cut short";
	if (matrix->framed)
		return finish_frame(matrix, pattern, error);
	if ((seen & ~(unsigned)GAP) == ZERO)
		return error_set(error, matrix->first_line,
		                 "zeros alone may be all alive or all empty: write X or . instead");
	return true;
}

/* Takes one line of the board.  One that begins the next board is held. */
static bool take_line(struct input *input, struct matrix *matrix, struct pattern *pattern,
                      struct error *error)
{
	struct span line = input->line;
	int64_t population = 0;
	uint64_t generation = 0;
	const bool is_heading = parse_heading(line, &generation, &population);
	const bool is_rule = syntax_take(&line, MATRIX_RULE_COMMENT);

	if ((is_heading || is_rule) &&
	    (matrix->rows > 0 || matrix->framed || (is_rule && matrix->ruled))) {
		input->line_is_held = true;
	} else if (is_heading) {
		matrix->framed = true;
		matrix->stated = population;
		pattern->world.generation = generation;
		matrix->first_line = input->source->line;
	} else if (is_rule) {
		matrix->commented = matrix->ruled = true;
		if (!pattern_read_rule(pattern, line, error))
			return false;
		matrix->grid_rows = pattern->height;
		input->row_bytes = (size_t)MIN(pattern->width, PTRDIFF_MAX);
	} else if (syntax_starts(line, "!")) {
		matrix->commented = true;
	} else if (matrix->rows > 0 && syntax_take(&line, "#P ") &&
	           syntax_take_number(&line, &population)) {
		return error_set(error, 0, "#P places a block, but the rows above it have none");
	} else if (span_trim(line).length == 0) {
		matrix->empty_rows += matrix->rows > 0 && !matrix->framed;
	} else {
		return syntax_is_remark(line) ? matrix_doubt(input, error) == 0
		                              : add_row(input, matrix, pattern, error);
	}
	return true;
}

bool matrix_read(struct input *input, struct pattern *pattern, struct error *error)
{
	struct matrix matrix = {.first_line = input->source->line};
	enum source_status status;

	pattern->open = true;
	do {
		status = input_next_line(input, error);
		if (status == SOURCE_OK && !take_line(input, &matrix, pattern, error))
			return false;
	} while (status == SOURCE_OK && !input->line_is_held);
	return status != SOURCE_FAILED && finish(input, &matrix, pattern, error);
}
