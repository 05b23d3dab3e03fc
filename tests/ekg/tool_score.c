/*
 * Scores beat times against a WFDB annotation file in the MIT format of annot(5).  As ANSI/AAMI
 * EC57 asks, beats pair one to one within 150 ms, and ventricular flutter is left out.
 */
#include "cli/cli.h"
#include "cli/options.h"

#include <err.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static const struct cli_command command = {
    .usage = "tool_score FILE HZ",
    .summary = "Read beat times, and print the true, false and missed beats, and the sum of the\n"
               "timing errors in seconds.",
    .options = (const struct cli_option[]){{0}},
    .example = "ekg -b 100.hea | tool_score 100.atr 360",
};

static const double window_seconds = 0.150;

enum { MOST_EVENTS = 1000000 };
enum { FLUTTER_ON = 32, FLUTTER_OFF = 33, SKIP = 59, AUX = 63 };

enum kind { ANNOTATED, FOUND, FLUTTER_START, FLUTTER_END, PAIRED };

static struct event {
	double seconds;
	enum kind kind;
} events[MOST_EVENTS];
static size_t count;

static void add(double seconds, enum kind kind)
{
	if (count == MOST_EVENTS)
		errx(1, "more than %d beats", MOST_EVENTS);
	events[count++] = (struct event){seconds, kind};
}

static bool is_beat(unsigned code)
{
	return (code >= 1 && code <= 13) || code == 25 || code == 30 || code == 34 || code == 35 ||
	       code == 38 || code == 41;
}

static unsigned read_word(FILE *file, const char *path)
{
	unsigned char bytes[2];

	if (fread(bytes, 1, 2, file) != 2)
		errx(1, "%s: the annotations are cut short", path);
	return bytes[0] | (unsigned)bytes[1] << 8;
}

static void read_annotations(const char *path, double rate_hz)
{
	FILE *file = fopen(path, "rb");
	double sample = 0;

	if (file == NULL)
		err(1, "%s", path);
	for (unsigned word; (word = read_word(file, path)) != 0;) {
		unsigned code = word >> 10, number = word & 1023;

		if (code == SKIP) {
			uint32_t high = read_word(file, path);

			sample += (int32_t)(high << 16 | read_word(file, path));
		}
		for (unsigned i = 0; code == AUX && i < number; i += 2)
			read_word(file, path);
		sample += code < SKIP ? number : 0;
		if (is_beat(code))
			add(sample / rate_hz, ANNOTATED);
		else if (code == FLUTTER_ON || code == FLUTTER_OFF)
			add(sample / rate_hz, code == FLUTTER_ON ? FLUTTER_START : FLUTTER_END);
	}
	fclose(file);
}

static int by_time(const void *left, const void *right)
{
	const struct event *one = left, *other = right;

	return (one->seconds > other->seconds) - (one->seconds < other->seconds);
}

static void leave_out_flutter(void)
{
	size_t kept = 0;
	bool flutter = false;

	for (size_t i = 0; i < count; i++) {
		if (events[i].kind >= FLUTTER_START)
			flutter = events[i].kind == FLUTTER_START;
		else if (!flutter)
			events[kept++] = events[i];
	}
	count = kept;
}

/* From an event to the next, if the two could be a pair; else infinite. */
static double distance(size_t at)
{
	return at + 1 < count && events[at].kind != events[at + 1].kind
	           ? events[at + 1].seconds - events[at].seconds
	           : INFINITY;
}

int main(int argc, char **argv)
{
	size_t totals[PAIRED + 1] = {0};
	double error_seconds = 0;
	char line[100];

	cli_start("tool_score");
	if (cli_next_option(&command, argc, argv) != -1 || argc - optind != 2)
		cli_usage_error("a file and its sample rate are needed");
	read_annotations(argv[optind], cli_real("HZ", argv[optind + 1], 1, 1e5));
	while (fgets(line, sizeof line, stdin) != NULL)
		add(strtod(line, NULL), FOUND);
	qsort(events, count, sizeof *events, by_time);
	leave_out_flutter();
	for (size_t i = 0; i < count; i++) {
		bool pairs = distance(i) <= window_seconds && distance(i) <= distance(i + 1);

		totals[pairs ? PAIRED : events[i].kind]++;
		if (pairs)
			error_seconds += distance(i++);
	}
	printf("%zu %zu %zu %.4f\n", totals[PAIRED], totals[FOUND], totals[ANNOTATED],
	       error_seconds);
	return cli_finish();
}
