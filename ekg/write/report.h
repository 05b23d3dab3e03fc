/* The results as text.  The caller checks the stream for errors. */
#ifndef EKG_WRITE_REPORT_H
#define EKG_WRITE_REPORT_H

#include "ekg/analysis.h"

#include <stdio.h>

/* For people.  The analysis must have a heart rate.  Returns how many lines it wrote. */
size_t report_write(const struct analysis *analysis, FILE *stream);

/* One JSON object on one line. */
void report_write_json(const struct analysis *analysis, FILE *stream);

/* The time of the latest beat on a line, or its whole row of the table of intervals. */
void report_write_beat(const struct analysis *analysis, FILE *stream);

/* That table's first line. */
void report_write_heading(bool with_file, FILE *stream);

#endif
