/* Reads boards in any of the formats, which it knows by their content. */
#ifndef FORMAT_READER_H
#define FORMAT_READER_H

#include "format/pattern.h"
#include "text/source.h"

enum reader_kind {
	READER_AT_START,
	READER_IMAGES,
	READER_RLE,
	READER_MATRIX,
	READER_LIF,
	READER_MACROCELL,
};

struct reader {
	/* Set these, and leave the rest 0. */
	struct source *source;
	uint64_t memory;    /* bytes that a plane may use */
	bool rule_is_given; /* so the file's own need not be one that can be run */
	bool named_cells;   /* the file's name ends in .cells */

	enum reader_kind kind;
	size_t row_bytes; /* of a plaintext grid that was stated, or 0 */
	struct span line; /* the last one taken */
	bool line_is_held;
	bool junk_may_follow; /* as after a plain PBM */
};

/* Reads the next board.  Input with none fails.  Release the pattern, whatever the result. */
enum source_status reader_next(struct reader *reader, struct pattern *pattern, struct error *error);

#endif
