#include "tests/pattern_text.h"

#include "random/splitmix.h"
#include "tests/naive.h"

#include <stdlib.h>

/* Writes a pattern, and reads it back as the only one of its text. */
static struct world round_trip(enum writer_format format, struct world original)
{
	char *text = NULL;
	size_t length = 0;
	const struct writer writer = {.stream = open_memstream(&text, &length), .format = format};
	struct source source;
	struct reader reader = {.input.source = &source,
	                        .memory = {pattern_text_memory, UINT64_MAX}};
	struct pattern pattern;
	struct pattern further;
	struct error error = {0};

	original.settings.rule = RULE_CONWAY;
	original.memory = reader.memory;
	if (!writer_put(&writer, &original, &error) || fclose(writer.stream) != 0 ||
	    !source_from_memory(&source, text, length, &error) ||
	    reader_next(&reader, &pattern, &error) != SOURCE_OK || pattern.warning != NULL ||
	    reader_next(&reader, &further, &error) != SOURCE_END) {
		fprintf(stderr, "no round trip: %s\n", error.message);
		abort();
	}
	source_close(&source);
	free(text);
	return pattern.world;
}

bool pattern_text_keeps_board(enum writer_format format, const struct board *board)
{
	struct world world = round_trip(format, (struct world){.board = *board});
	const bool kept = world.plane == NULL && naive_equal(board, &world.board);

	world_free(&world);
	return kept;
}

struct digest {
	struct box box;
	uint64_t sum;
};

static bool add_cells(void *context, int64_t x, int64_t y, uint64_t cells)
{
	struct digest *const digest = context;

	for (; cells != 0; cells <<= 1, x++)
		if (cells >> 63 != 0)
			digest->sum = splitmix_scramble(
			    splitmix_scramble(digest->sum + (uint64_t)(x - digest->box.left)) +
			    (uint64_t)(y - digest->box.top) + 1);
	return true;
}

static struct digest digest_of(struct plane *plane)
{
	struct digest digest = {plane_bounds(plane), 0};

	plane_scan(plane, digest.box, add_cells, &digest);
	return digest;
}

bool pattern_text_keeps_plane(enum writer_format format, struct plane *plane)
{
	struct world world = round_trip(format, (struct world){.plane = plane});

	if (world.plane == NULL)
		abort();

	const struct digest before = digest_of(plane);
	const struct digest after = digest_of(world.plane);

	world_free(&world);
	return before.sum == after.sum &&
	       (format == WRITER_CELLS || box_equals(before.box, after.box));
}
