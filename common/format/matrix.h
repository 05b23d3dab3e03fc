/* Reads boards drawn a character to a cell: plaintext patterns, printed frames, typed matrices. */
#ifndef FORMAT_MATRIX_H
#define FORMAT_MATRIX_H

#include "format/reader.h"

/* Whether the line is a frame's heading, a plaintext comment, or mostly cells. */
bool matrix_can_start(struct span line);

/* Reads the next board into an empty pattern. */
enum source_status matrix_read(struct reader *reader, struct pattern *pattern, struct error *error);

#endif
