/* One name with one number. */
#ifndef PHONEBOOK_RECORD_H
#define PHONEBOOK_RECORD_H

#include "phonebook/buffer.h"

enum format { FORMAT_TEXT, FORMAT_CSV, FORMAT_VCARD };

/*
 * Each field is tidy (see record_tidy) and may be empty, but not all three, and there is no name
 * without a surname.  Every format can hold such a record.  Whoever made it owns the text.
 */
struct record {
	struct span name;
	struct span surname;
	struct span number;
	bool continues; /* it is a further number of the contact in the record before */
	bool is_plain;  /* known to read back from a line of text without quotes */
};

/*
 * Adds the text, after a space unless the buffer is empty, with each run of white space made one
 * space and none left at the ends.  Returns false if the text is not UTF-8 or holds a NUL.
 */
bool record_tidy(struct buffer *tidy, struct span text);

#endif
