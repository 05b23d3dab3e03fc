/* Reads boards drawn a character to a cell: plaintext patterns, printed frames, typed matrices. */
#ifndef FORMAT_MATRIX_H
#define FORMAT_MATRIX_H

#include "life/format/input.h"

/* Begins the comment that gives a plaintext pattern its rule and its edges. */
#define MATRIX_RULE_COMMENT "!etudes rule "

input_reader matrix_read;

/* Whether the line is a frame's heading, a plaintext comment, or mostly cells. */
bool matrix_can_start(struct span line);

/*
 * A title or a remark with no word in it, such as "-#-", may be a row in other glyphs.  If the
 * present line is one, returns its characters and sets the error that refuses it; or else 0.
 */
size_t matrix_doubt(const struct input *input, struct error *error);

#endif
