/* The report for people, on stdout.  The caller checks it for errors. */
#ifndef EKG_WRITE_REPORT_H
#define EKG_WRITE_REPORT_H

#include "ekg/analysis.h"

/* The analysis must have a heart rate.  Returns how many lines it wrote. */
size_t report_write(const struct analysis *analysis, bool with_file);

#endif
