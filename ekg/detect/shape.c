#include "shape.h"

#include "quad.h"

#include <math.h>

/* Beats that correlate less than this are of different kinds. */
static const float same_kind = 0.9f;
/* To save time, no shape is tried after one that fits this well, and none learns past 0.99. */
static const float unrivalled = 0.97f;
static const float nothing_new = 0.99f;
/* A shape with less than this share has not been seen for a minute or two. */
static const float forgotten_share = 0.002f;

enum { LAGS = 9, FORM_TICKS = SHAPE_TICKS + LAGS - 1 }; /* a peak may be 40 ms off either way */

/*
 * Shapes are compared on the slope less its local mean, which leaves little of the slow waves of
 * motion, and under a window that makes the middle count most.
 */
static void cut_form(const struct peak *peak, float form[FORM_TICKS])
{
	const float *smooth = peak_smooth(peak) - FORM_TICKS / 2;

#pragma GCC unroll 8
	for (int i = 0; i < FORM_TICKS; i += 4) {
		const float *at = smooth + i;
		quad place =
		    ((quad){0, 1, 2, 3} + quad_of((float)i)) * quad_of(2.0f / FORM_TICKS) - 1;
		quad mean = quad_of(0.3f) * (quad_load(at - 2) + quad_load(at + 2)) +
		            quad_of(0.2f) * (quad_load(at - 4) + quad_load(at + 4));

		quad_store(form + i, (quad_load(at) - mean) * (1 - quad_of(0.7f) * place * place));
	}
}

static float length(const float form[SHAPE_TICKS])
{
	return sqrtf(quad_dot(form, form, SHAPE_TICKS) + 1e-35f);
}

/* Moves `into` that share of the way to a form, both taken at length 1. */
static void blend(float into[SHAPE_TICKS], const float form[SHAPE_TICKS], float share)
{
	float scale = share / length(form);

	for (int i = 0; i < SHAPE_TICKS; i += 4)
		quad_store(into + i, quad_of(1 - share) * quad_load(into + i) +
		                         quad_of(scale) * quad_load(form + i));
	scale = 1 / length(into);
	for (int i = 0; i < SHAPE_TICKS; i += 4)
		quad_store(into + i, quad_of(scale) * quad_load(into + i));
}

static float correlate(const float form[FORM_TICKS], const float shape[SHAPE_TICKS], int *lag)
{
	float products[LAGS], best = 0;
	int at = LAGS / 2;

	for (int i = 0; i < LAGS; i++) {
		products[i] = quad_dot(form + i, shape, SHAPE_TICKS);
		at = products[i] > best ? i : at;
		best = greater(best, products[i]);
	}
	/* Beats fall between ticks, so the top of a parabola is nearer the truth. */
	if (best > 0 && at > 0 && at < LAGS - 1) {
		float before = best - products[at - 1], after = best - products[at + 1];

		best += (before - after) * ((before - after) / (8 * (before + after)));
	}
	*lag = at;
	return lesser(best / length(form + at), 1);
}

void shapes_match(const struct shapes *shapes, struct peak *peak)
{
	if (peak->match.edition == shapes->edition)
		return;
	struct match match = {.edition = shapes->edition};
	float form[FORM_TICKS];

	cut_form(peak, form);
	for (int tried = 0; tried < SHAPES && match.likeness < unrivalled; tried++) {
		int i = (shapes->latest + tried) % SHAPES;

		if (shapes->shape[i].share == 0)
			continue;
		int lag;
		float likeness = correlate(form, shapes->shape[i].form, &lag);

		/* The eighth power halves at 0.92, which noise seldom reaches. */
		match.usual += shapes->shape[i].share * square(fourth(greater(likeness, 0.01f)));
		if (likeness > match.likeness) {
			match.shape = i;
			match.lag = lag;
			match.likeness = likeness;
		}
	}
	peak->match = match;
}

/* Empties the place of the rarest shape. */
static int make_room(struct shapes *shapes)
{
	int rarest = 0;

	for (int i = 1; i < SHAPES; i++)
		if (shapes->shape[i].share < shapes->shape[rarest].share)
			rarest = i;
	shapes->shape[rarest] = (struct shape){0};
	shapes->edition = shapes->edition % INT32_MAX + 1;
	return rarest;
}

struct shape *shapes_learn(struct shapes *shapes, struct peak *peak, float weight)
{
	shapes_match(shapes, peak);
	bool known = peak->match.likeness >= same_kind;

	shapes->latest = known ? peak->match.shape : make_room(shapes);
	struct shape *shape = &shapes->shape[shapes->latest];

	for (struct shape *each = shapes->shape; each < shapes->shape + SHAPES; each++)
		each->share = each->share > forgotten_share ? each->share * (1 - weight) : 0;
	shape->share += weight;
	if (peak->match.likeness < nothing_new) {
		float form[FORM_TICKS];

		cut_form(peak, form);
		blend(shape->form, form + (known ? peak->match.lag : LAGS / 2),
		      weight / shape->share);
	}
	return shape;
}

float shape_likeness(const struct peak *one, const struct peak *other)
{
	float form[FORM_TICKS], shape[SHAPE_TICKS] = {0};
	int lag;

	cut_form(one, form);
	blend(shape, form + LAGS / 2, 1);
	cut_form(other, form);
	return correlate(form, shape, &lag);
}
