/* Cuts a text into lines.  Where one line holds all samples, each of its cells counts as a line. */
#ifndef EKG_READ_TEXT_LINES_H
#define EKG_READ_TEXT_LINES_H

#include "ekg/read/request.h"
#include "text/source.h"

enum { lines_most_bytes = 1 << 20 };

/* Start with a source, which it borrows, and the rest zero. */
struct lines {
	struct source *source; /* its `line` is the number of the last one taken */
	char separator; /* of the line that holds all samples, once that has come; else NUL */
	bool ended;     /* that line has */
};

/*
 * Sees whether the next line holds all samples: it has more numbers than a table may have columns,
 * or it is the last, and no sample came before it.  Fails if one of its cells does.  It takes no
 * line.
 */
bool lines_check_next(struct lines *lines, bool after_samples,
                      const struct recording_request *request, struct error *error);

/* Whether the next can be taken without waiting for input.  In doubt, it cannot. */
bool lines_have_arrived(const struct lines *lines);

/* Takes a line, or a cell of the line of all samples.  It is valid until the next call. */
enum source_status lines_take(struct lines *lines, struct span *line, struct error *error);

#endif
