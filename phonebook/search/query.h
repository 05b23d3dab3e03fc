/* A search for words in names, and for digits in numbers. */
#ifndef PHONEBOOK_SEARCH_QUERY_H
#define PHONEBOOK_SEARCH_QUERY_H

#include "error/error.h"
#include "phonebook/record.h"

#include <wchar.h>

struct query_word {
	const wchar_t *letters; /* without case and accents */
	const wchar_t *digits;  /* those of a word that is written like a number, or NULL */
	bool has_digit;
};

struct query {
	struct query_word *words; /* with none, everything matches */
	size_t count;
	wchar_t *storage;
};

/* Fails if the text is not UTF-8.  Release with query_free, also after a failure. */
bool query_parse(struct query *query, struct span text, struct error *error);

bool query_matches(const struct query *query, const struct record *record);

/* Sets marks[i] for each byte i of a record's field that a word finds, and leaves the rest. */
void query_mark(const struct query *query, struct span field, bool is_number, bool *marks);

void query_free(struct query *query);

#endif
