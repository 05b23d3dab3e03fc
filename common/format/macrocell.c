#include "format/macrocell.h"

#include "format/lines.h"

#include <inttypes.h>
#include <stdlib.h>

/* Golly may leave empty borders around a root, but not this many. */
enum { most_level = 10000 };

/* A line of the file.  The plane has no node below its leaves, so smaller ones are kept as read. */
struct square {
	int level; /* 0 for the empty square, which fits any place */
	union {
		uint8_t rows[macrocell_leaf_side]; /* of a leaf of the file, or of four states */
		uint32_t quarters[4];              /* the numbers of other lines */
		plane_node node;
	};
	bool has_rows;
};

struct squares {
	struct square *all;
	size_t count;
	size_t room;
	int top_level;
	size_t top_count; /* squares of that level */
};

static void draw(const struct squares *squares, const struct square *square, int x, int y,
                 uint32_t rows[plane_leaf_side])
{
	const int half = (1 << square->level) / 2;

	for (int i = 0; square->has_rows && i < 2 * half; i++)
		rows[y + i] |= (uint32_t)square->rows[i] << 24 >> x;
	for (int i = 0; !square->has_rows && square->level > 0 && i < 4; i++)
		draw(squares, &squares->all[square->quarters[i]], x + i % 2 * half,
		     y + i / 2 * half, rows);
}

static bool parse_leaf(struct span line, struct square *square, struct error *error)
{
	*square = (struct square){.level = macrocell_leaf_level, .has_rows = true};
	for (size_t at = 0, x = 0, y = 0; at < line.length; at++) {
		const char glyph = line.text[at];

		if (!span_is_one_of(glyph, ".*$"))
			return lines_refuse_cell(0, span_after(line, at), "., * or $", error);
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
                         struct square *square, struct pattern *pattern, struct error *error)
{
	int64_t number;

	if (!lines_take_number(line, &number) || number < 0)
		return error_set(error, 0, "a node needs four quarters; the file may be cut short");
	if (square->has_rows) {
		const int alive = pattern_read_state(pattern, number);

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
                       struct pattern *pattern, struct error *error)
{
	uint32_t parts[plane_leaf_side] = {0};
	int64_t level;

	if (!lines_take_number(&line, &level) || level < 1 || level > most_level)
		return error_set(error, 0, "this is not a node such as 4 0 1 0 2, or .*$**$");
	*square = (struct square){.level = (int)level, .has_rows = level == 1};
	for (int i = 0; i < 4; i++)
		if (!take_quarter(&line, squares, i, square, pattern, error))
			return false;
	if (line.length > 0)
		return error_set(error, 0, "a node has only four quarters");
	if (level == plane_leaf_level) {
		draw(squares, square, 0, 0, parts);
		square->node = plane_leaf(pattern->plane, parts);
	} else if (level > plane_leaf_level) {
		for (int i = 0; i < 4; i++)
			parts[i] = squares->all[square->quarters[i]].node;
		square->node = plane_join(pattern->plane, parts);
	}
	return true;
}

static bool add_square(struct squares *squares, struct square square, uint64_t memory,
                       struct error *error)
{
	if (squares->count == squares->room) {
		const uint64_t bytes = (2 * (uint64_t)squares->room + 64) * sizeof square;
		struct square *const all = bytes <= MIN(memory, INT32_MAX) + 65536
		                               ? realloc(squares->all, (size_t)bytes)
		                               : NULL;

		if (all == NULL)
			return error_set(error, 0,
			                 "the pattern does not fit in memory; see --memory");
		squares->all = all;
		squares->room = (size_t)bytes / sizeof square;
	}
	squares->all[squares->count++] = square;
	if (square.level >= squares->top_level) {
		squares->top_count = square.level > squares->top_level ? 1 : squares->top_count + 1;
		squares->top_level = square.level;
	}
	return true;
}

static bool take_line(const struct reader *reader, struct squares *squares, struct pattern *pattern,
                      struct error *error)
{
	struct span line = span_trim(reader->line);
	struct square square;

	if (lines_take_remark(&line, 'R'))
		return lines_read_rule(reader, line, pattern, error);
	if (lines_take_remark(&line, 'G'))
		return lines_read_generation(line, pattern, error);
	if (span_starts_with(line, "#FRAMES "))
		return error_set(error, 0, "this is a timeline; save one of its frames with Golly");
	if (lines_is_remark(line))
		return true;
	return (span_is_digit(line.text[0]) ? parse_node(line, squares, &square, pattern, error)
	                                    : parse_leaf(line, &square, error)) &&
	       add_square(squares, square, pattern->memory, error);
}

/* The last node is the root.  One that is too small to be a branch is added cell by cell. */
static bool take_root(const struct squares *squares, struct plane *plane, struct error *error)
{
	const struct square *const root = &squares->all[squares->count - 1];
	uint32_t drawn[plane_leaf_side] = {0};
	const uint32_t *rows = drawn;

	if (root->level < squares->top_level || squares->top_count > 1)
		return error_set(error, 0,
		                 "the pattern is truncated: its last node is not the one largest");
	if (root->level > plane_leaf_level)
		return plane_set_root(plane, root->node, root->level, error);
	if (root->level == plane_leaf_level)
		rows = plane_rows(plane, root->node);
	else
		draw(squares, root, 0, 0, drawn);

	const int half = (1 << root->level) / 2;

	for (int i = 0; i < plane_leaf_side * plane_leaf_side; i++)
		if ((rows[i / plane_leaf_side] << i % plane_leaf_side) >> 31 != 0 &&
		    !plane_add(plane, i % plane_leaf_side - half, i / plane_leaf_side - half, 1,
		               error))
			return false;
	return true;
}

bool macrocell_read(struct reader *reader, struct pattern *pattern, struct error *error)
{
	struct squares squares = {0};
	enum source_status status = SOURCE_OK;
	bool read = pattern_make_plane(pattern, error) &&
	            add_square(&squares, (struct square){0}, pattern->memory, error);

	pattern->open = true;
	while (read && !reader->line_is_held && (status = lines_next(reader, error)) == SOURCE_OK) {
		reader->line_is_held = lines_starts(reader->line, MACROCELL_MAGIC);
		read = reader->line_is_held || take_line(reader, &squares, pattern, error) ||
		       lines_blame(reader, error);
	}
	read = read && status != SOURCE_FAILED && take_root(&squares, pattern->plane, error);
	free(squares.all);
	return read;
}
