#include "ekg/measure/spectrum.h"
#include "tests/check_main.h"

#include <math.h>

static struct spectrum spectrum;

/* Adds intervals that sway about their mean, from one time to another. */
static void add_sine(double from, double to, double mean, double hz, double amplitude_ms)
{
	for (double seconds = from; seconds < to;) {
		const double interval = mean + amplitude_ms / 1000 * sin(6.2831853 * hz * seconds);

		spectrum_add(&spectrum, seconds, interval);
		seconds += interval;
	}
}

static void assert_powers(double low, double high)
{
	spectrum_finish(&spectrum);
	ck_assert_double_eq_tol(spectrum.power_ms2[SPECTRUM_LF], low, 15);
	ck_assert_double_eq_tol(spectrum.power_ms2[SPECTRUM_HF], high, 15);
}

static const struct {
	double mean, hz, low, high;
} sines[] = {
    {0.8, 0.025, 0, 0},   {0.8, 0.055, 450, 0}, {0.8, 0.135, 450, 0},
    {0.8, 0.165, 0, 450}, {0.8, 0.385, 0, 450}, {0.8, 0.415, 0, 0},
    {0.3, 0.1, 450, 0},   {1.5, 0.3, 0, 450}, /* at 40 bpm this shows at 0.367 Hz too */
};

START_TEST(puts_a_sine_into_its_band)
{
	spectrum_start(&spectrum);
	add_sine(0, 299, sines[_i].mean, sines[_i].hz, 30);
	assert_powers(sines[_i].low, sines[_i].high);
}
END_TEST

START_TEST(loses_no_power_to_a_gap)
{
	spectrum_start(&spectrum);
	add_sine(0, 100, 0.8, 0.25, 30);
	add_sine(200, 299, 0.8, 0.25, 30);
	assert_powers(0, 450);
}
END_TEST

/* Each segment has its own mean, and counts by its length.  The last is too short to count. */
START_TEST(averages_the_segments)
{
	spectrum_start(&spectrum);
	add_sine(0, 299.9, 0.6, 0.1, 30);
	add_sine(300, 450, 1.0, 0.25, 30);
	add_sine(900, 940, 1.0, 0.25, 100);
	assert_powers(300, 150);
	ck_assert_double_eq_tol(spectrum_ratio(&spectrum), 2, 0.1);
}
END_TEST

START_TEST(takes_more_beats_than_a_heart_has)
{
	spectrum_start(&spectrum);
	add_sine(0, 600, 0.1, 0.25, 3);
	spectrum_finish(&spectrum);
	ck_assert_double_eq_tol(spectrum.power_ms2[SPECTRUM_HF], 4.5, 0.2);
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, puts_a_sine_into_its_band, 0, COUNT(sines));
	tcase_add_test(tests, loses_no_power_to_a_gap);
	tcase_add_test(tests, averages_the_segments);
	tcase_add_test(tests, takes_more_beats_than_a_heart_has);
}
