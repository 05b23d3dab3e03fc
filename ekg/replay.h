/* Gives the beats of a list of RR intervals as a scan gives those of a recording. */
#ifndef EKG_REPLAY_H
#define EKG_REPLAY_H

#include "ekg/scan.h"

/*
 * As scan_recording, but there are no samples or points, and the rate is NaN.  The time that a
 * break skips is unreadable.  `scan->seconds` is infinite until the list has ended, and from before
 * the last beat is reported it is that beat's time.
 */
bool replay_list(const char *path, const struct recording_request *request,
                 const struct scan_listener *listener, struct scan *scan, struct error *error);

#endif
