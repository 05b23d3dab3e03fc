/* Reads a text book: a contact on each line. */
#ifndef PHONEBOOK_READ_TEXT_H
#define PHONEBOOK_READ_TEXT_H

#include "phonebook/read/reader.h"

/* Anything can be read as text. */
bool text_recognises(struct span start);

void text_read(struct reader *reader, struct span start);

/* Reads one line, which may also stand in a table. */
void text_read_line(struct reader *reader, struct span text);

#endif
