/* Writes boards.  A failed write is left in the stream's error flag. */
#ifndef FORMAT_WRITER_H
#define FORMAT_WRITER_H

#include "board/board.h"
#include "board/rule.h"
#include "text/span.h"

#include <stdio.h>

enum writer_format { WRITER_PGM, WRITER_PBM, WRITER_RLE, WRITER_CELLS };

struct writer {
	FILE *stream;
	enum writer_format format;
	struct rule rule;
	bool torus;
	const uint64_t *seed; /* to note in a comment, or NULL */
};

/* Finds a format by its name or extension, such as "rle", in either case. */
bool writer_find_format(const char *name, enum writer_format *format);

/* Writes one board.  Those written one after another read back in turn. */
void writer_put(const struct writer *writer, const struct board *board);

/* Whether the start of a file has the comment with a seed, where writer_put puts it. */
bool writer_noted_seed(struct span start);

/* Writes the cells, a byte each, with or without a newline after each row. */
void writer_put_cells(FILE *stream, const struct board *board, char dead, char alive,
                      bool newlines);

#endif
