/* The figures of a stretch for programs: a line of JSON, or of a table with the same names. */
#ifndef EKG_WRITE_FIGURES_H
#define EKG_WRITE_FIGURES_H

#include "ekg/analysis.h"

#include <stdio.h>

/* The stretch is the analysis's own, or a window of it.  The caller checks the stream. */
void figures_write_json(const struct analysis *analysis, const struct stretch *stretch,
                        FILE *stream);
void figures_write_row(const struct analysis *analysis, const struct stretch *stretch,
                       FILE *stream);

/* The table's first line. */
void figures_write_heading(FILE *stream);

#endif
