/* Turns the escape sequences that a terminal sends into keys. */
#ifndef TERM_KEYS_H
#define TERM_KEYS_H

/* Any other key is its byte. */
enum { TERM_NO_KEY = -1, TERM_ESCAPE = 033, TERM_UP = 256, TERM_DOWN, TERM_RIGHT, TERM_LEFT };

/*
 * Reads what follows an escape byte; `next_byte` gives TERM_NO_KEY if nothing follows at once.
 * Returns an arrow, TERM_ESCAPE if no sequence began, or TERM_NO_KEY for any other sequence.
 * Sets `unused` to a byte that was read but starts the next key, or else to TERM_NO_KEY.
 */
int term_decode_escape(int (*next_byte)(void), int *unused);

#endif
