#include "term/keys.h"

#include <stdbool.h>

int term_decode_escape(int (*next_byte)(void), int *unused)
{
	*unused = next_byte();
	if (*unused != '[' && *unused != 'O')
		return TERM_ESCAPE;

	int byte = next_byte();
	/* The Linux console sends F1 as ESC [ [ A. */
	const bool is_function_key = byte == '[';

	if (is_function_key)
		byte = next_byte();
	/* Parameters, such as that of a held Shift.  Any other printable byte ends the sequence. */
	while (byte >= '0' && byte <= '?')
		byte = next_byte();
	*unused = byte > ' ' && byte <= '~' ? TERM_NO_KEY : byte;
	return !is_function_key && byte >= 'A' && byte <= 'D' ? TERM_UP + (byte - 'A')
	                                                      : TERM_NO_KEY;
}
