/* UTF-8 text, as the C library's C.UTF-8 locale knows it.  cli_start selects that locale. */
#ifndef TEXT_UTF8_H
#define TEXT_UTF8_H

#include "text/span.h"

#include <stdio.h>
#include <wchar.h>

/* Decodes the first character.  Returns its length in bytes, or 0 where it is not UTF-8. */
size_t utf8_decode(struct span text, wchar_t *character);

/* Whether a terminal would obey the character, or reorder text for it, and not show it. */
bool utf8_is_control(wchar_t character);

/* The columns that a character other than a control takes on a terminal: 0, 1 or 2. */
size_t utf8_columns(wchar_t character);

/* Prints the text with each byte of a control character or of bad UTF-8 spelled as \xNN. */
void utf8_print_safely(struct span text, FILE *stream);

#endif
