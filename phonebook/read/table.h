/* A table while it is read: its columns, and the cells of the present row. */
#ifndef PHONEBOOK_READ_TABLE_H
#define PHONEBOOK_READ_TABLE_H

#include "phonebook/read/address.h"
#include "phonebook/read/header.h"

/* What stands for no column. */
enum { table_no_column = header_most_columns };

struct column {
	struct span heading;
	struct buffer types; /* what the heading says of a number or an address, as parameters */
	size_t label;        /* the column that says it for each row */
	size_t extension;    /* the column that holds the extension of this one's number */
	size_t owner;        /* for either of those, the column that it belongs to */
	size_t country; /* where several columns hold country codes, that of this one's number */
	struct address_column address;
};

/* Start with the first three and the draft's reader.  Release with table_free. */
struct table {
	struct reader *reader;
	char separator;
	uint64_t header_line;
	struct draft draft;

	struct header header; /* with no columns until one is met */
	struct buffer header_text;
	struct column *columns;

	const struct span *cells; /* of the present row, without their quotes */
	size_t cell_count;
	struct buffer cell_room, text_room;
	struct addresses addresses;
	struct buffer joined; /* a row of several lines */

	/* What the rows have shown. */
	bool has_rows;         /* with a number */
	size_t rows;           /* since the last header */
	bool is_numbered;      /* the first column counts them */
	size_t surname_column; /* without a header: where they have it, or 0 */
	size_t postal_end;     /* likewise: the column after that of a postal code, or 0 */
	size_t long_names;     /* how many in a run had several words for a first name */
};

void table_set_header(struct table *table, const struct header *header, struct span row);

/* Sets `cells`, which are valid as long as the row is. */
void table_split_row(struct table *table, struct span row);

/* The cell in that column of the present row, or an empty one. */
struct span table_cell(const struct table *table, size_t column);

/* Whether the first rows have shown how the table is laid out.  From then on, a row may be skipped.
 */
bool table_is_settled(const struct table *table);

/* Whether the present row starts with its own number. */
bool table_row_is_counted(struct table *table);

void table_free(struct table *table);

#endif
