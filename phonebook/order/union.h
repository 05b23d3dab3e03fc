/* The union of the properties of one person's cards. */
#ifndef PHONEBOOK_ORDER_UNION_H
#define PHONEBOOK_ORDER_UNION_H

#include "phonebook/buffer.h"

/*
 * Adds each property once, where it first was, with the parameters and the label of its repeats.
 * Groups of different cards stay apart.  The name is that of the card at the index `named`.
 * In `cards`, each has an N and an FN, and ends with a NUL.
 */
void union_add(struct buffer *out, struct span cards, size_t named);

#endif
