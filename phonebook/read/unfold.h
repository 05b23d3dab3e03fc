/* Joins the lines of a file of cards into whole properties, within limits. */
#ifndef PHONEBOOK_READ_UNFOLD_H
#define PHONEBOOK_READ_UNFOLD_H

#include "phonebook/read/upgrade.h"

enum {
	/* Telephones write photos of a few megabytes at most. */
	unfold_property_bytes = 32 * 1024 * 1024,
	unfold_card_bytes = 128 * 1024 * 1024,
	/* An endless card of short lines reaches this within seconds. */
	unfold_card_lines = 5 * 1000 * 1000,
};

/* Start with the reader, an empty `ahead`, and the rest zero.  The caller frees `unfolded`. */
struct unfolder {
	struct reader *reader;
	struct span ahead;     /* the line that starts the next property; NULL at the end */
	enum version version;  /* of the present card; the caller sets it */
	uint64_t bytes, lines; /* of the present card; the caller clears them */
	size_t last_bytes;     /* how many the last line of the property gave, less white space */
	struct buffer unfolded;
};

/*
 * Takes the next property, valid until the next call.  Returns false at the end.  A newline in it
 * stands for a soft line break and a space, or ends a line of an agent's indented card.
 */
bool unfold_next(struct unfolder *unfolder, struct span *line);

#endif
