/* ekg: finds the heartbeats in an electrocardiogram, and reports the heart rate. */
#include "cli/cli.h"
#include "cli/options.h"
#include "cli/output.h"
#include "ekg/analysis.h"
#include "ekg/plot/plot.h"
#include "ekg/write/report.h"

#include <errno.h>
#include <math.h>
#include <string.h>
#include <unistd.h>

enum { key_svg = CLI_LONG_ONLY, key_from, key_to, key_start, key_end, key_decimal_comma };

static const struct cli_command command = {
    .usage = "ekg [-b | -i | -j | -p] [options] [FILE ...]",
    .summary = "Report the heart rate of each ECG, from text, CSV, WFDB (.hea), EDF or BDF.\n"
               "With no FILE, read stdin, or EKG.txt if stdin is a terminal.",
    .options =
        (const struct cli_option[]){
            {'b', "beats", NULL, "print the time of each beat, in seconds"},
            {'i', "intervals", NULL, "print a table of the beats and the intervals"},
            {'j', "json", NULL, "print one JSON object for each recording"},
            {'p', "plot", NULL, "add a plot of the trace and the threshold"},
            {key_svg, "svg", "FILE", "also draw a picture on ECG paper"},
            {key_from, "from", "S", "plot from this second (default: the first readable)"},
            {key_to, "to", "S", "plot up to this second (default: 10 s later)"},
            {key_start, "start", "S", "count only from this second on"},
            {key_end, "end", "S", "count only up to this second"},
            {'r', "rate", "HZ", "sample rate, 50 to 10000 (default: the file's, or 100)"},
            {'c', "column", "COLUMN", "the column or signal, by number from 1 or by name"},
            {key_decimal_comma, "decimal-comma", NULL, "read 12,5 as one number"},
            {0},
        },
    .example = "ekg -p < EKG.txt",
};

/* Some thirty years. */
static const double latest_seconds = 1e9;

struct options {
	int output; /* 'b', 'i', 'j', 'p', or 0 for the report alone */
	const char *svg_path;
	bool svg_takes_stdout;
	double from_seconds, to_seconds; /* NaN where not given */
	struct analysis_request request;
	const char *const *paths;
	size_t path_count;
};

static void check_options(const struct options *options)
{
	const bool plots = options->output == 'p' || options->svg_path != NULL;

	if (!plots && !(isnan(options->from_seconds) && isnan(options->to_seconds)))
		cli_usage_error("--from and --to choose what to plot, so they need -p or --svg");
	if (fmin(options->to_seconds, options->request.end_seconds) <=
	    fmax(options->from_seconds, options->request.start_seconds))
		cli_usage_error("--to and --end must be later than --from and --start");
	if (options->svg_path != NULL && options->path_count > 1)
		cli_usage_error("--svg draws one recording, not %zu", options->path_count);
	if (options->svg_path != NULL && !options->svg_takes_stdout &&
	    recording_has_file(options->paths[0], cli_output_is_input, options->svg_path))
		cli_usage_error("--svg %s would overwrite the recording", options->svg_path);
	for (size_t i = 0; i < options->path_count; i++)
		if (recording_has_file(options->paths[i], cli_output_is_input, NULL))
			cli_usage_error("stdout leads into the recording %s", options->paths[i]);
	if (options->svg_takes_stdout && options->output != 0)
		cli_usage_error("--svg - and -%c cannot share stdout", options->output);
}

static struct options parse_options(int argc, char **argv)
{
	static const char *const standard_input[] = {"-"};
	static const char *const usual_file[] = {"EKG.txt"};
	struct options options = {
	    .from_seconds = NAN, .to_seconds = NAN, .request = {.end_seconds = INFINITY}};

	for (int key; (key = cli_next_option(&command, argc, argv)) != -1;) {
		switch (key) {
		case key_svg:
			options.svg_path = optarg;
			options.svg_takes_stdout = strcmp(optarg, "-") == 0;
			break;
		case key_from:
			options.from_seconds = cli_real("--from", optarg, 0, latest_seconds);
			break;
		case key_to:
			options.to_seconds = cli_real("--to", optarg, 0, latest_seconds);
			break;
		case key_start:
			options.request.start_seconds =
			    cli_real("--start", optarg, 0, latest_seconds);
			break;
		case key_end:
			options.request.end_seconds = cli_real("--end", optarg, 0, latest_seconds);
			break;
		case 'r':
			options.request.reading.rate_hz = cli_real(
			    "-r", optarg, DETECTOR_LOWEST_RATE_HZ, DETECTOR_HIGHEST_RATE_HZ);
			break;
		case 'c':
			if (optarg[strspn(optarg, "0")] == '\0')
				cli_usage_error("-c must be a number from 1 or a name, not '%s'",
				                optarg);
			options.request.reading.column = optarg;
			break;
		case key_decimal_comma:
			options.request.reading.decimal_comma = true;
			break;
		default:
			if (options.output != 0 && options.output != key)
				cli_usage_error("-%c and -%c exclude each other", options.output,
				                key);
			options.output = key;
		}
	}
	options.paths = (const char *const *)argv + optind;
	options.path_count = (size_t)(argc - optind);
	if (options.path_count == 0) {
		options.paths = isatty(STDIN_FILENO) ? usual_file : standard_input;
		options.path_count = 1;
	}
	options.request.list = options.output == 'b' || options.output == 'i' ? options.output : 0;
	options.request.several = options.path_count > 1;
	check_options(&options);
	if (options.paths == usual_file && access(usual_file[0], F_OK) != 0)
		cli_fail("%s: %s; name a recording, or pipe one in", usual_file[0],
		         strerror(errno));
	return options;
}

/* Says on stderr what the chosen output does not show. */
static void print_remarks(const struct analysis *analysis, const char *name)
{
	const char *const signal = analysis->recording.signal;
	char advice[sizeof analysis->recording.signal + 32] = "";

	if (*signal != '\0')
		snprintf(advice, sizeof advice, " (%s%s)", signal,
		         analysis->recording.has_others ? "; -c chooses another" : "");
	if (analysis->fault != NULL)
		cli_warn("%s: no heartbeat found: %s%s", name, analysis->fault, advice);
	else if (analysis->unreadable_seconds >
	         (analysis->request->list != 0 ? 0 : analysis->duration_seconds / 2))
		cli_warn("%s: %.1f s of %.1f s are unreadable, and were left out%s", name,
		         analysis->unreadable_seconds, analysis->duration_seconds,
		         analysis->unreadable_seconds > analysis->duration_seconds / 2 ? advice
		                                                                       : "");
	if (analysis->fault == NULL && analysis->too_fast)
		cli_warn(
		    "%s: in places the heart is too fast to follow, over %d bpm, so the rates may be too low",
		    name, DETECTOR_FASTEST_BPM);
	if (analysis->doubts_rate)
		cli_warn("%s: at the assumed %g Hz the beats have an impossible width or rate; "
		         "-r is probably needed",
		         name, analysis->recording.rate_hz);
}

static bool print_results(const struct options *options, const struct analysis *analysis)
{
	static bool printed; /* a report or plot came before */
	const char *const name = strcmp(analysis->path, "-") == 0 ? "stdin" : analysis->path;
	const struct strip *const strip = analysis->strip;
	const bool has_rate = analysis->fault == NULL;
	const bool in_range = strip == NULL || strip->from_seconds < strip->to_seconds;
	const bool reports = has_rate && !options->svg_takes_stdout &&
	                     (options->output == 0 || options->output == 'p');
	/* Where there is no heartbeat, the plot shows why. */
	const bool plots = options->output == 'p' && in_range;

	if (printed && (reports || plots))
		putchar('\n');
	printed = printed || reports || plots;

	const size_t report_rows = reports ? report_write(analysis) : 0;

	if (plots)
		plot_on_terminal(analysis, report_rows);
	if (options->output == 'j')
		report_write_json(analysis);
	cli_flush();
	print_remarks(analysis, name);
	if (!in_range) {
		cli_warn("%s: nothing to plot: the recording ends at %.1f s, before --from", name,
		         options->request.start_seconds + analysis->duration_seconds);
	} else if (options->svg_path != NULL && has_rate) {
		plot_as_svg(analysis, name, cli_output_open(options->svg_path));
		cli_output_commit();
	}
	return has_rate && in_range;
}

static bool run_file(const struct options *options, const char *path)
{
	static struct strip strip;
	struct analysis analysis = {.path = path, .request = &options->request};
	struct error error = {0};

	if (options->output == 'p' || options->svg_path != NULL) {
		strip_start(&strip, options->request.start_seconds, options->from_seconds,
		            options->to_seconds);
		analysis.strip = &strip;
	}
	if (analysis_run(&analysis, &error))
		return print_results(options, &analysis);
	cli_report(path, &error);
	return false;
}

int main(int argc, char **argv)
{
	cli_start("ekg");

	const struct options options = parse_options(argc, argv);
	bool all_done = true;

	if (options.output == 'i')
		report_write_heading(options.request.several);
	for (size_t i = 0; i < options.path_count; i++)
		all_done = run_file(&options, options.paths[i]) && all_done;
	cli_finish();
	return all_done ? CLI_DONE : CLI_FAILED;
}
