/* Undoes the encodings and the character set of a property's value. */
#ifndef PHONEBOOK_READ_DECODE_H
#define PHONEBOOK_READ_DECODE_H

#include "phonebook/card/property.h"
#include "phonebook/read/reader.h"

enum encoding { ENCODING_NONE, ENCODING_QUOTED_PRINTABLE, ENCODING_BASE64, ENCODING_UNKNOWN };

/* What the parameter says of the encoding.  One that says nothing of it gives ENCODING_UNKNOWN. */
enum encoding decode_encoding_of(struct parameter parameter);

/* What a property's parameters say.  Never ENCODING_UNKNOWN. */
enum encoding decode_encoding(struct span parameters);

/* Adds the text with each `mark` and two hexadecimal digits made one byte. */
void decode_hex(struct buffer *out, struct span text, char mark);

/* Adds bytes as they came from the file, in UTF-8.  `charset` is what the card declares, or empty.
 */
void decode_plain(struct buffer *out, struct span text, struct span charset, struct reader *reader);

/*
 * Adds the value in UTF-8, but still with its escapes.  In quoted-printable, a newline stands for a
 * soft line break and a space.  Base64 only loses its white space.
 */
void decode_value(struct buffer *out, const struct property *property, struct reader *reader);

/* Shortens a value that may be cut short to its last whole character, if that makes it readable. */
void decode_drop_half_character(struct property *property, struct reader *reader);

#endif
