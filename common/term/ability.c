#include "term/ability.h"

#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

bool term_can_animate(int descriptor)
{
	const char *const kind = getenv("TERM");

	return isatty(descriptor) && (kind == NULL || strcmp(kind, "dumb") != 0);
}

bool term_can_colour(int descriptor)
{
	const char *const refusal = getenv("NO_COLOR");

	return term_can_animate(descriptor) && (refusal == NULL || refusal[0] == '\0');
}

struct term_size term_window_size(int descriptor)
{
	struct winsize window;

	if (ioctl(descriptor, TIOCGWINSZ, &window) == -1 || window.ws_row == 0 ||
	    window.ws_col == 0)
		return (struct term_size){24, 80};
	return (struct term_size){window.ws_row, window.ws_col};
}
