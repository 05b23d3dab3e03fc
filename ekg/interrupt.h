/* Lets Ctrl-C end a live input as if its writer had closed it.  A second one ends the program. */
#ifndef EKG_INTERRUPT_H
#define EKG_INTERRUPT_H

#include <stdbool.h>

/* Names the descriptor that is being read, or -1.  A regular file is not live, so is left alone. */
void interrupt_watch(int descriptor);

/* Whether what is being read may be live. */
bool interrupt_is_watching(void);

#endif
