/*
 * Shows what common/term reports.  It starts paused.  Space runs the clock, `x` exits without
 * giving the terminal back, `w` writes until it is ended, `z` stops it with ticks overdue,
 * and `q` leaves the last frame behind.
 */
#include "cli/cli.h"
#include "term/terminal.h"

#include <signal.h>
#include <stdlib.h>

int main(void)
{
	struct term_screen screen = {0};
	struct term_clock clock = {0};
	struct error error;
	uint64_t ticks = 0;
	int key = 0;

	cli_start("tool_term");
	term_take();
	for (unsigned frame = 0; key != 'q' && term_begin_frame(&screen, &error); frame++) {
		char line[80];

		snprintf(line, sizeof line, "size %zux%zu, key %d, %s.", screen.size.rows,
		         screen.size.columns, key, ticks >= 3 ? "ticking" : "still");
		term_screen_draw(&screen, 0, 0, TERM_RED, span_of(line));
		if (key == 'w')
			term_screen_draw(&screen, 1, frame % 2, TERM_PLAIN, span_of(line));
		if (!term_show(&screen, &error))
			break;
		if (key == 'w')
			continue;

		const struct term_event event = term_wait(clock.rate > 0 ? &clock : NULL);

		ticks += event.ticks;
		key = event.key != TERM_NO_KEY ? event.key : key;
		if (event.key == ' ')
			clock = term_clock_start(100, term_now());
		if (event.key == 'z') {
			clock = term_clock_start(0.001, term_now() - 5000);
			raise(SIGTSTP);
		}
		if (event.key == 'x')
			exit(CLI_FAILED);
	}
	term_give_back();
	term_screen_print(&screen, stdout);
	term_screen_free(&screen);
	if (key != 'q')
		cli_abort(NULL, &error);
	return cli_finish();
}
