/* What the readers of all formats share.  A function that returns false has set `error`. */
#ifndef PHONEBOOK_READ_READER_H
#define PHONEBOOK_READ_READER_H

#include "phonebook/read/input.h"
#include "phonebook/read/read.h"
#include "phonebook/search/sieve.h"

struct reader {
	const struct read_request *request;
	struct book *book;
	struct error *error;
	struct input input;
	struct sieve *sieve; /* for the query, or NULL if all records are wanted */
	uint64_t start;      /* the line on which the present row or property began */
	bool left_out;
	bool warned_of_split;
	struct buffer line;
};

/* Adds the tidy form of the text to the buffer, after a space if that is not empty. */
bool reader_tidy(struct reader *reader, struct buffer *buffer, struct span text);

/* Adds the record to the book if the query wants it. */
bool reader_offer(struct reader *reader, const struct record *record);

/* Warns, once, if a name that was split at its last word may have been meant otherwise. */
void reader_check_split(struct reader *reader, const struct record *split);

/* Warns of something at the line `start`. */
void reader_warn(const struct reader *reader, const char *message);

#endif
