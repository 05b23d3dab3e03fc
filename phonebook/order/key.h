/* Sort keys: bytes whose order is the Polish alphabetical order of the text they come from. */
#ifndef PHONEBOOK_ORDER_KEY_H
#define PHONEBOOK_ORDER_KEY_H

#include "text/span.h"

/* The most bytes that key_write makes of a text. */
size_t key_room(struct span text);

/*
 * Writes the key and returns its end.  A key holds no NUL and is not the start of another, so
 * the keys of several fields may be joined.
 */
char *key_write(char *key, struct span text);

#endif
