#include "synth.h"

#include "random/splitmix.h"

#include <math.h>
#include <stdlib.h>

const char *const synth_rhythm_names[] = {"sinus",   "steady",    "fibrillation", "bigeminy",
                                          "ectopic", "block",     "paced",        "ventricular",
                                          "runs",    "paroxysms", "flutter"};
const char *const synth_noise_names[] = {"white",  "uniform", "pink",  "brown",  "band",
                                         "bursts", "spikes",  "steps", "flicker"};

static const double breathing_hz = 0.25;
static const double flutter_seconds = 0.2;
static const double paroxysm_seconds = 0.3;
static const double shortest_interval_seconds = 0.24;

/* From 0 up to 1. */
static double uniform(uint64_t *state)
{
	return (double)(splitmix_next(state) >> 11) * 0x1p-53;
}

/* By the method of Box and Muller. */
static double normal(uint64_t *state)
{
	double radius = sqrt(-2 * log(1 - uniform(state)));

	return radius * cos(2 * M_PI * uniform(state));
}

static double wave(double hertz, double seconds)
{
	return sin(2 * M_PI * hertz * seconds);
}

/* The width is a standard deviation. */
static void add_bump(struct synth_recording *recording, double at, double width, double height)
{
	double first = fmax(0, ceil((at - 5 * width) * recording->rate_hz));
	double end = fmin((double)recording->sample_count, (at + 5 * width) * recording->rate_hz);

	for (size_t i = (size_t)first; (double)i < end; i++) {
		double distance = ((double)i / recording->rate_hz - at) / width;

		recording->samples[i] += height * exp(-distance * distance / 2);
	}
}

/* The P and T waves draw nearer as the heart speeds up: `pace` is 1 at 60 bpm. */
static void add_p_wave(struct synth_recording *recording, double at, double pace)
{
	add_bump(recording, at - 0.17 * pace, 0.022, 130);
}

static void add_narrow_beat(struct synth_recording *recording, double at, double pace,
                            const struct synth_recipe *recipe)
{
	double late = at + recipe->t_wave_delay_seconds;
	double depth = 1 + 0.06 * wave(breathing_hz, at);

	add_bump(recording, at - 0.026, 0.008, -110 * depth);
	add_bump(recording, at, 0.011, 1000 * depth);
	add_bump(recording, at + 0.028, 0.009, -230 * depth);
	add_bump(recording, late + 0.23 * pace, 0.055 * pace, 0.35 * recipe->t_wave_uv);
	add_bump(recording, late + 0.28 * pace, 0.038 * pace, 0.75 * recipe->t_wave_uv);
}

static void add_wide_beat(struct synth_recording *recording, double at, double pace)
{
	add_bump(recording, at, 0.026, -1400);
	add_bump(recording, at + 0.065, 0.02, 200);
	add_bump(recording, at + 0.28 * pace, 0.06 * pace, 500);
}

static bool is_ectopic(enum synth_rhythm rhythm, size_t beat)
{
	return (rhythm == SYNTH_BIGEMINY && beat % 2 == 1) ||
	       (rhythm == SYNTH_ECTOPIC && beat % 10 == 9) ||
	       (rhythm == SYNTH_RUNS && beat % 30 >= 20);
}

static bool is_paroxysm(enum synth_rhythm rhythm, size_t beat)
{
	return rhythm == SYNTH_PAROXYSMS && beat % 30 >= 20;
}

/* The interval that follows a beat. */
static double next_interval(const struct synth_recipe *recipe, size_t beat, double at,
                            uint64_t *state)
{
	double usual = 60 / recipe->bpm;

	if (recipe->rhythm == SYNTH_STEADY || recipe->rhythm == SYNTH_PACED)
		return usual;
	if (recipe->rhythm == SYNTH_FIBRILLATION)
		return usual * (0.55 + 0.9 * uniform(state));
	if (recipe->rhythm == SYNTH_FLUTTER)
		return flutter_seconds * round(usual / flutter_seconds + uniform(state) - 0.5);
	if (is_paroxysm(recipe->rhythm, beat + 1))
		return paroxysm_seconds;
	if (is_ectopic(recipe->rhythm, beat + 1))
		return recipe->rhythm == SYNTH_RUNS ? 60.0 / 170 : 0.6 * usual;
	if (is_ectopic(recipe->rhythm, beat))
		return 1.4 * usual;
	if (recipe->rhythm == SYNTH_BLOCK && beat % 3 == 2)
		return 2 * usual;
	return usual *
	       (1 + 0.035 * wave(breathing_hz, at) + 0.025 * wave(0.1, at) + 0.01 * normal(state));
}

static void add_heart(struct synth_recording *recording, const struct synth_recipe *recipe,
                      uint64_t *state)
{
	enum synth_rhythm rhythm = recipe->rhythm;
	double at = recipe->first_beat_seconds;
	double pace = fmin(1.2, sqrt(60 / recipe->bpm)); /* Bazett's rule */

	while (at < recipe->seconds) {
		size_t beat = recording->beat_count++;
		bool ectopic = is_ectopic(rhythm, beat);

		recording->beats[beat] = (struct synth_beat){at, ectopic};
		if (rhythm == SYNTH_PACED)
			add_bump(recording, at - 0.07, 0.004, 900);
		if (ectopic || rhythm == SYNTH_PACED || rhythm == SYNTH_VENTRICULAR) {
			add_wide_beat(recording, at, rhythm == SYNTH_RUNS ? 0.65 : pace);
		} else if (is_paroxysm(rhythm, beat)) {
			add_narrow_beat(recording, at, sqrt(paroxysm_seconds), recipe);
		} else {
			add_narrow_beat(recording, at, pace, recipe);
			if (rhythm != SYNTH_FIBRILLATION && rhythm != SYNTH_FLUTTER)
				add_p_wave(recording, at, pace);
		}
		if (rhythm == SYNTH_BLOCK && beat % 3 == 2)
			add_p_wave(recording, at + 60 / recipe->bpm, pace);
		at += fmax(shortest_interval_seconds, next_interval(recipe, beat, at, state));
	}
	at = 0;
	while (rhythm == SYNTH_FIBRILLATION && at < recipe->seconds) {
		add_bump(recording, at, 0.03, 60 + 60 * uniform(state));
		at += 0.13 + 0.06 * uniform(state);
	}
	for (size_t i = 0; rhythm == SYNTH_FLUTTER && i < recording->sample_count; i++) {
		double phase = fmod((double)i / recipe->rate_hz / flutter_seconds, 1);

		recording->samples[i] += 250 * fmin(phase / 0.7, (1 - phase) / 0.3);
	}
}

/* The next value of a noise, at any scale.  `memory` starts as zeros. */
static double next_noise(enum synth_noise noise, double rate_hz, double memory[4], uint64_t *state)
{
	double white = normal(state), sum = 0;
	bool event = uniform(state) < 1.2 / rate_hz; /* about as often as a heart beats */

	switch (noise) {
	case SYNTH_UNIFORM:
		return uniform(state) - 0.5;
	case SYNTH_PINK: /* equal power from low-passes two octaves apart */
		for (int i = 0; i < 4; i++) {
			double keep = exp(-2 * M_PI * 0.4 * (1 << 2 * i) / rate_hz);

			sum += memory[i] = keep * memory[i] + sqrt(1 - keep * keep) * normal(state);
		}
		return sum;
	case SYNTH_BROWN:
		return memory[0] += white;
	case SYNTH_BAND: { /* a resonator at 12 Hz, 10 Hz wide */
		double radius = exp(-M_PI * 10 / rate_hz);

		sum = white + 2 * radius * cos(2 * M_PI * 12 / rate_hz) * memory[0] -
		      radius * radius * memory[1];
		memory[1] = memory[0];
		return memory[0] = sum;
	}
	case SYNTH_BURSTS:
		if (event)
			memory[0] = 0.8 * normal(state);
		return white * exp(memory[0]);
	case SYNTH_SPIKES:
		return white + (event ? 50 * normal(state) : 0);
	case SYNTH_STEPS:
		return white + (memory[0] += event ? 50 * normal(state) : 0);
	case SYNTH_FLICKER:
		return round((memory[0] += 0.3 * white / sqrt(rate_hz)) + 0.05 * normal(state));
	default:
		return white;
	}
}

static void add_noise(struct synth_recording *recording, const struct synth_recipe *recipe,
                      uint64_t state)
{
	uint64_t again = state;
	double memory[2][4] = {{0}}, power = 0;

	for (size_t i = 0; i < recording->sample_count; i++)
		power += pow(next_noise(recipe->noise, recipe->rate_hz, memory[0], &state), 2);
	double scale =
	    power > 0 ? recipe->noise_uv / sqrt(power / (double)recording->sample_count) : 0;
	for (size_t i = 0; i < recording->sample_count; i++)
		recording->samples[i] +=
		    scale * next_noise(recipe->noise, recipe->rate_hz, memory[1], &again);
}

struct synth_recipe synth_resting(void)
{
	return (struct synth_recipe){.rate_hz = 100,
	                             .seconds = 60,
	                             .bpm = 72,
	                             .first_beat_seconds = 0.4,
	                             .t_wave_uv = 280,
	                             .wander_uv = 60,
	                             .hum_hz = 50,
	                             .noise_uv = 10,
	                             .seed = 1};
}

struct synth_recording synth_make(const struct synth_recipe *recipe)
{
	struct synth_recording recording = {.rate_hz = recipe->rate_hz,
	                                    .sample_count =
	                                        (size_t)llround(recipe->seconds * recipe->rate_hz)};
	uint64_t state = splitmix_scramble(recipe->seed);
	double phase = uniform(&state);

	recording.samples = calloc(recording.sample_count + 1, sizeof *recording.samples);
	recording.beats = calloc((size_t)(recipe->seconds / shortest_interval_seconds) + 2,
	                         sizeof *recording.beats);
	if (recording.samples == NULL || recording.beats == NULL)
		abort();
	if (recipe->bpm > 0)
		add_heart(&recording, recipe, &state);
	add_noise(&recording, recipe, state);
	for (size_t i = 0; i < recording.sample_count; i++) {
		double at = (double)i / recipe->rate_hz + phase;

		recording.samples[i] +=
		    recipe->wander_uv * (0.6 * wave(breathing_hz, at) + 0.4 * wave(0.07, at)) +
		    recipe->hum_uv * wave(recipe->hum_hz, at);
	}
	return recording;
}

void synth_free(struct synth_recording *recording)
{
	free(recording->samples);
	free(recording->beats);
	*recording = (struct synth_recording){0};
}
