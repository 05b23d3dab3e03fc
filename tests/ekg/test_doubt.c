/* The beats are given, so these hold whatever a detector makes of such numbers. */
#include "ekg/doubt.h"
#include "tests/check_main.h"

#include <math.h>

enum { beat_count = 20 };

static const struct {
	int level;    /* 800 could be an interval in ms, and 50 in no unit */
	int period;   /* in samples */
	double flank; /* the sample after the peak, which is 300 high */
	double wave;  /* the height of a T wave */
	double zigzag;
	enum doubt_list verdict;
} cases[] = {
    {800, 80, 250, 80, 0, DOUBT_NO_LIST},
    {800, 250, 250, 80, 0, DOUBT_NO_LIST}, /* a slow heart */
    {800, 80, 150, 80, 0, DOUBT_NO_LIST},  /* a narrow QRS complex */
    {800, 80, 0, 80, 0, DOUBT_LIST},
    {800, 80, 250, 0, 0, DOUBT_MAYBE_LIST},
    {800, 250, 250, 0, 0, DOUBT_LIST},
    {800, 80, 150, 0, 0, DOUBT_LIST}, /* two early beats in a row */
    {800, 80, 250, 0, 80, DOUBT_LIST},
    {800, 80, 250, 80, 80, DOUBT_NO_LIST}, /* hum */
    {50, 80, 0, 0, 0, DOUBT_NO_LIST},
};

START_TEST(tells_a_list_from_a_heart)
{
	static struct doubt doubt;
	const int period = cases[_i].period;

	doubt = (struct doubt){0};
	for (int i = 0; i < beat_count * period; i++) {
		const int phase = i % period - 24;
		const double spike = phase == 0 ? 300 : phase == 1 ? cases[_i].flank : 0;
		const double sample = cases[_i].level + spike + cases[_i].zigzag * (i % 2) +
		                      cases[_i].wave * exp(-pow((phase - 28) / 6.0, 2));

		doubt_add_samples(&doubt, &sample, 1);
		if (i % period == period - 1)
			doubt_add_beat(&doubt, (double)(i - phase) / doubt_rate_hz);
	}
	ck_assert_int_eq(doubt_list(&doubt), cases[_i].verdict);
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, tells_a_list_from_a_heart, 0, COUNT(cases));
}
