/* Writes users' text so that it stays text. */
#ifndef EKG_WRITE_ESCAPE_H
#define EKG_WRITE_ESCAPE_H

#include <stdio.h>

enum escape_syntax {
	ESCAPE_JSON, /* the inside of a string */
	ESCAPE_XML,  /* character data, in which control characters become U+FFFD too */
};

/* Bytes that are not UTF-8 become U+FFFD. */
void escape_write(const char *text, enum escape_syntax syntax, FILE *stream);

/*
 * As a cell of a table with tabs.  Control characters are spelled out, and text with a quote is
 * quoted as in CSV.  `guard` goes before what would be read as a formula or as a missing value.
 */
void escape_write_cell(const char *text, const char *guard, FILE *stream);

#endif
