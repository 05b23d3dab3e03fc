/* Passes quickly over the lines of a text book or a table in which a query cannot match. */
#ifndef PHONEBOOK_SEARCH_SIEVE_H
#define PHONEBOOK_SEARCH_SIEVE_H

#include "phonebook/search/query.h"
#include "text/source.h"

struct sieve;

/* For a query with at least one word.  Returns NULL if memory ran out.  Release with free. */
struct sieve *sieve_new(const struct query *query);

/*
 * Takes, and counts, whole lines that the source has already buffered, as long as they are short,
 * are UTF-8 and cannot match.  The source must stand at the start of a line.
 */
void sieve_skip(const struct sieve *sieve, struct source *source);

/* Whether a line that a source has just given is UTF-8 and cannot match. */
bool sieve_rejects(const struct sieve *sieve, struct span line);

#endif
