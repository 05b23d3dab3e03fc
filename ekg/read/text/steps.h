/*
 * The steps that follow the table.  Each has the source file of its prefix, runs once, uses only
 * what those before it have put in the survey, and leaves the cause in the feed if it fails.
 */
#ifndef EKG_READ_TEXT_STEPS_H
#define EKG_READ_TEXT_STEPS_H

#include "ekg/read/signal.h"
#include "ekg/read/text/table.h"

struct rate_statement {
	double hz; /* 0 for none */
	uint64_t line;
};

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

/* A column that keeps the rows in time, and its pace in its own unit. */
struct stamps {
	size_t column;
	struct cell_format format;
	double period;   /* from one sample to the next, or 0 where there is no such column */
	double gap_step; /* a longer step between stamps means that rows are missing */
	double jitter;   /* the root mean square by which stamps miss their even places */
	bool regular;    /* each row has a stamp of its own, near its even place */
	bool counter;    /* it may start again without a warning */
};

/* The plan by which all rows are read.  It never changes once they flow. */
struct layout {
	struct stamps stamps;
	char separator;
	size_t least_cells; /* a row with fewer is junk */
	size_t most_cells;  /* and so is one with a number after these */
	struct span tag;    /* and, unless this is empty, one with another before its sample */
	size_t column;      /* of the samples */
	struct cell_format format;
};

/* What is known of a text, in the order in which the steps find it.  Start with all zero. */
struct survey {
	struct feed *feed;
	struct table table;
	size_t header; /* the number of lines above the samples */
	size_t names;  /* more than the table's width where the last columns are seldom filled */
	struct rate_statement stated, rival; /* the clearest, and one as clear that differs */
	bool stated_surely;                  /* its words say that it is the sample rate */
	size_t rows;                         /* that were studied */
	size_t count; /* of columns: the table's width, and any later signal that starts empty */
	struct column columns[cell_most_columns];
	double rate_hz; /* the file's own, or 0 */
	struct layout layout;
	double scratch[2 * table_most_lines];
};

bool header_find(struct survey *survey);
bool names_find(struct survey *survey); /* labels the columns */
void rate_find(struct survey *survey);
void columns_study(struct survey *survey);
bool stamps_find(struct survey *survey);
bool layout_make(struct survey *survey); /* begins the feed */
bool rows_read(struct survey *survey);

/* Warns if a comment among or after the samples states another rate than they are read at. */
void rate_check(struct feed *feed, struct span comment, uint64_t line);

/* Gives a column's first values, with NaN for junk.  The context is the survey. */
signal_preview columns_preview;

/* The column's own unit of time, or else that of s to ns in which the step is a possible one. */
const struct label_time_unit *columns_time_unit(const struct column *column, double step);

/* Makes one for a feed that has begun.  Returns NULL when memory runs out.  Release it with free.
 */
struct timeline *timeline_new(const struct stamps *stamps, struct feed *feed);

/* Takes a row, whose stamp may be NaN.  Fails as feed_skip does. */
bool timeline_add(struct timeline *timeline, double stamp, double sample, uint64_t line);

/* Feeds the rows that are held back, and refines a rate that came from the times. */
bool timeline_finish(struct timeline *timeline);

#endif
