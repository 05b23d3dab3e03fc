/* The input as the reader of each format sees it. */
#ifndef FORMAT_INPUT_H
#define FORMAT_INPUT_H

#include "life/format/pattern.h"
#include "text/source.h"

/* The longest line, but for the rows of a grid that a file has stated. */
enum { input_most_line_bytes = 4 << 20 };

/* What the remarks above a pattern say.  They come before its format is known. */
struct preamble {
	bool placed; /* by "#CXRLE Pos=" */
	int64_t x;   /* of the top left cell */
	int64_t y;
	bool has_block; /* by "#P" */
	int64_t block_x;
	int64_t block_y;
	char rule[200]; /* from XLife's "#r" line or Life 1.05's "#R" line */
	size_t rule_length;
	uint64_t rule_line;
	bool rule_is_for_block;
};

struct input {
	/* Set these, and leave the rest 0.  The source stays the caller's. */
	struct source *source;
	bool named_cells; /* the file's name ends in .cells */

	struct preamble preamble;
	size_t row_bytes;     /* of a plaintext grid that was stated, or 0 */
	struct span line;     /* the last one taken */
	bool line_is_held;    /* it has been looked at, but is to be taken again */
	bool junk_may_follow; /* as after a plain PBM */
};

/*
 * The reader of a format reads a board into an empty pattern.  Those of text begin with a line that
 * is held, and their errors need not name the present line.  All but RLE's stop at the first line
 * of another board, and hold it.
 */
typedef bool input_reader(struct input *input, struct pattern *pattern, struct error *error);

/* Takes a line into input->line, or leaves the last one there if it was held. */
enum source_status input_next_line(struct input *input, struct error *error);

/* Notes what the present line, a remark, says.  A generation goes into the pattern. */
void input_note_remark(struct input *input, struct pattern *pattern);

/* Gives the pattern the rule that a remark has named, if one has. */
bool input_take_noted_rule(const struct input *input, struct pattern *pattern, struct error *error);

#endif
