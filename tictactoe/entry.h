/* What a player types: words between any white space, read in constant memory. */
#ifndef TICTACTOE_ENTRY_H
#define TICTACTOE_ENTRY_H

#include "text/source.h"

struct entry {
	enum {
		ENTRY_FIELD,
		ENTRY_UNDO,
		ENTRY_HINT,
		ENTRY_QUIT,
		ENTRY_EMPTY_LINE,
		ENTRY_OUT_OF_RANGE,
		ENTRY_UNKNOWN,
		ENTRY_TOO_LONG, /* the rest may never end, and is left to entry_skip_word */
		ENTRY_END,      /* of the input, or a failure of the source */
	} kind;
	int field; /* from 0 */
};

/* Takes the next word.  `from_new_line` drops what has arrived, and reports an empty line. */
struct entry entry_read(struct source *source, bool from_new_line);

/* Takes what is left of a word. */
void entry_skip_word(struct source *source);

/* Whether a word has already arrived.  It does not wait. */
bool entry_is_pending(const struct source *source);

#endif
