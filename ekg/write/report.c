#include "ekg/write/report.h"

#include "text/utf8.h"

#include <inttypes.h>
#include <math.h>

static void write_text_line(const char *start, const char *text)
{
	fputs(start, stdout);
	utf8_print_safely(span_of(text), stdout);
	putchar('\n');
}

static void write_figure(const char *name, double value, const char *unit)
{
	if (isnan(value))
		printf("%s: too few normal beats\n", name);
	else
		printf("%s: %.1f %s\n", name, value, unit);
}

static void write_extreme(const char *name, double bpm, double sustained_bpm)
{
	printf("%s: %.1f bpm", name, bpm);
	if (!isnan(sustained_bpm))
		printf(", sustained %.1f bpm", sustained_bpm);
	putchar('\n');
}

static void write_duration(double seconds)
{
	const uint64_t whole = (uint64_t)round(seconds);

	printf("Duration: %.1f s", seconds);
	if (whole > 120)
		printf(" (%" PRIu64 ":%02" PRIu64 ":%02" PRIu64 ")", whole / 3600, whole / 60 % 60,
		       whole % 60);
	putchar('\n');
}

size_t report_write(const struct analysis *analysis)
{
	const struct recording *const recording = &analysis->recording;
	const struct rhythm *const rhythm = &analysis->rhythm;

	write_figure("Heart rate", rhythm->bpm, "bpm");
	if (analysis->request->several)
		write_text_line("File: ", analysis->path);
	printf("Beats: %" PRIu64 "\n", rhythm->beats);
	write_duration(analysis->duration_seconds);
	printf("Sample rate: %.6g Hz", recording->rate_hz);
	write_text_line(", ", recording->rate_origin);
	if (recording->signal[0] != '\0')
		write_text_line("Signal: ", recording->signal);
	write_extreme("Slowest", rhythm->min_bpm, rhythm->sustained_min_bpm);
	write_extreme("Fastest", rhythm->max_bpm, rhythm->sustained_max_bpm);
	write_figure("SDNN", rhythm->sdnn_ms, "ms");
	write_figure("RMSSD", rhythm->rmssd_ms, "ms");
	write_figure("pNN50", rhythm->pnn50_percent, "%");
	write_figure("Unreadable", analysis->unreadable_seconds, "s");
	return 10U + analysis->request->several + (recording->signal[0] != '\0');
}

static void write_member(const char *name, double value)
{
	if (isnan(value))
		printf(",\"%s\":null", name);
	else
		printf(",\"%s\":%.15g", name, round(value * 1000) / 1000);
}

void report_write_json(const struct analysis *analysis)
{
	static const char *const sources[] = {[RATE_ASSUMED] = "assumed",
	                                      [RATE_HEADER] = "header",
	                                      [RATE_TIMES] = "times",
	                                      [RATE_OPTION] = "option"};
	const struct rhythm *const rhythm = &analysis->rhythm;
	const char *const name = analysis->recording.name;

	fputs("{\"file\":\"", stdout);
	escape_write(analysis->path, ESCAPE_JSON, stdout);
	putchar('"');
	write_member("bpm", rhythm->bpm);
	write_member("beats", (double)rhythm->beats);
	write_member("duration_s", analysis->duration_seconds);
	write_member("rate_hz", analysis->recording.rate_hz);
	write_member("unreadable_s", analysis->unreadable_seconds);
	write_member("min_bpm", rhythm->min_bpm);
	write_member("max_bpm", rhythm->max_bpm);
	write_member("sdnn_ms", rhythm->sdnn_ms);
	write_member("rmssd_ms", rhythm->rmssd_ms);
	write_member("pnn50_percent", rhythm->pnn50_percent);
	write_member("sustained_min_bpm", rhythm->sustained_min_bpm);
	write_member("sustained_max_bpm", rhythm->sustained_max_bpm);
	write_member("ectopic_beats", (double)rhythm->ectopic_beats);
	write_member("nn_percent", rhythm->nn_percent);
	printf(",\"rate_source\":\"%s\",\"signal\":%s", sources[analysis->recording.rate_source],
	       *name ? "\"" : "null");
	escape_write(name, ESCAPE_JSON, stdout);
	fputs(*name ? "\"}\n" : "}\n", stdout);
}

void report_write_heading(bool with_file)
{
	printf("time_s\trr_ms\tbeat\tnn%s\n", with_file ? "\tfile" : "");
}

void report_write_beat(const struct analysis *analysis)
{
	const struct rhythm *const rhythm = &analysis->rhythm;
	const bool whole_row = analysis->request->list == 'i';
	const char *const path = analysis->path;
	/* In whole numbers, because %f would take a tenth of the time that a day's signal does. */
	const uint64_t tenths_of_ms = (uint64_t)llround(fmax(rhythm->last.seconds, 0) * 1e4);

	printf("%" PRIu64 ".%04" PRIu64, tenths_of_ms / 10000, tenths_of_ms % 10000);
	if (whole_row) {
		if (isnan(rhythm->interval))
			fputs("\tNA", stdout);
		else
			printf("\t%.3f", 1000 * rhythm->interval);
		printf("\t%s\t%d", rhythm->last.ectopic ? "ectopic" : "normal", rhythm->normal);
	}
	/* A spreadsheet would take the name =A1 for a formula. */
	if (analysis->request->several)
		write_text_line(whole_row && span_is_one_of(path[0], "=+-@\"") && path[1] ? "\t./"
		                                                                          : "\t",
		                path);
	else
		putchar('\n');
}
