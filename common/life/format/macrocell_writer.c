#include "life/format/macrocell_writer.h"

#include "life/format/macrocell.h"
#include "life/plane/tree.h"
#include "random/splitmix.h"

#include <inttypes.h>
#include <stdlib.h>

/* A small square that this table has forgotten is written again, which the format allows. */
enum { remembered_squares = 1 << 16 };

struct written {
	uint64_t content[2]; /* the cells of a leaf and then 0, or the lines of four quarters */
	uint32_t line;
	int level;
};

struct dump {
	FILE *stream;
	const struct plane *plane;
	uint32_t lines;         /* written so far */
	uint32_t *line_of_node; /* by the node's number; 0 until it is written */
	struct written *small;
};

static uint32_t put_branch(struct dump *dump, int level, const uint32_t lines[4])
{
	fprintf(dump->stream, "%d %" PRIu32 " %" PRIu32 " %" PRIu32 " %" PRIu32 "\n", level,
	        lines[0], lines[1], lines[2], lines[3]);
	return ++dump->lines;
}

/* The top row is in the highest byte.  Dead cells at the end of a row are left out, as are last
 * rows. */
static uint32_t put_leaf(struct dump *dump, uint64_t cells)
{
	for (; cells != 0; cells <<= macrocell_leaf_side) {
		for (uint8_t row = (uint8_t)(cells >> 56); row != 0; row = (uint8_t)(row << 1))
			putc_unlocked(row >= 0x80 ? '*' : '.', dump->stream);
		putc_unlocked('$', dump->stream);
	}
	putc_unlocked('\n', dump->stream);
	return ++dump->lines;
}

/* Writes the square at x in the given rows of a leaf of the plane.  Returns its line, or 0 if
 * empty. */
static uint32_t put_part(struct dump *dump, const uint32_t *rows, int x, int level)
{
	const ptrdiff_t half = 1 << (level - 1);
	uint32_t lines[4] = {0};
	uint64_t content[2] = {0};

	for (int y = 0; level == macrocell_leaf_level && y < macrocell_leaf_side; y++)
		content[0] = content[0] << 8 | rows[y] << x >> 24;
	for (int i = 0; level > macrocell_leaf_level && i < 4; i++) {
		lines[i] = put_part(dump, rows + i / 2 * half, x + i % 2 * (int)half, level - 1);
		content[i / 2] = content[i / 2] << 32 | lines[i];
	}
	if ((content[0] | content[1]) == 0)
		return 0;

	struct written *const known =
	    &dump->small[splitmix_scramble(splitmix_scramble(content[0]) + content[1]) %
	                 remembered_squares];

	if (known->level != level || memcmp(known->content, content, sizeof content) != 0)
		*known =
		    (struct written){{content[0], content[1]},
		                     level == macrocell_leaf_level ? put_leaf(dump, content[0])
		                                                   : put_branch(dump, level, lines),
		                     level};
	return known->line;
}

static uint32_t put_node(struct dump *dump, plane_node node, int level)
{
	uint32_t *const line = &dump->line_of_node[node];
	uint32_t lines[4];

	if (node == 0 || *line != 0)
		return *line;
	if (level == plane_leaf_level)
		return *line = put_part(dump, plane_rows(dump->plane, node), 0, level);
	for (int i = 0; i < 4; i++)
		lines[i] = put_node(dump, plane_quarters(dump->plane, node)[i], level - 1);
	return *line = put_branch(dump, level, lines);
}

bool macrocell_put_tree(FILE *stream, const struct plane *plane, struct error *error)
{
	const struct plane_tree tree = plane_tree(plane);
	struct dump dump = {stream, plane, 0, calloc(plane_node_limit(plane), sizeof(uint32_t)),
	                    calloc(remembered_squares, sizeof(struct written))};
	const bool has_memory = dump.line_of_node != NULL && dump.small != NULL;

	if (has_memory)
		put_node(&dump, tree.root, tree.level);
	free(dump.line_of_node);
	free(dump.small);
	return has_memory || error_no_memory(error);
}
