#include "random/splitmix.h"
#include "term/ability.h"
#include "term/clock.h"
#include "term/keys.h"
#include "term/screen.h"
#include "tests/check_main.h"
#include "tests/emulator.h"

#include <stdlib.h>
#include <string.h>

START_TEST(clock_keeps_absolute_deadlines)
{
	struct term_clock clock = term_clock_start(60, 1000);

	ck_assert_uint_eq(term_clock_advance(&clock, 1000.01), 0);
	for (int frame = 0; frame < 599; frame++)
		ck_assert_uint_eq(term_clock_advance(&clock, term_clock_deadline(&clock) + 0.01),
		                  1);
	ck_assert_double_eq_tol(term_clock_deadline(&clock), 1010, 1e-9);
	ck_assert_uint_eq(term_clock_advance(&clock, 1010.51), 31);
}

START_TEST(a_window_of_no_known_size_is_24_by_80)
{
	ck_assert_uint_eq(term_window_size(-1).rows, 24);
	ck_assert_uint_eq(term_window_size(-1).columns, 80);
}

/* What follows an escape byte at once, the key that it makes, and the bytes of later keys. */
static const struct {
	const char *bytes;
	int key;
	const char *rest;
} sequences[] = {
    {"[Aq", TERM_UP, "q"},
    {"OB", TERM_DOWN, ""},
    {"[1;2Cq", TERM_RIGHT, "q"},
    {"[D", TERM_LEFT, ""},
    {"", TERM_ESCAPE, ""},
    {"qq", TERM_ESCAPE, "qq"},
    {"\033[A", TERM_ESCAPE, "\033[A"},
    {"[5~q", TERM_NO_KEY, "q"},
    {"[2$q", TERM_NO_KEY, "q"},
    {"[[Aq", TERM_NO_KEY, "q"},
    {"[", TERM_NO_KEY, ""},
    {"O\n", TERM_NO_KEY, "\n"},
    {"[1 ", TERM_NO_KEY, " "},
    {"[\033[A", TERM_NO_KEY, "\033[A"},
};

static const char *typed;

static int next_typed(void)
{
	return *typed == '\0' ? TERM_NO_KEY : *typed++;
}

START_TEST(decodes_keys)
{
	int unused;

	typed = sequences[_i].bytes;
	ck_assert_int_eq(term_decode_escape(next_typed, &unused), sequences[_i].key);
	if (unused != TERM_NO_KEY)
		ck_assert_int_eq(unused, *--typed);
	ck_assert_str_eq(typed, sequences[_i].rest);
}

static struct term_screen new_screen(size_t rows, size_t columns, bool coloured)
{
	struct term_screen screen = {.coloured = coloured};
	struct error error;

	ck_assert(term_screen_reset(&screen, (struct term_size){rows, columns}, &error));
	return screen;
}

static char *printed(const struct term_screen *screen)
{
	char *text;
	size_t length;
	FILE *const stream = open_memstream(&text, &length);

	term_screen_print(screen, stream);
	fclose(stream);
	return text;
}

START_TEST(screen_writes_only_changes)
{
	struct term_screen screen = new_screen(3, 10, true);

	term_screen_draw(&screen, 1, 0, TERM_PLAIN, span_of("abcdef"));
	term_screen_changes(&screen);
	ck_assert_uint_eq(term_screen_changes(&screen).length, 0);
	term_screen_draw(&screen, 1, 0, TERM_PLAIN, span_of("aX"));
	term_screen_draw(&screen, 1, 5, TERM_RED, span_of("f "));
	ck_assert_str_eq(term_screen_changes(&screen).text,
	                 "\033[?2026h\033[2;2HX\033[3C\033[31mf\033[0m\033[?2026l");
	term_screen_free(&screen);
}

static const struct {
	size_t column;
	const char *text;
	const char *line;
} overdrawn[] = {
    {0, "", "a日本\n"},
    {2, "x", "a x本\n"},
    {2, "語", "a 語\n"},
    {5, "語", "a日本\n"},
    {5, "e\u0301z", "a日本e\u0301\n"},
    {0, "\u0301 \u0301", " \u0301日本\n"},
    {0, "\033[m\xff", "\ufffd[m\ufffd\n"},
    {SIZE_MAX, "xy", "a日本\n"},
};

START_TEST(screen_keeps_columns)
{
	struct term_screen screen = new_screen(2, 6, false);

	ck_assert_uint_eq(term_screen_draw(&screen, 0, 0, TERM_RED, span_of("a日本")), 5);
	term_screen_draw(&screen, 0, overdrawn[_i].column, TERM_RED, span_of(overdrawn[_i].text));
	term_screen_draw(&screen, 2, 0, TERM_RED, span_of("below"));

	char *const text = printed(&screen);

	ck_assert_str_eq(text, overdrawn[_i].line);
	free(text);
	term_screen_free(&screen);
}

START_TEST(a_cell_holds_29_bytes)
{
	struct term_screen screen = new_screen(1, 2, false);
	char marked[48] = "e";

	for (int i = 0; i < 20; i++)
		strlcat(marked, "\u0301", sizeof marked);
	term_screen_draw(&screen, 0, 0, TERM_PLAIN, span_of(marked));

	char *const text = printed(&screen);

	strlcpy(marked + 29, "\n", 2);
	ck_assert_str_eq(text, marked);
	free(text);
	term_screen_free(&screen);
}

START_TEST(changes_bring_a_terminal_to_what_is_drawn)
{
	const char *const pieces[] = {" ", "a", "█", "日", "本語", "e\u0301", "  x"};
	struct term_screen screen = new_screen(4, 9, false);
	struct emulator *const terminal = emulator_new(4, 9);
	uint64_t seed = 1;

	for (int frame = 0; frame < 2000; frame++) {
		const size_t row = (size_t)(splitmix_next(&seed) % 4);
		const size_t column = (size_t)(splitmix_next(&seed) % 10);

		if (frame % 100 == 0)
			term_screen_clear(&screen);
		term_screen_draw(&screen, row, column, TERM_PLAIN,
		                 span_of(pieces[splitmix_next(&seed) % COUNT(pieces)]));
		if (splitmix_next(&seed) % 2 == 0)
			continue;

		const struct span changes = term_screen_changes(&screen);

		emulator_feed(terminal, changes.text, changes.length);

		char *const text = printed(&screen);

		if (text[0] != '\0')
			text[strlen(text) - 1] = '\0';
		ck_assert_str_eq(emulator_text(terminal), text);
		free(text);
	}
	ck_assert_int_eq(terminal->overflows, 0);
	free(terminal);
	term_screen_free(&screen);
}

void add_tests(TCase *tests)
{
	tcase_add_test(tests, clock_keeps_absolute_deadlines);
	tcase_add_test(tests, a_window_of_no_known_size_is_24_by_80);
	tcase_add_loop_test(tests, decodes_keys, 0, COUNT(sequences));
	tcase_add_test(tests, screen_writes_only_changes);
	tcase_add_loop_test(tests, screen_keeps_columns, 0, COUNT(overdrawn));
	tcase_add_test(tests, a_cell_holds_29_bytes);
	tcase_add_test(tests, changes_bring_a_terminal_to_what_is_drawn);
}
