/* Reads run-length encoded patterns, as Golly's help on its file formats describes them. */
#ifndef FORMAT_RLE_H
#define FORMAT_RLE_H

#include "format/reader.h"

/* What the remarks above the header say.  Start with {0}. */
struct rle_preamble {
	bool placed;
	int64_t x; /* of the top left cell */
	int64_t y;
	char rule[200]; /* from XLife's "#r" line, for a header that has none */
	size_t rule_length;
	uint64_t rule_line;
};

/* Notes what the present line says.  A generation goes into the pattern. */
bool rle_note_remark(const struct reader *reader, struct rle_preamble *preamble,
                     struct pattern *pattern, struct error *error);

/* Whether the line begins as a header does. */
bool rle_is_header(struct span line);

/* Fails, and shows what that line should have been like. */
bool rle_refuse_header(uint64_t line, struct error *error);

/* Whether the line is a header, or runs that stand without one. */
bool rle_can_start(struct span line);

/* Reads a pattern from its header on, into an empty pattern. */
bool rle_read(struct reader *reader, struct rle_preamble preamble, struct pattern *pattern,
              struct error *error);

/* Skips the text after a pattern, up to a "#CXRLE" line, which begins another. */
enum source_status rle_read_further(struct reader *reader, struct pattern *pattern,
                                    struct error *error);

#endif
