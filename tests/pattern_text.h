/* Boards and planes to text and back, for the tests of the formats and their fuzz targets. */
#ifndef TESTS_PATTERN_TEXT_H
#define TESTS_PATTERN_TEXT_H

#include "life/format/reader.h"
#include "life/format/writer.h"

/* What the plane of a pattern may use. */
enum { pattern_text_memory = 8 << 20 };

/* Whether it reads back with the same cells.  All but plaintext must keep a plane's in place. */
bool pattern_text_keeps_board(enum writer_format format, const struct board *board);
bool pattern_text_keeps_plane(enum writer_format format, struct plane *plane);

#endif
