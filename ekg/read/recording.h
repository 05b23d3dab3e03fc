/* Reads one signal from a text, WFDB, EDF or BDF recording, and hands it on as it arrives. */
#ifndef EKG_READ_RECORDING_H
#define EKG_READ_RECORDING_H

#include "ekg/read/feed.h"
#include "text/source.h"

/* Reads the feed's file, or stdin for "-", to its end.  It may fail after samples were fed. */
bool recording_read(struct feed *feed);

typedef bool recording_file_test(const char *argument, const char *file);

/* Whether `test` holds for any of the files that make up the recording. */
bool recording_has_file(const char *path, recording_file_test *test, const char *argument);

/* The reader of each format reads the source to its end, or until the feed is satisfied. */

/* One sample on a line, a table, or all samples on one line. */
bool text_read(struct source *source, struct feed *feed);

/* Whether an EDF or BDF header comes next.  It takes nothing from the source. */
bool edf_comes_next(struct source *source);
bool edf_read(struct source *source, struct feed *feed);

/* The source is a WFDB header, which lies at the path.  The samples are in a file beside it. */
bool wfdb_read(struct source *source, const char *path, struct feed *feed);

/* Whether `test` holds for any signal file that the header at the path names. */
bool wfdb_has_file(const char *path, recording_file_test *test, const char *argument);

#endif
