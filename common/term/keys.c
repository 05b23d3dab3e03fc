#include "term/keys.h"

int term_decode_key(enum term_key_state *state, unsigned char byte)
{
	if (byte == '\033') {
		*state = TERM_AFTER_ESCAPE;
		return TERM_NO_KEY;
	}
	if (*state == TERM_AFTER_ESCAPE && (byte == '[' || byte == 'O')) {
		*state = TERM_IN_SEQUENCE;
		return TERM_NO_KEY;
	}
	if (*state != TERM_IN_SEQUENCE) {
		*state = TERM_BETWEEN_KEYS;
		return byte;
	}
	/* Parameters, such as that of a held Shift, lie below '@'. */
	if (byte >= '@')
		*state = TERM_BETWEEN_KEYS;
	return byte >= 'A' && byte <= 'D' ? TERM_UP + (byte - 'A') : TERM_NO_KEY;
}
