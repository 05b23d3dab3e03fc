/* However a logger stamps its rows, each sample must land at its true time. */
#include "tests/check_main.h"
#include "tests/ekg/capture.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { rows = 10000, rate_hz = 250 };

/* Gives a row's stamp in seconds, NaN for none, or an infinity where the row is lost. */
typedef double stamper(int row);

static double exact(int row)
{
	return (double)row / rate_hz;
}

static double noise(int row)
{
	const double wild = sin(row * 12.9898 + 1) * 43758.5453;

	return wild - floor(wild);
}

static double jittering(int row)
{
	return exact(row) + 0.0035 * noise(row);
}

static double in_packets(int row)
{
	return exact(row / 20 * 20);
}

static double in_late_bunches(int row)
{
	return in_packets(row) + 0.02 * noise(row / 20) + 1e-5 * (row % 20);
}

static double first_of_packet(int row)
{
	return row % 25 == 0 ? exact(row) : NAN;
}

static double whole_seconds(int row)
{
	return floor(exact(row) + 0.3);
}

static double stalling(int row)
{
	return row % 1000 >= 900 && row % 1000 < 920 ? exact(row / 1000 * 1000 + 920) : exact(row);
}

static double with_holes(int row)
{
	return (row >= 300 && row < 800) || (row >= 5000 && row < 5040) ? INFINITY : exact(row);
}

static double losing_rows(int row)
{
	return row % 97 == 50 ? INFINITY : exact(row);
}

static double garbled(int row)
{
	return row == 0 || row == 3000 ? -100 : row == 6000 ? 9e9 : exact(row);
}

/* When a packet of 50 rows arrives: 0.2 s late on average, and never before the one before. */
static double arrival(int packet)
{
	double latest = 0;

	for (int i = packet > 20 ? packet - 20 : 0; i <= packet; i++)
		latest = fmax(latest, exact(50 * i + 50) - 0.2 * log(noise(i)));
	return latest;
}

static double in_long_packets(int row)
{
	return exact(row / 240 * 240) + 0.03 * noise(row / 240);
}

static double in_late_packets(int row)
{
	return arrival(row / 50) + 1e-5 * (row % 50);
}

/* An app may count back from each arrival, so that packets overlap. */
static double counted_back(int row)
{
	return arrival(row / 50) - exact(50 - row % 50);
}

static double calm_and_then_late(int row)
{
	return row < 2000 ? exact(row / 50 * 50 + 50) : arrival(row / 50);
}

static double after_a_backlog(int row)
{
	return fmax(exact(row) / 9, exact(row) - 2.4);
}

static double after_a_backlog_at_once(int row)
{
	return fmax(0, exact(row) - 12);
}

static double in_a_long_stall(int row)
{
	return row < 2000 ? exact(row) : fmax(exact(row), exact(7000) + exact(row - 2000) / 20);
}

static double late_at_the_end(int row)
{
	return in_late_packets(row) + 0.5 * (row >= rows - 50);
}

/* The file ends in the middle of a backlog that comes all at once. */
static double ending_in_a_stall(int row)
{
	return row < rows - 300 ? exact(row) : exact(rows) + 0.4;
}

/* Packets of a second, of which the first ten happen to be ever less late. */
static double in_packets_that_gain(int row)
{
	const int packet = row / rate_hz;

	return packet + (packet < 12 ? 0.01 * (12 - packet) : 0.03 * noise(packet));
}

static double losing_packets(int row)
{
	return row / 50 % 9 == 4 ? INFINITY : exact(row / 50 * 50) + 0.02 * noise(row / 50);
}

static double late_with_a_hole(int row)
{
	return row >= 5000 && row < 6000 ? INFINITY : in_late_packets(row);
}

/* As HHMMSS.mmm. */
static double pack(double seconds)
{
	const long ms = lround(1000 * seconds) % 86400000;
	const long digits = ms / 3600000 * 10000000 + ms / 60000 % 60 * 100000 + ms % 60000;

	return (double)digits / 1000;
}

static double packed_past_a_minute(int row)
{
	return pack(36000 + 30 + exact(row));
}

static double packed_past_an_hour(int row)
{
	return 1000 * pack(36000 - 0.5 + exact(row));
}

static double packed_past_midnight(int row)
{
	return pack(86400 - 5 + in_packets(row));
}

static const struct {
	stamper *stamp;
	int lost;
	double slack_seconds;
} cases[] = {
    {jittering, 0, 0.005},
    {in_packets, 0, 0},
    {in_late_bunches, 0, 0.06},
    {first_of_packet, 0, 0},
    {whole_seconds, 0, 0},
    {stalling, 0, 0},
    {with_holes, 540, 0},
    {losing_rows, 103, 0},
    {garbled, 0, 0},
    {in_long_packets, 0, 0.05},
    {in_late_packets, 0, 0},
    {counted_back, 0, 0},
    {calm_and_then_late, 0, 0},
    {after_a_backlog, 0, 0},
    {after_a_backlog_at_once, 0, 0},
    {in_a_long_stall, 0, 0},
    {late_at_the_end, 0, 0},
    {packed_past_a_minute, 0, 0},
    {packed_past_an_hour, 0, 0},
    {packed_past_midnight, 0, 0},
    {ending_in_a_stall, 0, 0},
    {in_packets_that_gain, 0, 0.05},
};

/* Each sample is the number of its row, up and down by turns so that it is no index. */
static const struct capture *read_stamped(const char *header, stamper *stamp)
{
	char *bytes;
	size_t length;
	FILE *const text = open_memstream(&bytes, &length);

	fputs(header, text);
	for (int row = 0; row < rows; row++) {
		if (isfinite(stamp(row)))
			fprintf(text, "%.6f", stamp(row));
		if (!isinf(stamp(row)))
			fprintf(text, ",%d\n", row % 2 ? row : -row);
	}
	fclose(text);

	const struct capture *const capture =
	    capture_read("-", (struct span){bytes, length}, (struct recording_request){0});

	free(bytes);
	return capture;
}

/* Checks that the samples lie at their times, and returns the number of gaps. */
static int check_places(const struct capture *capture, stamper *truth, double hz,
                        double slack_seconds)
{
	int gaps = 0;

	ck_assert_msg(capture->read, "%s", capture->error.message);
	for (size_t i = 0; i < capture->count; i++) {
		if (isnan(capture->samples[i]))
			gaps++;
		else if (fabs(truth((int)fabs(capture->samples[i])) - (double)i / hz) >
		         slack_seconds + 1e-9)
			ck_abort_msg("row %g is at %zu", fabs(capture->samples[i]), i);
	}
	return gaps;
}

START_TEST(places_each_sample)
{
	const struct capture *const capture = read_stamped("time,ecg\n", cases[_i].stamp);

	ck_assert_double_eq_tol(capture->recording.rate_hz, rate_hz, 0.002 * rate_hz);
	ck_assert_int_eq(
	    check_places(capture, exact, capture->recording.rate_hz, cases[_i].slack_seconds),
	    cases[_i].lost);
	ck_assert_double_eq_tol((double)capture->count / capture->recording.rate_hz, exact(rows),
	                        cases[_i].slack_seconds + 1e-9);
	ck_assert_str_eq(capture->warnings, "");
}
END_TEST

/* The stamps tell where a lost packet lay only to within their lateness. */
START_TEST(leaves_a_gap_for_lost_packets)
{
	const struct capture *const capture =
	    read_stamped("time,ecg\n", _i == 0 ? losing_packets : late_with_a_hole);
	const int gaps =
	    check_places(capture, exact, capture->recording.rate_hz, _i == 0 ? 0.03 : 0.8);

	/* Runs of eight packets give the rate less well than long ones. */
	ck_assert_double_eq_tol(capture->recording.rate_hz, rate_hz,
	                        (_i == 0 ? 0.004 : 0.002) * rate_hz);
	ck_assert_double_eq_tol(gaps, _i == 0 ? 22 * 50 : 1000, _i == 0 ? 40 : 25);
}
END_TEST

static double after_a_slow_backlog(int row)
{
	return fmax(exact(row) / 4, exact(row) - 15);
}

static double halving_in_whole_seconds(int row)
{
	return floor(exact(row) + exact(row < 8500 ? 0 : row - 8500));
}

static double halving_sooner(int row)
{
	return floor(exact(row) + exact(row < 5000 ? 0 : row - 5000));
}

static double hastening_in_half_seconds(int row)
{
	return floor(2 * (exact(row) - 0.2 * exact(row < 5000 ? 0 : row - 5000))) / 2;
}

static double after_a_very_slow_backlog(int row)
{
	return fmax(exact(row) / 1.2, exact(row) - 3);
}

/* Twenty packets of a second, which are late by as much. */
static double in_few_bursts(int row)
{
	double latest = 0;

	for (int packet = 0; packet <= row / rate_hz; packet++)
		latest = fmax(latest, packet - log(noise(packet + 20)));
	return row < 20 * rate_hz ? latest + 1e-6 * row : INFINITY;
}

/* Packets come at twice their pace, but for the last quarter. */
static double after_a_long_backlog(int row)
{
	return fmax(in_packets(row) / 2, in_packets(row) - 15) + 0.003 * noise(row / 20);
}

/* Five packets, of which the last four make up for a late first one. */
static double in_five_packets(int row)
{
	return row < 5 * rate_hz ? 0.75 * floor(exact(row)) : INFINITY;
}

static double in_minutes(int row)
{
	return 60 * floor((exact(row) + 50) / 60);
}

static const struct {
	stamper *stamp;
	const char *cause;
} uneven[] = {
    {after_a_slow_backlog, "the sample rate is no longer"},
    {after_a_very_slow_backlog, "the sample rate is no longer"},
    {halving_in_whole_seconds, "the sample rate is no longer"},
    {halving_sooner, "too uneven"},
    {hastening_in_half_seconds, "the sample rate is no longer"},
    {in_few_bursts, "too uneven"},
    {after_a_long_backlog, "the sample rate is no longer"},
    {in_five_packets, "too uneven"},
    {in_minutes, "-r"},
};

START_TEST(refuses_what_has_no_even_rate)
{
	const struct capture *const capture = read_stamped("time,ecg\n", uneven[_i].stamp);

	ck_assert_msg(!capture->read, "read at %g Hz", capture->recording.rate_hz);
	ck_assert_msg(strstr(capture->error.message, uneven[_i].cause), "%s",
	              capture->error.message);
}
END_TEST

static double slowing(int row)
{
	return exact(row) + 0.2 * exact(row < 2000 ? 0 : row - 2000);
}

static double slowing_in_milliseconds(int row)
{
	return 1000 * slowing(row);
}

static double hastening(int row)
{
	return exact(row) - 0.01 * exact(row < 2000 ? 0 : row - 2000);
}

START_TEST(follows_a_changing_rate)
{
	stamper *const stamp = _i == 0 ? slowing : hastening;
	/* A board's own count of time is believed further than a computer's clock. */
	const struct capture *const capture =
	    read_stamped("time,ecg\n", _i == 0 ? slowing_in_milliseconds : stamp);

	ck_assert_int_eq(check_places(capture, stamp, rate_hz, 0.006), 0);
	ck_assert_int_eq(strstr(capture->warnings, "unevenly spaced") != NULL, stamp == slowing);
}
END_TEST

static double index_with_hole(int row)
{
	return row >= 5000 && row < 5040 ? INFINITY : (double)(row % 4096);
}

START_TEST(an_index_shows_lost_rows_and_may_wrap)
{
	const struct capture *const capture = read_stamped("fs=250\nn,ecg\n", index_with_hole);

	ck_assert_int_eq(check_places(capture, exact, rate_hz, 0), 40);
	ck_assert_str_eq(capture->warnings, "");
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, places_each_sample, 0, COUNT(cases));
	tcase_add_loop_test(tests, follows_a_changing_rate, 0, 2);
	tcase_add_loop_test(tests, leaves_a_gap_for_lost_packets, 0, 2);
	tcase_add_loop_test(tests, refuses_what_has_no_even_rate, 0, COUNT(uneven));
	tcase_add_test(tests, an_index_shows_lost_rows_and_may_wrap);
}
