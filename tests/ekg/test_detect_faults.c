/* Where there is no pulse, none is invented, and the reason is given. */
#include "detection.h"
#include "tests/check_main.h"

#include <math.h>

static struct synth_recipe silence(double rate_hz, double seconds)
{
	return (struct synth_recipe){.rate_hz = rate_hz, .seconds = seconds};
}

/* DETECTOR_READABLE stands for any fault. */
static void expect_none(struct synth_recording recording, enum detector_fault fault)
{
	const struct detection *detection = detection_run(&recording, 1000);

	ck_assert(detection->orderly);
	ck_assert_msg(detection->beat_count == 0, "%zu beats from %.2f s on, of %.0f s at %g Hz",
	              detection->beat_count, detection->beats[0].seconds, detection->fed_seconds,
	              recording.rate_hz);
	ck_assert_int_ne(detection->summary.fault, DETECTOR_READABLE);
	if (fault != DETECTOR_READABLE)
		ck_assert_int_eq(detection->summary.fault, fault);
	ck_assert_double_nan(detection->summary.qrs_seconds);
	ck_assert(!detection->summary.rate_suspect);
	synth_free(&recording);
}

/* Noise can look like anything, so one of these 308 recordings may have a pulse. */
START_TEST(finds_no_pulse_in_noise)
{
	static const double lengths[] = {3, 5, 5, 10, 10, 30, 60},
	                    rates_hz[] = {100, 100, 250, 100, 64};
	const int seeds = COUNT(lengths) * COUNT(rates_hz);
	int pulses = 0;

	for (int i = 0; i < SYNTH_NOISES * seeds; i++) {
		struct synth_recipe recipe =
		    silence(rates_hz[i % COUNT(rates_hz)], lengths[i % COUNT(lengths)]);

		recipe.noise = (enum synth_noise)(i / seeds);
		recipe.noise_uv = 200;
		recipe.seed = (uint64_t)(i % seeds);
		/* At a low rate a real beat is a single sample too. */
		if (recipe.noise == SYNTH_SPIKES && recipe.rate_hz < 100)
			continue;
		struct synth_recording recording = synth_make(&recipe);

		if (detection_run(&recording, 1000)->beat_count > 0) {
			pulses++;
			synth_free(&recording);
		} else {
			expect_none(recording, recipe.noise == SYNTH_FLICKER ? DETECTOR_READABLE
			                                                     : DETECTOR_NOISE);
		}
	}
	ck_assert_int_le(pulses, 1);
}
END_TEST

START_TEST(finds_no_pulse_in_half_an_hour_of_noise)
{
	struct synth_recipe recipe = silence(100, 1800);

	recipe.noise = (enum synth_noise)_i;
	recipe.noise_uv = 200;
	expect_none(synth_make(&recipe), DETECTOR_NOISE);
}
END_TEST

START_TEST(finds_no_pulse_in_noise_between_gaps)
{
	struct synth_recipe recipe = silence(100, 60);

	recipe.noise_uv = 200;
	recipe.seed = (uint64_t)_i;
	struct synth_recording recording = synth_make(&recipe);

	for (size_t i = 0; i < recording.sample_count; i++)
		if (i % (size_t)(90 + 7 * _i) < 60)
			recording.samples[i] = NAN;
	expect_none(recording, DETECTOR_READABLE);
}
END_TEST

START_TEST(finds_no_pulse_in_a_few_bursts_of_noise)
{
	struct synth_recipe recipe = silence(100, 10);

	recipe.noise_uv = 200;
	recipe.seed = (uint64_t)_i;
	struct synth_recording recording = synth_make(&recipe);

	for (size_t i = 0; i < recording.sample_count; i++)
		if (i % 150 > 30 || i / 150 % 3 == 0)
			recording.samples[i] /= 100;
	expect_none(recording, DETECTOR_NOISE);
}
END_TEST

START_TEST(finds_no_pulse_in_bursts_at_a_heart_s_pace)
{
	struct synth_recipe recipe = silence(100, 30);

	recipe.noise_uv = 400;
	recipe.seed = (uint64_t)_i;
	struct synth_recording recording = synth_make(&recipe);

	for (size_t i = 0; i < recording.sample_count; i++)
		if (i % (60 + 5 * (size_t)_i) >= 9 + (size_t)_i)
			recording.samples[i] /= 100;
	ck_assert_uint_eq(detection_run(&recording, 1000)->beat_count, 0);
	synth_free(&recording);
}
END_TEST

/* Within some three seconds of the heart, noise may get a beat where the rhythm would have one. */
START_TEST(finds_no_beat_deep_in_noise)
{
	struct synth_recipe recipe = synth_resting(), noisy = silence(100, 60);

	recipe.seed = noisy.seed = (uint64_t)_i;
	noisy.noise = _i % 2 == 0 ? SYNTH_BAND : SYNTH_WHITE;
	noisy.noise_uv = 200 + 50 * _i;
	struct synth_recording recording = synth_make(&recipe), noise = synth_make(&noisy);

	for (size_t i = 2000; i < 4000; i++)
		recording.samples[i] = noise.samples[i];
	const struct detection *detection = detection_run(&recording, 1000);

	ck_assert_uint_gt(detection->beat_count, 44);
	ck_assert_int_le(detection_score(detection, &recording, 60, 60).invented, 2);
	for (size_t i = 0; i < detection->beat_count; i++)
		ck_assert_double_gt(fabs(detection->beats[i].seconds - 30), 6.5);
	synth_free(&recording);
	synth_free(&noise);
}
END_TEST

/* Otherwise the slowest rate would be that of the lost beats. */
START_TEST(lets_no_interval_span_a_short_burst)
{
	struct synth_recipe recipe = synth_resting(), noisy = silence(100, 60);

	recipe.seed = noisy.seed = (uint64_t)_i;
	noisy.noise_uv = 500 << _i % 6;
	struct synth_recording recording = synth_make(&recipe), noise = synth_make(&noisy);

	for (size_t i = 2000; i < 2220; i++)
		recording.samples[i] = noise.samples[i];
	const struct detection *detection = detection_run(&recording, 1000);

	for (const struct detector_beat *beat = detection->beats + 1; beat < detection->beats + 60;
	     beat++)
		ck_assert(beat->after_break || beat->seconds - beat[-1].seconds < 2);
	synth_free(&recording);
	synth_free(&noise);
}
END_TEST

START_TEST(names_hum)
{
	static const double rates_hz[] = {100, 128, 250, 1000},
	                    mains_hz[] = {50, 49.5, 50.1, 60, 59.9};
	struct synth_recipe recipe = silence(rates_hz[_i % 4], 20);

	recipe.hum_uv = 1000;
	recipe.hum_hz = mains_hz[_i % 5];
	recipe.noise_uv = _i < 20 ? 0 : 5;
	recipe.seed = (uint64_t)_i;
	expect_none(synth_make(&recipe), DETECTOR_HUM);
}
END_TEST

/* Sampled near twice its frequency, clipped hum has sharp corners at the pace of a heart. */
START_TEST(finds_no_pulse_in_clipped_hum)
{
	struct synth_recipe recipe = silence(100, 30);

	recipe.hum_uv = 2000;
	recipe.hum_hz = 50.1 + 0.1 * _i;
	struct synth_recording recording = synth_make(&recipe);

	for (size_t i = 0; i < recording.sample_count; i++)
		recording.samples[i] = fmax(-512, fmin(round(recording.samples[i]), 511));
	expect_none(recording, DETECTOR_HUM);
}
END_TEST

enum { WAVES = 5 };
static const double wave_hz[] = {0.3, 1, 1.2, 2, 3, 4.5, 5, 10, 17, 33};

START_TEST(finds_no_pulse_in_a_generator_s_waves)
{
	const double hertz = wave_hz[_i / WAVES];
	struct synth_recipe recipe = silence(100, 30);
	struct synth_recording recording = synth_make(&recipe);

	for (size_t i = 0; i < recording.sample_count; i++) {
		double cycles = hertz * (double)i / 100, sine = 1000 * sin(2 * M_PI * cycles);
		const double waves[WAVES] = {sine, round(sine / 5),
		                             hertz > 3 ? round(sine / 200) : copysign(500, sine),
		                             1000 * fabs(remainder(cycles, 1)), (double)i * cycles};

		recording.samples[i] = waves[_i % WAVES];
	}
	expect_none(recording, DETECTOR_READABLE);
}
END_TEST

START_TEST(finds_no_pulse_in_a_sawtooth)
{
	struct synth_recipe recipe = silence(100, 30);
	struct synth_recording recording = synth_make(&recipe);

	for (size_t i = 0; i < recording.sample_count; i++)
		recording.samples[i] = fmod(0.6 * _i * (double)i, 100);
	ck_assert_uint_eq(detection_run(&recording, 1000)->beat_count, 0);
	synth_free(&recording);
}
END_TEST

START_TEST(names_a_flat_line_and_missing_samples)
{
	static const double values[] = {0, 512, -1e300, NAN, INFINITY};
	struct synth_recipe recipe = silence(_i % 2 == 0 ? 100 : 360, 20);
	struct synth_recording recording = synth_make(&recipe);

	for (size_t i = 0; i < recording.sample_count; i++)
		recording.samples[i] = values[_i / 2];
	expect_none(recording, isfinite(values[_i / 2]) ? DETECTOR_FLAT : DETECTOR_MISSING);
}
END_TEST

START_TEST(names_too_short_a_recording)
{
	static const double lengths[] = {0, 0.01, 1, 2.9};
	struct synth_recipe recipe = synth_resting();

	recipe.seconds = lengths[_i];
	expect_none(synth_make(&recipe), DETECTOR_TOO_SHORT);
}
END_TEST

static const struct outage {
	enum detector_fault fault;
	double from_seconds, to_seconds, noise_uv;
} outages[] = {
    {DETECTOR_MISSING, 20, 30, 0}, {DETECTOR_MISSING, 20.2, 20.5, 0},
    {DETECTOR_MISSING, 0, 7, 0},   {DETECTOR_MISSING, 50, 60, 0},
    {DETECTOR_FLAT, 0, 10, 0},     {DETECTOR_FLAT, 20, 40, 0},
    {DETECTOR_FLAT, 20, 23, 0},    {DETECTOR_FLAT, 50, 60, 0},
    {DETECTOR_NOISE, 0, 15, 500},  {DETECTOR_NOISE, 20, 40, 150},
    {DETECTOR_NOISE, 20, 40, 300}, {DETECTOR_NOISE, 20, 40, 3000},
    {DETECTOR_NOISE, 45, 60, 500},
};

START_TEST(leaves_out_only_what_is_unreadable)
{
	const struct outage *outage = &outages[_i];
	const double from = outage->from_seconds, to = outage->to_seconds;
	const bool exact = outage->fault == DETECTOR_MISSING;
	const double slack = exact ? 0.015 : outage->fault == DETECTOR_FLAT ? 1.5 : 3;
	struct synth_recipe recipe = synth_resting(), noisy = silence(100, 60);

	noisy.noise_uv = outage->noise_uv;
	struct synth_recording recording = synth_make(&recipe), noise = synth_make(&noisy);

	for (size_t i = (size_t)lround(100 * from); i < (size_t)lround(100 * to); i++)
		recording.samples[i] = exact ? NAN : noise.samples[i];
	const struct detection *detection = detection_run(&recording, 1000);
	struct detection_score score = detection_score(detection, &recording, from - 0.1, to + 0.1);

	ck_assert(detection->orderly);
	ck_assert_int_eq(score.invented + score.missed, 0);
	ck_assert_uint_ge(detection->stretch_count, 1);

	/* A false beat at the edge of noise may cut a second, short stretch off. */
	const struct detector_stretch *const last =
	    detection->stretches + detection->stretch_count - 1;

	ck_assert_uint_le(detection->stretch_count, outage->fault == DETECTOR_NOISE ? 2 : 1);
	ck_assert_int_eq(last->fault, outage->fault);
	ck_assert_double_eq_tol(detection->stretches[0].from_seconds, from, slack);
	ck_assert_double_eq_tol(last->to_seconds, to, slack);
	for (size_t i = 1; i < detection->beat_count && detection->stretch_count == 1; i++)
		ck_assert_int_eq(detection->beats[i].after_break,
		                 detection->beats[i - 1].seconds < (from + to) / 2 &&
		                     detection->beats[i].seconds > (from + to) / 2);
	synth_free(&recording);
	synth_free(&noise);
}
END_TEST

START_TEST(bridges_single_missing_samples)
{
	struct synth_recipe recipe = synth_resting();
	struct synth_recording recording = synth_make(&recipe);

	for (size_t i = 17; i < recording.sample_count; i += 37)
		recording.samples[i] = NAN;
	const struct detection *detection = detection_run(&recording, 1000);
	struct detection_score score = detection_score(detection, &recording, 59.9, 60);

	ck_assert_int_eq(score.invented + score.missed, 0);
	ck_assert_uint_eq(detection->stretch_count, 0);
	synth_free(&recording);
}
END_TEST

START_TEST(suspects_too_low_a_rate)
{
	static const double rates_hz[] = {250, 360, 500, 1000, 2000};
	struct synth_recipe recipe = synth_resting();

	recipe.rate_hz = rates_hz[_i / 3];
	recipe.bpm = 55 + 17 * (_i % 3);
	recipe.seconds = 20;
	struct synth_recording recording = synth_make(&recipe);

	recording.rate_hz = 100;
	ck_assert(detection_run(&recording, 1000)->summary.rate_suspect);
	synth_free(&recording);
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_test(tests, finds_no_pulse_in_noise);
	tcase_add_loop_test(tests, finds_no_pulse_in_half_an_hour_of_noise, SYNTH_WHITE,
	                    SYNTH_BURSTS + 1);
	tcase_add_loop_test(tests, finds_no_pulse_in_noise_between_gaps, 0, 10);
	tcase_add_loop_test(tests, finds_no_pulse_in_a_few_bursts_of_noise, 0, 10);
	tcase_add_loop_test(tests, finds_no_pulse_in_bursts_at_a_heart_s_pace, 0, 10);
	tcase_add_loop_test(tests, finds_no_beat_deep_in_noise, 0, 20);
	tcase_add_loop_test(tests, lets_no_interval_span_a_short_burst, 0, 18);
	tcase_add_loop_test(tests, names_hum, 0, 40);
	tcase_add_loop_test(tests, finds_no_pulse_in_clipped_hum, 0, 5);
	tcase_add_loop_test(tests, finds_no_pulse_in_a_generator_s_waves, 0,
	                    WAVES * COUNT(wave_hz));
	tcase_add_loop_test(tests, finds_no_pulse_in_a_sawtooth, 1, 7);
	tcase_add_loop_test(tests, names_a_flat_line_and_missing_samples, 0, 10);
	tcase_add_loop_test(tests, names_too_short_a_recording, 0, 4);
	tcase_add_loop_test(tests, leaves_out_only_what_is_unreadable, 0, COUNT(outages));
	tcase_add_test(tests, bridges_single_missing_samples);
	tcase_add_loop_test(tests, suspects_too_low_a_rate, 0, 15);
}
