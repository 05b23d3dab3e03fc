/* Reads boards in any of the formats, which it knows by their content. */
#ifndef FORMAT_READER_H
#define FORMAT_READER_H

#include "life/format/pattern.h"
#include "text/source.h"

struct reader;
typedef bool reader_function(struct reader *reader, struct pattern *pattern, struct error *error);

/* What the remarks above the header of an RLE pattern say. */
struct preamble {
	bool placed;
	int64_t x; /* of the top left cell */
	int64_t y;
	char rule[200]; /* from XLife's "#r" line, for a header that has none */
	size_t rule_length;
	uint64_t rule_line;
};

struct reader {
	/* Set these, and leave the rest 0. */
	struct source *source;
	uint64_t memory;    /* bytes that a plane may use */
	bool rule_is_given; /* so the file's own need not be one that can be run */
	bool named_cells;   /* the file's name ends in .cells */

	reader_function *read; /* of the format, once that is known */
	struct preamble preamble;
	size_t row_bytes;     /* of a plaintext grid that was stated, or 0 */
	struct span line;     /* the last one taken */
	bool line_is_held;    /* it has been looked at, but is to be taken again */
	bool junk_may_follow; /* as after a plain PBM */
};

/* Reads the next board.  Input with none fails.  Release the pattern, whatever the result. */
enum source_status reader_next(struct reader *reader, struct pattern *pattern, struct error *error);

#endif
