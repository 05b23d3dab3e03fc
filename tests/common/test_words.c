#include "tests/check_main.h"
#include "text/words.h"

static const struct {
	const char *text;
	const char *patterns;
	bool have, are;
} cases[] = {
    {"Phone", "fax|phone", true, true},
    {" (E-mail) ", "email", false, true},
    {"E-mail", "e mail", true, true},
    {"Home phone", "phone", true, false},
    {"HomePhone2", "phone", true, false},
    {"HomePhone", "homephone", true, true},
    {"Headphone", "phone", false, false},
    {"Phones", "phone", false, false},
    {"Headphones", "*phone*", true, true},
    {"first_names", "first name*", true, true},
    {"firstname", "first name*", true, true},
    {"First name of pupil", "first name*", true, false},
    {"time in ms", "time*ms", false, false},
    {"timestampms", "time*ms", true, true},
    {"a sample c g", "*ecg*", false, false},
    {"ECG (mV)", "v", false, false},
    {"V1", "v", false, false},
    {"V1", "v[1-6]", true, true},
    {"V7", "v[1-6]", false, false},
    {"V0", "v[1-6]", false, false},
    {"aVF", "x|av[rl]|av[a-cf]", true, true},
    {"t [µs]", "µs", true, false},
    {"µs", "s", false, false},
    {"- x -", "*", true, true},
    {"---", "*", false, false},
    {"", "*", false, false},
    {"word", "", false, false},
    {"word", "|x||", false, false},
};

START_TEST(finds_words)
{
	ck_assert_int_eq(words_have(span_of(cases[_i].text), cases[_i].patterns), cases[_i].have);
	ck_assert_int_eq(words_are(span_of(cases[_i].text), cases[_i].patterns), cases[_i].are);
}
END_TEST

START_TEST(stays_within_the_span)
{
	ck_assert(words_are((struct span){"phones", 5}, "phone"));
	ck_assert(!words_have((struct span){"phones", 5}, "phones"));
	ck_assert(!words_have((struct span){0}, "*"));
}
END_TEST

START_TEST(a_star_has_a_limit)
{
	char text[66];

	memset(text, 'x', sizeof text);
	ck_assert(words_have((struct span){text, 65}, "x*"));
	ck_assert(!words_have((struct span){text, 66}, "x*"));
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, finds_words, 0, COUNT(cases));
	tcase_add_test(tests, stays_within_the_span);
	tcase_add_test(tests, a_star_has_a_limit);
}
