#include "ekg/options.h"

#include "cli/cli.h"
#include "cli/options.h"
#include "cli/output.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
	key_svg = CLI_LONG_ONLY,
	key_from,
	key_to,
	key_start,
	key_end,
	key_every,
	key_rr,
	key_decimal_comma
};

static const struct cli_command command = {
    .usage = "ekg [-b | -e | -i | -j | -p] [options] [FILE ...]",
    .summary = "Report the heart rate of each ECG: text, CSV, WFDB (.hea), EDF, BDF or ATC.\n"
               "With no FILE, read stdin, or EKG.txt if stdin is a terminal.",
    .options =
        (const struct cli_option[]){
            {'b', "beats", NULL, "print the time of each beat, in seconds"},
            {'e', "events", NULL, "print a table of pauses, ectopic runs and extremes"},
            {'i', "intervals", NULL, "print a table of the beats and the intervals"},
            {'j', "json", NULL, "print one JSON object for each recording or window"},
            {'p', "plot", NULL, "add a plot of the trace and the detection score"},
            {key_every, "every", "TIME", "print a table with the figures of each window"},
            {key_start, "start", "TIME", "count only from this time: seconds, m:ss or h:mm:ss"},
            {key_end, "end", "TIME", "count only up to this time"},
            {key_svg, "svg", "FILE", "also draw a picture on ECG paper"},
            {key_from, "from", "TIME", "plot from this time (default: the first readable)"},
            {key_to, "to", "TIME", "plot up to this time (default: 10 s later)"},
            {key_rr, "rr", NULL, "read a list of RR intervals, in ms or seconds"},
            {'r', "rate", "HZ", "sample rate, 50 to 10000 (default: the file's, or 100)"},
            {'c', "column", "COLUMN", "the column or signal, by number from 1 or by name"},
            {key_decimal_comma, "decimal-comma", NULL, "read 12,5 as one number"},
            {0},
        },
    .example = "ekg -p < EKG.txt",
};

/* Some thirty years. */
static const double latest_seconds = 1e9;

/* The tables give times to a millisecond. */
static const double shortest_window_seconds = 0.001;

/* A stretch no longer than this, such as an event's, is plotted whole. */
static const double longest_plotted_seconds = 60;

static const char digits[] = "0123456789";

/* Seconds, m:ss or h:mm:ss, with any fraction; or NaN. */
static double read_time(const char *text)
{
	double seconds = 0;

	for (size_t colons = 0; colons <= 2; colons++) {
		const size_t length = strspn(text, digits);
		const char *const after = text + length;
		const double part = strtod(text, NULL);

		if (colons > 0 && (length != 2 || part >= 60))
			return NAN;
		seconds = 60 * seconds + part;
		if (*after == ':' && length > 0) {
			text = after + 1;
			continue;
		}

		const size_t decimals = *after == '.' ? strspn(after + 1, digits) : 0;

		return length + decimals > 0 && after[(*after == '.') + decimals] == '\0' ? seconds
		                                                                          : NAN;
	}
	return NAN;
}

static double parse_time(const char *option, const char *text, double least_seconds)
{
	const double seconds = read_time(text);

	if (!(seconds >= least_seconds && seconds <= latest_seconds))
		cli_usage_error(
		    "%s must be a time from %g to %.0f s, as seconds, m:ss or h:mm:ss, not '%s'",
		    option, least_seconds, latest_seconds, text);
	return beat_round(seconds);
}

static void set_option(struct ekg_options *options, int key, const char *value)
{
	struct analysis_request *const request = &options->request;

	switch (key) {
	case key_svg:
		options->svg_path = value;
		options->svg_takes_stdout = strcmp(value, "-") == 0;
		break;
	case key_from:
		options->from_seconds = parse_time("--from", value, 0);
		break;
	case key_to:
		options->to_seconds = parse_time("--to", value, 0);
		break;
	case key_start:
		request->start_seconds = parse_time("--start", value, 0);
		break;
	case key_end:
		request->end_seconds = parse_time("--end", value, 0);
		break;
	case key_every:
		request->every_seconds = parse_time("--every", value, shortest_window_seconds);
		break;
	case key_rr:
		request->is_list = true;
		break;
	case 'r':
		request->reading.rate_hz =
		    cli_real("-r", value, DETECTOR_LOWEST_RATE_HZ, DETECTOR_HIGHEST_RATE_HZ);
		break;
	case 'c':
		if (value[strspn(value, "0")] == '\0')
			cli_usage_error("-c must be a number from 1 or a name, not '%s'", value);
		request->reading.column = value;
		break;
	case key_decimal_comma:
		request->reading.decimal_comma = true;
		break;
	default:
		if (options->output != 0 && options->output != key)
			cli_usage_error("-%c and -%c exclude each other", options->output, key);
		options->output = key;
	}
}

static void check_combination(const struct ekg_options *options)
{
	const struct analysis_request *const request = &options->request;
	const bool plots = options->output == 'p' || options->svg_path != NULL;

	if (!plots && !(isnan(options->from_seconds) && isnan(options->to_seconds)))
		cli_usage_error("--from and --to choose what to plot, so they need -p or --svg");
	if (fmin(options->to_seconds, request->end_seconds) <=
	    fmax(options->from_seconds, request->start_seconds))
		cli_usage_error("--to and --end must be later than --from and --start");
	if (request->every_seconds > 0 && options->output != 0 && options->output != 'j')
		cli_usage_error("--every and -%c exclude each other", options->output);
	if (request->is_list && plots)
		cli_usage_error("a list of intervals has no trace for -p or --svg to plot");
	if (request->is_list && request->reading.rate_hz != 0)
		cli_usage_error("a list of intervals has no sample rate, so --rr takes no -r");
	if (options->svg_path != NULL && options->path_count > 1)
		cli_usage_error("--svg draws one recording, not %zu", options->path_count);
	if (options->svg_takes_stdout && options->output != 0)
		cli_usage_error("--svg - and -%c cannot share stdout", options->output);
	if (options->svg_takes_stdout && request->every_seconds > 0)
		cli_usage_error("--svg - and --every cannot share stdout");
}

/* A recording may be several files. */
static void spare_inputs(const struct ekg_options *options)
{
	if (options->svg_path != NULL && !options->svg_takes_stdout &&
	    recording_has_file(options->paths[0], cli_output_is_input, options->svg_path))
		cli_usage_error("--svg %s would overwrite the recording", options->svg_path);
	for (size_t i = 0; i < options->path_count; i++)
		if (recording_has_file(options->paths[i], cli_output_is_input, NULL))
			cli_usage_error("stdout leads into the recording %s", options->paths[i]);
}

struct ekg_options ekg_options_parse(int argc, char **argv)
{
	static const char *const standard_input[] = {"-"};
	static const char *const usual_file[] = {"EKG.txt"};
	struct ekg_options options = {
	    .from_seconds = NAN, .to_seconds = NAN, .request = {.end_seconds = INFINITY}};
	struct analysis_request *const request = &options.request;

	for (int key; (key = cli_next_option(&command, argc, argv)) != -1;)
		set_option(&options, key, optarg);
	options.paths = (const char *const *)argv + optind;
	options.path_count = (size_t)(argc - optind);
	if (options.path_count == 0) {
		options.paths = isatty(STDIN_FILENO) ? usual_file : standard_input;
		options.path_count = 1;
	}
	check_combination(&options);
	spare_inputs(&options);
	if (options.paths == usual_file && access(usual_file[0], F_OK) != 0)
		cli_fail("%s: %s; name a recording, or pipe one in", usual_file[0],
		         strerror(errno));
	if (isnan(options.from_seconds) && isnan(options.to_seconds) &&
	    request->end_seconds - request->start_seconds <= longest_plotted_seconds)
		options.to_seconds = request->end_seconds;
	request->with_spectrum =
	    request->every_seconds == 0 &&
	    (options.output == 0 || options.output == 'j' || options.output == 'p');
	return options;
}
