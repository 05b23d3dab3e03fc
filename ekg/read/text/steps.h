/* The steps that follow the table, in their order.  Each has the source file of its prefix. */
#ifndef EKG_READ_TEXT_STEPS_H
#define EKG_READ_TEXT_STEPS_H

#include "ekg/read/label.h"
#include "ekg/read/text/table.h"
#include "ekg/read/text/timeline.h"

/* Gives the number of lines above the samples.  Fails, and says why, where there are no samples. */
bool header_measure(const struct table *table, struct feed *feed, size_t *length);

struct names {
	size_t count; /* more than the table's width where the last columns are seldom filled */
	struct label labels[cell_most_columns];
};

/* Fails where decimal commas have made more columns than there are names. */
bool names_find(const struct table *table, size_t header, struct names *names, struct error *error);

struct rate_statement {
	double hz; /* 0 for none */
	uint64_t line;
};

struct rate {
	struct rate_statement best;
	struct rate_statement rival; /* one as clear that differs */
	bool sure;                   /* its words say that it is the sample rate */
};

/* Finds the sample rate that so many lines state. */
struct rate rate_find(const struct table *table, size_t header);

enum column_role {
	COLUMN_TEXT,
	COLUMN_VALUES,
	COLUMN_COUNTER, /* counts up by one, but repeats or starts again */
	COLUMN_INDEX,   /* counts the rows */
	COLUMN_TIME,
};

struct column {
	struct label label;
	struct cell_format format;
	enum column_role role;

	/* The evidence. */
	struct dialect_votes votes;
	size_t values, rises, rises_by_one, falls;
	double first, last, lowest, highest;
};

struct columns {
	size_t first_line, rows; /* those that were studied */
	size_t count;            /* the table's width, and any signal after it that starts empty */
	struct column items[cell_most_columns];
};

/*
 * Studies about three seconds of rows: enough to tell a wave from a time, and still on time for a
 * live pipe.  The stated rate may be 0.  Start with the first line, and the rest zero.
 */
void columns_study(struct table *table, const struct names *names, double stated_hz,
                   struct columns *columns);

/* The column's own unit of time, or else that of s to ns in which the step is a possible one. */
const struct label_time_unit *columns_time_unit(const struct column *column, double step);

enum stamps_kind { STAMPS_NONE, STAMPS_INDEX, STAMPS_TIMES };

struct stamps {
	double rate_hz; /* the file's own, or 0 */
	enum recording_rate_source source;
	char origin[160];
	enum stamps_kind kind;
	size_t column; /* these two are unset for STAMPS_NONE */
	struct cadence cadence;
};

/*
 * Weighs the stated rate against the time columns, and warns of one that is not sure.  Fails where
 * they contradict each other, or where times are all there is and give no rate.
 */
bool stamps_find(struct table *table, const struct columns *columns, struct rate stated,
                 struct feed *feed, struct stamps *stamps);

/* The plan by which all rows are read.  It never changes once they flow. */
struct layout {
	char separator;
	size_t least_cells; /* a row with fewer is junk */
	size_t most_cells;  /* and so is one with a number after these */
	struct span tag;    /* and, unless this is empty, one with another before its sample */
	size_t column;      /* of the samples */
	struct cell_format format, stamp_format;
	struct stamps stamps;
};

/* Completes a layout that has its stamps.  It describes the chosen column in the feed's recording.
 */
bool layout_make(struct table *table, const struct columns *columns, size_t names,
                 struct feed *feed, struct layout *layout);

/* Reads the lines of the table from `first` on, and then the rest of its input. */
bool rows_read(struct table *table, size_t first, const struct layout *layout, struct feed *feed);

#endif
