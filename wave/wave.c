/* wave: moves the columns of a text up and down with a travelling sine wave. */
#include "cli/cli.h"
#include "cli/options.h"
#include "cli/output.h"
#include "term/terminal.h"
#include "text/magic.h"
#include "wave/banner.h"
#include "wave/plain.h"
#include "wave/scene.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const uint64_t endless = UINT64_MAX;

struct options {
	struct motion motion;
	uint64_t frames;
	const char *path; /* NULL for the banner */
};

static const struct cli_command command = {
    .usage = "wave [-a ROWS] [-w COLUMNS] [-f FPS] [-n FRAMES] [FILE]",
    .summary = "Waves the text of FILE or of a pipe, or else a MERRY XMAS banner, until q, Esc\n"
               "or Enter.  Into a pipe it prints plain frames, each followed by a form feed.",
    .options =
        (const struct cli_option[]){
            {'a', "amplitude", "ROWS", "how far a column rises and sinks (default 3)"},
            {'w', "wavelength", "COLUMNS", "from one crest to the next (default 40)"},
            {'f', "fps", "FPS", "frames a second (default 60)"},
            {'n', "frames", "FRAMES", "stop after these (default into a pipe: one period)"},
            {0},
        },
    .example = "figlet hello | wave",
};

/* Some shells make their pipes from sockets. */
static bool stdin_holds_text(void)
{
	struct stat status;

	return fstat(STDIN_FILENO, &status) == 0 &&
	       (S_ISFIFO(status.st_mode) || S_ISSOCK(status.st_mode) || S_ISREG(status.st_mode));
}

static struct options parse_options(int argc, char **argv)
{
	struct options options = {{.amplitude = 3, .wavelength = 40, .rate = 60}, endless, NULL};
	struct motion *const motion = &options.motion;

	for (int key; (key = cli_next_option(&command, argc, argv)) != -1;) {
		if (key == 'a')
			motion->amplitude =
			    (uint32_t)cli_number("-a", optarg, 0, motion_most_amplitude);
		else if (key == 'w')
			motion->wavelength =
			    (uint32_t)cli_number("-w", optarg, 1, motion_most_wavelength);
		else if (key == 'f')
			motion->rate = (uint32_t)cli_number("-f", optarg, 1, motion_most_rate);
		else
			options.frames = cli_number("-n", optarg, 0, INT64_MAX);
	}
	if (argc - optind > 1)
		cli_usage_error("give one file at most");
	if (optind < argc)
		options.path = argv[optind];
	else if (stdin_holds_text())
		options.path = "-";
	if (options.path != NULL)
		cli_output_spare_input(NULL, options.path);
	return options;
}

static struct picture read_picture(const char *path)
{
	struct picture picture;
	struct source source;
	struct error error;

	if (!(path != NULL ? source_open(&source, path, &error)
	                   : source_from_memory(&source, banner, strlen(banner), &error)))
		cli_abort(path, &error);
	if (!magic_check(&source, MAGIC_TEXT, &error) || !picture_read(&picture, &source, &error))
		cli_abort(path, &error);
	source_close(&source);
	return picture;
}

static bool is_stop_key(int key)
{
	return key == 'q' || key == 'Q' || key == TERM_ESCAPE || key == '\n' || key == '\r';
}

static bool animate(struct picture *picture, const struct options *options, struct error *error)
{
	struct term_screen screen = {0};
	bool shown = true;

	term_take();

	struct term_clock clock = term_clock_start(options->motion.rate, term_now());

	for (uint64_t frame = 0; frame < options->frames;) {
		if (!(shown = term_begin_frame(&screen, error)))
			break;
		scene_draw(picture, options->motion, frame, &screen);
		if (!(shown = term_show(&screen, error)))
			break;

		const struct term_event event = term_wait(&clock);

		if (is_stop_key(event.key))
			break;
		frame += event.ticks;
	}
	term_give_back();
	term_screen_free(&screen);
	return shown;
}

static bool print(struct picture *picture, const struct options *options, struct error *error)
{
	const uint64_t period = (uint64_t)motion_period_seconds * options->motion.rate;

	return plain_print(picture, options->motion,
	                   options->frames == endless ? period : options->frames, stdout, error);
}

int main(int argc, char **argv)
{
	cli_start("wave");

	const struct options options = parse_options(argc, argv);
	struct picture picture = read_picture(options.path);
	struct error error;

	if (picture.count == 0) {
		picture_free(&picture);
		picture = read_picture(NULL);
	}

	const bool done = term_can_animate(STDOUT_FILENO) ? animate(&picture, &options, &error)
	                                                  : print(&picture, &options, &error);

	picture_free(&picture);
	if (!done)
		cli_abort(NULL, &error);
	return cli_finish();
}
