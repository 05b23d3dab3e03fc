#include "window.h"

#include <math.h>
#include <stddef.h>

enum { QRS_REACH_TICKS = 7 };

void window_add_bump(struct window *window, float at, float width, float height)
{
	const int end = (int)fminf((float)window->ticks, at + 4 * width + 1);

	for (int i = (int)fmaxf(0, at - 4 * width); i < end; i++) {
		const float distance = ((float)i - at) / width;

		window->sample[i] += height * expf(-distance * distance / 2);
	}
}

void window_add_beat(struct window *window, float at)
{
	if (at >= 0 && at < (float)window->ticks && window->beats < WINDOW_BEATS)
		window->beat[window->beats++] = at;
}

void window_drop_beats(struct window *window, float from, float to)
{
	int kept = 0;

	for (int i = 0; i < window->beats; i++)
		if (window->beat[i] < from || window->beat[i] > to)
			window->beat[kept++] = window->beat[i];
	window->beats = kept;
}

float window_beat_height(const struct window *window)
{
	const int reach = (int)(QRS_REACH_TICKS / fminf(window->speed, 1));
	float sum = 0;

	for (int beat = 0; beat < window->beats; beat++) {
		const int at = (int)window->beat[beat];
		float lowest = window->sample[at], highest = lowest;

		for (int i = at > reach ? at - reach : 0; i <= at + reach && i < window->ticks;
		     i++) {
			lowest = window->sample[i] < lowest ? window->sample[i] : lowest;
			highest = window->sample[i] > highest ? window->sample[i] : highest;
		}
		sum += highest - lowest;
	}
	return sum > 0 ? sum / (float)window->beats : 1;
}

float window_strength(const struct window *window)
{
	float baseline = window->sample[0], power = 0;

	for (int i = 0; i < window->ticks; i++) {
		baseline += 0.04f * (window->sample[i] - baseline);
		power += (window->sample[i] - baseline) * (window->sample[i] - baseline);
	}
	return sqrtf(power / (float)window->ticks) + 1e-9f;
}

/* The spline of Catmull and Rom. */
float window_interpolate(const float *values, int stride, double place)
{
	const float *const at = values + (ptrdiff_t)place * stride;
	const float part = (float)(place - (double)(ptrdiff_t)place);
	const float a = at[-stride], b = at[0], c = at[stride], d = at[(ptrdiff_t)2 * stride];

	return b + part / 2 *
	               (c - a + part * (2 * a - 5 * b + 4 * c - d + part * (3 * (b - c) + d - a)));
}
