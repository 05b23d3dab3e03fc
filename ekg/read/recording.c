#include "ekg/read/recording.h"

#include "ekg/read/rr/layout.h"

#include <limits.h>
#include <stdio.h>
#include <sys/stat.h>

/* Formats that people are likely to try, known by their first bytes. */
static const struct {
	const char *magic;
	const char *refusal;
} foreign[] = {
    {"GDF ", "GDF is not supported; convert it to EDF"},
    {"ISHNE1.0", "ISHNE is not supported; convert it to EDF"},
    {"MATLAB 5", "a MATLAB file is not supported; save it as text, or give its .hea file"},
    {"\223NUMPY", "a NumPy array is not supported; save it as text"},
    {"RIFF", "WAV is not supported; save the samples as text"},
    {"\320\317\21\340", "a workbook is not supported; save it as CSV"},
    {"%PDF-", "PDF is not supported; export the samples as text"},
    {"<?xml", "XML is not supported; export the samples as text"},
    {"PK\3\4", "a ZIP archive or a workbook is not supported; unpack it, or save it as CSV"},
    {"\37\213", "it is compressed; pipe it through zcat"},
    {"\3757zXZ", "it is compressed; pipe it through xzcat"},
    {"\377\376", "UTF-16 is not supported; pipe it through iconv -f UTF-16 -t UTF-8"},
    {"\376\377", "UTF-16 is not supported; pipe it through iconv -f UTF-16 -t UTF-8"},
};

static bool has_extension(const char *path, const char *extension)
{
	const char *const dot = strrchr(path, '.');

	return dot != NULL && strcasecmp(dot, extension) == 0;
}

/* Writes the path of the WFDB header of a record's name, and returns whether it exists. */
static bool find_header(struct span name, char header[PATH_MAX])
{
	struct stat status;

	return snprintf(header, PATH_MAX, "%.*s.hea", (int)name.length, name.text) < PATH_MAX &&
	       stat(header, &status) == 0;
}

/* As in the WFDB tools, 100 stands for 100.hea, unless a file has that very name. */
static const char *resolve(const char *path, char header[PATH_MAX])
{
	struct stat status;

	if (strcmp(path, "-") == 0 || (stat(path, &status) == 0 && !S_ISDIR(status.st_mode)))
		return path;
	return find_header(span_of(path), header) ? header : path;
}

static bool read_by_format(struct source *source, const char *path, struct feed *feed)
{
	char header[PATH_MAX];

	source_fill(source, 8);
	if (!source_check(source, feed->error))
		return false;
	if (has_extension(path, ".hea"))
		return wfdb_read(source, path, feed);
	/* The signal file of a WFDB record has no mark of its own, and may pass for anything. */
	if (has_extension(path, ".dat") &&
	    find_header(span_between(path, strrchr(path, '.')), header))
		return error_set(feed->error, 0, "this is part of a WFDB record; give %s", header);
	for (size_t i = 0; i < sizeof foreign / sizeof foreign[0]; i++)
		if (strncmp(source->next, foreign[i].magic, strlen(foreign[i].magic)) == 0)
			return error_set(feed->error, 0, "%s", foreign[i].refusal);
	if (has_extension(path, ".edf") || has_extension(path, ".bdf") || edf_comes_next(source))
		return edf_read(source, feed);

	const enum rr_guess guess =
	    feed->request.rate_hz == 0 ? rr_layout_guess(source) : RR_GUESS_NO;

	if (guess == RR_GUESS_SURE)
		return error_set(feed->error, 0, "this is a list of RR intervals; --rr reads it");
	feed->recording->may_be_list = guess == RR_GUESS_MAYBE;
	return text_read(source, feed);
}

bool recording_read(struct feed *feed)
{
	char header[PATH_MAX];
	const char *const path = resolve(feed->path, header);
	struct source source;

	*feed->recording =
	    (struct recording){.rate_source = RATE_HEADER, .rate_origin = "from the header"};
	if (!source_open(&source, path, feed->error))
		return false;
	feed->input(source.descriptor);

	const bool read = read_by_format(&source, path, feed);

	feed_finish(feed);
	feed->input(-1);
	source_close(&source);
	return read;
}

bool recording_has_file(const char *path, recording_file_test *test, const char *argument)
{
	char header[PATH_MAX];

	path = resolve(path, header);
	return test(argument, path) ||
	       (has_extension(path, ".hea") && wfdb_has_file(path, test, argument));
}
