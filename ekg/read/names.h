/* Finds the names and units of a table's columns in the lines above it. */
#ifndef EKG_READ_NAMES_H
#define EKG_READ_NAMES_H

#include "ekg/read/choice.h"
#include "ekg/read/dialect.h"

/*
 * Sets the labels of the columns, or empties them.  Returns the number of names,
 * which is more than the width where columns at the end are seldom filled.
 */
size_t names_find(struct lines preamble, const struct dialect *dialect, struct choice *columns);

/* Whether a header has fewer names than the commas make columns, as decimal commas would cause. */
bool names_fall_short(struct lines lines, const struct dialect *dialect);

#endif
