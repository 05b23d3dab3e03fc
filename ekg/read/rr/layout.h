/* Works out how a text file holds a list of RR intervals, from its first lines. */
#ifndef EKG_READ_RR_LAYOUT_H
#define EKG_READ_RR_LAYOUT_H

#include "ekg/read/rr/times.h"

enum { rr_layout_line_bytes = 1 << 20, rr_layout_no_column = rr_head_most_columns };

struct rr_layout {
	uint64_t header_lines;
	char separator; /* as for rr_head_split */
	double unit;    /* of the intervals, in seconds */
	bool one_line;  /* every cell is an interval, and what follows here is not used */

	size_t column;
	char name[80]; /* its heading, or empty */
	bool last;     /* its heading is, so a cell after it can only be a further interval */
	bool sparse;   /* most rows have no interval, so an empty cell is no break */
	bool tagged;   /* rows start with text; if not, one that does is a footer or a note */
	struct rr_times times;
	size_t beat_column;    /* "normal" or "ectopic", as in the table of ekg -i */
	size_t offline_column; /* "true" where a Polar strap had no contact */
};

/*
 * Waits for 32 lines, or for more if those do not tell, and takes none from the source.  `choice`
 * is the user's column, by number from 1 or by name, or NULL.
 */
bool rr_layout_find(struct source *source, const char *choice, struct rr_layout *layout,
                    struct error *error);

enum rr_guess { RR_GUESS_NO, RR_GUESS_MAYBE, RR_GUESS_SURE };

/*
 * Whether what was given as an ECG is such a list.  Only a heading or a time column makes that
 * sure.  It waits for under 3 seconds of a live ECG, and takes nothing from the source.
 */
enum rr_guess rr_layout_guess(struct source *source);

#endif
