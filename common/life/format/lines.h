/* What the readers of patterns and of text matrices share. */
#ifndef FORMAT_LINES_H
#define FORMAT_LINES_H

#include "life/format/reader.h"

/* Begins the comment that gives a plaintext pattern its rule and its edges. */
#define LINES_CELLS_RULE "!etudes rule "

/* The longest line, but for the rows of a grid that a file has stated. */
enum { lines_most_bytes = 4 << 20 };

/* Takes a line into reader->line, or leaves the last one there if it was held. */
enum source_status lines_next(struct reader *reader, struct error *error);

/* Whether the text begins with the prefix, in either case, after any blanks. */
bool lines_starts(struct span text, const char *prefix);

/* Takes the prefix, and blanks before it, if lines_starts. */
bool lines_take(struct span *text, const char *prefix);

/* Takes a word such as "#R", and the blanks around it.  "#R23/3" has it, but "#Rabbits" has not. */
bool lines_take_remark(struct span *line, const char *word);

/* A number that has grown too large stays at UINT64_MAX, which is past every limit. */
static inline uint64_t lines_append_digit(uint64_t number, char digit)
{
	const uint64_t value = (uint64_t)(digit - '0');

	return number <= (UINT64_MAX - value) / 10 ? number * 10 + value : UINT64_MAX;
}

/* Takes blanks and a whole number, if they come next.  A huge one comes as 2^63 - 1. */
bool lines_take_number(struct span *text, int64_t *number);

/* Reads the generation that the text begins with. */
void lines_read_generation(struct span text, struct pattern *pattern);

/* 1 if a cell in that state lives, 0 if not, and -1 for a state that the rule does not have. */
int lines_read_state(int64_t state, struct pattern *pattern);

/* Whether the line is blank, or a comment that begins with '#'. */
bool lines_is_remark(struct span line);

/* Reads a rule such as B3/S23, perhaps with a grid, which is Golly's word for edges: :T8,6. */
bool lines_read_rule(const struct reader *reader, struct span text, struct pattern *pattern,
                     struct error *error);

/* Fails, and names the character that `text` begins with. */
bool lines_refuse_cell(struct span text, const char *expected, struct error *error);

#endif
