#include "stride.h"

#include "chance.h"

enum { MOST_SWELLS = 4, MOST_JOLTS = 3 };

/* Something that happens once in each stride: a slow swell, or the jolt of a foot. */
struct event {
	float phase;
	float width, height;
	float rebound, tail; /* shares of the height: a swing back, and a slow return */
	float rattle;        /* likewise, of a short burst of noise */
	float lateness;      /* the scatter of its time, in ticks */
	float scatter;       /* of the logarithm of its height */
	float disorder;      /* likewise of its shape */
};

static struct event choose_swell(float period, float size, uint64_t *chance)
{
	struct event swell = {.phase = chance_between(chance, 0, 1)};

	swell.width = period * chance_ratio(chance, 0.04f, 0.2f);
	swell.height = size * chance_signed(chance, 0.4f, 1.2f);
	swell.lateness = chance_between(chance, 1, 4);
	swell.scatter = chance_between(chance, 0.15f, 0.45f);
	swell.disorder = swell.scatter;
	return swell;
}

static struct event choose_jolt(bool first, float sign, uint64_t *chance)
{
	struct event jolt = {.phase = first ? 0 : chance_between(chance, 0.08f, 0.92f)};

	jolt.width = chance_ratio(chance, 0.7f, 3);
	jolt.height = first ? 1 : sign * chance_ratio(chance, 0.15f, 0.9f);
	jolt.rebound = chance_between(chance, -1, 0.3f);
	jolt.tail = chance_between(chance, -0.2f, 0.5f);
	jolt.rattle = chance_ratio(chance, 0.04f, 0.35f);
	jolt.lateness = chance_between(chance, 0.7f, 3.5f);
	jolt.scatter = chance_between(chance, 0.17f, 0.5f);
	jolt.disorder = jolt.scatter * chance_between(chance, 0.25f, 1);
	return jolt;
}

static float varied(float value, float scatter, uint64_t *chance)
{
	return value * expf(scatter * chance_normal(chance));
}

static void add_event(struct window *window, const struct event *event, float at, float effort,
                      uint64_t *chance)
{
	const float height = varied(event->height * effort, event->scatter, chance);
	const float width = varied(event->width, event->disorder * 0.6f, chance);

	at += event->lateness * chance_normal(chance);
	window_add_bump(window, at, width, height);
	if (event->rattle == 0)
		return;

	const float rebound = event->rebound + event->disorder * chance_normal(chance) / 2;
	const float tail = event->tail + event->disorder * chance_normal(chance) / 3;

	window_add_bump(window, at + varied(2.5f * width, event->disorder, chance), 1.2f * width,
	                rebound * height);
	window_add_bump(window, at + 3 * width + 3, 2 * width + 3, tail * height);
	for (int i = 0; i < 8; i++) {
		const float offset = 3 + 6 * chance_normal(chance);

		window_add_bump(window, at + offset, 0.8f * event->width,
		                event->rattle * effort * event->height * chance_normal(chance));
	}
}

void stride_draw(struct window *window, uint64_t *chance)
{
	const float period = chance_of(chance, 0.6f) ? chance_between(chance, 85, 125)
	                                             : chance_between(chance, 40, 150);
	const float unsteadiness = chance_ratio(chance, 0.01f, 0.1f);
	const float swell_size = chance_ratio(chance, 0.15f, 2.5f);
	const float rests = chance_of(chance, 0.3f) ? 0.2f : 0;
	const int jolts = 1 + chance_below(chance, MOST_JOLTS);
	const int count = jolts + 2 + chance_below(chance, MOST_SWELLS - 1);
	struct event events[MOST_JOLTS + MOST_SWELLS];
	float at = -chance_between(chance, period, 2 * period), mood = 0;

	for (int i = 0; i < count; i++)
		events[i] = i < jolts
		                ? choose_jolt(i == 0, chance_of(chance, 0.7f) ? 1 : -1, chance)
		                : choose_swell(period, swell_size, chance);
	while (at < (float)window->ticks) {
		const float length = varied(period, unsteadiness, chance);
		const float rest = chance_of(chance, rests) ? 0.2f : 1;

		mood = 0.7f * mood + 0.15f * chance_normal(chance);
		for (int i = 0; i < count; i++)
			add_event(window, &events[i], at + events[i].phase * length,
			          rest * expf(mood), chance);
		at += length;
	}
}
