/* Reads Golly's macrocell format, as its help on file formats has it: a quadtree, a node a line. */
#ifndef FORMAT_MACROCELL_H
#define FORMAT_MACROCELL_H

#include "life/format/input.h"

#define MACROCELL_MAGIC "[M2]"

/* The leaves of a two-state file, which it draws with . and *, are smaller than the plane's. */
enum { macrocell_leaf_level = 3, macrocell_leaf_side = 1 << macrocell_leaf_level };

input_reader macrocell_read;

/* Whether it is the first line of such a file. */
bool macrocell_is_header(struct span line);

#endif
