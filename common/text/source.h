/*
 * Buffered input that can be looked at before it is taken, as bytes or as lines.
 * It waits for no more than it is asked for, so it serves a live pipe.
 */
#ifndef TEXT_SOURCE_H
#define TEXT_SOURCE_H

#include "error/error.h"
#include "text/span.h"

/* This many zero bytes follow `end`, so that a parser may load whole words. */
enum { source_padding = 64 };

struct source {
	/* The unread bytes.  A reader takes some by advancing `next`. */
	const char *next;
	const char *end;
	uint64_t line;  /* how many lines source_line has given */
	int failure;    /* the errno of a failed read, conversion or allocation, or 0 */
	int descriptor; /* of the file, or -1 for bytes that are in memory or converted */

	/* The rest is private. */
	bool ended;
	char *buffer;
	size_t capacity;
	struct conversion *conversion;
};

enum source_status { SOURCE_OK, SOURCE_END, SOURCE_FAILED };

/* Opens a file, or stdin for "-".  A folder is refused.  Release with source_close. */
bool source_open(struct source *source, const char *path, struct error *error);

/* Reads from a copy of the given bytes.  Release with source_close. */
bool source_from_memory(struct source *source, const void *bytes, size_t length,
                        struct error *error);

/*
 * From here on, gives the input converted from `charset` to UTF-8.  Bytes that are not in that
 * charset are the `failure` EILSEQ.  Fails if iconv knows no such charset.
 */
bool source_convert(struct source *source, const char *charset, struct error *error);

void source_close(struct source *source);

/*
 * Reads until at least `wanted` bytes are unread, and returns how many are.  Fewer mean the
 * end of the input or a `failure`.  The buffer grows only as data arrives.  It may move, which
 * voids every pointer into it.
 */
size_t source_fill(struct source *source, size_t wanted);

/* Returns false, with the cause, if the source has had a `failure`. */
bool source_check(const struct source *source, struct error *error);

/* The bytes that remain, or UINT64_MAX where that cannot be known, as on a pipe. */
uint64_t source_remaining(const struct source *source);

/* Takes a UTF-8 byte order mark, if one comes next. */
void source_skip_bom(struct source *source);

/*
 * Takes one line, without its LF, CRLF or CR; the last line needs none.  A byte order mark before
 * the first line is dropped.  A line of over `limit` bytes fails without being read whole.
 * Whole lines before a `failure` are given first.  The span is valid until the source is next read.
 */
enum source_status source_line(struct source *source, size_t limit, struct span *line,
                               struct error *error);

#endif
