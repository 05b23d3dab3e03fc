/* One unfolded line of a vCard: group.NAME;parameter=value;...:value */
#ifndef PHONEBOOK_READ_PROPERTY_H
#define PHONEBOOK_READ_PROPERTY_H

#include "phonebook/read/reader.h"

struct property {
	struct span name;    /* without its group */
	struct span charset; /* or empty */
	struct span value;
	bool quoted_printable;
	bool base64;
	bool is_text; /* and so not a URI */
};

/* Returns false if the line has no value. */
bool property_parse(struct property *property, struct span line);

/* Whether the line is BEGIN:VCARD or END:VCARD, whichever `name` says. */
bool property_is_bound(struct span line, const char *name);

/* Puts the value in `decoded` as UTF-8, free of quoted-printable but still with its escapes. */
bool property_decode(const struct property *property, struct buffer *decoded,
                     struct reader *reader);

/*
 * Takes the value up to the next `separator` that is not escaped, and puts that in `component`
 * without its escapes.  A separator of NUL takes it all.  In a list, a bare comma is a space.
 */
void property_take(struct span *value, char separator, bool is_list, struct buffer *component);

#endif
