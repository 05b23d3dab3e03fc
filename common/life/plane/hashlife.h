/*
 * HashLife (Gosper, "Exploiting regularities in large cellular spaces", 1984).  A square of side
 * 4n decides its centre half for n generations.  That future is made from the futures of smaller
 * squares, and each square's is computed only once.
 */
#ifndef PLANE_HASHLIFE_H
#define PLANE_HASHLIFE_H

#include "life/plane/stepper.h"

/* The kernels take a square of four leaves 2 to this power far, so a shorter step saves nothing. */
enum { hashlife_least_pace = 4 };

/* Takes one step of the stepper's power.  If it is stopped, the futures that it finished stay. */
bool hashlife_step(struct stepper *stepper, struct error *error);

#endif
