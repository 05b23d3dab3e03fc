/* The first lines of a text, their dialect, and their cells.  The later steps study them here. */
#ifndef EKG_READ_TEXT_TABLE_H
#define EKG_READ_TEXT_TABLE_H

#include "ekg/read/feed.h"
#include "ekg/read/text/cell.h"
#include "text/source.h"

extern const char dialect_separators[];

/* What speaks against taking commas for separators. */
enum dialect_doubt {
	DOUBT_NONE,
	DOUBT_PAIRS,     /* each line, such as 12,5, fits one number as well as two */
	DOUBT_FRACTIONS, /* cells such as 05 or -0 look like parts of numbers */
};

struct dialect {
	char separator; /* NUL where none yields any number */
	enum dialect_doubt doubt;
};

/* Learns it from some lines that may hold samples. */
struct dialect dialect_find(const struct span *lines, size_t count,
                            const struct recording_request *request);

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

/* The room, which makes some 7 MB when it is full. */
enum { table_most_lines = 40000, table_most_cells = 250000, table_most_bytes = 2 << 20 };
enum { lines_most_bytes = 1 << 20 };

struct table_line {
	struct span text;
	struct cells cells; /* the first of a comment lacks its # */
	uint32_t number;
	/* Of its cells in the columns that hold numbers or clock times, how many do and do not. */
	unsigned good, bad;
	bool is_row; /* it may have junk, but not in the first of those cells */
};

/* Start with the first two members, and the rest zero. */
struct table {
	struct source *source; /* its `line` is the number of the last one taken */
	struct feed *feed;     /* is flushed before any wait for input, and takes any error */
	enum source_status status;
	bool one_line; /* a line that holds all samples has come */
	bool ended;    /* that line has */
	struct dialect dialect;
	size_t width; /* columns, less those at the end that are empty */
	enum cell_kind kinds[cell_most_columns];
	size_t count, used_cells, used_bytes;
	struct table_line lines[table_most_lines];
	struct span cells[table_most_cells + cell_room];
	char bytes[table_most_bytes + lines_most_bytes];
};

/*
 * Sees whether the next line holds all samples: it has more numbers than a table may have columns,
 * or it is the last, and no sample came before it.  If so, that sets the dialect.  It takes no
 * line.
 */
void lines_check_next(struct table *table, bool after_samples);

/* Takes a line, or a cell of the line of all samples.  It is valid until the next call. */
enum source_status lines_next(struct table *table, struct span *line);

/* Learns the dialect and the columns' kinds from some 200 rows.  Fails only as its input does. */
bool table_start(struct table *table);

/* Gives the next row from the line at `*index` on, and reads on if need be.  NULL at the end. */
const struct table_line *table_next_row(struct table *table, size_t *index);

#endif
