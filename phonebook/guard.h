/* The apostrophe that makes a spreadsheet keep a cell as text. */
#ifndef PHONEBOOK_GUARD_H
#define PHONEBOOK_GUARD_H

#include "text/span.h"

/*
 * Whether a name could be taken for a formula, a number or a truth value.  Apostrophes at its
 * start are passed over, so that one that is added can always be told from the name's own.
 */
bool guard_is_needed(struct span name);

/* The cell without the apostrophe that guards it.  A number always has one added. */
struct span guard_remove(struct span cell, bool is_number);

#endif
