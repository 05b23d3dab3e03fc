#include "ekg/measure/rhythm.h"
#include "tests/check_main.h"

#include <math.h>

static struct rhythm figures_of(const struct detector_beat *beats, int count)
{
	struct rhythm rhythm = rhythm_start();
	struct beat_history history = {0};

	for (int i = 0; i < count; i++) {
		const struct beat beat = beat_measure(&history, &beats[i]);

		rhythm_add(&rhythm, &beat);
	}
	ck_assert_uint_eq(rhythm.beats, (unsigned)count);
	return rhythm;
}

/* The intervals are 0.8, 0.9, 0.88 and 1.02 s. */
static const struct detector_beat sinus[] = {
    {.seconds = 1}, {.seconds = 1.8}, {.seconds = 2.7}, {.seconds = 3.58}, {.seconds = 4.6}};

START_TEST(gives_the_textbook_figures)
{
	const struct rhythm figures = figures_of(sinus, COUNT(sinus));

	ck_assert_double_eq_tol(figures.bpm, 60 / 0.9, 1e-9);
	ck_assert_double_eq_tol(figures.slowest.bpm, 60 / 1.02, 1e-9);
	ck_assert_double_eq_tol(figures.fastest.bpm, 75, 1e-9);
	ck_assert_double_eq_tol(figures.sdnn_ms, sqrt((100 * 100 + 20 * 20 + 120 * 120) / 3.0),
	                        1e-9);
	ck_assert_double_eq_tol(figures.rmssd_ms, sqrt((100 * 100 + 20 * 20 + 140 * 140) / 3.0),
	                        1e-9);
	ck_assert_double_eq_tol(figures.pnn50_percent, 200 / 3.0, 1e-9);
}
END_TEST

START_TEST(needs_enough_beats)
{
	const struct rhythm figures = figures_of(sinus, _i);

	ck_assert_int_eq(isnan(figures.bpm) != 0, _i < 2);
	ck_assert_int_eq(isnan(figures.fastest.bpm) != 0, _i < 2);
	ck_assert_int_eq(isnan(figures.sdnn_ms) != 0, _i < 3);
	ck_assert_int_eq(isnan(figures.rmssd_ms) != 0, _i < 3);
}
END_TEST

START_TEST(leaves_out_an_interval_across_a_break)
{
	const struct detector_beat beats[] = {
	    {.seconds = 0},    {.seconds = 1}, {.seconds = 2}, {.seconds = 30, .after_break = true},
	    {.seconds = 30.5}, {.seconds = 31}};
	const struct rhythm figures = figures_of(beats, COUNT(beats));

	ck_assert_double_eq(figures.bpm, 80);
	ck_assert_double_eq(figures.slowest.bpm, 60);
	ck_assert_double_eq(figures.rmssd_ms, 0);
}
END_TEST

START_TEST(counts_ectopic_beats_and_pauses_in_the_rate_alone)
{
	const struct detector_beat beats[] = {
	    {.seconds = 0}, {.seconds = 1}, {.seconds = 2}, {.seconds = 2.5, .ectopic = true},
	    {.seconds = 4}, {.seconds = 5}, {.seconds = 7}, {.seconds = 8}};
	const struct rhythm figures = figures_of(beats, COUNT(beats));

	ck_assert_double_eq(figures.bpm, 52.5);
	ck_assert_double_eq(figures.fastest.bpm, 120);
	ck_assert_double_eq(figures.sdnn_ms, 0);
	ck_assert_double_eq(figures.rmssd_ms, 0);
	ck_assert_double_eq_tol(figures.nn_percent, 400 / 7.0, 1e-9);
}
END_TEST

/* A beat each second, with a false one at 10.25 s.  The later cases have a break at 8 or 9 s. */
START_TEST(sustains_a_rate_over_eight_intervals_in_a_row)
{
	struct detector_beat beats[16];

	for (int i = 0; i < COUNT(beats); i++)
		beats[i] = (struct detector_beat){.seconds = i < 11    ? i
		                                             : i == 11 ? 10.25
		                                                       : i - 1,
		                                  .after_break = _i > 0 && i == 7 + _i};

	const struct rhythm figures = figures_of(beats, COUNT(beats));

	ck_assert_double_eq(figures.fastest.bpm, 240);
	if (_i == 1) {
		ck_assert(isnan(figures.sustained_slowest.bpm) &&
		          isnan(figures.sustained_fastest.bpm));
	} else {
		ck_assert_double_eq(figures.sustained_slowest.bpm, 60);
		ck_assert_double_eq_tol(figures.sustained_fastest.bpm, _i == 0 ? 60 * 8 / 7.0 : 60,
		                        1e-9);
	}
}
END_TEST

/* The second pause is short beside the first, and the third follows a break. */
START_TEST(counts_a_pause_of_any_length_but_not_as_normal)
{
	const struct detector_beat beats[] = {
	    {.seconds = 0},     {.seconds = 1},    {.seconds = 2},
	    {.seconds = 92},    {.seconds = 94},   {.seconds = 99, .after_break = true},
	    {.seconds = 102.5}, {.seconds = 103.5}};
	const struct rhythm figures = figures_of(beats, COUNT(beats));

	ck_assert_uint_eq(figures.pauses, 3);
	ck_assert_double_eq(figures.longest_pause_seconds, 90);
	ck_assert_double_eq_tol(figures.slowest.bpm, 60 / 90.0, 1e-9);
	ck_assert_double_eq(figures.sdnn_ms, 0);
	ck_assert_double_eq(figures.nn_percent, 50);
}
END_TEST

/* Every third to seventh beat is dropped. */
START_TEST(takes_no_dropped_beat_for_a_normal_interval)
{
	struct detector_beat beats[60];

	for (int i = 0, due = 0; i < COUNT(beats); i++, due += 1 + (due % _i == _i - 2))
		beats[i] = (struct detector_beat){.seconds = 0.7 * due};
	ck_assert_double_eq_tol(figures_of(beats, COUNT(beats)).sdnn_ms, 0, 1e-6);
}
END_TEST

START_TEST(takes_a_halved_rate_for_normal_once_it_lasts)
{
	struct detector_beat beats[31];

	for (int i = 0; i < COUNT(beats); i++)
		beats[i] = (struct detector_beat){.seconds = 0.7 * (i <= 10 ? i : 2 * i - 10)};
	ck_assert_double_eq_tol(figures_of(beats, COUNT(beats)).nn_percent, 100 * 28 / 30.0, 1e-9);
}
END_TEST

START_TEST(gives_a_heart_at_28_bpm_its_variability)
{
	struct detector_beat beats[12];

	for (int i = 0; i < COUNT(beats); i++)
		beats[i] = (struct detector_beat){.seconds = 2.15 * i + 0.02 * (i % 2)};

	const struct rhythm figures = figures_of(beats, COUNT(beats));

	ck_assert_uint_eq(figures.pauses, 11);
	ck_assert_double_eq_tol(figures.rmssd_ms, 40, 1e-6);
}
END_TEST

START_TEST(takes_exactly_50_ms_for_no_more_than_50)
{
	struct detector_beat beats[200] = {{.seconds = 86400.001}};

	for (int i = 1; i < COUNT(beats); i++)
		beats[i].seconds = beats[i - 1].seconds + (i % 2 ? 0.813 : _i ? 0.864 : 0.863);
	ck_assert_double_eq(figures_of(beats, COUNT(beats)).pnn50_percent, 100 * _i);
}
END_TEST

START_TEST(keeps_only_a_pause_of_an_interval_that_began_earlier)
{
	struct rhythm rhythm = rhythm_start();

	rhythm_add(&rhythm, &(struct beat){10, _i ? 3 : 1.5, false, !_i});
	rhythm_add(&rhythm, &(struct beat){11, 1, false, true});
	ck_assert_uint_eq(rhythm.pauses, (unsigned)_i);
	ck_assert_double_eq(rhythm.slowest.bpm, _i ? 20 : 60);
	ck_assert_double_eq(rhythm.bpm, 60);
	ck_assert(isnan(rhythm.rmssd_ms));
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, gives_the_textbook_figures);
	tcase_add_loop_test(tests, needs_enough_beats, 0, 4);
	tcase_add_loop_test(tests, sustains_a_rate_over_eight_intervals_in_a_row, 0, 3);
	tcase_add_test(tests, counts_a_pause_of_any_length_but_not_as_normal);
	tcase_add_loop_test(tests, takes_no_dropped_beat_for_a_normal_interval, 3, 8);
	tcase_add_test(tests, takes_a_halved_rate_for_normal_once_it_lasts);
	tcase_add_test(tests, gives_a_heart_at_28_bpm_its_variability);
	tcase_add_loop_test(tests, takes_exactly_50_ms_for_no_more_than_50, 0, 2);
	tcase_add_loop_test(tests, keeps_only_a_pause_of_an_interval_that_began_earlier, 0, 2);
	tcase_add_test(tests, leaves_out_an_interval_across_a_break);
	tcase_add_test(tests, counts_ectopic_beats_and_pauses_in_the_rate_alone);
}
