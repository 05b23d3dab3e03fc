/* The apostrophe before a cell of CSV, which keeps a spreadsheet from running or changing it. */
#ifndef PHONEBOOK_GRAMMAR_GUARD_H
#define PHONEBOOK_GRAMMAR_GUARD_H

#include "text/span.h"

/* Whether a spreadsheet would take the cell for a formula, or for a value that it shows otherwise.
 */
bool guard_is_needed(struct span cell);

/* Whether a name starts with a guard, as '=A does, and not with its own apostrophe: 't Hooft. */
bool guard_starts(struct span name);

#endif
