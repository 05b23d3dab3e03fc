/* Writes users' text so that it stays text.  Bytes that are not UTF-8 become U+FFFD. */
#ifndef EKG_WRITE_ESCAPE_H
#define EKG_WRITE_ESCAPE_H

#include <stdio.h>

enum escape_syntax {
	ESCAPE_JSON, /* the inside of a string */
	ESCAPE_XML,  /* character data, in which control characters become U+FFFD too */
};

void escape_write(const char *text, enum escape_syntax syntax, FILE *stream);

#endif
