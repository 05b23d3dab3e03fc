/* life on a pseudo-terminal. */
#include "tests/check_main.h"
#include "tests/pty.h"
#include "tests/pty_ways.h"

#include <sys/wait.h>

static void quit(struct pty *pty)
{
	pty_type(pty, "q");
	ck_assert_int_eq(pty_await_status(pty), 0);
	pty_close(pty);
}

START_TEST(gives_the_terminal_back)
{
	pty_check_gives_back("life -s 7", "seed 7", _i);
}
END_TEST

START_TEST(leaves_the_last_frame)
{
	struct pty pty = pty_start("life -s 7 -n 3 -d 100 1", 24, 80);

	ck_assert_int_eq(pty_await_status(&pty), 0);
	pty_await_text(&pty, "Generation 1: 4 alive  B3/S23  seed 7\nXOX\nOOO\nXOX");
	pty_close(&pty);
}
END_TEST

static const char *const endings[][2] = {
    {"life -n 3 -d 100", "died out"},
    {"life -n 2 -d 100", "still, period 1"},
    {"life -i - < <(printf '...\\nOOO\\n...')", "B3/S23  period 2"},
    {"life -i - < <(echo 'bo$2bo$3o!')", "period 4, moves 1,1"},
};

START_TEST(says_how_it_ends)
{
	struct pty pty = pty_start(endings[_i][0], 24, 80);

	pty_await_text(&pty, endings[_i][1]);
	quit(&pty);
}
END_TEST

START_TEST(obeys_keys)
{
	struct pty pty = pty_start("life -i - < <(printf 'XXO\\nXXO\\nOOO')", 24, 80);

	pty_await_text(&pty, "(10/s)");
	pty_type(&pty, "+++-");
	pty_await_text(&pty, "(40/s)");
	pty_type(&pty, " z");
	pty_await_text(&pty, "██·\n···");
	pty_await_text(&pty, "paused");
	pty_type(&pty, " ");
	pty_await_text(&pty, "space pause ");
	quit(&pty);
}
END_TEST

/* Stepping pauses, so only the keys can bring it to its end. */
START_TEST(steps_by_key)
{
	struct pty pty = pty_start("life -s 7 500", 24, 80);

	pty_await_text(&pty, "seed 7");
	for (int i = 0; i < 500; i++)
		pty_type(&pty, "n");
	ck_assert_int_eq(pty_await_status(&pty), 0);
	pty_await_text(&pty, "Generation 500:");
	pty_close(&pty);
}
END_TEST

START_TEST(pans_to_the_corners)
{
	struct pty pty = pty_start(
	    "life -i - < <(echo 'x=100,y=40,rule=B3/S23:P100,40'; echo '2o$2o37$98b2o$98b2o')", 24,
	    80);

	pty_await_text(&pty, "scale 1:2");
	pty_type(&pty, "i");
	pty_type(&pty, "\033[C\033[C\033[C\033[B\033[B\033[B\033[B");
	pty_await_text(&pty, "OOXX\nspace");
	pty_type(&pty, "\033[D\033[D\033[D\033[A\033[A\033[A\033[A\033[A");
	pty_await_text(&pty, "XXOO");
	quit(&pty);
}
END_TEST

START_TEST(starts_paused_and_changes_its_stride)
{
	struct pty pty = pty_start("life -p -i - < <(echo 'bo$2bo$3o!')", 24, 80);

	pty_await_text(&pty, "paused");
	pty_type(&pty, "]]]]]]]]]]][n");
	pty_await_text(&pty, "Generation 1024: 5 alive");
	pty_type(&pty, "f");
	pty_await_text(&pty, "OXXXO");
	quit(&pty);
}
END_TEST

/* Two blocks that are 1,000 cells apart need 16 cells to a glyph. */
START_TEST(zooms_and_fits)
{
	struct pty pty = pty_start("life -p -i - < <(echo '2o998b2o$2o998b2o!')", 24, 80);

	pty_await_text(&pty, "scale 1:16");
	pty_type(&pty, "ooooo");
	pty_await_text(&pty, "scale 1:512");
	pty_await_text(&pty, "OXXO");
	pty_type(&pty, "i");
	pty_await_text(&pty, "OXOOXO");
	pty_type(&pty, "f");
	pty_await_text(&pty, "scale 1:16");
	quit(&pty);
}
END_TEST

/* The status takes three lines here, and both blocks must still show. */
START_TEST(opens_a_file_whole_at_its_generation)
{
	struct pty pty = pty_start(
	    "life -p - < <(echo '#CXRLE Pos=0,1 Gen=77'; echo 'x=0,y=0'; echo '2o$2o37$2o$2o!')",
	    25, 24);

	pty_await_text(&pty, "Generation 77: 8 alive");
	pty_await_text(&pty, "scale 1:2\nOOOOOOOOOOOOXOOOOOOOOOOO\n");
	pty_await_text(&pty, "OOOOOOOOOOOOXOOOOOOOOOOO\nOOOOOOOOOOOOOOOOOOOOOOOO\npaused");
	quit(&pty);
}
END_TEST

/* Neither could finish a frame of 2^40 steps. */
static const char *const endless[] = {"life -p -j 1 -s 1 -n 300 -R B34/S34",
                                      "life -p -j 1 -s 1 -n 300 -R B34/S34 -u"};

START_TEST(obeys_keys_within_a_frame)
{
	struct pty pty = pty_start(endless[_i], 24, 80);

	pty_await_text(&pty, "paused");
	for (int i = 0; i < 40; i++)
		pty_type(&pty, "]");
	pty_await_text(&pty, "1099511627776 steps a frame");
	pty_type(&pty, "n+");
	pty_await_text(&pty, "(20/s)");
	pty_type(&pty, "+");
	pty_await_text(&pty, "(40/s)");
	quit(&pty);
}
END_TEST

/* Other keys come while it is stepped, and must not shorten it. */
START_TEST(finishes_a_frame_that_keys_have_cut)
{
	struct pty pty = pty_start("life -p -j 1 -s 1 -n 300 -R B34/S34", 24, 80);

	pty_await_text(&pty, "paused");
	pty_type(&pty, "]]]]]]]]]]]]]]]n+-+-n+");
	pty_await_text(&pty, "Generation 65536:");
	quit(&pty);
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, gives_the_terminal_back, 0, pty_way_count);
	tcase_add_test(tests, leaves_the_last_frame);
	tcase_add_loop_test(tests, says_how_it_ends, 0, COUNT(endings));
	tcase_add_test(tests, obeys_keys);
	tcase_add_test(tests, steps_by_key);
	tcase_add_test(tests, pans_to_the_corners);
	tcase_add_test(tests, starts_paused_and_changes_its_stride);
	tcase_add_test(tests, zooms_and_fits);
	tcase_add_test(tests, opens_a_file_whole_at_its_generation);
	tcase_add_loop_test(tests, obeys_keys_within_a_frame, 0, COUNT(endless));
	tcase_add_test(tests, finishes_a_frame_that_keys_have_cut);
}
