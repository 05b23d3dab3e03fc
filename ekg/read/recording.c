#include "ekg/read/recording.h"

#include "ekg/read/edf.h"
#include "ekg/read/text.h"
#include "ekg/read/wfdb.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

/* Formats that people are likely to try, known by their first bytes. */
static const struct {
	const char *magic;
	const char *refusal;
} foreign[] = {
    {"\377BIOSEMI", "BDF is not supported; convert it to EDF"},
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

/* The signal file of a WFDB record has no mark of its own, and may even pass for text. */
static bool check_has_no_header(const char *path, struct error *error)
{
	char header[PATH_MAX];

	snprintf(header, sizeof header, "%.*s.hea", (int)(strlen(path) - strlen(".dat")), path);
	return access(header, F_OK) != 0 ||
	       error_set(error, 0, "this is part of a WFDB record; give %s", header);
}

static bool read_by_format(struct source *source, const char *path, struct feed *feed)
{
	const size_t available = source_fill(source, 8);

	if (!source_check(source, feed->error))
		return false;
	for (size_t i = 0; i < sizeof foreign / sizeof foreign[0]; i++) {
		const size_t length = strlen(foreign[i].magic);

		if (available >= length && memcmp(source->next, foreign[i].magic, length) == 0)
			return error_set(feed->error, 0, "%s", foreign[i].refusal);
	}
	if (has_extension(path, ".hea"))
		return wfdb_read(source, path, feed);
	if (has_extension(path, ".dat") && !check_has_no_header(path, feed->error))
		return false;
	if (has_extension(path, ".edf") || edf_comes_next(source))
		return edf_read(source, feed);
	return text_read(source, feed);
}

bool recording_read(const char *path, const struct recording_request *request,
                    const struct recording_listener *listener, struct recording *recording,
                    struct error *error)
{
	struct feed feed = {
	    .request = request, .listener = listener, .recording = recording, .error = error};
	struct source source;

	*recording = (struct recording){0};
	if (!source_open(&source, path, error))
		return false;

	const bool read = read_by_format(&source, path, &feed);

	feed_finish(&feed);
	source_close(&source);
	return read;
}
