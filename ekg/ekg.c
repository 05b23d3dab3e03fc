/* ekg: finds the heartbeats in an electrocardiogram, and reports the heart rate. */
#include "cli/cli.h"
#include "cli/output.h"
#include "ekg/analysis.h"
#include "ekg/options.h"
#include "ekg/plot/svg.h"
#include "ekg/plot/terminal.h"
#include "ekg/write/figures.h"
#include "ekg/write/report.h"
#include "ekg/write/rows.h"

#include <math.h>
#include <string.h>

static const char list_advice[] = "; if this is a list of RR intervals, --rr reads it";
static const char rate_advice[] = "; if the rate is not the assumed 100 Hz, -r sets it";

/* Says on stderr what the chosen output does not show. */
static void print_remarks(const struct analysis *analysis, const char *name)
{
	const struct recording *const recording = &analysis->scan.recording;
	const double seconds = analysis->stretch.end_seconds - analysis->stretch.start_seconds;
	const double unreadable = analysis->stretch.unreadable_seconds;
	/* A heart at the wrong speed may pass for noise. */
	const bool may_be_rate = recording->rate_source == RATE_ASSUMED &&
	                         analysis->scan.summary.fault == DETECTOR_NOISE;
	char advice[sizeof recording->signal + 32] = "";

	if (recording->signal[0] != '\0')
		snprintf(advice, sizeof advice, " (%s%s)", recording->signal,
		         recording->has_others ? "; -c chooses another" : "");
	if (analysis->fault != NULL)
		cli_warn("%s: no heartbeat found: %s%s%s%s", name, analysis->fault, advice,
		         may_be_rate ? rate_advice : "", analysis->may_be_list ? list_advice : "");
	else if (unreadable > (analysis->listener.beat != NULL ? 0 : seconds / 2))
		cli_warn("%s: %.1f s of %.1f s are unreadable, and were left out%s", name,
		         unreadable, seconds, unreadable > seconds / 2 ? advice : "");
	if (analysis->fault == NULL && analysis->scan.summary.too_fast)
		cli_warn(
		    "%s: in places the heart is too fast to follow, over %d bpm, so the rates may be too low",
		    name, DETECTOR_FASTEST_BPM);
}

static bool print_results(const struct ekg_options *options, const struct analysis *analysis)
{
	static bool printed; /* a report or plot came before */
	const struct analysis_request *const request = &options->request;
	const char *const name = strcmp(analysis->path, "-") == 0 ? "stdin" : analysis->path;
	const struct strip *const strip = analysis->strip;
	const bool has_rate = analysis->fault == NULL;
	const bool whole = request->every_seconds == 0;
	const bool in_range = strip == NULL || strip->from_seconds < strip->to_seconds;
	const bool reports = has_rate && whole && !options->svg_takes_stdout &&
	                     (options->output == 0 || options->output == 'p');
	/* Where there is no heartbeat, the plot shows why; and the picture, of a chosen stretch. */
	const bool plots = options->output == 'p' && in_range;
	const bool draws =
	    options->svg_path != NULL && (has_rate || isfinite(request->end_seconds));

	if (printed && (reports || plots))
		putchar('\n');
	printed = printed || reports || plots;

	const size_t report_rows = reports ? report_write(analysis, options->path_count > 1) : 0;

	if (plots)
		plot_on_terminal(analysis, report_rows);
	if (options->output == 'j' && whole)
		figures_write_json(analysis, &analysis->stretch, stdout);
	cli_flush();
	print_remarks(analysis, name);
	if (!in_range) {
		cli_warn("%s: nothing to plot: the recording ends at %.1f s, before --from", name,
		         analysis->stretch.end_seconds);
	} else if (draws) {
		plot_as_svg(analysis, name, cli_output_open(options->svg_path));
		cli_output_commit();
	}
	return has_rate && in_range;
}

/* `rows` is NULL if the output has none. */
static bool run_file(const struct ekg_options *options, struct rows *rows, const char *path)
{
	static struct strip strip;
	struct analysis analysis = {.path = path, .request = &options->request};
	struct error error = {0};

	if (options->output == 'p' || options->svg_path != NULL) {
		strip_start(&strip, options->request.start_seconds, options->from_seconds,
		            options->to_seconds);
		analysis.strip = &strip;
	}
	if (rows != NULL)
		rows_begin(rows, &analysis);

	const bool accepted = analysis_run(&analysis, &error);

	if (rows != NULL)
		rows_end(rows, accepted);
	if (accepted)
		return print_results(options, &analysis);
	if (analysis.may_be_list)
		strlcat(error.message, list_advice, sizeof error.message);
	cli_report(path, &error);
	return false;
}

/* Returns whether the output has rows. */
static bool choose_rows(const struct ekg_options *options, enum rows_kind *kind)
{
	switch (options->output) {
	case 'b':
		*kind = ROWS_BEATS;
		return true;
	case 'e':
		*kind = ROWS_EVENTS;
		return true;
	case 'i':
		*kind = ROWS_INTERVALS;
		return true;
	default:
		*kind = options->output == 'j' ? ROWS_JSON_WINDOWS : ROWS_WINDOWS;
		return options->request.every_seconds > 0;
	}
}

int main(int argc, char **argv)
{
	cli_start("ekg");

	const struct ekg_options options = ekg_options_parse(argc, argv);
	struct rows rows = {.several = options.path_count > 1};
	const bool has_rows = choose_rows(&options, &rows.kind);
	bool all_done = true;

	for (size_t i = 0; i < options.path_count; i++)
		all_done =
		    run_file(&options, has_rows ? &rows : NULL, options.paths[i]) && all_done;
	cli_finish();
	return all_done ? CLI_DONE : CLI_FAILED;
}
