#include "ekg/read/recording.h"

#include "ekg/read/format.h"
#include "ekg/read/wfdb_header.h"

#include <stdio.h>
#include <sys/stat.h>

/* Writes the path of the WFDB header of a record's name, and returns whether it exists. */
static bool find_header(struct span name, char header[PATH_MAX])
{
	struct stat status;

	return snprintf(header, PATH_MAX, "%.*s.hea", (int)name.length, name.text) < PATH_MAX &&
	       stat(header, &status) == 0;
}

static const char *resolve(const char *name, char header[PATH_MAX])
{
	struct stat status;

	if (strcmp(name, "-") == 0 || (stat(name, &status) == 0 && !S_ISDIR(status.st_mode)))
		return name;
	return find_header(span_of(name), header) ? header : name;
}

bool recording_open(struct source *source, const char *name, char path[PATH_MAX],
                    struct error *error)
{
	char header[PATH_MAX];
	const char *const meant = resolve(name, header);

	snprintf(path, PATH_MAX, "%s", meant);
	/* The signal file of a WFDB record has no mark of its own, and may pass for anything. */
	if (format_has_extension(path, ".dat") &&
	    find_header(span_between(path, strrchr(path, '.')), header))
		return error_set(error, 0, "this is part of a WFDB record; give %s", header);
	return source_open(source, meant, error);
}

static bool has_signal_file(const char *path, recording_file_test *test, const char *argument)
{
	struct wfdb_header header = {0};
	struct source source;
	struct error cause;
	struct stat status;
	char file[wfdb_header_path_bytes];

	/* A header that is no regular file can be read only once. */
	if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) ||
	    !source_open(&source, path, &cause))
		return false;
	/* Even a faulty header names the files up to its fault. */
	wfdb_header_read(&header, &source, &cause);
	source_close(&source);
	for (size_t i = 0; i < header.count; i++)
		if (test(argument, wfdb_header_find_file(path, &header.lines[i], file)))
			return true;
	return false;
}

bool recording_has_file(const char *name, recording_file_test *test, const char *argument)
{
	char header[PATH_MAX];
	const char *const path = resolve(name, header);

	return test(argument, path) ||
	       (format_has_extension(path, ".hea") && has_signal_file(path, test, argument));
}
