/* Looks at the opening samples of a recording for the reason why it gave no sound pulse. */
#ifndef EKG_DETECT_DIAGNOSE_H
#define EKG_DETECT_DIAGNOSE_H

#include <stdbool.h>
#include <stddef.h>

/* Whether most of their power is at 50 or 60 Hz, or where those land at this rate. */
bool diagnose_hum(const double *samples, size_t count, double rate_hz);

/* Whether in most seconds that are not flat they swing by an amount outside the limits. */
bool diagnose_range(const double *samples, size_t count, double rate_hz);

/* Whether they hold a pulse when taken at some higher rate.  False when memory runs out. */
bool diagnose_faster_rate(const double *samples, size_t count, double rate_hz);

/* Whether they hold, in slow motion, a pulse that is above the limit at their true rate. */
bool diagnose_too_fast(const double *samples, size_t count, double rate_hz);

#endif
