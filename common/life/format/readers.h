/*
 * The reader of each format, and how reader.c finds its boards.  Each reads a board into an empty
 * pattern.  Those of text begin with a line that is held, and their errors need not name the
 * present line.  All but RLE's stop at the first line of another board, and hold it.
 */
#ifndef FORMAT_READERS_H
#define FORMAT_READERS_H

#include "life/format/lines.h"

reader_function pnm_read, rle_read, matrix_read, lif_read, macrocell_read;

/* Whether a magic number comes next, perhaps after a little white space.  Takes nothing. */
bool pnm_comes_next(struct source *source);

/* Each skips what may follow a board, and tells whether another comes. */
enum source_status pnm_find_next(struct reader *reader, struct error *error);
enum source_status rle_find_next(struct reader *reader, struct pattern *pattern,
                                 struct error *error);

/* Notes what a remark above the header says.  A generation goes into the pattern. */
void rle_note_remark(struct reader *reader, struct pattern *pattern);

/* Whether the line begins as a header does. */
bool rle_is_header(struct span line);

/* Fails, and shows what that line should have been like. */
bool rle_refuse_header(uint64_t line, struct error *error);

/* Whether the line is a header, or runs that stand without one. */
bool rle_can_start(struct span line);

/* Whether the line is a frame's heading, a plaintext comment, or mostly cells. */
bool matrix_can_start(struct span line);

/*
 * A title or a remark with no word in it, such as "-#-", may be a row in other glyphs.  If the
 * present line is one, returns its characters and sets the error that refuses it; or else 0.
 */
size_t matrix_doubt(const struct reader *reader, struct error *error);

/* Whether it is the first line of a pattern in that format. */
bool lif_is_header(struct span line);
bool macrocell_is_header(struct span line);

#endif
