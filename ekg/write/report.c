#include "ekg/write/report.h"

#include "ekg/write/escape.h"
#include "text/utf8.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

static void write_text_line(const char *start, const char *text, FILE *stream)
{
	fputs(start, stream);
	utf8_print_safely((struct span){text, strlen(text)}, stream);
	fputc('\n', stream);
}

static void write_figure(const char *name, double value, const char *unit, FILE *stream)
{
	if (isnan(value))
		fprintf(stream, "%s: too few normal beats\n", name);
	else
		fprintf(stream, "%s: %.1f %s\n", name, value, unit);
}

static void write_extreme(const char *name, double bpm, double sustained_bpm, FILE *stream)
{
	fprintf(stream, "%s: %.1f bpm", name, bpm);
	if (!isnan(sustained_bpm))
		fprintf(stream, ", sustained %.1f bpm", sustained_bpm);
	fputc('\n', stream);
}

static void write_duration(double seconds, FILE *stream)
{
	const uint64_t whole = (uint64_t)round(seconds);

	fprintf(stream, "Duration: %.1f s", seconds);
	if (whole > 120)
		fprintf(stream, " (%" PRIu64 ":%02" PRIu64 ":%02" PRIu64 ")", whole / 3600,
		        whole / 60 % 60, whole % 60);
	fputc('\n', stream);
}

void report_write(const struct analysis *analysis, const char *path, FILE *stream)
{
	const struct recording *const recording = &analysis->recording;
	const struct rhythm_figures *const figures = &analysis->figures;

	write_figure("Heart rate", figures->bpm, "bpm", stream);
	if (path != NULL)
		write_text_line("File: ", path, stream);
	fprintf(stream, "Beats: %" PRIu64 "\n", analysis->beats);
	write_duration(analysis->duration_seconds, stream);
	fprintf(stream, "Sample rate: %.6g Hz", recording->rate_hz);
	write_text_line(", ", recording->rate_origin, stream);
	if (recording->signal[0] != '\0')
		write_text_line("Signal: ", recording->signal, stream);
	write_extreme("Slowest", figures->min_bpm, figures->sustained_min_bpm, stream);
	write_extreme("Fastest", figures->max_bpm, figures->sustained_max_bpm, stream);
	write_figure("SDNN", figures->sdnn_ms, "ms", stream);
	write_figure("RMSSD", figures->rmssd_ms, "ms", stream);
	write_figure("pNN50", figures->pnn50_percent, "%", stream);
	write_figure("Unreadable", analysis->unreadable_seconds, "s", stream);
}

size_t report_lines(const struct analysis *analysis, const char *path)
{
	return 10U + (path != NULL) + (analysis->recording.signal[0] != '\0');
}

static void write_member(const char *name, double value, FILE *stream)
{
	if (isnan(value))
		fprintf(stream, ",\"%s\":null", name);
	else
		fprintf(stream, ",\"%s\":%.15g", name, round(value * 1000) / 1000);
}

void report_write_json(const struct analysis *analysis, const char *path, FILE *stream)
{
	static const char *const sources[] = {[RATE_ASSUMED] = "assumed",
	                                      [RATE_HEADER] = "header",
	                                      [RATE_TIMES] = "times",
	                                      [RATE_OPTION] = "option"};
	const struct rhythm_figures *const figures = &analysis->figures;
	const char *const name = analysis->recording.name;

	fputs("{\"file\":\"", stream);
	escape_json(path, stream);
	fputc('"', stream);
	write_member("bpm", figures->bpm, stream);
	write_member("beats", (double)analysis->beats, stream);
	write_member("duration_s", analysis->duration_seconds, stream);
	write_member("rate_hz", analysis->recording.rate_hz, stream);
	write_member("unreadable_s", analysis->unreadable_seconds, stream);
	write_member("min_bpm", figures->min_bpm, stream);
	write_member("max_bpm", figures->max_bpm, stream);
	write_member("sdnn_ms", figures->sdnn_ms, stream);
	write_member("rmssd_ms", figures->rmssd_ms, stream);
	write_member("pnn50_percent", figures->pnn50_percent, stream);
	write_member("sustained_min_bpm", figures->sustained_min_bpm, stream);
	write_member("sustained_max_bpm", figures->sustained_max_bpm, stream);
	write_member("ectopic_beats", (double)analysis->ectopic_beats, stream);
	write_member("nn_percent", figures->nn_percent, stream);
	fprintf(stream, ",\"rate_source\":\"%s\",\"signal\":%s",
	        sources[analysis->recording.rate_source], *name ? "\"" : "null");
	escape_json(name, stream);
	fputs(*name ? "\"}\n" : "}\n", stream);
}

static void write_time(double seconds, char end, FILE *stream)
{
	/* In whole numbers, because %f would take a tenth of the time that a day's signal does. */
	const uint64_t tenths_of_ms = (uint64_t)llround(fmax(seconds, 0) * 1e4);

	fprintf(stream, "%" PRIu64 ".%04" PRIu64 "%c", tenths_of_ms / 10000, tenths_of_ms % 10000,
	        end);
}

void report_write_beat(const struct detector_beat *beat, const char *path, FILE *stream)
{
	write_time(beat->seconds, path == NULL ? '\n' : '\t', stream);
	if (path != NULL)
		write_text_line("", path, stream);
}

void report_write_heading(bool with_file, FILE *stream)
{
	fprintf(stream, "time_s\trr_ms\tbeat\tnn%s\n", with_file ? "\tfile" : "");
}

void report_write_interval(const struct detector_beat *beat, struct rhythm_interval interval,
                           const char *path, FILE *stream)
{
	write_time(beat->seconds, '\t', stream);
	if (isnan(interval.seconds))
		fputs("NA", stream);
	else
		fprintf(stream, "%.3f", 1000 * interval.seconds);
	fprintf(stream, "\t%s\t%d", beat->ectopic ? "ectopic" : "normal", interval.normal);
	/* A spreadsheet would take the name =A1 for a formula. */
	if (path != NULL)
		write_text_line(span_is_one_of(path[0], "=+-@\"") && path[1] ? "\t./" : "\t", path,
		                stream);
	else
		fputc('\n', stream);
}
