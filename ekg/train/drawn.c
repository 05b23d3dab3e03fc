#include "drawn.h"

#include "chance.h"

/* No heart beats again sooner, unless that is its pace. */
static const float shortest_ticks = 25;

/* Times are in ticks from the beat. */
struct bump {
	float at, width, height;
};

struct shape {
	struct bump qrs[3];
	struct bump t[2]; /* at 60 bpm; they draw nearer as the heart speeds up */
};

enum rhythm { SINUS, FIBRILLATION, FLUTTER, BLOCK, DISSOCIATION, EARLY_BEATS, RUNS, RHYTHMS };

struct heart {
	enum rhythm rhythm;
	struct shape usual, odd;
	struct bump p;
	float interval, sway, breath;
	int period;  /* in beats, of whatever disturbs the rhythm */
	float early; /* the share of the interval at which an early beat comes */
};

static struct shape choose_shape(bool wide, uint64_t *chance)
{
	const float width =
	    wide ? chance_between(chance, 1.7f, 4.6f) : chance_between(chance, 0.7f, 1.6f);
	const float t_at = chance_between(chance, 22, 38) + (wide ? 3.0f : 0.0f);
	const float t_width = chance_between(chance, wide ? 4.5f : 2.7f, 7);
	struct shape shape = {.qrs = {{0, width, 1}}};

	/* A wide beat always has a T wave, or it would be a P wave. */
	if (!wide && chance_of(chance, 0.1f))
		return shape;
	shape.qrs[1].at = -width * chance_between(chance, 2, 3);
	shape.qrs[1].height = -chance_ratio(chance, 0.02f, 0.5f);
	shape.qrs[2].at = chance_between(chance, 2.2f, 5) + (wide ? width : 0);
	shape.qrs[2].height = chance_ratio(chance, 0.05f, width > 3 ? 0.5f : 1.1f);
	shape.qrs[2].height *= chance_of(chance, 0.2f) ? 1.0f : -1.0f; /* a notch, or an S wave */
	for (int i = 1; i < 3; i++)
		shape.qrs[i].width = width * chance_between(chance, 0.6f, 1.2f);
	shape.t[0] = (struct bump){t_at, t_width,
	                           wide ? -chance_between(chance, 0.25f, 1)
	                                : chance_signed(chance, 0.1f, 3)};
	shape.t[1] = (struct bump){t_at - t_width, 1.5f * t_width, shape.t[0].height};
	shape.t[1].height *= chance_of(chance, 0.5f) ? chance_between(chance, 0, 0.5f) : 0;
	return shape;
}

static struct heart choose_heart(float bpm, uint64_t *chance)
{
	struct heart heart = {.interval = 60 * TICKS_PER_SECOND / bpm};

	if (bpm < 170 && chance_of(chance, 0.7f))
		heart.rhythm = (enum rhythm)chance_below(chance, RHYTHMS);
	heart.usual = choose_shape(bpm < 220 && chance_of(chance, 0.2f), chance);
	heart.odd = chance_of(chance, 0.35f) ? heart.usual : choose_shape(true, chance);
	if (heart.odd.qrs[0].width != heart.usual.qrs[0].width) {
		const float size = chance_signed(chance, 0.5f, 3);

		for (int i = 0; i < 3; i++)
			heart.odd.qrs[i].height *= size;
		for (int i = 0; i < 2; i++)
			heart.odd.t[i].height *= size;
	}
	heart.p.at = -chance_between(chance, 12, 28);
	heart.p.width = chance_between(chance, 1.2f, 3);
	heart.p.height = chance_signed(chance, 0.03f, 0.55f);
	if (heart.rhythm == FIBRILLATION || heart.rhythm == FLUTTER || chance_of(chance, 0.1f))
		heart.p.height = 0;
	if (heart.rhythm == BLOCK || heart.rhythm == DISSOCIATION) {
		/* A lone P wave as sharp and tall as a QRS complex would be one. */
		heart.p.width = fmaxf(heart.p.width, 1.8f);
		heart.p.height *= 0.7f;
	}
	heart.sway = chance_ratio(chance, 0.002f, 0.1f);
	heart.breath = chance_between(chance, 0.01f, 0.03f);
	heart.period = 2 + chance_below(chance, heart.rhythm == RUNS ? 12 : 5);
	heart.early = chance_between(chance, 0.5f, 0.85f);
	return heart;
}

static void add_beat(struct window *window, const struct shape *shape, float at, float pace,
                     float size)
{
	/* A heart past the human limit is a small animal's, whose QRS complex is short too. */
	const float squeeze = fminf(1, pace / 0.47f);

	window_add_beat(window, at);
	for (const struct bump *bump = shape->qrs; bump < shape->qrs + 3 && bump->width > 0; bump++)
		window_add_bump(window, at + bump->at * squeeze, fmaxf(0.6f, bump->width * squeeze),
		                bump->height * size);
	for (const struct bump *bump = shape->t; bump < shape->t + 2 && bump->width > 0; bump++)
		window_add_bump(window, at + bump->at * pace, bump->width * fmaxf(pace, 0.6f),
		                bump->height * fminf(1, pace * 1.2f));
}

static bool is_odd(const struct heart *heart, int beat)
{
	return (heart->rhythm == EARLY_BEATS && beat % heart->period == 0) ||
	       (heart->rhythm == RUNS && beat / heart->period % 2 == 1);
}

static float interval_before(const struct heart *heart, int beat, float at, uint64_t *chance)
{
	float share = 1 + heart->sway * (sinf(heart->breath * at) + chance_normal(chance) / 3);

	if (heart->rhythm == FIBRILLATION)
		share = chance_between(chance, 0.5f, 1.5f);
	else if (is_odd(heart, beat) && heart->rhythm == RUNS)
		share *= fminf(heart->early, heart->early * 55 / heart->interval);
	else if (is_odd(heart, beat))
		share *= fmaxf(heart->early, fminf(0.9f, 36 / heart->interval));
	else if (is_odd(heart, beat - 1))
		share *= 2 - heart->early;
	return fmaxf(share * heart->interval, fminf(shortest_ticks, 0.95f * heart->interval));
}

/* The waves of atria that keep a pace of their own. */
static void add_atria(struct window *window, const struct heart *heart, uint64_t *chance)
{
	const bool quick = heart->rhythm != DISSOCIATION;
	const float apart =
	    quick ? chance_between(chance, 14, 24) : chance_between(chance, 50, 100);
	const float height = quick ? chance_signed(chance, 0.04f, 0.35f) : heart->p.height;
	const float disorder = heart->rhythm == FIBRILLATION ? 0.25f : 0.01f;
	float at = -chance_between(chance, 0, apart);

	while (at < (float)window->ticks) {
		const float size = height * (1 + disorder * chance_normal(chance));

		window_add_bump(window, at, quick ? apart / 7 : heart->p.width, size);
		if (quick)
			window_add_bump(window, at + apart / 4, apart / 5, size / 2);
		at += apart * (1 + chance_between(chance, -disorder, disorder));
	}
}

void drawn_heart(struct window *window, float bpm, uint64_t *chance)
{
	const struct heart heart = choose_heart(bpm, chance);
	const float depth = chance_between(chance, 0, 0.2f);
	float at = -chance_between(chance, 30, 30 + heart.interval), interval = heart.interval;

	for (int beat = 1 + chance_below(chance, 24); at < (float)window->ticks + 30; beat++) {
		const bool odd = is_odd(&heart, beat);
		const float next = interval_before(&heart, beat + 1, at, chance);
		/* Bazett's rule. */
		const float pace =
		    fminf(1.2f, sqrtf(fminf(next, (interval + heart.interval) / 2) / 100));

		if (!odd && heart.rhythm != DISSOCIATION)
			window_add_bump(window, at + heart.p.at * pace, heart.p.width,
			                heart.p.height * fminf(1, pace));
		if (heart.rhythm != BLOCK || beat % heart.period != 0)
			add_beat(window, odd ? &heart.odd : &heart.usual, at, pace,
			         1 + depth * sinf(heart.breath * at));
		interval = next;
		at += next;
	}
	if (heart.rhythm == FIBRILLATION || heart.rhythm == FLUTTER || heart.rhythm == DISSOCIATION)
		add_atria(window, &heart, chance);
}
