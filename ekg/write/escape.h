/* Writes users' text so that it stays text.  Bytes that are not UTF-8 become U+FFFD. */
#ifndef EKG_WRITE_ESCAPE_H
#define EKG_WRITE_ESCAPE_H

#include <stdio.h>

/* As the inside of a JSON string. */
void escape_json(const char *text, FILE *stream);

/* As XML character data.  Control characters become U+FFFD too. */
void escape_xml(const char *text, FILE *stream);

#endif
