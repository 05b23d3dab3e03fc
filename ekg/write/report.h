/* The results as text, on stdout.  The caller checks it for errors. */
#ifndef EKG_WRITE_REPORT_H
#define EKG_WRITE_REPORT_H

#include "ekg/analysis.h"

#include <stdio.h>

/* For people.  The analysis must have a heart rate.  Returns how many lines it wrote. */
size_t report_write(const struct analysis *analysis);

/* One JSON object on one line. */
void report_write_json(const struct analysis *analysis);

/* The time of the latest beat on a line, or its whole row of the table of intervals. */
void report_write_beat(const struct analysis *analysis);

/* That table's first line. */
void report_write_heading(bool with_file);

enum escape_syntax {
	ESCAPE_JSON, /* the inside of a string */
	ESCAPE_XML,  /* character data, in which control characters become U+FFFD too */
};

/* Writes users' text so that it stays text.  Bytes that are not UTF-8 become U+FFFD. */
void escape_write(const char *text, enum escape_syntax syntax, FILE *stream);

#endif
