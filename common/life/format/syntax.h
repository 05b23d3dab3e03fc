/* The words and numbers that the text formats are made of.  Letter case is ignored. */
#ifndef FORMAT_SYNTAX_H
#define FORMAT_SYNTAX_H

#include "error/error.h"
#include "text/span.h"

/* Whether the text begins with the prefix, after any blanks. */
bool syntax_starts(struct span text, const char *prefix);

/* Takes the prefix, and blanks before it, if syntax_starts. */
bool syntax_take(struct span *text, const char *prefix);

/* Takes a word such as "#R", and the blanks around it.  "#R23/3" has it, but "#Rabbits" has not. */
bool syntax_take_remark(struct span *line, const char *word);

/* Whether the line is blank, or a comment that begins with '#'. */
bool syntax_is_remark(struct span line);

/* A number that has grown too large stays at UINT64_MAX, which is past every limit. */
static inline uint64_t syntax_append_digit(uint64_t number, char digit)
{
	const uint64_t value = (uint64_t)(digit - '0');

	return number <= (UINT64_MAX - value) / 10 ? number * 10 + value : UINT64_MAX;
}

/* Takes digits, if they come next. */
bool syntax_take_digits(struct span *text, uint64_t *number);

/* Takes blanks and a whole number, if they come next.  A huge one comes as 2^63 - 1. */
bool syntax_take_number(struct span *text, int64_t *number);

/* Whether the text is two such numbers, and no more. */
bool syntax_read_place(struct span text, int64_t *x, int64_t *y);

/* Fails, and names the character that `text` begins with. */
bool syntax_refuse_cell(struct span text, const char *expected, struct error *error);

#endif
