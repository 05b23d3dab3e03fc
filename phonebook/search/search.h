/* A search for words in names, and for digits in numbers. */
#ifndef PHONEBOOK_SEARCH_SEARCH_H
#define PHONEBOOK_SEARCH_SEARCH_H

#include "phonebook/book.h"
#include "text/source.h"

/* A zeroed query matches everything. */
struct query {
	size_t count;        /* of its words */
	struct span clue;    /* letters that every match holds, for the sieve; or empty */
	bool clue_is_digits; /* and other characters may stand between them */

	/* The rest is private. */
	struct query_word *words;
	struct sieve *sieve;     /* made when it is first needed */
	struct buffer spellings; /* of the words, each with a NUL */
	struct buffer field;     /* the same of what is being searched */
};

/* Fails if the text is not UTF-8.  Release with query_free, also after a failure. */
bool query_parse(struct query *query, struct span text);

/* `same_name` says that the last record had this name, which is then not searched again. */
bool query_matches(struct query *query, const struct record *record, bool same_name);

/* Sets marks[i] for each byte i of a record's field that a word finds, and leaves the rest. */
void query_mark(struct query *query, struct span field, bool is_number, bool *marks);

void query_free(struct query *query);

/*
 * Takes, and counts, whole lines of a text book that the source has already buffered, as long as
 * they are short, cannot match and, unless digits are sought, are UTF-8.  Call it after a line.
 */
void sieve_skip(struct query *query, struct source *source);

#endif
