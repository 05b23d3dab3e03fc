/* What each format's reader is given, and what it offers.  It calls nothing above itself. */
#ifndef EKG_READ_FORMAT_H
#define EKG_READ_FORMAT_H

#include "ekg/read/block.h"
#include "ekg/read/facts.h"
#include "ekg/read/request.h"
#include "ekg/read/signal.h"
#include "ekg/read/warnings.h"
#include "text/source.h"

/* A preview sees no further into a binary file.  That is 4 s of 1,024 signals at 1000 Hz. */
enum { format_most_preview_bytes = 8 << 20 };

struct reading {
	/* What the caller lends until the reader is closed. */
	struct source *source;
	const char *path; /* of the source */
	const struct recording_request *request;
	struct error *error; /* where whatever fails leaves the cause */

	struct warnings warnings;
	struct signals signals;
	struct recording facts; /* a format sets only what the signals do not tell */
	void *state;            /* the format's own */
};

/* The functions are called in this order. */
struct format {
	size_t state_bytes; /* so many are set aside for the state, as zeros */
	/* Whether the name or the first bytes are this format's.  It takes nothing. */
	bool (*matches)(struct source *source, const char *path);
	/* Reads the header, and lists the signals. */
	bool (*open)(struct reading *reading);
	/* Gives up to `count` of a signal's first samples, in any unit, and takes none. */
	size_t (*preview)(struct reading *reading, size_t index, double *samples, size_t count);
	/* Gets ready to read that signal, at the rate in the facts. */
	bool (*start)(struct reading *reading, size_t index);
	/*
	 * Fills an empty block, but waits for input only while the block is empty.  What it has
	 * put there counts, whatever it returns.  It is not called again after the end or a
	 * failure.
	 */
	enum source_status (*read)(struct reading *reading, struct block *block);
	/* Releases what the state owns, even if `open` failed.  It may be NULL. */
	void (*close)(struct reading *reading);
};

/* Whether the path ends so, as in ".edf", in any letter case. */
static inline bool format_has_extension(const char *path, const char *extension)
{
	const char *const dot = strrchr(path, '.');

	return dot != NULL && strcasecmp(dot, extension) == 0;
}

#endif
