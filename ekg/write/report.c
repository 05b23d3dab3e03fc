#include "ekg/write/report.h"

#include "ekg/write/escape.h"
#include "text/utf8.h"

#include <inttypes.h>
#include <math.h>

static void write_text_line(const char *start, const char *text, FILE *stream)
{
	fputs(start, stream);
	utf8_print_safely(span_of(text), stream);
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

size_t report_write(const struct analysis *analysis, FILE *stream)
{
	const struct recording *const recording = &analysis->recording;
	const struct rhythm *const rhythm = &analysis->rhythm;

	write_figure("Heart rate", rhythm->bpm, "bpm", stream);
	if (analysis->request->several)
		write_text_line("File: ", analysis->path, stream);
	fprintf(stream, "Beats: %" PRIu64 "\n", rhythm->beats);
	write_duration(analysis->duration_seconds, stream);
	fprintf(stream, "Sample rate: %.6g Hz", recording->rate_hz);
	write_text_line(", ", recording->rate_origin, stream);
	if (recording->signal[0] != '\0')
		write_text_line("Signal: ", recording->signal, stream);
	write_extreme("Slowest", rhythm->min_bpm, rhythm->sustained_min_bpm, stream);
	write_extreme("Fastest", rhythm->max_bpm, rhythm->sustained_max_bpm, stream);
	write_figure("SDNN", rhythm->sdnn_ms, "ms", stream);
	write_figure("RMSSD", rhythm->rmssd_ms, "ms", stream);
	write_figure("pNN50", rhythm->pnn50_percent, "%", stream);
	write_figure("Unreadable", analysis->unreadable_seconds, "s", stream);
	return 10U + analysis->request->several + (recording->signal[0] != '\0');
}

static void write_member(const char *name, double value, FILE *stream)
{
	if (isnan(value))
		fprintf(stream, ",\"%s\":null", name);
	else
		fprintf(stream, ",\"%s\":%.15g", name, round(value * 1000) / 1000);
}

void report_write_json(const struct analysis *analysis, FILE *stream)
{
	static const char *const sources[] = {[RATE_ASSUMED] = "assumed",
	                                      [RATE_HEADER] = "header",
	                                      [RATE_TIMES] = "times",
	                                      [RATE_OPTION] = "option"};
	const struct rhythm *const rhythm = &analysis->rhythm;
	const char *const name = analysis->recording.name;

	fputs("{\"file\":\"", stream);
	escape_write(analysis->path, ESCAPE_JSON, stream);
	fputc('"', stream);
	write_member("bpm", rhythm->bpm, stream);
	write_member("beats", (double)rhythm->beats, stream);
	write_member("duration_s", analysis->duration_seconds, stream);
	write_member("rate_hz", analysis->recording.rate_hz, stream);
	write_member("unreadable_s", analysis->unreadable_seconds, stream);
	write_member("min_bpm", rhythm->min_bpm, stream);
	write_member("max_bpm", rhythm->max_bpm, stream);
	write_member("sdnn_ms", rhythm->sdnn_ms, stream);
	write_member("rmssd_ms", rhythm->rmssd_ms, stream);
	write_member("pnn50_percent", rhythm->pnn50_percent, stream);
	write_member("sustained_min_bpm", rhythm->sustained_min_bpm, stream);
	write_member("sustained_max_bpm", rhythm->sustained_max_bpm, stream);
	write_member("ectopic_beats", (double)rhythm->ectopic_beats, stream);
	write_member("nn_percent", rhythm->nn_percent, stream);
	fprintf(stream, ",\"rate_source\":\"%s\",\"signal\":%s",
	        sources[analysis->recording.rate_source], *name ? "\"" : "null");
	escape_write(name, ESCAPE_JSON, stream);
	fputs(*name ? "\"}\n" : "}\n", stream);
}

void report_write_heading(bool with_file, FILE *stream)
{
	fprintf(stream, "time_s\trr_ms\tbeat\tnn%s\n", with_file ? "\tfile" : "");
}

void report_write_beat(const struct analysis *analysis, FILE *stream)
{
	const struct rhythm *const rhythm = &analysis->rhythm;
	const bool whole_row = analysis->request->intervals;
	const char *const path = analysis->path;
	/* In whole numbers, because %f would take a tenth of the time that a day's signal does. */
	const uint64_t tenths_of_ms = (uint64_t)llround(fmax(rhythm->last.seconds, 0) * 1e4);

	fprintf(stream, "%" PRIu64 ".%04" PRIu64, tenths_of_ms / 10000, tenths_of_ms % 10000);
	if (whole_row) {
		if (isnan(rhythm->interval))
			fputs("\tNA", stream);
		else
			fprintf(stream, "\t%.3f", 1000 * rhythm->interval);
		fprintf(stream, "\t%s\t%d", rhythm->last.ectopic ? "ectopic" : "normal",
		        rhythm->normal);
	}
	/* A spreadsheet would take the name =A1 for a formula. */
	if (analysis->request->several)
		write_text_line(whole_row && span_is_one_of(path[0], "=+-@\"") && path[1] ? "\t./"
		                                                                          : "\t",
		                path, stream);
	else
		fputc('\n', stream);
}
