#include "life/format/macrocell.h"

#include "life/format/syntax.h"
#include "life/plane/tree.h"

#include <inttypes.h>
#include <stdlib.h>

/* Golly may leave empty borders around a root, but not this many. */
enum { most_level = 10000 };

/*
 * A line of the file: a square of 2^level cells a side.  Those up to the size of the plane's leaves
 * are kept as read, until a larger one draws them.
 */
struct square {
	int level; /* 0 for the empty square, which fits any place */
	union {
		uint8_t rows[macrocell_leaf_side]; /* of a leaf of the file, or of four states */
		uint32_t quarters[4];              /* the numbers of other lines */
		plane_node node;
	};
	bool has_rows;
};

/* The lines so far, by their number. */
struct squares {
	struct pattern *pattern;
	struct square *all;
	size_t count;
	size_t room;
};

/* The plane's smallest branch, of four leaves. */
enum { branch_level = plane_leaf_level + 1, branch_side = 1 << branch_level };

bool macrocell_is_header(struct span line)
{
	return syntax_starts(line, MACROCELL_MAGIC);
}

static void draw(const struct squares *squares, const struct square *square, int x, int y,
                 uint64_t rows[branch_side])
{
	const int half = (1 << square->level) / 2;

	for (int i = 0; square->has_rows && i < 2 * half; i++)
		rows[y + i] |= (uint64_t)square->rows[i] << 56 >> x;
	for (int i = 0; !square->has_rows && square->level > 0 && i < 4; i++)
		draw(squares, &squares->all[square->quarters[i]], x + i % 2 * half,
		     y + i / 2 * half, rows);
}

/* Makes the smallest branch, with a square of up to that size in its centre. */
static plane_node make_branch(const struct squares *squares, const struct square *square)
{
	const int margin = (branch_side - (1 << square->level)) / 2;
	uint64_t rows[branch_side] = {0};
	uint32_t leaf[plane_leaf_side];
	plane_node leaves[4];

	draw(squares, square, margin, margin, rows);
	for (int i = 0; i < 4; i++) {
		for (int y = 0; y < plane_leaf_side; y++)
			leaf[y] =
			    (uint32_t)(rows[i / 2 * plane_leaf_side + y] >> (i % 2 == 0 ? 32 : 0));
		leaves[i] = plane_leaf(squares->pattern->world.plane, leaf);
	}
	return plane_join(squares->pattern->world.plane, leaves);
}

static bool parse_leaf(struct span line, struct square *square, struct error *error)
{
	*square = (struct square){.level = macrocell_leaf_level, .has_rows = true};
	for (size_t at = 0, x = 0, y = 0; at < line.length; at++) {
		const char glyph = line.text[at];

		if (!span_is_one_of(glyph, ".*$"))
			return syntax_refuse_cell(span_after(line, at), "., * or $", error);
		if (y >= macrocell_leaf_side || (x >= macrocell_leaf_side && glyph != '$'))
			return error_set(error, 0, "the leaf is larger than 8 by 8 cells");
		if (glyph == '*')
			square->rows[y] |= (uint8_t)(0x80 >> x);
		x = glyph == '$' ? 0 : x + 1;
		y += glyph == '$';
	}
	return line.text[line.length - 1] == '$' ||
	       error_set(error, 0, "the pattern is truncated: a leaf must end in $");
}

static bool take_quarter(struct span *line, const struct squares *squares, int which,
                         struct square *square, struct error *error)
{
	int64_t number;

	if (!syntax_take_number(line, &number) || number < 0)
		return error_set(error, 0, "a node needs four quarters; the file may be cut short");
	if (square->has_rows) {
		const int alive = pattern_read_state(squares->pattern, number);

		square->rows[which / 2] |= (uint8_t)((alive > 0) << (7 - which % 2));
		return alive >= 0 || error_set(error, 0, "the rule has no state %" PRId64, number);
	}
	if ((uint64_t)number >= squares->count ||
	    (number != 0 && squares->all[number].level != square->level - 1))
		return error_set(error, 0, "%" PRId64 " is not an earlier node of half the size",
		                 number);
	square->quarters[which] = (uint32_t)number;
	return true;
}

static bool parse_node(struct span line, const struct squares *squares, struct square *square,
                       struct error *error)
{
	plane_node parts[4];
	int64_t level;

	if (!syntax_take_number(&line, &level) || level < 1 || level > most_level)
		return error_set(error, 0, "this is not a node such as 4 0 1 0 2, or .*$**$");
	*square = (struct square){.level = (int)level, .has_rows = level == 1};
	for (int i = 0; i < 4; i++)
		if (!take_quarter(&line, squares, i, square, error))
			return false;
	if (line.length > 0)
		return error_set(error, 0, "a node has only four quarters");
	if (level == branch_level) {
		square->node = make_branch(squares, square);
	} else if (level > branch_level) {
		for (int i = 0; i < 4; i++)
			parts[i] = squares->all[square->quarters[i]].node;
		square->node = plane_join(squares->pattern->world.plane, parts);
	}
	return true;
}

static bool add_square(struct squares *squares, struct square square, struct error *error)
{
	if (squares->count == squares->room) {
		const uint64_t bytes = (2 * (uint64_t)squares->room + 64) * sizeof square;
		struct square *const all =
		    bytes <= MIN(squares->pattern->world.memory.plane, INT32_MAX) + 65536
		        ? realloc(squares->all, (size_t)bytes)
		        : NULL;

		if (all == NULL) {
			error_set(error, 0, "the pattern does not fit in memory; see --memory");
			return false;
		}
		squares->all = all;
		squares->room = (size_t)bytes / sizeof square;
	}
	squares->all[squares->count++] = square;
	return true;
}

static bool take_line(const struct input *input, struct squares *squares, struct error *error)
{
	struct span line = span_trim(input->line);
	struct square square;

	if (syntax_take_remark(&line, "#R"))
		return pattern_read_rule(squares->pattern, line, error);
	if (syntax_take_remark(&line, "#G"))
		pattern_read_generation(squares->pattern, line);
	if (span_starts_with(line, "#FRAMES "))
		return error_set(error, 0, "this is a timeline; save one of its frames with Golly");
	if (syntax_is_remark(input->line))
		return true;
	return (span_is_digit(line.text[0]) ? parse_node(line, squares, &square, error)
	                                    : parse_leaf(line, &square, error)) &&
	       add_square(squares, square, error);
}

/* The last node is the root, and so larger than any other. */
static bool take_root(const struct squares *squares, struct error *error)
{
	const struct square *const root = &squares->all[squares->count - 1];

	for (const struct square *other = squares->all; other < root; other++)
		if (other->level >= root->level)
			return error_set(
			    error, 0, "the pattern is truncated: its last node is not the largest");
	return plane_set_root(squares->pattern->world.plane,
	                      root->level < branch_level ? make_branch(squares, root) : root->node,
	                      MAX(root->level, branch_level), error);
}

bool macrocell_read(struct input *input, struct pattern *pattern, struct error *error)
{
	struct squares squares = {.pattern = pattern};
	enum source_status status = SOURCE_OK;
	bool read = pattern_open(pattern, error) && add_square(&squares, (struct square){0}, error);

	input->line_is_held = false;
	while (read && (status = input_next_line(input, error)) == SOURCE_OK &&
	       !macrocell_is_header(input->line))
		read = take_line(input, &squares, error);
	input->line_is_held = status == SOURCE_OK;
	read = read && status != SOURCE_FAILED && take_root(&squares, error);
	free(squares.all);
	return read;
}
