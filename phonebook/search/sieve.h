/*
 * Tells lines that cannot match a search, without parsing them.  Unless digits are sought, a line
 * that it rejects is also known to be UTF-8.
 */
#ifndef PHONEBOOK_SEARCH_SIEVE_H
#define PHONEBOOK_SEARCH_SIEVE_H

#include "phonebook/search/query.h"
#include "text/source.h"

/* Returns NULL if the query has no clue to go by.  Release with free. */
struct sieve *sieve_new(const struct query *query);

/* Takes, and counts, the whole short lines that it rejects and that are buffered.  Call it after a
 * line. */
void sieve_skip(const struct sieve *sieve, struct source *source);

/* Whether the line cannot match.  It must lie in a source, as some bytes after it are read. */
bool sieve_rejects(const struct sieve *sieve, struct span line);

#endif
