/* Writes a plane's quadtree in the macrocell format. */
#ifndef FORMAT_MACROCELL_WRITER_H
#define FORMAT_MACROCELL_WRITER_H

#include "life/plane/plane.h"

#include <stdio.h>

/* Writes the lines of the nodes, which follow the header.  Fails only for want of memory. */
bool macrocell_put_tree(FILE *stream, const struct plane *plane, struct error *error);

#endif
