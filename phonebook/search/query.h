/* A search for words in names, and for numbers.  It is generous: may this be the one? */
#ifndef PHONEBOOK_SEARCH_QUERY_H
#define PHONEBOOK_SEARCH_QUERY_H

#include "phonebook/contact.h"

/* The properties that it reads, besides a contact's name and numbers. */
#define QUERY_PROPERTIES "N|FN|ORG|NICKNAME|X-NICKNAME|X-ANDROID-CUSTOM"

/* A zeroed query matches everything. */
struct query {
	size_t count;        /* of its words; a number is one, whatever spaces it has */
	struct span clue;    /* letters that every match holds, for the sieve; or empty */
	bool clue_is_digits; /* and other characters may stand between them */

	/* The rest is private. */
	struct query_word *words;
	bool has_solid_word;     /* of a script that needs no spaces */
	struct buffer spellings; /* of the words, each with a NUL */
	struct buffer field;     /* the same of what is being searched */
	struct buffer part;      /* of a property, without its escapes */
	struct buffer numbers;   /* those that matched */
};

/* Fails if the text is not UTF-8.  Release with query_free, also after a failure. */
bool query_parse(struct query *query, struct span text);

/*
 * Whether the contact's names, together with one of its numbers, hold every word.  With `narrows`
 * it keeps only the numbers that do, which then lie in the query until its next use.
 */
bool query_select(struct query *query, struct contact *contact, bool narrows);

/* Sets marks[i] for each byte i of a name or a number that a word finds, and leaves the rest. */
void query_mark(struct query *query, struct span field, bool is_number, bool *marks);

void query_free(struct query *query);

#endif
