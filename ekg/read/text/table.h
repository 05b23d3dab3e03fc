/* The first lines of a text, their dialect, and their cells.  The later steps study them here. */
#ifndef EKG_READ_TEXT_TABLE_H
#define EKG_READ_TEXT_TABLE_H

#include "ekg/read/text/dialect.h"
#include "ekg/read/text/lines.h"

/* The room, which makes some 7 MB when it is full. */
enum { table_most_lines = 40000, table_most_cells = 250000, table_most_bytes = 2 << 20 };

struct table_line {
	struct span text;
	struct cells cells; /* the first of a comment lacks its # */
	uint32_t number;
	/* Of its cells in the columns that hold numbers or clock times, how many do and do not. */
	unsigned good, bad;
	bool is_row; /* it may have junk, but not in the first of those cells */
};

/* Start with all zero.  It owns the text of its lines, and borrows what table_start is given. */
struct table {
	struct lines input;
	struct error *error;
	enum source_status status; /* of the input, after the last line that is kept */
	struct dialect dialect;
	size_t width; /* columns, less those at the end that are empty */
	enum cell_kind kinds[cell_most_columns];
	/* What a column of text says of the number after it, such as "ECG:"; or empty. */
	struct span tags[cell_most_columns];
	bool tagged; /* any does */
	size_t count, used_cells, used_bytes;
	struct table_line lines[table_most_lines];
	struct span cells[table_most_cells + cell_room];
	char bytes[table_most_bytes + lines_most_bytes];
};

/* Learns the dialect, the columns' kinds and their tags from some 200 rows. */
bool table_start(struct table *table, struct source *source,
                 const struct recording_request *request, struct error *error);

/* Whether the cells are a row of something else, such as "BPM: 70" among those of "ECG: 512". */
bool table_has_other_tag(const struct table *table, struct cells cells);

/* Gives the next row from the line at `*index` on, and reads on if need be.  NULL at the end. */
const struct table_line *table_next_row(struct table *table, size_t *index);

#endif
