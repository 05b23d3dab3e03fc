/* What the readers of RLE and of text matrices share. */
#ifndef FORMAT_LINES_H
#define FORMAT_LINES_H

#include "format/reader.h"

/* Begins the comment that gives a plaintext pattern its rule and its edges. */
#define LINES_CELLS_RULE "!etudes rule "

/* Takes a line into reader->line, or leaves the last one there if it was held. */
enum source_status lines_next(struct reader *reader, struct error *error);

/* Whether the text begins with the prefix, in either case, after any blanks. */
bool lines_starts(struct span text, const char *prefix);

/* Takes the prefix, and blanks before it, if lines_starts. */
bool lines_take(struct span *text, const char *prefix);

/* Takes blanks and a whole number, if they come next.  A huge one comes as 10^15. */
bool lines_take_number(struct span *text, int64_t *number);

/* Whether the line is blank, or a comment that begins with '#'. */
bool lines_is_remark(struct span line);

/* Reads a rule such as B3/S23, perhaps with a grid such as :T8,6, which closes the pattern. */
bool lines_read_rule(const struct reader *reader, struct span text, struct pattern *pattern,
                     struct error *error);

/* Fails, and names the character that `text` begins with. */
bool lines_refuse_cell(uint64_t line, struct span text, const char *expected, struct error *error);

#endif
