/* Reads Life 1.05, which draws blocks of cells at given places, and Life 1.06, a list of cells. */
#ifndef FORMAT_LIF_H
#define FORMAT_LIF_H

#include "life/format/input.h"

/* Begins at the header, or else at the first row of a block that the preamble has placed. */
input_reader lif_read;

/* Whether it is the first line of a pattern in either format. */
bool lif_is_header(struct span line);

#endif
