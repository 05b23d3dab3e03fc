/* The ways in which an animating program loses the terminal, and what must hold after each. */
#ifndef TESTS_PTY_WAYS_H
#define TESTS_PTY_WAYS_H

enum { pty_way_count = 16 };

/*
 * The checks that every animating program must pass, for a loop test from 0 to pty_way_count.
 * The command must run until it is ended, and soon show the text, at 24 by 80 and after `fg`.
 */
void pty_check_gives_back(const char *command, const char *text, int way);

#endif
