/*
 * The properties of a card, each a line such as: item1.TEL;TYPE=CELL:555 0100
 *
 * A contact keeps them as vCard 3.0 (RFC 2426) spells them, in UTF-8, unfolded, each with a
 * newline, and without BEGIN, VERSION and END.  Spans that are returned lie in the given text.
 */
#ifndef PHONEBOOK_CARD_PROPERTY_H
#define PHONEBOOK_CARD_PROPERTY_H

#include "phonebook/buffer.h"

/* Those that hold a telephone number.  The second is Outlook's. */
#define PROPERTY_NUMBERS "TEL|X-MS-TEL"

struct property {
	struct span group; /* or empty */
	struct span name;
	struct span parameters; /* each with the semicolon before it */
	struct span value;      /* with its escapes */
};

struct parameter {
	struct span name;  /* empty for a bare value, which version 2.1 allows */
	struct span value; /* with any quotes */
};

/* The parts of N. */
enum { N_SURNAME, N_GIVEN, N_MIDDLE, N_PREFIX, N_SUFFIX, N_PARTS };

/* Divides a line of any version.  Returns false if it has no value. */
bool property_parse(struct property *property, struct span line);

/* Takes the first of a contact's properties.  Returns false after the last. */
bool property_next(struct span *properties, struct property *property);

/* The value of the first property of that name which is not blank; or else an empty one. */
struct span property_find(struct span properties, const char *name);

/* Whether a value has no more than spaces, semicolons and control characters. */
bool property_is_blank(struct span value);

/* The value without spaces at its ends, and without the empty last parts that a card may omit. */
struct span property_trim(struct span value);

/* Takes the first parameter.  Returns false after the last. */
bool property_next_parameter(struct span *parameters, struct parameter *parameter);

/* The value of the first parameter of that name, without quotes; or else an empty one. */
struct span property_find_parameter(struct span parameters, const char *name);

/* Takes a value's first part, which keeps its escapes, and the semicolon after it. */
struct span property_take_part(struct span *value);

/* The part of a value at that index, from 0; or else an empty one. */
struct span property_part(struct span value, size_t index);

/* Adds the text that a value or a part stands for.  In a list, bare commas become spaces. */
void property_unescape(struct buffer *out, struct span value, bool is_list);

/* Adds text as a value or a part, with escapes. */
void property_escape(struct buffer *out, struct span text);

/* Adds the property's line. */
void property_add(struct buffer *properties, const struct property *property);

/* Adds the line of a property whose value is that text. */
void property_add_text(struct buffer *properties, const char *name, struct span parameters,
                       struct span text);

/* The bytes of the control character that starts the text, or 0.  A tab or a newline is none. */
size_t property_control_length(struct span text);

/* Whether the line is BEGIN:VCARD or END:VCARD, whichever `name` says. */
bool property_is_bound(struct span line, const char *name);

#define PROPERTY_BEGIN "BEGIN:VCARD"

/* Where the line ends in that, as when two files were joined, the start of it; or else NULL. */
const char *property_find_begin(struct span line);

#endif
