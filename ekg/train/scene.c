/* The shares below are the recipe.  What the network is never shown, it gets wrong. */
#include "scene.h"

#include "chance.h"
#include "drawn.h"
#include "excerpt.h"
#include "mishap.h"
#include "noise.h"
#include "stride.h"

#include <stddef.h>

enum kind {
	MOTION,
	SHARP_MOTION,
	STRIDES,
	MUSCLE,
	WANDER,
	COLOURED,
	CLATTER,
	POPS,
	MAINS,
	HUM,
	WAVE,
	INTERVALS,
	KINDS
};

/* The real wander holds a faint ECG, so it never stands for no heart. */
static const struct {
	int on_heart, alone; /* in percent */
	float strength;      /* on a heart: less where the peaks are rare, and so high */
} kinds[KINDS] = {
    [MOTION] = {23, 10, 1},     [SHARP_MOTION] = {10, 12, 0.6f},
    [STRIDES] = {15, 23, 0.7f}, [MUSCLE] = {19, 8, 1},
    [WANDER] = {7, 0, 3},       [COLOURED] = {16, 23, 0.7f},
    [CLATTER] = {2, 6, 0.5f},   [POPS] = {7, 8, 1},
    [HUM] = {1, 3, 1},          [WAVE] = {0, 3, 1},
    [INTERVALS] = {0, 4, 1},
};

/* A beat that stands less high over the noise than this is no proof of a heart. */
static const float least_contrast = 3.6f;

static enum kind choose_kind(bool alone, uint64_t *chance)
{
	int left = chance_below(chance, 100), kind = 0;

	while ((left -= alone ? kinds[kind].alone : kinds[kind].on_heart) >= 0)
		kind++;
	return (enum kind)kind;
}

static void draw_noise(struct window *noise, enum kind kind, const struct library *library,
                       uint64_t *chance)
{
	static void (*const pens[KINDS])(struct window *, uint64_t *) = {
	    [STRIDES] = stride_draw,       [COLOURED] = noise_coloured, [CLATTER] = noise_coloured,
	    [POPS] = noise_pops,           [HUM] = noise_hum,           [WAVE] = noise_wave,
	    [INTERVALS] = noise_intervals, [MAINS] = noise_mains};

	if (pens[kind] != NULL)
		pens[kind](noise, chance);
	else
		noise_real(noise, library,
		           kind == MUSCLE   ? NOISE_MUSCLE
		           : kind == WANDER ? NOISE_WANDER
		                            : NOISE_MOTION,
		           chance);
	if (kind == SHARP_MOTION)
		(chance_of(chance, 0.5f) ? noise_sharpen : noise_strike)(noise, chance);
	if (kind == CLATTER)
		noise_make_clatter(noise, chance);
}

/* The strength is a root mean square, within the bursts if it comes in bursts. */
static void add_noise(struct window *window, enum kind kind, float strength, float burst_share,
                      const struct library *library, uint64_t *chance)
{
	struct window noise = {.ticks = window->ticks};

	draw_noise(&noise, kind, library, chance);

	const float gain =
	    (chance_of(chance, 0.5f) ? strength : -strength) / window_strength(&noise);

	if (chance_of(chance, burst_share))
		noise_make_bursts(&noise, chance);
	for (int i = 0; i < window->ticks; i++)
		window->sample[i] += gain * (noise.sample[i] - noise.sample[0]);
}

static float choose_speed(uint64_t *chance)
{
	if (chance_of(chance, 0.035f))
		return chance_of(chance, 0.65f) ? chance_between(chance, 0.27f, 0.43f)
		                                : chance_ratio(chance, 0.05f, 0.27f);
	if (chance_of(chance, 0.025f))
		return chance_ratio(chance, 1.9f, 7);
	if (chance_of(chance, 0.3f))
		return 1;
	return chance_of(chance, 0.6f) ? chance_ratio(chance, 0.8f, 1.3f)
	                               : chance_ratio(chance, 0.62f, 1.9f);
}

/* An excerpt with no record stands for a drawn heart. */
static struct excerpt choose_heart(const struct library *library, uint64_t *chance)
{
	return library->hearts > 0 && chance_of(chance, 0.86f) ? excerpt_choose(library, chance)
	                                                       : (struct excerpt){0};
}

static void make_heart(struct window *window, const struct excerpt *excerpt, uint64_t *chance)
{
	const int ticks = chance_of(chance, 0.1f) ? 300 + chance_below(chance, WINDOW_TICKS - 300)
	                                          : WINDOW_TICKS - chance_below(chance, 8);

	*window = (struct window){.ticks = ticks, .speed = 1};
	if (excerpt->record != NULL) {
		window->speed = choose_speed(chance);
		excerpt_cut(window, excerpt, chance);
	} else {
		drawn_heart(window,
		            chance_of(chance, 0.1f) ? chance_ratio(chance, 260, 650)
		                                    : chance_ratio(chance, 26, 260),
		            chance);
	}

	const float gain = (chance_of(chance, 0.5f) ? 1.0f : -1.0f) / window_beat_height(window);

	for (int i = 0; i < window->ticks; i++)
		window->sample[i] *= gain;
	if (window->speed > SCENE_SLOW_SPEED && window->speed < 2)
		mishap_change_beats(window, chance);
}

static void make_noise(struct window *noise, float most, const struct library *library,
                       uint64_t *chance)
{
	for (int count = chance_of(chance, 0.35f) ? 2 : 1; count > 0; count--) {
		const enum kind kind = choose_kind(false, chance);
		const float least = most / (chance_of(chance, 0.5f) ? 6.0f : 35.0f);

		add_noise(noise, kind, kinds[kind].strength * chance_ratio(chance, least, most),
		          0.3f, library, chance);
	}
	if (chance_of(chance, 0.05f)) {
		const enum kind kind = chance_of(chance, 0.5f) ? COLOURED : POPS;

		add_noise(noise, kind, chance_ratio(chance, 0.3f, 4), 1, library, chance);
	}
}

/* An electrode that has come off picks up noise of its own. */
static void fill_absence(struct window *noise, const struct window *heart,
                         const struct library *library, uint64_t *chance)
{
	struct window filling = {.ticks = noise->ticks};
	const enum kind kind = choose_kind(true, chance);

	add_noise(&filling, kind, chance_ratio(chance, 0.03f, 2), 0, library, chance);
	for (int i = 0; i < noise->ticks; i++)
		noise->sample[i] += heart->absent[i] ? filling.sample[i] : 0;
}

/* The sum of squares within a reach of a tick, of the signal's change over a lag. */
static float energy(const struct window *window, int tick, int reach, int lag)
{
	float sum = 0;

	for (int i = tick - reach > lag ? tick - reach : lag;
	     i <= tick + reach && i < window->ticks; i++)
		sum += (window->sample[i] - window->sample[i - lag]) *
		       (window->sample[i] - window->sample[i - lag]);
	return sum;
}

/* A short lag sees through motion, and a long one through white noise. */
static bool is_drowned(const struct window *heart, const struct window *noise, int tick)
{
	enum { BEAT_REACH = 9, NOISE_REACH = 50 };

	for (int lag = 1; lag <= 4; lag += 3)
		if (energy(heart, tick, BEAT_REACH, lag) * (2 * NOISE_REACH + 1) >=
		    least_contrast * least_contrast * energy(noise, tick, NOISE_REACH, lag))
			return false;
	return true;
}

static void drown(struct window *heart, const struct window *noise)
{
	for (int beat = 0; beat < heart->beats; beat++) {
		const float at = heart->beat[beat];

		if (!is_drowned(heart, noise, (int)at))
			continue;
		for (int i = at > 50 ? (int)at - 50 : 0; i < (int)at + 50 && i < heart->ticks; i++)
			heart->drowned[i] = true;
	}
	for (int i = 0; i < heart->ticks; i++)
		heart->sample[i] += noise->sample[i];
}

static void disturb_heart(struct window *window, bool is_drawn, bool is_loud,
                          const struct library *library, uint64_t *chance)
{
	const bool possible = window->speed > SCENE_SLOW_SPEED && window->speed < 2;
	struct window noise = {.ticks = window->ticks};

	if (chance_of(chance, 0.5f))
		add_noise(&noise, COLOURED, chance_ratio(chance, 0.002f, 0.04f), 0, library,
		          chance);
	/* Noise that hides all of a heart's waves also hides that its pace is impossible. */
	if (is_loud)
		make_noise(&noise, possible ? 0.75f : 0.1f, library, chance);
	if (possible && mishap_lose_beats(window, is_drawn ? 0.3f : 0.08f, chance) &&
	    chance_of(chance, 0.7f))
		fill_absence(&noise, window, library, chance);
	drown(window, &noise);
	/* The mains drown nothing, since the detector has a notch for them. */
	if (chance_of(chance, 0.04f))
		add_noise(window, MAINS, chance_ratio(chance, 0.05f, 3), 0, library, chance);
}

static void make_no_heart(struct scene *scene, const struct library *library, uint64_t *chance)
{
	struct window *const window = &scene->recorded;
	const enum kind kind = choose_kind(true, chance);
	const float strength = chance_ratio(chance, chance_of(chance, 0.2f) ? 0.002f : 0.03f, 1);

	*window = (struct window){.ticks = scene->earlier.ticks, .speed = 1};
	scene->has_motion = kind == SHARP_MOTION || kind == STRIDES;
	add_noise(window, kind, strength, 0.15f, library, chance);
	if (kind == STRIDES || chance_of(chance, 0.5f))
		add_noise(window, chance_of(chance, 0.5f) ? MUSCLE : COLOURED,
		          strength * chance_ratio(chance, 0.02f, 0.4f), 0.1f, library, chance);
	if (scene->has_motion && chance_of(chance, 0.5f))
		add_noise(window, MOTION, strength * chance_ratio(chance, 0.1f, 1), 0, library,
		          chance);
	for (int i = 0; i < window->ticks; i++)
		window->absent[i] = true;
}

void scene_make(struct scene *scene, const struct library *library, const struct excerpt *revisited,
                uint64_t *chance)
{
	const struct excerpt excerpt =
	    revisited != NULL ? *revisited : choose_heart(library, chance);
	const bool is_loud = chance_of(chance, revisited != NULL ? 0.3f : 0.62f);

	make_heart(&scene->earlier, &excerpt, chance);
	scene->has_heart = revisited != NULL || chance_of(chance, 0.77f);
	scene->has_motion = false;
	scene->origin =
	    scene->has_heart && !is_loud && revisited == NULL ? excerpt : (struct excerpt){0};
	if (scene->has_heart) {
		scene->recorded = scene->earlier;
		disturb_heart(&scene->recorded, excerpt.record == NULL, is_loud, library, chance);
	} else {
		make_no_heart(scene, library, chance);
	}
	/* As when an electrode was moved, or a file was joined to another. */
	if (chance_of(chance, 0.08f)) {
		const struct excerpt other = choose_heart(library, chance);

		make_heart(&scene->earlier, &other, chance);
	}
	mishap_record(&scene->recorded, chance);
}
