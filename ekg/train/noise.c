#include "noise.h"

#include "chance.h"

static const float turn = 2 * (float)M_PI;

void noise_real(struct window *window, const struct library *library, enum real_noise kind,
                uint64_t *chance)
{
	const struct record *const record = &library->noise[kind];
	const float speed = chance_of(chance, 0.25f) ? 1 : chance_ratio(chance, 0.65f, 1.9f);
	const int spare = record->ticks - 4 - (int)(speed * (float)window->ticks);

	if (spare <= 0) {
		noise_coloured(window, chance);
		return;
	}
	const int first = 1 + chance_below(chance, spare),
	          lead = chance_below(chance, record->leads);
	const bool reversed = chance_of(chance, 0.3f);

	for (int i = 0; i < window->ticks; i++)
		window->sample[reversed ? window->ticks - 1 - i : i] = window_interpolate(
		    record->samples + lead, record->leads, first + (double)speed * i);
}

void noise_coloured(struct window *window, uint64_t *chance)
{
	const int colour = chance_below(chance, 4);
	/* Two poles: none for white, on the real axis for a drift, or a pair for a band. */
	const float radius =
	    colour == 0 ? 0 : 1 - chance_ratio(chance, colour == 1 ? 0.01f : 0.1f, 0.6f);
	const float cosine = cosf(turn * chance_ratio(chance, 2, 35) / TICKS_PER_SECOND);
	const float second = colour == 1 ? chance_between(chance, 0, 0.85f) : radius;
	const float pull = colour == 1 ? radius + second : 2 * radius * cosine;
	/* Noise that was sampled more slowly has nothing at the highest pitches. */
	const double speed = chance_of(chance, 0.3f) ? chance_between(chance, 0.45f, 1) : 1;
	/* The higher this is, the more of the noise comes in rare spikes. */
	const float wildness = chance_of(chance, 0.35f) ? chance_between(chance, 0.3f, 1.5f) : 0;
	float drawn[WINDOW_TICKS + 3] = {0}, last = 0, before = 0;

	for (int i = -50; i < window->ticks + 3; i++) {
		const float size = wildness > 0 ? expf(wildness * chance_normal(chance)) : 1;
		const float next =
		    size * chance_normal(chance) + pull * last - radius * second * before;

		before = last;
		last = next;
		if (i >= 0)
			drawn[i] = next;
	}
	for (int i = 0; i < window->ticks; i++)
		window->sample[i] = window_interpolate(drawn, 1, 1 + speed * i);
}

void noise_pops(struct window *window, uint64_t *chance)
{
	const float share = chance_ratio(chance, 0.001f, 0.15f);
	/* What is left of a pop after a tick: a spike, a slow return, or a step. */
	const float keeps[] = {0, chance_between(chance, 0.3f, 0.98f), 1};
	const float keep = keeps[chance_below(chance, 3)];
	const float blur = chance_of(chance, 0.5f) ? 0 : chance_between(chance, 0, 0.7f);
	float level = 0, blurred = 0;

	for (int i = 0; i < window->ticks; i++) {
		level = fabsf(level) > 1e-9f ? keep * level : 0;
		if (chance_of(chance, share))
			level += chance_normal(chance) * expf(chance_normal(chance) / 2);
		blurred = level + (fabsf(blurred - level) > 1e-9f ? blur * (blurred - level) : 0);
		window->sample[i] = blurred;
	}
}

static void draw_tone(struct window *window, float pitch_hz, float limit, uint64_t *chance)
{
	const float step = turn * pitch_hz / TICKS_PER_SECOND,
	            phase = chance_between(chance, 0, turn);

	for (int i = 0; i < window->ticks; i++)
		window->sample[i] = fmaxf(-limit, fminf(sinf(phase + step * (float)i), limit));
}

void noise_mains(struct window *window, uint64_t *chance)
{
	const float pitch_hz = chance_of(chance, 0.5f) ? 50 : 60;

	draw_tone(window, pitch_hz + chance_between(chance, -0.2f, 0.2f), 1, chance);
}

void noise_hum(struct window *window, uint64_t *chance)
{
	const float pitches_hz[] = {50, 60, chance_between(chance, 8, 50)};
	const float pitch_hz = pitches_hz[chance_below(chance, 3)];
	const float offset_hz = chance_between(chance, -0.7f, 0.7f);
	const float limit = chance_of(chance, 0.3f) ? chance_between(chance, 0.1f, 1) : 1;

	draw_tone(window, pitch_hz + offset_hz, limit, chance);
}

void noise_wave(struct window *window, uint64_t *chance)
{
	const float step = chance_ratio(chance, 0.2f, 12) / TICKS_PER_SECOND;
	const float duty = chance_between(chance, 0.25f, 0.5f);
	const int form = chance_below(chance, 4);
	float phase = chance_between(chance, 0, 1);

	for (int i = 0; i < window->ticks; i++) {
		const float forms[] = {sinf(turn * phase), phase < duty ? 1.0f : 0.0f,
		                       fabsf(phase - 0.5f), phase};

		window->sample[i] = forms[form];
		phase += phase + step < 1 ? step : step - 1;
	}
}

void noise_intervals(struct window *window, uint64_t *chance)
{
	const float breath = chance_between(chance, 0.8f, 2),
	            sway = chance_ratio(chance, 0.005f, 0.08f);
	const float scatter = chance_ratio(chance, 0.005f, 0.1f);
	const float early_share = chance_ratio(chance, 0.002f, 0.2f);
	float drift = 0, owed = 0;

	for (int i = 0; i < window->ticks; i++) {
		const float early = owed == 0 && chance_of(chance, early_share) ? 0.35f : 0;

		drift = 0.98f * drift + 0.01f * chance_normal(chance);
		window->sample[i] = drift + sway * sinf(breath * (float)i + 30 * drift) +
		                    scatter * chance_normal(chance) + owed - early;
		owed = early * chance_between(chance, 0.3f, 1);
	}
}

/* Scales the rise and not the level, so that a change of gain makes no step. */
static void scale_rises(struct window *window, const float *gains)
{
	float last = window->sample[0], level = 0;

	for (int i = 0; i < window->ticks; i++) {
		level = 0.99f * level + gains[i] * (window->sample[i] - last);
		last = window->sample[i];
		window->sample[i] = level;
	}
}

void noise_make_bursts(struct window *window, uint64_t *chance)
{
	const float quiet = chance_ratio(chance, 0.005f, 0.3f),
	            ease = chance_ratio(chance, 0.05f, 1);
	float gains[WINDOW_TICKS], wanted = 0, gain = 0;
	bool loud = chance_of(chance, 0.5f);

	for (int i = 0, left = 0; i < window->ticks; i++, left--) {
		if (left == 0) {
			loud = !loud;
			left = (int)chance_ratio(chance, loud ? 20 : 60, 800);
			wanted = loud ? chance_ratio(chance, 0.5f, 1) : quiet;
		}
		gains[i] = gain += (i == 0 ? 1 : ease) * (wanted - gain);
	}
	scale_rises(window, gains);
}

void noise_make_clatter(struct window *window, uint64_t *chance)
{
	const float quiet = chance_ratio(chance, 0.005f, 0.2f),
	            period = chance_between(chance, 45, 160);
	const float length = chance_ratio(chance, 7, 35),
	            disorder = chance_ratio(chance, 0.002f, 0.7f);
	float start = chance_between(chance, 0, period);

	for (int i = 0; i < window->ticks; i++) {
		if ((float)i > start + length)
			start += period * (1 + chance_between(chance, -disorder, disorder));
		window->sample[i] *= (float)i >= start ? 1 : quiet;
	}
}

static bool is_highest(const float *values, int count, int at, int reach)
{
	for (int i = at > reach ? at - reach : 0; i <= at + reach && i < count; i++)
		if (values[i] > values[at])
			return false;
	return true;
}

void noise_strike(struct window *window, uint64_t *chance)
{
	const float width = chance_ratio(chance, 0.8f, 2.5f),
	            rebound = chance_between(chance, -1, 0.2f);
	const float delay = chance_between(chance, -12, 8),
	            rattle = chance_ratio(chance, 0.05f, 0.3f);
	const float rest = chance_signed(chance, 0.2f, 1.5f), size = chance_between(chance, 1, 2);
	const int apart = (int)chance_between(chance, 20, 70);
	float quick[WINDOW_TICKS], slow = window->sample[0];

	for (int i = 0; i < window->ticks; i++) {
		quick[i] = window->sample[i] - slow;
		slow += 0.1f * quick[i];
		window->sample[i] *= rest;
	}
	for (int i = 0; i < window->ticks; i++) {
		if (quick[i] <= 0 || !is_highest(quick, window->ticks, i, apart))
			continue;

		const float at = (float)i + delay + chance_normal(chance);
		const float height = size * quick[i] * expf(0.15f * chance_normal(chance));

		window_add_bump(window, at, width, height);
		window_add_bump(window, at + 2.5f * width, 1.4f * width, rebound * height);
		for (int part = 0; part < 8; part++) {
			const float offset = 6 * chance_normal(chance);

			window_add_bump(window, at + offset, 0.8f * width,
			                rattle * height * chance_normal(chance));
		}
	}
}

void noise_sharpen(struct window *window, uint64_t *chance)
{
	const float follow = chance_ratio(chance, 0.1f, 0.6f),
	            rest = chance_ratio(chance, 0.05f, 0.7f);
	const float other_side = chance_between(chance, 0, 1), strength = window_strength(window);
	const float knee = chance_between(chance, 1, 3);
	float quick[WINDOW_TICKS], slow = window->sample[0], power = 1e-9f;

	for (int i = 0; i < window->ticks; i++) {
		quick[i] = window->sample[i] - slow;
		slow += follow * quick[i];
		power += quick[i] * quick[i] / (float)window->ticks;
	}
	for (int i = 0; i < window->ticks; i++) {
		const float size = quick[i] / sqrtf(power), square = size * size;

		/* Small ripples fade, and peaks keep their height. */
		window->sample[i] =
		    rest * window->sample[i] / strength +
		    (size > 0 ? 1 : other_side) * size * square / (square + knee * knee);
	}
}
