/* Refuses texts whose samples lie within a structure, which would pass for a bad table. */
#ifndef EKG_READ_TEXT_NESTED_H
#define EKG_READ_TEXT_NESTED_H

#include "text/source.h"

/* Fails if JSON comes next, unless it is a plain list or only a header.  It takes nothing. */
bool nested_check_json(struct source *source, struct error *error);

/* Fails if the line, or this start of it, has a long list of numbers within quotes. */
bool nested_check_cell(struct span text, uint64_t line, struct error *error);

#endif
