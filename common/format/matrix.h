/* Reads boards drawn a character to a cell: plaintext patterns, printed frames, typed matrices. */
#ifndef FORMAT_MATRIX_H
#define FORMAT_MATRIX_H

#include "format/reader.h"

/* Whether the line is a frame's heading, a plaintext comment, or mostly cells. */
bool matrix_can_start(struct span line);

/*
 * A title or a remark with no word in it, such as "-#-", may be a row in other glyphs.  If the
 * present line is one, returns its characters and sets the error that refuses it; or else 0.
 */
size_t matrix_doubt(const struct reader *reader, struct error *error);

/* Reads the next board into an empty pattern. */
enum source_status matrix_read(struct reader *reader, struct pattern *pattern, struct error *error);

#endif
