/* Lets Ctrl-C end a live input as if its writer had closed it.  A second one ends the program. */
#ifndef EKG_INTERRUPT_H
#define EKG_INTERRUPT_H

#include <stdbool.h>

/* Names the descriptor that is being read, or -1.  A regular file is not live, so is left alone. */
void interrupt_watch(int descriptor);

/* Whether it is live, given that it has brought so much signal since a time of term_now. */
bool interrupt_is_live(double since_seconds, double signal_seconds);

#endif
