/* A curve of any length in fixed memory: its bins of time widen as it grows. */
#ifndef EKG_PLOT_SERIES_H
#define EKG_PLOT_SERIES_H

#include <stdbool.h>
#include <stddef.h>

/* At least half are in use, which is more than a picture has pixels across. */
enum { series_bins = 4096 };

struct series_bin {
	double count; /* 0 where it is empty */
	double seconds, mean;
	double low, high;
};

struct series {
	double origin_seconds;
	double bin_seconds;
	struct series_bin bins[series_bins];
};

/* Empties it. */
void series_start(struct series *series, double origin_seconds);

/* Ignores a time before the origin, and a value that is not finite. */
void series_add(struct series *series, double seconds, double value);

/* Puts something into every bin from one time to another. */
void series_cover(struct series *series, double from_seconds, double to_seconds);

/* The bins from one time to another as one. */
struct series_bin series_between(const struct series *series, double from_seconds,
                                 double to_seconds);

/* All bins as one. */
struct series_bin series_total(const struct series *series);

/* Finds the next run of filled bins from `*bin` on, and moves `*bin` past it. */
bool series_next_run(const struct series *series, size_t *bin, double *from_seconds,
                     double *to_seconds);

/* Draws a line to the point, or moves there if it is not `joined`. */
typedef void series_pen(void *context, double seconds, double value, bool joined);

/* Traces the curve through its highs and lows.  Points over `step_seconds` apart are not joined. */
void series_trace(const struct series *series, double step_seconds, series_pen *pen, void *context);

#endif
