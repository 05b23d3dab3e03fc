/* What the readers of all formats share: the input, the messages, and the book that they fill. */
#ifndef PHONEBOOK_READ_READER_H
#define PHONEBOOK_READ_READER_H

#include "phonebook/book.h"
#include "phonebook/search/query.h"
#include "text/source.h"

/* The limit of a line, and of a row that goes on over several. */
enum { reader_line_bytes = 1024 * 1024 };

/* What the contacts are read for, and so how much is kept of them. */
enum reader_purpose {
	READ_TO_LIST,  /* of a card's other properties, such as a photo, only the name is kept */
	READ_TO_MERGE, /* all is kept, and is listed afterwards */
	READ_TO_CARDS, /* all is kept, and is written as cards */
};

/* Start with what is wanted of the first five, and the rest zero.  Release with reader_free. */
struct reader {
	void (*warn)(const char *path, const struct error *warning);
	const char *path;    /* only to be passed to `warn` */
	const char *charset; /* NULL for UTF-8 */
	enum reader_purpose purpose;
	struct query query; /* which contacts to keep */

	/* The results. */
	struct book book;
	struct buffer left_out; /* lists the columns that the kept contacts could not carry */
	struct error error;     /* of the first failure, which ends the input */

	/* From here on, all is for the readers of the formats. */
	struct source *source;
	struct sieve *sieve; /* of the query, or NULL */
	bool failed;
	uint64_t start;       /* the line on which the present row or property began */
	struct buffer line;   /* the last one, once it is tidied */
	struct buffer warned; /* the warnings that are given once */
};

/* Returns false at the end, or after a failure.  It does not check that the line is UTF-8. */
bool reader_next_line(struct reader *reader, size_t limit, struct span *line);

/* Fails the reader unless the text is UTF-8. */
void reader_check_text(struct reader *reader, struct span text);

/* As tidy_add, and likewise. */
void reader_tidy(struct reader *reader, struct buffer *buffer, struct span text);

/* Adds a copy of the contact to the book, and returns true, if the query wants it. */
bool reader_offer(struct reader *reader, struct contact contact);

/* These three give `start` as the line number. */
void reader_warn(const struct reader *reader, const char *message);
void reader_warn_once(struct reader *reader, const char *message);
#define reader_fail(reader, ...) \
	((reader)->failed =      \
	     (reader)->failed || !error_set(&(reader)->error, (reader)->start, __VA_ARGS__))

/* Frees the query and the results too. */
void reader_free(struct reader *reader);

#endif
