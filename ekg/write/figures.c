#include "ekg/write/figures.h"

#include "ekg/write/escape.h"

#include <math.h>

enum { figure_count = 23 };

/* It is missing if it has neither a text nor a number. */
struct figure {
	const char *name;
	double number;
	const char *text;
	const char *guard; /* as for escape_write_cell */
};

struct figures {
	struct figure items[figure_count];
};

static const char *const rate_sources[] = {[RATE_ASSUMED] = "assumed",
                                           [RATE_HEADER] = "header",
                                           [RATE_TIMES] = "times",
                                           [RATE_OPTION] = "option"};

static struct figure number(const char *name, double value)
{
	return (struct figure){name, value, NULL, NULL};
}

static struct figure text(const char *name, const char *value, const char *guard)
{
	return (struct figure){name, NAN, *value != '\0' ? value : NULL, guard};
}

static struct figures gather(const char *path, const struct recording *recording,
                             const struct stretch *stretch)
{
	const struct rhythm *const rhythm = &stretch->rhythm;

	return (struct figures){{
	    text("file", path, "./"),
	    number("start_s", stretch->start_seconds),
	    number("end_s", stretch->end_seconds),
	    number("bpm", rhythm->bpm),
	    number("beats", (double)rhythm->beats),
	    number("duration_s", stretch->end_seconds - stretch->start_seconds),
	    number("rate_hz", recording->rate_hz),
	    number("unreadable_s", stretch->unreadable_seconds),
	    number("min_bpm", rhythm->slowest.bpm),
	    number("max_bpm", rhythm->fastest.bpm),
	    number("sdnn_ms", rhythm->sdnn_ms),
	    number("rmssd_ms", rhythm->rmssd_ms),
	    number("pnn50_percent", rhythm->pnn50_percent),
	    number("sustained_min_bpm", rhythm->sustained_slowest.bpm),
	    number("sustained_max_bpm", rhythm->sustained_fastest.bpm),
	    number("ectopic_beats", (double)rhythm->ectopic_beats),
	    number("nn_percent", rhythm->nn_percent),
	    number("pauses", (double)rhythm->pauses),
	    number("lf_ms2", stretch->spectrum.power_ms2[SPECTRUM_LF]),
	    number("hf_ms2", stretch->spectrum.power_ms2[SPECTRUM_HF]),
	    number("lf_hf", spectrum_ratio(&stretch->spectrum)),
	    text("rate_source",
	         isnan(recording->rate_hz) ? "" : rate_sources[recording->rate_source], ""),
	    text("signal", recording->name, "'"),
	}};
}

static void write_number(double value, const char *missing, FILE *stream)
{
	if (isfinite(value))
		fprintf(stream, "%.15g", round(value * 1000) / 1000);
	else
		fputs(missing, stream);
}

void figures_write_json(const struct analysis *analysis, const struct stretch *stretch,
                        FILE *stream)
{
	const struct figures figures = gather(analysis->path, &analysis->scan.recording, stretch);

	for (size_t i = 0; i < figure_count; i++) {
		const struct figure *const figure = &figures.items[i];

		fprintf(stream, "%c\"%s\":", i == 0 ? '{' : ',', figure->name);
		if (figure->text == NULL) {
			write_number(figure->number, "null", stream);
			continue;
		}
		putc('"', stream);
		escape_write(figure->text, ESCAPE_JSON, stream);
		putc('"', stream);
	}
	fputs("}\n", stream);
}

void figures_write_row(const struct analysis *analysis, const struct stretch *stretch, FILE *stream)
{
	const struct figures figures = gather(analysis->path, &analysis->scan.recording, stretch);

	for (size_t i = 0; i < figure_count; i++) {
		const struct figure *const figure = &figures.items[i];

		if (figure->text != NULL)
			escape_write_cell(figure->text, figure->guard, stream);
		else
			write_number(figure->number, "NA", stream);
		putc(i + 1 < figure_count ? '\t' : '\n', stream);
	}
}

void figures_write_heading(FILE *stream)
{
	const struct figures figures =
	    gather("", &(struct recording){.rate_hz = 0}, &(struct stretch){.start_seconds = 0});

	for (size_t i = 0; i < figure_count; i++)
		fprintf(stream, "%s%c", figures.items[i].name, i + 1 < figure_count ? '\t' : '\n');
}
