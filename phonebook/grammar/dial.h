/* When two spellings are one number, as +44 20 7946 0958 and (020) 7946-0958 are. */
#ifndef PHONEBOOK_GRAMMAR_DIAL_H
#define PHONEBOOK_GRAMMAR_DIAL_H

#include "text/span.h"

#include <stdint.h>

/* The keys that are pressed, without punctuation.  A dial holds no pointer. */
struct dial {
	char keys[40];      /* after any + or 00; empty for a number that is too long */
	char extension[24]; /* what is dialled after a pause */
	size_t code;        /* how many of the keys are the country code; 0 where none is stated */
	uint64_t remark;    /* stands for the words beside the number; 0 where there are none */
};

struct dial dial_parse(struct span number);

/* Whether the digits are a whole country code, as far as their length tells. */
bool dial_is_country_code(struct span digits);

/* What follows the country's `code`, such as 44, of a number that is written as at home. */
struct span dial_without_trunk(struct span number, struct span code);

/* Strict: whether the two are certainly one number.  Then their last 7 keys are the same. */
bool dial_is_same(const struct dial *one, const struct dial *other);

/*
 * Generous: whether `saved` may be the number that is sought, or starts with it.  It then holds the
 * last 7 keys of `sought`, less any country code or first 0, which the sieve relies on.
 */
bool dial_may_be(const struct dial *sought, const struct dial *saved);

#endif
