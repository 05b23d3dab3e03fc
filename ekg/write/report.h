/* The results as text.  The caller checks the stream for errors. */
#ifndef EKG_WRITE_REPORT_H
#define EKG_WRITE_REPORT_H

#include "ekg/analysis.h"

#include <stdio.h>

/* For people.  The analysis must have a heart rate.  The file is named unless `path` is NULL. */
void report_write(const struct analysis *analysis, const char *path, FILE *stream);

/* How many lines that takes. */
size_t report_lines(const struct analysis *analysis, const char *path);

/* One JSON object on one line. */
void report_write_json(const struct analysis *analysis, const char *path, FILE *stream);

/* The time of a beat on a line, and after a tab the file, unless `path` is NULL. */
void report_write_beat(const struct detector_beat *beat, const char *path, FILE *stream);

/* The same as a row of the table of intervals, and that table's first line. */
void report_write_interval(const struct detector_beat *beat, struct rhythm_interval interval,
                           const char *path, FILE *stream);
void report_write_heading(bool with_file, FILE *stream);

#endif
