/*
 * The steps that follow the table.  Each has the source file of its prefix, runs once, uses only
 * what those before it have put in the survey, and leaves the cause in the feed if it fails.
 */
#ifndef EKG_READ_TEXT_STEPS_H
#define EKG_READ_TEXT_STEPS_H

#include "ekg/read/label.h"
#include "ekg/read/text/table.h"
#include "ekg/read/text/timeline.h"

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

/* The sample rate, and the column that keeps the rows in time. */
struct stamps {
	double rate_hz; /* the file's own, or 0 */
	enum recording_rate_source source;
	char origin[160];
	enum { STAMPS_NONE, STAMPS_INDEX, STAMPS_TIMES } kind;
	size_t column; /* this and the rest are unset for STAMPS_NONE */
	struct cell_format format;
	struct cadence cadence;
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
	struct layout layout;
};

bool header_find(struct survey *survey);
bool names_find(struct survey *survey); /* labels the columns */
void rate_find(struct survey *survey);
void columns_study(struct survey *survey);
bool stamps_find(struct survey *survey);
bool layout_make(struct survey *survey); /* describes the column in the feed's recording */
bool rows_read(struct survey *survey);

/* Gives a column's first values, with NaN for junk.  The context is the survey. */
recording_preview columns_preview;

/* The column's own unit of time, or else that of s to ns in which the step is a possible one. */
const struct label_time_unit *columns_time_unit(const struct column *column, double step);

#endif
