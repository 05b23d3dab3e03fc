#include "ekg/interrupt.h"

#include "term/clock.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdbool.h>
#include <sys/stat.h>
#include <unistd.h>

/* timeout(1) sends its signal twice, to the program and to its group.  No hand is this quick. */
static const double echo_seconds = 0.1;

static volatile sig_atomic_t watched = -1;

static void end_input(int number)
{
	static double first_seconds;
	const int saved = errno;
	const double seconds = term_now();

	if (first_seconds == 0 && watched != -1) {
		/* The read that was interrupted starts again, and finds the end of the file. */
		const int nothing = open("/dev/null", O_RDONLY);

		first_seconds = seconds;
		dup2(nothing, (int)watched);
		close(nothing);
	} else if (seconds - first_seconds > echo_seconds) {
		signal(number, SIG_DFL);
		raise(number);
	}
	errno = saved;
}

void interrupt_watch(int descriptor)
{
	struct sigaction action;
	struct stat status;
	const bool live = fstat(descriptor, &status) == 0 && !S_ISREG(status.st_mode);

	watched = live ? descriptor : -1;
	/* A shell has its background jobs ignore Ctrl-C, and they must go on doing so. */
	if (live && sigaction(SIGINT, NULL, &action) == 0 && action.sa_handler != SIG_IGN) {
		action.sa_handler = end_input;
		action.sa_flags = SA_RESTART;
		sigaction(SIGINT, &action, NULL);
	}
}
