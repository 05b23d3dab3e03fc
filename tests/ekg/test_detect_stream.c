/* What holds for any signal: the unit and the way of feeding do not matter, and beats come soon. */
#include "detection.h"
#include "random/splitmix.h"
#include "tests/check_main.h"

#include <math.h>
#include <stdlib.h>

static const double rates_hz[] = {100, 50, 130, 1000};

/* Noisy enough for close decisions, and with gaps. */
static struct synth_recording make_rough(int seed)
{
	struct synth_recipe recipe = synth_resting();

	recipe.seed = (uint64_t)seed;
	recipe.rate_hz = rates_hz[seed % COUNT(rates_hz)];
	recipe.rhythm = (enum synth_rhythm)(seed % SYNTH_RHYTHMS);
	recipe.noise = SYNTH_BURSTS;
	recipe.noise_uv = 100;
	recipe.seconds = 40;
	struct synth_recording recording = synth_make(&recipe);

	for (size_t i = 0; i < (size_t)recipe.rate_hz; i++)
		recording.samples[recording.sample_count / 2 + i] = NAN;
	recording.samples[recording.sample_count / 3] = NAN;
	return recording;
}

static void expect_same(const struct detection *one, const struct detection *other,
                        double tolerance_seconds)
{
	ck_assert_uint_gt(one->beat_count, 20);
	ck_assert_uint_eq(one->beat_count, other->beat_count);
	ck_assert_uint_eq(one->stretch_count, other->stretch_count);
	for (size_t i = 0; i < one->beat_count; i++) {
		ck_assert_double_le(fabs(one->beats[i].seconds - other->beats[i].seconds),
		                    tolerance_seconds);
		ck_assert_int_eq(one->beats[i].after_break, other->beats[i].after_break);
		ck_assert_int_eq(one->beats[i].ectopic, other->beats[i].ectopic);
	}
}

START_TEST(ignores_unit_sign_and_offset)
{
	static const double changes[][2] = {
	    {-1, 0}, {1e-6, 0}, {-1e-3, 0.3}, {0.2048, 512}, {1000, -8e9}};
	struct synth_recording recording = make_rough(_i);
	const struct detection plain = *detection_run(&recording, 1000);

	for (int change = 0; change < COUNT(changes); change++) {
		struct synth_recording changed = make_rough(_i);

		for (size_t i = 0; i < changed.sample_count; i++)
			changed.samples[i] =
			    changed.samples[i] * changes[change][0] + changes[change][1];
		expect_same(&plain, detection_run(&changed, 1000), 1e-5);
		synth_free(&changed);
	}
	synth_free(&recording);
}
END_TEST

START_TEST(ignores_how_samples_are_fed)
{
	static const size_t pieces[] = {1, 3, 5, 64, 777};
	struct synth_recording recording = make_rough(_i);
	const struct detection whole = *detection_run(&recording, recording.sample_count);

	for (int i = 0; i < COUNT(pieces); i++)
		expect_same(&whole, detection_run(&recording, pieces[i]), 0);
	synth_free(&recording);
}
END_TEST

START_TEST(reports_each_beat_in_time)
{
	struct synth_recording recording = make_rough(_i);

	const struct detection *detection = detection_run(&recording, 1);

	ck_assert(detection->orderly);
	ck_assert_uint_gt(detection->beat_count, 20);
	for (size_t i = 0; i < detection->beat_count; i++)
		ck_assert_double_lt(detection->latency_seconds[i], DETECTOR_HINDSIGHT_SECONDS);
	synth_free(&recording);
}
END_TEST

START_TEST(reports_a_heart_that_it_follows_sooner)
{
	struct synth_recipe recipe = synth_resting();

	recipe.rate_hz = rates_hz[_i % COUNT(rates_hz)];
	recipe.rhythm = _i % 2 == 0 ? SYNTH_SINUS : SYNTH_ECTOPIC;
	recipe.bpm = 30 + 20 * _i;
	struct synth_recording recording = synth_make(&recipe);
	const struct detection *detection = detection_run(&recording, 1);

	ck_assert_uint_gt(detection->beat_count, 25);
	for (size_t i = 0; i < detection->beat_count; i++)
		ck_assert_double_lt(detection->latency_seconds[i], detection->beats[i].seconds < 12
		                                                       ? DETECTOR_HINDSIGHT_SECONDS
		                                                       : DETECTOR_LATENCY_SECONDS);
	synth_free(&recording);
}
END_TEST

static void keep_last_beat(void *context, const struct detector_beat *beat)
{
	*(double *)context = beat->seconds;
}

/* The time of the last beat, when a recording comes twice with a gap between. */
static double time_after_gap(const struct synth_recording *recording, uint64_t gap, bool is_fed)
{
	const double missing = NAN;
	double seconds = NAN;
	struct detector *detector =
	    detector_new(recording->rate_hz,
	                 &(struct detector_listener){.beat = keep_last_beat, .context = &seconds});

	detector_feed(detector, recording->samples, recording->sample_count);
	for (uint64_t i = 0; i < gap && is_fed; i++)
		detector_feed(detector, &missing, 1);
	detector_skip(detector, is_fed ? 0 : gap);
	detector_feed(detector, recording->samples, recording->sample_count);
	detector_finish(detector);
	detector_free(detector);
	return seconds;
}

START_TEST(keeps_the_time_of_a_gap)
{
	/* The last is three years, which would not end if each sample were looked at. */
	static const uint64_t gaps[] = {1, 130, 1999, 2001, 50000, 10000000000};
	struct synth_recipe recipe = synth_resting();

	recipe.seconds = 20;
	struct synth_recording recording = synth_make(&recipe);
	const double last = recording.beats[recording.beat_count - 1].seconds;
	const double skipped = time_after_gap(&recording, gaps[_i], false);

	ck_assert_double_eq_tol(skipped, 20 + (double)gaps[_i] / 100 + last, 0.002);
	if (gaps[_i] < 100000)
		ck_assert_double_eq(skipped, time_after_gap(&recording, gaps[_i], true));
	synth_free(&recording);
}
END_TEST

START_TEST(recovers_from_wild_samples)
{
	static const double wild[] = {1e308, -1e308, 9e14, 1e-320, 2e-15, INFINITY, NAN, 0};
	struct synth_recipe recipe = synth_resting();
	uint64_t state = (uint64_t)_i;

	recipe.rate_hz = rates_hz[_i % COUNT(rates_hz)];
	struct synth_recording recording = synth_make(&recipe);

	for (size_t i = recording.sample_count / 6; i < recording.sample_count / 3; i++)
		if (splitmix_next(&state) % (uint64_t)(1 + _i * _i) == 0)
			recording.samples[i] = wild[splitmix_next(&state) % COUNT(wild)];
	const struct detection *detection = detection_run(&recording, 1000);
	struct detection_score score = detection_score(detection, &recording, 8, 28);

	ck_assert(detection->orderly);
	ck_assert_int_eq(score.invented, 0);
	ck_assert_int_le(score.missed, 1);
	synth_free(&recording);
}
END_TEST

struct plot {
	int points;
	int crossings;
	bool above;
};

static void take_point(void *context, const struct detector_point *point)
{
	struct plot *plot = context;
	bool above = point->signal > point->threshold;

	ck_assert_double_eq_tol(point->seconds, (plot->points++ + 0.5) / 25, 0.01);
	ck_assert(point->signal >= 0 && point->signal <= 1);
	plot->crossings += above && !plot->above;
	plot->above = above;
}

START_TEST(plots_a_signal_that_passes_the_threshold_at_each_beat)
{
	struct synth_recipe recipe = synth_resting();

	recipe.rate_hz = 360;
	recipe.rhythm = SYNTH_STEADY;
	struct synth_recording recording = synth_make(&recipe);
	struct plot plot = {0};
	struct detector *detector =
	    detector_new(360, &(struct detector_listener){.point = take_point, .context = &plot});

	detector_feed(detector, recording.samples, recording.sample_count);
	ck_assert_double_eq_tol(detector_finish(detector).qrs_seconds, 0.08, 0.02);
	ck_assert_int_eq(plot.points, 1500);
	ck_assert_int_eq(plot.crossings, 72);
	detector_free(detector);
	synth_free(&recording);
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, ignores_unit_sign_and_offset, 0, 12);
	tcase_add_loop_test(tests, ignores_how_samples_are_fed, 0, 8);
	tcase_add_loop_test(tests, reports_each_beat_in_time, 0, 8);
	tcase_add_loop_test(tests, reports_a_heart_that_it_follows_sooner, 0, 8);
	tcase_add_loop_test(tests, keeps_the_time_of_a_gap, 0, 6);
	tcase_add_loop_test(tests, recovers_from_wild_samples, 0, 24);
	tcase_add_test(tests, plots_a_signal_that_passes_the_threshold_at_each_beat);
}
