/* Reads the rows of a text by its layout: first those that the table holds, and then the rest. */
#ifndef EKG_READ_TEXT_ROWS_H
#define EKG_READ_TEXT_ROWS_H

#include "ekg/read/text/joins.h"
#include "ekg/read/text/plain.h"
#include "ekg/read/text/timeline.h"

/* Set the first six members, and the rest to zero.  It borrows what they point to. */
struct rows {
	struct reading *reading;
	struct table *table;
	size_t next_line; /* in the table */
	struct layout layout;
	const struct timing *timing;
	struct joins joins;

	/* The rest is private. */
	struct timeline *timeline;
	bool plain; /* the layout allows the quick ways */
	bool ended;
	struct packed packed;
	double last_stamp;
	/* What has come since the last sample.  It takes no time if no sample follows. */
	struct interlude {
		uint64_t gaps;      /* junk and empty rows */
		uint64_t junk;      /* how many of those are junk */
		uint64_t others;    /* rows with another tag */
		uint64_t join_line; /* where a second header starts, or 0 */
		bool states_rate;
		double other_hz; /* a rate that differs, or 0 */
		uint64_t other_line;
	} interlude;
	struct plain_memory memory;
};

/* Fails for lack of memory.  The rate in the reading's facts must be settled. */
bool rows_start(struct rows *rows);

/* As the `read` of a format. */
enum source_status rows_read(struct rows *rows, struct block *block);

/* Also for rows that are all zero. */
void rows_free(struct rows *rows);

#endif
