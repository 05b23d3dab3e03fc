/* How a text separates its cells, what its rows look like, and where they begin. */
#ifndef EKG_READ_DIALECT_H
#define EKG_READ_DIALECT_H

#include "ekg/read/cell.h"
#include "ekg/read/recording.h"

struct dialect {
	char separator;
	bool one_line;       /* all samples are on line `first`; what follows is then unset */
	bool may_be_decimal; /* read as two columns, but lines such as 12,5 fit one as well */
	size_t first;        /* the index of the first line of samples */
	size_t stray_line;   /* from 1, of what looks like a row in the header, or 0 */
	size_t width;        /* columns, less those at the end that are always empty */
	enum cell_kind kinds[cell_most_columns];
};

/*
 * Learns it from the later lines, where a header is least likely.  If `cut`, the last line is
 * incomplete.  Returns false where it finds no samples.
 */
bool dialect_find(struct lines lines, bool cut, const struct recording_request *request,
                  struct dialect *dialect);

/* Splits the line, and returns whether it looks like a row of samples. */
bool dialect_split_row(const struct dialect *dialect, struct span line, struct cells *cells);

#endif
