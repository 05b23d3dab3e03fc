/* Turns the bytes that a terminal sends into keys. */
#ifndef TERM_KEYS_H
#define TERM_KEYS_H

/* Any other key is its byte. */
enum { TERM_NO_KEY = -1, TERM_UP = 256, TERM_DOWN, TERM_RIGHT, TERM_LEFT };

enum term_key_state { TERM_BETWEEN_KEYS, TERM_AFTER_ESCAPE, TERM_IN_SEQUENCE };

/* Takes the next byte.  Returns the key that it completes, or TERM_NO_KEY. */
int term_decode_key(enum term_key_state *state, unsigned char byte);

#endif
