#include "mishap.h"

#include "chance.h"

static int clamp_tick(const struct window *window, float tick)
{
	return (int)fmaxf(0, fminf(tick, (float)window->ticks - 1));
}

static float interval_after(const struct window *window, int beat)
{
	const int later = beat + 1 < window->beats ? beat + 1 : beat;

	return later > 0 ? window->beat[later] - window->beat[later - 1] : TICKS_PER_SECOND;
}

/* Scales what stands out from the straight line between two ticks. */
static void scale_between(struct window *window, float from, float to, float gain)
{
	const int first = clamp_tick(window, from), last = clamp_tick(window, to);
	const float start = window->sample[first], end = window->sample[last];

	for (int i = first + 1; i < last; i++) {
		const float line =
		    start + (end - start) * (float)(i - first) / (float)(last - first);

		window->sample[i] = line + gain * (window->sample[i] - line);
	}
}

static void add_t_waves(struct window *window, float height, uint64_t *chance)
{
	const float at = chance_between(chance, 23, 36), width = chance_between(chance, 2.8f, 6);
	const float size = height * chance_signed(chance, 0.3f, 2.2f);

	for (int i = 0; i < window->beats; i++) {
		const float pace = fminf(1.1f, sqrtf(interval_after(window, i) / 85));

		window_add_bump(window, window->beat[i] + at * pace, width * fmaxf(pace, 0.8f),
		                size * fminf(pace, 1));
	}
}

/* A pacemaker's spike is shorter than a tick, so its height depends on where it falls. */
static void add_pacing(struct window *window, float height, uint64_t *chance)
{
	const float size = height * chance_signed(chance, 0.2f, 25);
	const float width = chance_between(chance, 0.2f, 0.6f),
	            share = chance_between(chance, 0.5f, 2);
	const float ventricle = chance_between(chance, 0, 10),
	            atrium = chance_between(chance, 15, 28);
	const int chambers = chance_below(chance, 3);

	for (int i = 0; i < window->beats; i++) {
		if (!chance_of(chance, share))
			continue;
		if (chambers != 0)
			window_add_bump(window, window->beat[i] - ventricle, width, size);
		if (chambers != 1 && interval_after(window, i) > 50)
			window_add_bump(window, window->beat[i] - atrium, width, size / 2);
	}
}

static void vary_sizes(struct window *window, uint64_t *chance)
{
	const float share = chance_between(chance, 0.05f, 0.4f);
	const float gain = chance_ratio(chance, 0.25f, 2.5f);

	for (int i = 0; i < window->beats; i++)
		if (chance_of(chance, share))
			scale_between(window, window->beat[i] - 9, window->beat[i] + 10,
			              chance_of(chance, 0.15f) ? -gain : gain);
}

void mishap_change_beats(struct window *window, uint64_t *chance)
{
	const float height = window_beat_height(window);

	if (chance_of(chance, 0.06f))
		vary_sizes(window, chance);
	if (chance_of(chance, 0.06f))
		add_t_waves(window, height, chance);
	if (chance_of(chance, 0.07f))
		add_pacing(window, height, chance);
}

static void stand_still(struct window *window, uint64_t *chance)
{
	const int count = chance_of(chance, 0.4f) ? 40 : (int)chance_ratio(chance, 1, 15);
	const int every = chance_of(chance, 0.25f) ? 2 + chance_below(chance, 3) : 1;
	const int last = chance_below(chance, window->beats + count / 2 + 1);
	const float pace = fminf(1 / window->speed, 1.3f);
	float wiped[WINDOW_BEATS];
	int wipes = 0;

	for (int i = last; i >= 0 && i > last - count * every; i -= every) {
		if (i >= window->beats)
			continue;

		const float at = window->beat[i], interval = interval_after(window, i);

		/* In a fast heart the T wave cannot be cut from the next P wave. */
		if (interval < 58 * pace)
			continue;
		scale_between(window, at - 8 * pace, at + fminf(48 * pace, interval - 26 * pace),
		              0);
		wiped[wipes++] = at;
	}
	for (int i = 0; i < wipes; i++)
		window_drop_beats(window, wiped[i], wiped[i]);
}

/* A stretch of a length between the two, which may reach past either end of the window. */
static void choose_stretch(const struct window *window, float shortest, float longest, int ends[2],
                           uint64_t *chance)
{
	const float length = chance_ratio(chance, shortest, longest);
	const float from = chance_between(chance, -length / 2, (float)window->ticks - length / 2);

	ends[0] = clamp_tick(window, from);
	ends[1] = clamp_tick(window, from + length) + 1;
}

/* Holds the level over a stretch.  A beat that an edge cuts in two may count either way. */
static void hold(struct window *window, const int ends[2])
{
	for (int i = ends[0]; i < ends[1]; i++) {
		window->sample[i] = window->sample[ends[0]];
		window->absent[i] = true;
	}
	for (int i = 0; i < window->beats; i++)
		for (int end = 0; end < 2; end++)
			if (fabsf(window->beat[i] - (float)ends[end]) < 5)
				for (int tick = -9; tick <= 9; tick++)
					window->unknown[clamp_tick(window, window->beat[i] +
					                                       (float)tick)] = true;
	window_drop_beats(window, (float)ends[0], (float)ends[1]);
}

bool mishap_lose_beats(struct window *window, float standstill_share, uint64_t *chance)
{
	int ends[2];

	if (window->beats > 0 && chance_of(chance, standstill_share))
		stand_still(window, chance);
	if (!chance_of(chance, 0.06f))
		return false;
	choose_stretch(window, 200, 1500, ends, chance);
	hold(window, ends);
	return true;
}

static void filter(struct window *window, uint64_t *chance)
{
	const bool low = chance_of(chance, 0.5f);
	const float follow =
	    low ? chance_between(chance, 0.45f, 0.9f) : chance_ratio(chance, 0.02f, 0.4f);

	for (int pass = chance_below(chance, 2); pass < 2; pass++) {
		float slow = window->sample[0];

		/* A low-pass goes both ways, so that the beats keep their times. */
		for (int step = 0; step < window->ticks; step++) {
			float *const sample =
			    &window->sample[low && pass == 0 ? window->ticks - 1 - step : step];

			slow = step == 0 ? *sample : slow + follow * (*sample - slow);
			*sample = low ? slow : *sample - slow;
		}
	}
}

static void change_gain(struct window *window, uint64_t *chance)
{
	const int from = chance_below(chance, window->ticks);
	const float wanted = chance_ratio(chance, 0.08f, 12),
	            ease = chance_ratio(chance, 0.005f, 1);
	float gain = 1, last = window->sample[from], level = last;

	for (int i = from; i < window->ticks; i++) {
		gain += ease * (wanted - gain);
		level += gain * (window->sample[i] - last);
		last = window->sample[i];
		window->sample[i] = level;
	}
}

static void limit_levels(struct window *window, uint64_t *chance)
{
	float lowest = INFINITY, highest = -INFINITY;

	for (int i = 0; i < window->ticks; i++) {
		lowest = fminf(lowest, window->sample[i]);
		highest = fmaxf(highest, window->sample[i]);
	}
	const float swing = highest - lowest + 1e-9f;
	const float ceiling = highest - swing * chance_between(chance, 0, 0.4f);
	const float step = swing / chance_ratio(chance, window->beats > 0 ? 20 : 1.5f, 200);

	for (int i = 0; i < window->ticks; i++)
		window->sample[i] = step * roundf(fminf(window->sample[i], ceiling) / step);
}

static void cut_gap(struct window *window, const int ends[2])
{
	hold(window, ends);
	for (int i = ends[0]; i < ends[1]; i++)
		window->missing[i] = true;
}

static void cut_gaps(struct window *window, uint64_t *chance)
{
	for (int gaps = (int)chance_ratio(chance, 1, 12), ends[2]; gaps > 0; gaps--) {
		choose_stretch(window, 4, 600 / (float)gaps, ends, chance);
		cut_gap(window, ends);
	}
}

/* A few wild samples, as when a device is switched on or off, or a packet is garbled. */
static void add_glitch(struct window *window, int first, int end, uint64_t *chance)
{
	const int length = (int)chance_ratio(chance, 1, 6), place = chance_below(chance, 3);
	const int places[] = {first, end - length,
	                      first + chance_below(chance, end - length - first)};
	const float size = window_beat_height(window) * chance_signed(chance, 0.3f, 40);

	for (int i = 0; i < length; i++)
		window->sample[places[place] + i] += size;
}

/* Only where the beats beyond its ends are known can a recording's very ends be taught. */
static void cut_ends(struct window *window, uint64_t *chance)
{
	const int first = 12 + chance_below(chance, 40);
	const int end = window->ticks - 16 - chance_below(chance, 40);

	if (chance_of(chance, 0.15f))
		add_glitch(window, first, end, chance);
	cut_gap(window, (const int[]){0, first});
	cut_gap(window, (const int[]){end, window->ticks});
}

void mishap_record(struct window *window, uint64_t *chance)
{
	if (chance_of(chance, 0.2f))
		filter(window, chance);
	if (chance_of(chance, 0.06f))
		change_gain(window, chance);
	if (chance_of(chance, 0.08f))
		limit_levels(window, chance);
	if (chance_of(chance, 0.02f)) {
		int ends[2];

		choose_stretch(window, 50, 1000, ends, chance);
		hold(window, ends);
	}
	if (chance_of(chance, 0.03f))
		cut_gaps(window, chance);
	if (window->ticks > 2 * TICKS_PER_SECOND && chance_of(chance, 0.4f))
		cut_ends(window, chance);
}
