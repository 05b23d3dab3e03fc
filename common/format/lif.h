/* Reads Life 1.05, which draws blocks of cells at given places, and Life 1.06, which lists cells.
 */
#ifndef FORMAT_LIF_H
#define FORMAT_LIF_H

#include "format/reader.h"

/* Whether it is the first line of either. */
bool lif_is_header(struct span line);

/* Reads the lines after that one, up to the next such, into an empty pattern. */
bool lif_read(struct reader *reader, struct pattern *pattern, struct error *error);

#endif
