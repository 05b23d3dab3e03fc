/* What separates the cells of a text, and which decimal mark its numbers have. */
#ifndef EKG_READ_TEXT_DIALECT_H
#define EKG_READ_TEXT_DIALECT_H

#include "ekg/read/request.h"
#include "ekg/read/text/cell.h"

extern const char dialect_separators[];

/* What speaks against taking commas for separators. */
enum dialect_doubt {
	DOUBT_NONE,
	DOUBT_PAIRS,     /* each line, such as 12,5, fits one number as well as two */
	DOUBT_FRACTIONS, /* cells such as 05 or -0 look like parts of numbers */
};

struct dialect {
	char separator; /* NUL where none yields any number */
	bool colons;    /* "0.004:512" is two cells, and so are "ECG:512" and "ECG=512" */
	enum dialect_doubt doubt;
};

/* Learns it from some lines that may hold samples. */
struct dialect dialect_find(const struct span *lines, size_t count,
                            const struct recording_request *request);

/* Splits a line as cell_split does.  A tag such as "ECG:" keeps its colon. */
struct cells dialect_split(struct dialect dialect, struct span line, struct span room[cell_room]);

/* What the numbers of a column tell about its decimal mark.  Start with all zero. */
struct dialect_votes {
	size_t numbers;
	size_t sure[2];   /* for a point and for a comma: numbers that fit only that mark */
	size_t unsure[2]; /* numbers such as 1.234, and such as 1,234 */
	size_t hundreds;  /* whole numbers of two or three digits, not counting repeats */
	double previous;
};

void dialect_vote(struct dialect_votes *votes, struct span cell);

/* The mark for number_parse.  `neighbour` is that of the column before, or NUL. */
char dialect_mark(const struct dialect_votes *votes, struct dialect dialect, char neighbour,
                  const struct recording_request *request);

#endif
