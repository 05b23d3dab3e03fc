/* Text in the form that names and numbers are kept in: UTF-8, with single spaces within only. */
#ifndef PHONEBOOK_TIDY_H
#define PHONEBOOK_TIDY_H

#include "phonebook/buffer.h"

/*
 * Adds the text, after a space unless the buffer is empty, with each run of white space made one
 * space and none left at the ends.  Returns false if the text is not UTF-8 or holds a NUL.
 */
bool tidy_add(struct buffer *tidy, struct span text);

/* Whether tidy_add would take the text. */
bool tidy_accepts(struct span text);

#endif
