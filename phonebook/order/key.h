/* The Polish alphabetical order, as bytes to compare. */
#ifndef PHONEBOOK_ORDER_KEY_H
#define PHONEBOOK_ORDER_KEY_H

#include "phonebook/buffer.h"

/*
 * Adds the key of the text.  It holds no NUL and is not the start of another, so the keys of
 * several fields may be joined.
 */
void key_add(struct buffer *keys, struct span text);

#endif
