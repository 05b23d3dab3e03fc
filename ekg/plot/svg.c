#include "ekg/plot/svg.h"

#include "ekg/plot/axis.h"
#include "ekg/write/escape.h"

#include <inttypes.h>
#include <math.h>

/* In pixels, of which four stand for a millimetre: ten seconds across are the usual 25 mm/s. */
enum {
	left = 60,
	width = 1000,
	page_width = left + width + 30,
	least_square = 16, /* a large square of the paper, which grows to span a round time */
	marks_height = 16,
	paper_top = 80,
	paper_height = 240,
	score_top = paper_top + paper_height + 50,
	score_height = 80,
	rate_top = score_top + score_height + 30,
	rate_height = 100,
	page_height = rate_top + rate_height + 30,
};

static const char black[] = "#1a1a1a", grey[] = "#777", blue[] = "#1560bd", orange[] = "#d95f02";

struct panel {
	FILE *stream;
	struct axis x, y;
};

static void draw_to(void *context, double seconds, double value, bool joined)
{
	const struct panel *const panel = context;
	const double x = axis_place(&panel->x, seconds);
	const double y = axis_place(&panel->y, value);

	/* After a move, the same point again shows it even if no other follows. */
	if (!joined)
		fprintf(panel->stream, "\nM%.1f,%.1f", x, y);
	fprintf(panel->stream, " %.1f,%.1f", x, y);
}

static void draw_curve(struct panel *panel, const char *name, const struct series *series,
                       double step_seconds, const char *colour)
{
	fprintf(panel->stream,
	        "<path class=\"%s\" fill=\"none\" stroke=\"%s\" stroke-width=\"1.2\" "
	        "stroke-linejoin=\"round\" stroke-linecap=\"round\" d=\"",
	        name, colour);
	series_trace(series, step_seconds, draw_to, panel);
	fputs("\"/>\n", panel->stream);
}

static void draw_box(const struct panel *panel, double from, double to, const char *style)
{
	const double x = axis_place(&panel->x, from);

	fprintf(panel->stream, "<rect x=\"%.1f\" y=\"%.0f\" width=\"%.1f\" height=\"%.0f\" %s/>\n",
	        x, panel->y.end, fmax(axis_place(&panel->x, to) - x, 1),
	        panel->y.start - panel->y.end, style);
}

static void draw_frame(const struct panel *panel, const struct series *unreadable)
{
	double from;
	double to;

	for (size_t bin = 0; series_next_run(unreadable, &bin, &from, &to);)
		draw_box(panel, from, to,
		         "class=\"unreadable\" fill=\"#888\" fill-opacity=\"0.3\"");
	draw_box(panel, panel->x.low, panel->x.high, "fill=\"none\" stroke=\"#bbb\"");
}

static void draw_times(const struct panel *panel)
{
	const double span = panel->x.high - panel->x.low;
	const bool lengthy = panel->x.low == 0 && span > 300;
	const double unit_seconds = !lengthy ? 1 : span > 5 * 3600 ? 3600 : 60;
	const char *const unit = !lengthy ? "s" : span > 5 * 3600 ? "h" : "min";
	const double step = axis_step(span / unit_seconds / 12);
	const double first = ceil(panel->x.low / unit_seconds / step);

	for (int i = 0; i <= 12 && (first + i) * step * unit_seconds <= panel->x.high; i++) {
		const double x = axis_place(&panel->x, (first + i) * step * unit_seconds);

		fprintf(panel->stream,
		        "<path d=\"M%.1f,%.0fv4\" stroke=\"%s\"/><text x=\"%.1f\" y=\"%.0f\" "
		        "text-anchor=\"middle\">%.9g %s</text>\n",
		        x, panel->y.start, grey, x, panel->y.start + 16, (first + i) * step, unit);
	}
}

/* Labels the multiples of `step`. */
static void draw_values(const struct panel *panel, double step, const char *line_colour)
{
	const double first = ceil(panel->y.low / step);

	for (int i = 0; i <= 10 && (first + i) * step <= panel->y.high; i++) {
		const double y = axis_place(&panel->y, (first + i) * step);

		fprintf(panel->stream,
		        "<path d=\"M%d,%.1fh%d\" stroke=\"%s\"/><text x=\"%d\" y=\"%.1f\" "
		        "text-anchor=\"end\">%.7g</text>\n",
		        left, y, width, line_colour, left - 6, y + 4, (first + i) * step);
	}
}

/* Opens a line of text above the panel, for the caller to fill and close. */
static void open_caption(const struct panel *panel)
{
	fprintf(panel->stream, "<text x=\"%d\" y=\"%.0f\">", left, panel->y.end - 7);
}

static void draw_grid(const struct panel *panel, double seconds, double value, const char *colour)
{
	const double first_time = ceil(panel->x.low / seconds);
	const double first_value = ceil(panel->y.low / value);

	fprintf(panel->stream, "<path stroke=\"%s\" stroke-width=\"0.7\" d=\"", colour);
	for (int i = 0; i < width && (first_time + i) * seconds <= panel->x.high; i++)
		fprintf(panel->stream, "M%.5g,%dv%d",
		        axis_place(&panel->x, (first_time + i) * seconds), paper_top, paper_height);
	for (int i = 0; i < paper_height && (first_value + i) * value <= panel->y.high; i++)
		fprintf(panel->stream, "M%d,%.5gh%d", left,
		        axis_place(&panel->y, (first_value + i) * value), width);
	fputs("\"/>\n", panel->stream);
}

static void draw_beats(const struct panel *panel, const struct series *beats)
{
	/* Many marks are narrow, so that they stay apart. */
	const double half_width = fmin(5, fmax(0.5, 0.4 * width / (1 + series_total(beats).count)));

	for (size_t i = 0; i < series_bins; i++)
		if (beats->bins[i].count > 0)
			fprintf(
			    panel->stream,
			    "<path class=\"beat\" d=\"M%.1f,%.0fl-%.2g,-9h%.2gz\" fill=\"%s\"/>\n",
			    axis_place(&panel->x, beats->bins[i].seconds), panel->y.end + 13,
			    half_width, 2 * half_width, beats->bins[i].high > 0 ? orange : blue);
}

static void draw_paper(const struct strip *strip, struct axis time, const char *unit, FILE *stream)
{
	const struct series_bin trace = strip_range(strip);
	const double square_seconds = axis_step((time.high - time.low) * least_square / width);
	const double square = width * square_seconds / (time.high - time.low);
	const double step =
	    axis_step((trace.high - trace.low) * square / (paper_height - marks_height));
	const double low =
	    trace.low / 2 + trace.high / 2 - step / square * (paper_height - marks_height) / 2;
	struct panel panel = {
	    stream,
	    time,
	    {low, low + step / square * paper_height, paper_top + paper_height, paper_top}};

	draw_box(&panel, time.low, time.high, "fill=\"#fff7f5\"");
	draw_grid(&panel, square_seconds / 5, step / 5, "#fadcd9");
	draw_grid(&panel, square_seconds, step, "#eb9a94");
	draw_frame(&panel, &strip->unreadable);
	draw_values(&panel, square < 2 * least_square ? 2 * step : step, "none");
	draw_times(&panel);
	draw_curve(&panel, "trace", &strip->trace, 1 / strip->rate_hz, black);
	draw_beats(&panel, &strip->beats);
	open_caption(&panel);
	fprintf(stream,
	        "ECG: a large square is %.7g s by %.7g %s; <tspan fill=\"%s\">▼ beat</tspan>",
	        square_seconds, step, unit != NULL ? unit : "units", blue);
	if (series_total(&strip->beats).high > 0)
		fprintf(stream, ", <tspan fill=\"%s\">▼ ectopic beat</tspan>", orange);
	fputs("</text>\n", stream);
}

static void draw_detection(const struct strip *strip, struct axis time, FILE *stream)
{
	struct panel panel = {stream, time, {0, 1, score_top + score_height, score_top}};

	draw_frame(&panel, &strip->unreadable);
	draw_values(&panel, 0.5, "none");
	draw_curve(&panel, "signal", &strip->score, STRIP_POINT_SECONDS, grey);
	draw_curve(&panel, "threshold", &strip->threshold, INFINITY, orange);
	open_caption(&panel);
	fprintf(
	    stream,
	    "Detection score, from 0 to 1, and its <tspan fill=\"%s\">threshold</tspan></text>\n",
	    orange);
}

static void draw_rate(const struct strip *strip, const struct analysis *analysis, FILE *stream)
{
	const struct stretch *const stretch = &analysis->stretch;
	const struct axis time = {stretch->start_seconds, stretch->end_seconds, left, left + width};
	const struct series_bin bpm = series_total(&strip->bpm);
	const double step = axis_step(fmax(bpm.high - bpm.low, 15) / 4);
	/* A longer step than any interval is an unreadable stretch. */
	const double longest_interval_seconds =
	    fmax(stretch->rhythm.longest_pause_seconds, beat_pause_seconds);
	struct panel panel = {stream,
	                      time,
	                      {step * floor(bpm.low / step - 0.1),
	                       step * ceil(bpm.high / step + 0.1), rate_top + rate_height,
	                       rate_top}};

	draw_box(&panel, strip->from_seconds, strip->to_seconds, "fill=\"#fdeae7\"");
	if (bpm.count > 0)
		draw_values(&panel, step, "#e4e4e4");
	draw_frame(&panel, &strip->all_unreadable);
	draw_times(&panel);
	draw_curve(&panel, "rate", &strip->bpm, longest_interval_seconds, "#a9c7ec");
	draw_curve(&panel, "trend", &strip->smooth_bpm, longest_interval_seconds, blue);
	open_caption(&panel);
	fprintf(
	    stream,
	    "Heart rate in bpm from start to end, by beat and smoothed; the strip above is pink%s</text>\n",
	    stretch->unreadable_seconds > 0 ? ", and unreadable time is grey" : "");
}

static void draw_heading(const struct analysis *analysis, const char *name, FILE *stream)
{
	const struct recording *const recording = &analysis->scan.recording;
	const struct stretch *const stretch = &analysis->stretch;

	fprintf(stream,
	        "<text x=\"%d\" y=\"30\" font-size=\"20\" font-weight=\"bold\" fill=\"%s\">", left,
	        black);
	if (analysis->fault == NULL)
		fprintf(stream, "Heart rate: %.1f bpm", stretch->rhythm.bpm);
	else
		fputs("No heart rate", stream);
	fprintf(stream, "</text>\n<text x=\"%d\" y=\"50\">", left);
	escape_write(name, ESCAPE_XML, stream);
	if (recording->signal[0] != '\0')
		fputs(", ", stream);
	escape_write(recording->signal, ESCAPE_XML, stream);
	fprintf(stream, ": %" PRIu64 " beats in %.1f s at %.6g Hz</text>\n", stretch->rhythm.beats,
	        stretch->end_seconds - stretch->start_seconds, recording->rate_hz);
}

void plot_as_svg(const struct analysis *analysis, const char *name, FILE *stream)
{
	const struct strip *const strip = analysis->strip;
	const struct axis time = {strip->from_seconds, strip->to_seconds, left, left + width};

	fprintf(
	    stream,
	    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
	    "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
	    "viewBox=\"0 0 %d %d\" font-family=\"sans-serif\" font-size=\"12\" fill=\"#444\">\n"
	    "<title>Electrocardiogram</title>\n<rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n",
	    page_width, page_height, page_width, page_height);
	draw_heading(analysis, name, stream);
	draw_paper(strip, time, analysis->scan.recording.unit, stream);
	draw_detection(strip, time, stream);
	draw_rate(strip, analysis, stream);
	fputs("</svg>\n", stream);
}
