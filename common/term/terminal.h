/*
 * Animating on the terminal that stdout is, with keys from /dev/tty where there is one:
 *
 *	term_take();
 *	while (term_begin_frame(&screen, &error) && (draw(&screen), term_show(&screen, &error)))
 *		if (!obey(term_wait(&clock)))
 *			break;
 *	term_give_back();
 *
 * Other threads that outlive a frame must block signals, or they keep one from ending the wait.
 */
#ifndef TERM_TERMINAL_H
#define TERM_TERMINAL_H

#include "term/clock.h"
#include "term/keys.h"
#include "term/screen.h"

/* With no ticks and no key, it asks for a redraw: the window or the job's state has changed. */
struct term_event {
	uint64_t ticks; /* over 1 when frames were dropped */
	int key;        /* or TERM_NO_KEY */
};

/*
 * Switches to the alternate screen, hides the cursor and reads keys unechoed.  All of that is
 * undone by exit, by any signal that ends the program and can be caught, and for as long as
 * Ctrl-Z stops it.  It is done again whenever the program is continued.
 */
void term_take(void);

/* Undoes it now.  Do so before printing a message, which would go with the alternate screen. */
void term_give_back(void);

/*
 * Waits for the next event; with a NULL clock, for one that is not a tick.  Time spent stopped
 * gives no ticks.  A keyboard that has hung up gives the key 'q'.
 */
struct term_event term_wait(struct term_clock *clock);

/* Makes the screen blank, as large as the window, and coloured if the terminal may be. */
bool term_begin_frame(struct term_screen *screen, struct error *error);

/* Writes the screen's changes, in one write. */
bool term_show(struct term_screen *screen, struct error *error);

#endif
