/* Writes patterns.  A failed write is left in the stream's error flag. */
#ifndef FORMAT_WRITER_H
#define FORMAT_WRITER_H

#include "life/format/pattern.h"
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

/* RLE from the plane would take gigabytes past this population. */
#define WRITER_MOST_RLE_CELLS (UINT64_C(1) << 32)

struct writer {
	FILE *stream;
	enum writer_format format;
	const uint64_t *seed; /* to note in a comment, or NULL */
};

/* Finds a format by its name or extension, such as "rle", in either case. */
bool writer_find_format(const char *name, enum writer_format *format);

static inline bool writer_is_image(enum writer_format format)
{
	return format == WRITER_PGM || format == WRITER_PBM;
}

/*
 * Writes a pattern, or as an image only its board.  Those written one after another read back in
 * turn.  An open pattern's board may change.  Fails past the limit of the format.
 */
bool writer_put(const struct writer *writer, struct pattern *pattern, struct error *error);

/* Whether the start of a file has the comment with a seed, where writer_put puts it. */
bool writer_noted_seed(struct span start);

/* Writes the cells, a byte each, with or without a newline after each row. */
void writer_put_cells(FILE *stream, const struct board *board, char dead, char alive,
                      bool newlines);

#endif
