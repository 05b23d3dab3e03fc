/* Pauses are intervals, only the right beats are ectopic, and each is timed on the same wave. */
#include "detection.h"
#include "tests/check_main.h"

#include <math.h>

/* A trace with a little noise and wander, and no heart yet. */
static struct synth_recording make_blank(double seconds)
{
	struct synth_recipe recipe = synth_resting();

	recipe.bpm = 0;
	recipe.seconds = seconds;
	return synth_make(&recipe);
}

/* Lists so many beats, the first of them one interval after the last so far. */
static void add_beats(struct synth_recording *recording, int count, double interval, bool ectopic)
{
	for (size_t *last = &recording->beat_count; count > 0; count--, ++*last)
		recording->beats[*last] = (struct synth_beat){
		    *last > 0 ? recording->beats[*last - 1].seconds + interval : 0.503, ectopic};
}

static void draw_p_waves(struct synth_recording *recording)
{
	detection_add_waves(recording, 1, -0.16, 2.2, 150);
}

static void draw_ventricles(struct synth_recording *recording)
{
	detection_add_waves(recording, 1, 0, 1.1, 1000);
	detection_add_waves(recording, 1, 0.03, 1, -200);
	detection_add_waves(recording, 1, 0.24, 4.5, 280);
}

/* Expects each listed beat, of its kind from that one on, in one unbroken trace. */
static void expect_listed(struct synth_recording *recording, size_t first_judged, double tolerance)
{
	const double end = recording->beats[recording->beat_count - 1].seconds + 0.5;

	recording->sample_count = (size_t)fmin(100 * end, (double)recording->sample_count);

	const struct detection *detection = detection_run(recording, 1000);

	ck_assert_uint_eq(detection->beat_count, recording->beat_count);
	ck_assert_uint_eq(detection->stretch_count, 0);
	for (size_t i = 0; i < recording->beat_count; i++) {
		ck_assert_double_eq_tol(detection->beats[i].seconds, recording->beats[i].seconds,
		                        tolerance);
		ck_assert_int_eq(detection->beats[i].after_break, i == 0);
		ck_assert_msg(i < first_judged ||
		                  detection->beats[i].ectopic == recording->beats[i].ectopic,
		              "beat %zu is of the wrong kind", i);
	}
	synth_free(recording);
}

START_TEST(takes_a_pause_in_a_clean_trace_for_an_interval)
{
	static const double pauses[] = {2, 3.5, 6, 15, 40, 100};
	struct synth_recording recording = make_blank(60 + pauses[_i]);

	add_beats(&recording, 30, 0.85, false);
	add_beats(&recording, 1, pauses[_i], false);
	add_beats(&recording, 30, 0.85, false);
	draw_p_waves(&recording);
	draw_ventricles(&recording);
	expect_listed(&recording, 0, 0.003);
}
END_TEST

/* First a standstill of 3 or 12 beats, and then blocks of each third to fifth. */
START_TEST(takes_no_lone_p_wave_for_a_beat)
{
	struct synth_recording recording = make_blank(70);
	size_t kept = 0;

	add_beats(&recording, 80, 0.85, false);
	draw_p_waves(&recording);
	for (int i = 0; i < 80; i++)
		if (_i < 2 ? i < 30 || i >= 33 + 9 * _i : i % (_i + 1) != _i)
			recording.beats[kept++] = recording.beats[i];
	recording.beat_count = kept;
	draw_ventricles(&recording);
	expect_listed(&recording, 0, 0.003);
}
END_TEST

/* Every other beat is dropped for a while, and the heart sways with the breath. */
START_TEST(takes_no_beat_after_a_spell_of_block_for_ectopic)
{
	struct synth_recording recording = make_blank(70);

	for (int i = 0; i < 60; i++)
		add_beats(&recording, 1,
		          (0.58 + 0.02 * sin(i)) * (i >= 20 && i < 20 + 5 * _i ? 2 : 1), false);
	draw_ventricles(&recording);
	expect_listed(&recording, 0, 0.003);
}
END_TEST

START_TEST(takes_no_tall_p_wave_in_a_long_standstill_for_a_beat)
{
	struct synth_recording recording = make_blank(90);
	size_t kept = 0;

	add_beats(&recording, 100, 0.85, false);
	detection_add_waves(&recording, 1, -0.16, 2.2, 220 + 20 * _i);
	for (int i = 0; i < 100; i++)
		if (i < 30 || i >= 70)
			recording.beats[kept++] = recording.beats[i];
	recording.beat_count = kept;
	draw_ventricles(&recording);
	expect_listed(&recording, 0, 0.003);
}
END_TEST

START_TEST(holds_a_sudden_run_ectopic_to_its_end)
{
	struct synth_recording recording = make_blank(100);

	add_beats(&recording, 30, 0.85, false);
	add_beats(&recording, 4 << 2 * _i, 0.36, true);
	add_beats(&recording, 1, 1.2, false);
	add_beats(&recording, 30, 0.85, false);
	draw_ventricles(&recording);
	expect_listed(&recording, 0, 0.003);
}
END_TEST

/* Every tenth beat comes 15 % early.  With a pause after it, it is ectopic; without, it is not. */
START_TEST(tells_an_early_beat_by_the_pause_after_it)
{
	struct synth_recording recording = make_blank(60);

	for (int round = 0; round < 5; round++) {
		add_beats(&recording, 8, 1, false);
		add_beats(&recording, 1, 0.85, _i == 1);
		add_beats(&recording, 1, _i == 1 ? 1.15 : 1, false);
	}
	draw_ventricles(&recording);
	expect_listed(&recording, 0, 0.003);
}
END_TEST

START_TEST(tells_a_beat_that_is_on_time_by_its_outline)
{
	struct synth_recording recording = make_blank(60);

	for (int i = 1; i <= 70; i++)
		add_beats(&recording, 1, 0.83, i % _i == 0);
	draw_p_waves(&recording);
	draw_ventricles(&recording);
	detection_add_waves(&recording, (size_t)_i, 0.04, 3, 700);
	/* With all on time, it takes some beats to learn which kind is the rarer. */
	expect_listed(&recording, 20, 0.05);
}
END_TEST

START_TEST(takes_no_beat_on_a_moving_baseline_for_ectopic)
{
	struct synth_recording recording = make_blank(60);

	add_beats(&recording, 70, 0.83, false);
	draw_p_waves(&recording);
	draw_ventricles(&recording);
	for (size_t i = 0; i < recording.sample_count; i++)
		recording.samples[i] +=
		    900 * sin((double)i / 37) + 250 * sin((double)i / (9 + 4 * _i));
	expect_listed(&recording, 0, 0.003);
}
END_TEST

/* The two peaks take turns at being the higher, as the breath moves the heart. */
START_TEST(times_a_notched_beat_on_one_of_its_peaks)
{
	/* Beats fall anywhere between two samples. */
	const double interval = 0.8337, notch = 0.04 + 0.008 * _i;
	struct synth_recording recording = make_blank(60);

	add_beats(&recording, 70, interval, false);
	draw_p_waves(&recording);
	detection_add_waves(&recording, 1, 0.29, 4.5, -300);
	detection_add_waves(&recording, 1, 0, 1, 1150);
	detection_add_waves(&recording, 2, 0, 1, -300);
	detection_add_waves(&recording, 1, notch, 1, 850);
	detection_add_waves(&recording, 2, notch, 1, 300);

	const struct detection *detection = detection_run(&recording, 1000);

	ck_assert_uint_eq(detection->beat_count, 70);
	for (size_t i = 0; i < 70; i++) {
		ck_assert_double_eq_tol(detection->beats[i].seconds, recording.beats[i].seconds,
		                        0.004);
		ck_assert(!detection->beats[i].ectopic);
	}
	synth_free(&recording);
}
END_TEST

START_TEST(tells_ectopic_beats_from_normal_ones)
{
	static const enum synth_rhythm rhythms[] = {SYNTH_SINUS, SYNTH_ECTOPIC, SYNTH_BIGEMINY,
	                                            SYNTH_PACED};
	struct synth_recipe recipe = synth_resting();

	recipe.rhythm = rhythms[_i];
	struct synth_recording recording = synth_make(&recipe);

	recording.beat_count = 70;
	expect_listed(&recording, 0, 0.02);
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, takes_a_pause_in_a_clean_trace_for_an_interval, 0, 6);
	tcase_add_loop_test(tests, takes_no_lone_p_wave_for_a_beat, 0, 5);
	tcase_add_loop_test(tests, takes_no_beat_after_a_spell_of_block_for_ectopic, 1, 5);
	tcase_add_loop_test(tests, takes_no_tall_p_wave_in_a_long_standstill_for_a_beat, 0, 3);
	tcase_add_loop_test(tests, holds_a_sudden_run_ectopic_to_its_end, 0, 3);
	tcase_add_loop_test(tests, tells_an_early_beat_by_the_pause_after_it, 0, 2);
	tcase_add_loop_test(tests, tells_a_beat_that_is_on_time_by_its_outline, 4, 8);
	tcase_add_loop_test(tests, takes_no_beat_on_a_moving_baseline_for_ectopic, 0, 3);
	tcase_add_loop_test(tests, times_a_notched_beat_on_one_of_its_peaks, 0, 6);
	tcase_add_loop_test(tests, tells_ectopic_beats_from_normal_ones, 0, 4);
}
