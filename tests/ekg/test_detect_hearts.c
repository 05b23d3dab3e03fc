/* Hearts and recordings that defeat some popular detector.  Each must give its beats, no more. */
#include "detection.h"
#include "tests/check_main.h"

#include <math.h>

enum { SEEDS = 5 };

/* A beat that the end cuts in two may count either way. */
static const struct detection *expect_all(struct synth_recording *recording, double error_seconds)
{
	const struct detection *detection = detection_run(recording, 1000);
	struct detection_score score =
	    detection_score(detection, recording, detection->fed_seconds - 0.08, INFINITY);

	ck_assert(detection->orderly);
	ck_assert_msg(score.invented == 0 && score.missed == 0, "%d invented and %d missed of %zu",
	              score.invented, score.missed, recording->beat_count);
	ck_assert_double_lt(score.error_seconds, error_seconds);
	ck_assert_int_eq(detection->summary.fault, DETECTOR_READABLE);
	ck_assert(!detection->summary.rate_suspect && !detection->summary.too_fast);
	synth_free(recording);
	return detection;
}

static void expect_all_of(struct synth_recipe recipe, double error_seconds)
{
	for (recipe.seed = 1; recipe.seed <= SEEDS; recipe.seed++) {
		struct synth_recording recording = synth_make(&recipe);

		ck_assert_uint_eq(expect_all(&recording, error_seconds)->stretch_count, 0);
	}
}

static const struct {
	enum synth_rhythm rhythm;
	double bpm;
} hearts[] = {
    {SYNTH_SINUS, 30},        {SYNTH_SINUS, 45},         {SYNTH_SINUS, 72},
    {SYNTH_SINUS, 120},       {SYNTH_SINUS, 180},        {SYNTH_SINUS, 240},
    {SYNTH_STEADY, 30},       {SYNTH_STEADY, 240},       {SYNTH_FIBRILLATION, 50},
    {SYNTH_FIBRILLATION, 90}, {SYNTH_FIBRILLATION, 120}, {SYNTH_BIGEMINY, 50},
    {SYNTH_BIGEMINY, 75},     {SYNTH_BIGEMINY, 100},     {SYNTH_ECTOPIC, 72},
    {SYNTH_BLOCK, 60},        {SYNTH_BLOCK, 90},         {SYNTH_PACED, 70},
    {SYNTH_VENTRICULAR, 45},  {SYNTH_VENTRICULAR, 180},  {SYNTH_PAROXYSMS, 50},
    {SYNTH_PAROXYSMS, 72},    {SYNTH_FLUTTER, 75},       {SYNTH_FLUTTER, 150},
    {SYNTH_RUNS, 72},
};

START_TEST(follows_any_rhythm)
{
	struct synth_recipe recipe = synth_resting();

	recipe.rhythm = hearts[_i].rhythm;
	recipe.bpm = hearts[_i].bpm;
	expect_all_of(recipe, 0.004);
}
END_TEST

static void expect_most(struct synth_recording *recording)
{
	const struct detection_score score =
	    detection_score(detection_run(recording, 1000), recording,
	                    recording->beats[recording->beat_count - 1].seconds - 0.1, INFINITY);

	ck_assert_int_eq(score.invented, 0);
	ck_assert_int_le(score.missed, 2);
	ck_assert_double_lt(score.error_seconds, 0.004);
	synth_free(recording);
}

/* Its shortest intervals are at the limit of 250 bpm. */
START_TEST(follows_a_fast_fibrillation)
{
	struct synth_recipe recipe = synth_resting();

	recipe.rhythm = SYNTH_FIBRILLATION;
	recipe.bpm = 150;
	recipe.seed = (uint64_t)_i;
	struct synth_recording recording = synth_make(&recipe);

	expect_most(&recording);
}
END_TEST

static const double rates_hz[] = {50, 64, 99.9, 100, 128, 130, 250, 360, 511.562, 1000, 10000};

START_TEST(times_beats_between_samples_at_any_rate)
{
	struct synth_recipe recipe = synth_resting();

	recipe.rate_hz = rates_hz[_i];
	recipe.seconds = 12;
	expect_all_of(recipe, recipe.rate_hz < 90 ? 0.003 : 0.001);
}
END_TEST

START_TEST(passes_over_t_waves_taller_than_the_r_wave)
{
	struct synth_recipe recipe = synth_resting();

	recipe.bpm = 40 + 10 * (_i - _i % 2);
	recipe.t_wave_uv = _i % 2 == 0 ? 1200 : -1800;
	expect_all_of(recipe, 0.002);
}
END_TEST

START_TEST(passes_over_late_t_waves)
{
	struct synth_recipe recipe = synth_resting();

	recipe.bpm = 45 + 10 * _i;
	recipe.t_wave_uv = 1500;
	recipe.t_wave_delay_seconds = 0.1;
	expect_all_of(recipe, 0.002);
}
END_TEST

/* A recording that starts with T waves alone teaches that they are the beats. */
START_TEST(gives_up_t_waves_for_the_beats_before_them)
{
	struct synth_recipe recipe = synth_resting();

	recipe.t_wave_uv = 1500;
	recipe.bpm = 60 + 15 * _i;
	struct synth_recording recording = synth_make(&recipe);

	for (const struct synth_beat *beat = recording.beats; beat->seconds < 20; beat++) {
		double *before = recording.samples + lround(100 * beat->seconds) - 6;

		for (int i = 1; i < 12; i++)
			before[i] = before[0] + (before[12] - before[0]) * i / 12;
	}
	struct detection_score score =
	    detection_score(detection_run(&recording, 1000), &recording, 0, 35);

	ck_assert_int_eq(score.invented + score.missed, 0);
	synth_free(&recording);
}
END_TEST

START_TEST(takes_no_jolt_at_the_end_for_a_beat)
{
	struct synth_recipe recipe = synth_resting();

	recipe.rhythm = SYNTH_STEADY;
	recipe.bpm = 60;
	recipe.seconds = 10.3;
	struct synth_recording recording = synth_make(&recipe);

	recording.samples[recording.sample_count - 1] += 400 << _i;
	ck_assert_uint_eq(expect_all(&recording, 0.002)->beat_count, 10);
}
END_TEST

START_TEST(sees_through_wander_and_noise)
{
	struct synth_recipe recipe = synth_resting();

	recipe.wander_uv = 5000;
	recipe.noise_uv = 80;
	expect_all_of(recipe, 0.003);
}
END_TEST

START_TEST(sees_through_hum)
{
	static const double hum_rates_hz[] = {100, 130, 250, 1000};
	struct synth_recipe recipe = synth_resting();

	recipe.seconds = 20;
	recipe.rate_hz = hum_rates_hz[_i / 4];
	recipe.hum_hz = _i % 2 == 0 ? 50.1 : 59.9;
	recipe.hum_uv = _i % 4 < 2 ? 300 : 3000;
	expect_all_of(recipe, 0.002);
}
END_TEST

START_TEST(needs_only_five_seconds)
{
	struct synth_recipe recipe = synth_resting();

	recipe.seconds = 5;
	recipe.bpm = 30 + 30 * _i;
	expect_all_of(recipe, 0.002);
}
END_TEST

START_TEST(finds_beats_at_the_very_ends)
{
	struct synth_recipe recipe = synth_resting();

	recipe.rhythm = SYNTH_STEADY;
	recipe.bpm = 60;
	recipe.first_beat_seconds = 0.09 + 0.05 * _i;
	recipe.seconds = 9 + 2 * recipe.first_beat_seconds;
	expect_all_of(recipe, 0.002);
}
END_TEST

START_TEST(follows_a_tenfold_change_of_size)
{
	struct synth_recipe recipe = synth_resting();

	recipe.wander_uv = 0;
	recipe.bpm = 50 + 25 * (_i % 4);
	recipe.first_beat_seconds = 0.2 + 0.03 * _i;
	struct synth_recording recording = synth_make(&recipe);
	size_t change = (size_t)(100 * (recording.beats[20].seconds + 0.6 * 60 / recipe.bpm));

	for (size_t i = change; i < recording.sample_count; i++)
		recording.samples[i] *= _i < 16 ? 0.1 : 10;
	ck_assert_uint_eq(expect_all(&recording, 0.002)->stretch_count, 0);
}
END_TEST

START_TEST(is_not_blinded_by_a_spike)
{
	static const size_t places[] = {0, 1, 10, 85, 2000};
	struct synth_recipe recipe = synth_resting();

	recipe.rhythm = SYNTH_STEADY;
	recipe.bpm = 60;
	struct synth_recording recording = synth_make(&recipe);
	const size_t place = places[_i / 2];

	for (size_t i = 0; i < (_i % 2 == 0 ? 1 : 5); i++)
		recording.samples[place + i] += 20000;

	/* The one that is 50 ms wide may cost the beat next to it. */
	const double at = (double)place / 100, reach = _i % 2 * 0.6;
	const struct detection_score score =
	    detection_score(detection_run(&recording, 1000), &recording, at - reach, at + reach);

	ck_assert_int_eq(score.invented + score.missed, 0);
	synth_free(&recording);
}
END_TEST

START_TEST(passes_over_tall_p_waves)
{
	struct synth_recipe recipe = synth_resting();
	struct synth_recording recording = synth_make(&recipe);

	detection_add_waves(&recording, 1, -0.24 - 0.02 * _i, 1.2, 500);
	expect_all(&recording, 0.002);
}
END_TEST

/* In some leads a pacemaker's spike, one sample wide, is far taller than the beat that it starts.
 */
START_TEST(takes_spikes_for_beats_when_waves_follow_them)
{
	struct synth_recipe recipe = synth_resting();

	recipe.rhythm = SYNTH_STEADY;
	recipe.bpm = 60 + 15 * _i;
	struct synth_recording recording = synth_make(&recipe);

	detection_add_waves(&recording, 1, 0, 0.2, 20000);
	expect_most(&recording);
}
END_TEST

START_TEST(says_when_a_heart_is_too_fast)
{
	static const double speeds[] = {1, 2.2, 2.8, 3.5, 4.5, 6};
	struct synth_recipe recipe = synth_resting();

	recipe.bpm = 100;
	recipe.rate_hz = 250;
	struct synth_recording recording = synth_make(&recipe);

	recording.rate_hz *= speeds[_i];
	const struct detection *detection = detection_run(&recording, 1000);

	/* At 600 bpm the beats are narrower than a tick, and no pulse at all is a fair answer. */
	if (speeds[_i] < 6 || detection->beat_count > 0)
		ck_assert_int_eq(detection->summary.too_fast, speeds[_i] > 2.5);
	synth_free(&recording);
}
END_TEST

START_TEST(says_when_it_is_so_for_a_while)
{
	struct synth_recipe recipe = synth_resting();

	recipe.bpm = 0;
	struct synth_recording recording = synth_make(&recipe);

	for (double at = 0.5; at < 59;) {
		recording.beats[recording.beat_count++].seconds = at;
		at += at > 40 && at < 50 ? 0.19 - 0.02 * _i : 0.5;
	}
	detection_add_waves(&recording, 1, 0, 1, 1000);
	ck_assert(detection_run(&recording, 1000)->summary.too_fast);
	synth_free(&recording);
}
END_TEST

/* The noise is as high as the R waves, from peak to peak. */
START_TEST(finds_most_beats_of_short_noisy_strips)
{
	struct synth_recipe recipe = synth_resting();
	int invented = 0, missed = 0;

	recipe.seconds = 10;
	recipe.noise_uv = 230;
	recipe.rhythm = _i == 0 ? SYNTH_SINUS : SYNTH_ECTOPIC;
	for (recipe.seed = 1; recipe.seed <= 50; recipe.seed++) {
		struct synth_recording recording = synth_make(&recipe);
		struct detection_score score =
		    detection_score(detection_run(&recording, 1000), &recording, 9.8, 11);

		invented += score.invented;
		missed += score.missed;
		synth_free(&recording);
	}
	ck_assert_int_le(invented, 15);
	ck_assert_int_le(missed, 40);
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, follows_any_rhythm, 0, COUNT(hearts));
	tcase_add_loop_test(tests, follows_a_fast_fibrillation, 1, SEEDS + 1);
	tcase_add_loop_test(tests, times_beats_between_samples_at_any_rate, 0, COUNT(rates_hz));
	tcase_add_loop_test(tests, passes_over_t_waves_taller_than_the_r_wave, 0, 10);
	tcase_add_loop_test(tests, passes_over_late_t_waves, 0, 4);
	tcase_add_loop_test(tests, gives_up_t_waves_for_the_beats_before_them, 0, 3);
	tcase_add_loop_test(tests, takes_no_jolt_at_the_end_for_a_beat, 0, 3);
	tcase_add_test(tests, sees_through_wander_and_noise);
	tcase_add_loop_test(tests, sees_through_hum, 0, 16);
	tcase_add_loop_test(tests, needs_only_five_seconds, 0, 8);
	tcase_add_loop_test(tests, finds_beats_at_the_very_ends, 0, 8);
	tcase_add_loop_test(tests, follows_a_tenfold_change_of_size, 0, 24);
	tcase_add_loop_test(tests, is_not_blinded_by_a_spike, 0, 10);
	tcase_add_loop_test(tests, passes_over_tall_p_waves, 0, 3);
	tcase_add_loop_test(tests, takes_spikes_for_beats_when_waves_follow_them, 0, 2);
	tcase_add_loop_test(tests, says_when_a_heart_is_too_fast, 0, 6);
	tcase_add_loop_test(tests, says_when_it_is_so_for_a_while, 0, 2);
	tcase_add_loop_test(tests, finds_most_beats_of_short_noisy_strips, 0, 2);
}
