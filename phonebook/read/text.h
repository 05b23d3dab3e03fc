/* Reads a text book: a record on each line. */
#ifndef PHONEBOOK_READ_TEXT_H
#define PHONEBOOK_READ_TEXT_H

#include "phonebook/read/reader.h"

bool text_read(struct reader *reader);

/* Reads one line, which may be blank or a comment. */
bool text_read_line(struct reader *reader, struct span line);

#endif
