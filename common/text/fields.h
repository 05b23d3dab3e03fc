/* Splits one record of a table into fields, with the quoting of RFC 4180. */
#ifndef TEXT_FIELDS_H
#define TEXT_FIELDS_H

#include "text/span.h"

/* Start with the record and the separator.  A space stands for any run of spaces and tabs. */
struct fields {
	struct span rest;
	char separator;
	bool done;
};

struct field {
	struct span span; /* without outer quotes or the blanks around; inner quotes are doubled */
	bool quoted;
	bool unclosed; /* the record ended inside the quotes */
};

/*
 * Takes the next field, or returns false after the last.  A field with text after its closing
 * quote counts as not quoted, and keeps its quotes.
 */
bool fields_next(struct fields *fields, struct field *field);

/* Copies the field's value to `value`, which has room for its span.  Returns the length. */
size_t fields_value(const struct field *field, char *value);

#endif
