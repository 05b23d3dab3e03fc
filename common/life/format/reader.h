/* Reads boards in any of the formats, which it knows by their content. */
#ifndef FORMAT_READER_H
#define FORMAT_READER_H

#include "life/format/input.h"

/* Set these, and leave the rest 0. */
struct reader {
	struct input input;
	struct world_memory memory;
	int given_states; /* of a rule that the user has given, or 0 */

	input_reader *read; /* of the format, once that is known */
};

/* Reads the next board.  Input with none fails.  Release its world, whatever the result. */
enum source_status reader_next(struct reader *reader, struct pattern *pattern, struct error *error);

#endif
