/* Lets Ctrl-C end a live input. */
#ifndef EKG_INTERRUPT_H
#define EKG_INTERRUPT_H

/*
 * Names the descriptor that is being read, or -1.  Unless that is a regular file, Ctrl-C then ends
 * it as if its writer had closed it.  A second one ends the program.
 */
void interrupt_watch(int descriptor);

#endif
