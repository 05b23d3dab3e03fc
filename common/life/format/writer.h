/* Writes worlds.  A failed write is left in the stream's error flag. */
#ifndef FORMAT_WRITER_H
#define FORMAT_WRITER_H

#include "life/world/world.h"
#include "text/span.h"

#include <stdio.h>

enum writer_format {
	WRITER_PGM,
	WRITER_PBM,
	WRITER_RLE,
	WRITER_CELLS,
	WRITER_MACROCELL,
	WRITER_COUNT
};

struct writer {
	FILE *stream;
	enum writer_format format;
	const uint64_t *seed; /* to note in a comment, or NULL */
};

/* Finds a format by its name or extension, such as "rle", in either case. */
bool writer_find_format(const char *name, enum writer_format *format);

const char *writer_format_name(enum writer_format format);

static inline bool writer_is_image(enum writer_format format)
{
	return format == WRITER_PGM || format == WRITER_PBM;
}

/*
 * Writes a world, which for an image must be a field.  Those written one after another read back in
 * turn.  Fails past the limit of the format.
 */
bool writer_put(const struct writer *writer, const struct world *world, struct error *error);

/* Whether Golly, which reads RLE into places of 32 bits, would misplace what is written. */
bool writer_overflows_golly(const struct writer *writer, const struct world *world);

/* Whether the start of a file has the comment with a seed, where writer_put puts it. */
bool writer_noted_seed(struct span start);

/* Writes the cells, a byte each, with or without a newline after each row. */
void writer_put_cells(FILE *stream, const struct board *board, char dead, char alive,
                      bool newlines);

#endif
