/* The properties of vCards, which once unfolded are lines: group.NAME;parameter=value:value */
#ifndef PHONEBOOK_READ_PROPERTY_H
#define PHONEBOOK_READ_PROPERTY_H

#include "phonebook/read/read.h"

/* The properties that give names and numbers. */
#define PROPERTY_WANTED "N|FN|ORG|NICKNAME|X-NICKNAME|EMAIL|TEL|X-MS-TEL"

struct cards {
	struct reader *reader;
	struct span ahead;     /* the line that starts the next property; NULL at the end */
	uint64_t bytes, lines; /* of the present card */
	bool is_old;           /* it is of version 2.1 */
	struct buffer unfolded, decoded, component;
};

struct property {
	struct span name;    /* without its group */
	struct span charset; /* or empty */
	struct span label;   /* such as CELL or WORK; or empty */
	struct span value;   /* a newline in it stands for a soft line break and a space */
	bool quoted_printable, base64;
	bool is_text; /* and so not a URI */
};

/* Takes the next one, unfolded.  Returns false at the end. */
bool property_next(struct cards *cards, struct span *line);

/* Returns false if the line has no value. */
bool property_parse(struct property *property, struct span line);

/* Whether the line is BEGIN:VCARD or END:VCARD, whichever `name` says. */
bool property_is_bound(struct span line, const char *name);

/* The value in UTF-8, and a tel: URI as its number, but still with its escapes. */
struct span property_decode(struct cards *cards, const struct property *property);

/* Takes the value without its escapes.  Of the `signs`, a ; ends it and a bare , is a space. */
struct span property_take(struct cards *cards, struct span *value, const char *signs);

#endif
