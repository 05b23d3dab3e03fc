/* The files that make up a recording.  Only a WFDB record has more than one. */
#ifndef EKG_READ_RECORDING_H
#define EKG_READ_RECORDING_H

#include "ekg/read/facts.h"
#include "ekg/read/request.h"
#include "text/source.h"

#include <limits.h>

/*
 * Opens the file that a user means, or stdin for "-", and writes its path: as in the WFDB tools,
 * 100 stands for 100.hea, unless a file has that very name.  Release with source_close.
 */
bool recording_open(struct source *source, const char *name, char path[PATH_MAX],
                    struct error *error);

typedef bool recording_file_test(const char *argument, const char *file);

/* Whether `test` holds for any of the files that make up the recording. */
bool recording_has_file(const char *name, recording_file_test *test, const char *argument);

#endif
