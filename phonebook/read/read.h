/* Reads a book in any of the formats, which it tells by content. */
#ifndef PHONEBOOK_READ_READ_H
#define PHONEBOOK_READ_READ_H

#include "phonebook/search/search.h"

/* The limit of a line, and of a row or a property that goes on over several. */
enum { reader_line_bytes = 1024 * 1024 };

/* Start with what is wanted of the first four, and the rest zero. */
struct reader {
	void (*warn)(const char *path, const struct error *warning);
	const char *path;    /* only to be passed to `warn` */
	const char *charset; /* NULL for UTF-8 */
	struct query query;  /* which records to keep */

	/* The results.  The caller frees them. */
	struct book book;
	struct buffer left_out; /* lists the kinds of field that the kept contacts lose */
	struct error error;     /* of the first failure, which ends the input */

	/* From here on, all is for the readers of the formats. */
	struct source *source;
	bool failed;
	uint64_t start;       /* the line on which the present row or property began */
	struct buffer line;   /* the last one, once it is tidied */
	struct buffer warned; /* the warnings that are given once */
};

/* Adds the file's records to the reader's book.  After a failure it may hold some of them. */
bool read_book(struct reader *reader, struct source *file);

/* Returns false at the end, or after a failure.  It does not check that the line is UTF-8. */
bool reader_next_line(struct reader *reader, struct span *line);

/* Adds the tidy form of the text to the buffer, after a space if that is not empty. */
void reader_tidy(struct reader *reader, struct buffer *buffer, struct span text);

/* Adds the record to the book, and returns true, if the query wants it.  See query_matches. */
bool reader_offer(struct reader *reader, const struct record *record, bool same_name);

/* These three give `start` as the line number. */
void reader_warn(const struct reader *reader, const char *message);
void reader_warn_once(struct reader *reader, const char *message);
#define reader_fail(reader, ...) \
	((reader)->failed =      \
	     (reader)->failed || !error_set(&(reader)->error, (reader)->start, __VA_ARGS__))

/* A contact gathers the parts of a row or a card, makes its records, and lists what is lost. */
enum contact_part {
	CONTACT_NAME,
	CONTACT_MIDDLE_NAME,
	CONTACT_SURNAME,
	CONTACT_FULL_NAME,     /* without the three above, the first from here on is the name */
	CONTACT_SURNAME_FIRST, /* a full name the other way round */
	CONTACT_COMPANY,
	CONTACT_NICKNAME,
	CONTACT_EMAIL,
	CONTACT_PARTS
};

/* Start with the reader, and the rest zero. */
struct contact {
	struct reader *reader;
	struct buffer parts[CONTACT_PARTS];
	struct buffer numbers; /* each ends with a newline */
	struct buffer dropped; /* lists the kinds of its fields that a record cannot hold */
	bool is_company;       /* it is shown as one, whoever else it names */
};

/* Only the first text that a part is given counts. */
void contact_set(struct contact *contact, enum contact_part part, struct span text);

void contact_add_number(struct contact *contact, struct span number);

/* Offers its records to the reader, and frees it for the next.  Returns whether any was wanted. */
bool contact_finish(struct contact *contact);

/* Warns, once, if a name that was split at its last word may have been meant otherwise. */
void contact_check_split(struct reader *reader, const struct record *split);

struct layout {
	enum format format;
	char separator;       /* of CSV */
	uint64_t header_line; /* of CSV, or 0 where it has none */
	bool heads_rows;      /* what follows that line is not just text */
};

struct layout detect_layout(struct span start);

/* Whether a book of such lines would be taken for text, and not for CSV or vCard. */
bool detect_is_text(struct span line);

/* One reader for each format.  A table may hold a line of text too. */
void read_lines(struct reader *reader);
void read_line(struct reader *reader, struct span line);
void read_csv(struct reader *reader, struct layout layout);
void read_vcards(struct reader *reader, int depth); /* how many cards are around them */

#endif
