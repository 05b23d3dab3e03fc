#include "template.h"

#include "quad.h"

#include <math.h>

enum {
	SLIP_TICKS = 6,
	FORM_BEATS = 32,  /* enough to average noise away */
	HEIGHT_BEATS = 8, /* the height changes faster, with posture or a loose electrode */
};

/* Where two waves are near in size, the polarity stays as it was. */
static const float polarity_margin = 1.25f;
/* Odds of 4 to 1, as a logarithm. */
static const float sure_odds = 1.39f;

void template_draw(const struct beat_template *template, float waves[BEAT_TICKS])
{
	float sum = 0;

	for (int i = 0; i < BEAT_TICKS; i++)
		waves[i] = sum += template->form[i];
	for (int i = 0; i < BEAT_TICKS; i++)
		waves[i] -= sum * (float)(i + 1) / BEAT_TICKS;
}

static void find_polarity(struct beat_template *template)
{
	float waves[BEAT_TICKS], highest = 0, lowest = 0;

	template_draw(template, waves);
	for (int i = 0; i < BEAT_TICKS; i++) {
		highest = waves[i] > highest ? waves[i] : highest;
		lowest = waves[i] < lowest ? waves[i] : lowest;
	}
	if (highest > polarity_margin * -lowest)
		template->is_inverted = false;
	else if (-lowest > polarity_margin * highest)
		template->is_inverted = true;
}

int template_align(const struct beat_template *template, const struct trace *trace, int64_t tick,
                   int reach, float *likeness)
{
	const float *const centred = trace_at(trace, TRACE_SLOPE, tick) - BEAT_TICKS / 2;
	float most = 0;
	int best = 0;

	for (int slip = -reach; slip <= reach; slip++) {
		const float match = quad_dot(centred + slip, template->form, BEAT_TICKS);

		best = match > most ? slip : best;
		most = match > most ? match : most;
	}
	*likeness = most / sqrtf(quad_dot(centred + best, centred + best, BEAT_TICKS) + 1e-36f);
	return best;
}

float template_compare_size(const struct beat_template *template, const struct trace *trace,
                            int64_t tick)
{
	const float *const slope = trace_at(trace, TRACE_SLOPE, tick) - BEAT_TICKS / 2;

	return template->beats < TEMPLATE_LEAST_BEATS
	           ? 1
	           : sqrtf(quad_dot(slope, slope, BEAT_TICKS)) / template->height;
}

void template_learn(struct beat_template *template, const struct trace *trace, int64_t tick)
{
	float likeness;
	const int slip = template_align(template, trace, tick, SLIP_TICKS, &likeness);
	const float *const beat = trace_at(trace, TRACE_SLOPE, tick + slip) - BEAT_TICKS / 2;
	const float length = sqrtf(quad_dot(beat, beat, BEAT_TICKS));

	if (!(length > 0))
		return;
	template->beats += template->beats < FORM_BEATS;

	const float share = 1 / (float)template->beats;

	for (int i = 0; i < BEAT_TICKS; i++)
		template->form[i] =
		    (1 - share) * template->agreement *template->form[i] + share / length *beat[i];
	template->agreement = sqrtf(quad_dot(template->form, template->form, BEAT_TICKS) + 1e-9f);
	for (int i = 0; i < BEAT_TICKS; i++)
		template->form[i] /= template->agreement;
	find_polarity(template);
	/* A mean of logarithms, which one wild beat does not spoil for long. */
	template->height = template->beats == 1
	                       ? length
	                       : template->height *powf(length / template->height,
	                                                fmaxf(share, 1.0f / HEIGHT_BEATS));
}

void template_hear(struct beat_template *template, const struct trace *trace, int64_t frame,
                   float odds)
{
	/* The score rises just before a beat, which lies at about the end of that frame. */
	if (odds > sure_odds && !template->was_sure)
		template_learn(template, trace, (frame + 1) * FRAME_TICKS);
	template->was_sure = odds > sure_odds;
}
