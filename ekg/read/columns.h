/* What the first rows of a table tell about each of its columns. */
#ifndef EKG_READ_COLUMNS_H
#define EKG_READ_COLUMNS_H

#include "ekg/read/choice.h"
#include "ekg/read/dialect.h"

enum column_role {
	COLUMN_VALUES,
	COLUMN_COUNTER, /* counts up by one, but repeats or starts again */
	COLUMN_INDEX,   /* counts the rows */
	COLUMN_TIME,
};

/* How to read the cells of one column in turn. */
struct column_reader {
	size_t index;
	bool clock;
	char mark;
	double previous; /* the last clock time, or NaN */
};

struct columns {
	size_t rows;
	size_t names; /* as names_find counts them */
	struct choice choices[cell_most_columns];
	enum column_role roles[cell_most_columns];
	struct column_reader readers[cell_most_columns];
};

/* Studies the lines, which are complete.  Returns false when memory runs out. */
bool columns_study(struct lines lines, const struct dialect *dialect, bool decimal_comma,
                   struct columns *columns);

/* Whether its name or its cells say that the column holds times. */
bool columns_claims_time(const struct columns *columns, size_t index);

/* Reads the column's cell of a row, as NaN if it is empty.  Fails where it is junk. */
bool column_read(struct column_reader *reader, const struct cells *cells, double *value);

#endif
