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

static void write_source(const struct recording *recording)
{
	if (isnan(recording->rate_hz))
		fputs("Read as: a list of RR intervals", stdout);
	else
		printf("Sample rate: %.6g Hz", recording->rate_hz);
	write_text_line(", ", recording->rate_origin);
	if (recording->signal[0] != '\0')
		write_text_line("Signal: ", recording->signal);
}

/* What the variability rests on. */
static void write_left_out(const struct stretch *stretch)
{
	const struct rhythm *const rhythm = &stretch->rhythm;

	printf("Ectopic beats: %" PRIu64 "; the variability rests on %.1f %% of the intervals\n",
	       rhythm->ectopic_beats, rhythm->nn_percent);
	printf("Pauses: %" PRIu64, rhythm->pauses);
	if (rhythm->pauses > 0)
		printf(", the longest %.1f s", rhythm->longest_pause_seconds);
	putchar('\n');
	write_figure("Unreadable", stretch->unreadable_seconds, "s");
}

size_t report_write(const struct analysis *analysis, bool with_file)
{
	const struct stretch *const stretch = &analysis->stretch;
	const struct rhythm *const rhythm = &stretch->rhythm;
	const double *const power_ms2 = stretch->spectrum.power_ms2;
	const double ratio = spectrum_ratio(&stretch->spectrum);
	const bool has_bands = !isnan(ratio);

	write_figure("Heart rate", rhythm->bpm, "bpm");
	if (with_file)
		write_text_line("File: ", analysis->path);
	printf("Beats: %" PRIu64 "\n", rhythm->beats);
	write_duration(stretch->end_seconds - stretch->start_seconds);
	write_source(&analysis->scan.recording);
	write_extreme("Slowest", rhythm->slowest.bpm, rhythm->sustained_slowest.bpm);
	write_extreme("Fastest", rhythm->fastest.bpm, rhythm->sustained_fastest.bpm);
	write_figure("SDNN", rhythm->sdnn_ms, "ms");
	write_figure("RMSSD", rhythm->rmssd_ms, "ms");
	write_figure("pNN50", rhythm->pnn50_percent, "%");
	if (has_bands)
		printf("LF/HF: %.2f, from %.1f and %.1f ms²\n", ratio, power_ms2[SPECTRUM_LF],
		       power_ms2[SPECTRUM_HF]);
	write_left_out(stretch);
	return 12U + with_file + (analysis->scan.recording.signal[0] != '\0') + has_bands;
}
