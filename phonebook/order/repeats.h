/* Remembers texts and telephone numbers, each with who had it first, to find those that repeat. */
#ifndef PHONEBOOK_ORDER_REPEATS_H
#define PHONEBOOK_ORDER_REPEATS_H

#include "phonebook/buffer.h"

#include <stdint.h>

/* A zeroed one is empty.  It keeps copies of what it is given.  All of it is private. */
struct repeats {
	struct buffer entries, texts, key;
	uint32_t *buckets;
	size_t bucket_count;
};

/*
 * Returns the owner of the first text like this one, which is `owner` if it is new.  Only texts of
 * the same `scope`, a number of the caller's choice, are compared.
 */
uint32_t repeats_of_text(struct repeats *repeats, uint64_t scope, struct span text, uint32_t owner);

/*
 * The same for a number that is certainly one with an earlier, and where one of the two spellings
 * says all that the other does.  Sets `is_fuller` if this one is new, or the fullest so far.
 */
uint32_t repeats_of_number(struct repeats *repeats, uint64_t scope, struct span number,
                           uint32_t owner, bool *is_fuller);

void repeats_free(struct repeats *repeats);

#endif
