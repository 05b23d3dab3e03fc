/* Golly's macrocell format, as its help on file formats describes it: a quadtree, a node a line. */
#ifndef FORMAT_MACROCELL_H
#define FORMAT_MACROCELL_H

#include "life/plane/tree.h"

#include <stdio.h>

#define MACROCELL_MAGIC "[M2]"

/* The leaves of a two-state file, which it draws with . and *, are smaller than the plane's. */
enum { macrocell_leaf_level = 3, macrocell_leaf_side = 1 << macrocell_leaf_level };

/* Writes the lines of the nodes, which follow the header. */
bool macrocell_put_tree(FILE *stream, const struct plane *plane, struct error *error);

#endif
