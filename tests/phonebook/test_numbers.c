/* When two spellings are one number, where a cell holds several, and what a spreadsheet changes. */
#include "phonebook/grammar/dial.h"
#include "phonebook/grammar/guard.h"
#include "phonebook/grammar/number.h"
#include "tests/check_main.h"
#include "tests/phonebook/memory_book.h"

/* A search finds either by the other unless they differ, and a merge joins only the same. */
enum kinship { DIFFERENT, ALIKE, SAME };

static const struct pair {
	const char *one, *other;
	enum kinship kinship;
} pairs[] = {
    {"+48 502 111 222", "502.111.222", SAME},
    {"0048502111222", "(+48) 502–111–222", SAME},
    {"+48502111222", "48502111222", SAME},
    {"+44 (0)20 7946 0958", "020 7946 0958", SAME},
    {"00442079460958", "(020) 7946-0958", SAME},
    {"2079460958", "020 7946 0958", SAME},
    {"+49 30 5550123", "030 / 555 01 23", SAME},
    {"+49 30 5550123", "011 49 30 5550123", SAME},
    {"+49 30 5550123", "8 10 49 30 5550123", SAME},
    {"+33639981234", "06.39.98.12.34", SAME},
    {"+39 06 5550 1234", "06 5550 1234", SAME},
    {"+1 212 555 0100", "1-212-555-0100", SAME},
    {"212 555 0100", "1-212-555-0100", SAME},
    {"+12125550100", "(212) 555-0100", SAME},
    {"+380 44 555 0123", "0445550123", SAME},
    {"+7 916 555 01 23", "(916) 555-01-23", SAME},
    {"+7 916 555 01 23", "8 916 555-01-23", SAME},
    {"+375 29 555 01 23", "8 029 555 01 23", SAME},
    {"+36 20 555 0124", "06 20 555 0124", SAME},
    {"+62 812 5550 1234", "81255501234", SAME},
    {"+354 555 1234", "555 1234", SAME},
    {"+966555100101", "٠٥٥٥١٠٠١٠١", SAME},
    {"+98 912 555 0101", "۰۹۱۲۵۵۵۰۱۰۱", SAME},
    {"+91 98555 01010", "९८५५५०१०१०", SAME},
    {"＋８１ ３－５５５０－１２３４", "03-5550-1234", SAME},
    {"+380 44 555 0123", "8 044 555 0123", SAME},
    {"+1 202 555 0103", "202\u200d555\u00ad0103\ufe0f", SAME},
    {"+55 11 95555 0101", "0 21 11 95555-0101", ALIKE},
    {"48502111222", "502 111 222", ALIKE},
    {"442079460958", "020 7946 0958", ALIKE},
    {"011 49 30 5550123", "030 5550123", ALIKE},
    {"79165550123", "8 916 555-01-23", ALIKE},
    {"+1 202 555 0101", "555-0101", ALIKE},
    {"202 555 0101", "555-0101", ALIKE},
    {"712 345 678", "12 345 678", ALIKE},
    {"+52 1 55 5550 1234", "+52 55 5550 1234", ALIKE},
    {"+49601234567", "+48 601 234 567", DIFFERENT},
    {"0049601234567", "+48601234567", DIFFERENT},
    {"01149601234567", "+48601234567", DIFFERENT},
    {"+49601234567", "48601234567", DIFFERENT},
    {"+420601234567", "+421601234567", DIFFERENT},
    {"+12079460958", "+44 20 7946 0958", DIFFERENT},
    {"+1 202 555 0100", "+41 202 555 0100", DIFFERENT},
    {"+1 202 555 0100", "602 555 0100", DIFFERENT},
    {"+48225550102", "0048 12 555 01 02", DIFFERENT},
    {"+48502111222", "50211122", DIFFERENT},
    {"+48112", "0112", DIFFERENT},
};

static bool finds(const char *text, const char *number)
{
	struct contact contact = {span_of(""), span_of("Kac"), span_of(number), span_of(""), 0};
	struct query query;

	ck_assert(query_parse(&query, span_of(text)));

	const bool found = query_select(&query, &contact, false);

	query_free(&query);
	return found;
}

static bool are_same(const char *one, const char *other)
{
	const struct dial first = dial_parse(span_of(one)), second = dial_parse(span_of(other));

	ck_assert(dial_is_same(&first, &second) == dial_is_same(&second, &first));
	return dial_is_same(&first, &second);
}

START_TEST(knows_a_number_however_it_is_spelled)
{
	const struct pair *const pair = &pairs[_i];
	/* The start of a number is enough to seek it by. */
	const bool is_start = strcmp(pair->other, "50211122") == 0;

	ck_assert_msg(finds(pair->one, pair->other) == (pair->kinship >= ALIKE), "%s", pair->one);
	ck_assert_msg(finds(pair->other, pair->one) == (pair->kinship >= ALIKE || is_start), "%s",
	              pair->other);
	ck_assert_msg(are_same(pair->one, pair->other) == (pair->kinship == SAME), "%s", pair->one);
}
END_TEST

START_TEST(tells_extensions_apart)
{
	ck_assert(are_same("555 100 101 ext. 4", "+48555100101;ext=4"));
	ck_assert(are_same("555 100 101 X4", "555100101 wew. 4"));
	ck_assert(!are_same("555 100 101 ext. 4", "555 100 101 ext. 5"));
	ck_assert(!are_same("555 100 101 ext. 4", "555 100 101"));
	ck_assert(!are_same("555 100 101 ext. 4", "555 100 1014"));
	ck_assert(!are_same("211 12 22 ext. 4", "602 111 222 ext. 4"));
	ck_assert(!are_same("1-800-TAXI", "1-800-CABS"));
	ck_assert(!are_same("*112#", "112"));
}
END_TEST

static const char *const cells[][2] = {
    {"555 100 136 / 555 100 137", "555 100 136|555 100 137|"},
    {"555100136/555100137, 555100138; 555100139", "555100136|555100137|555100138|555100139|"},
    {"555100136,555100137", "555100136|555100137|"},
    {"555-0100 (home) or (202) 555-0101", "555-0100 (home)|(202) 555-0101|"},
    {"+48 555 100 136 +48 555 100 137", "+48 555 100 136|+48 555 100 137|"},
    {"030/5550123, 0171/5550124", "030/5550123|0171/5550124|"},
    {"555-0100 and 555-0101", "555-0100|555-0101|"},
    {"home: 555-0100; cell: 555-0101 fax 555-0102", "home: 555-0100|cell: 555-0101|fax 555-0102|"},
    {"555-0100 home 555-0101 work", "555-0100 home|555-0101 work|"},
    {"555-0100 (h) 555-0101", "555-0100 (h)|555-0101|"},
    {"555-0100 555-0101 / 555-0102", "555-0100|555-0101|555-0102|"},
    {"06 39 98 12 34 06 39 98 12 35", "06 39 98 12 34|06 39 98 12 35|"},
    {"cell 555-0100 555-0101 (h)", "cell 555-0100|555-0101 (h)|"},
    {"011 4930 555 0123", "011 4930 555 0123|"},
    {"0049301 2345678", "0049301 2345678|"},
    {"555-0100 555.0101", "555-0100 555.0101|"},
    {"030 / 555 01 23", "030 / 555 01 23|"},
    {"+49 33203 / 5550123", "+49 33203 / 5550123|"},
    {"555 100 136/137", "555 100 136/137|"},
    {"555 0100, ext. 12", "555 0100, ext. 12|"},
    {"555 0100,1234567#", "555 0100,1234567#|"},
    {"555 0100,,1234567", "555 0100,,1234567|"},
};

START_TEST(finds_the_numbers_of_a_cell)
{
	struct buffer found = {0};

	for (struct span rest = span_of(cells[_i][0]); rest.length > 0;
	     buffer_add_byte(&found, '|'))
		buffer_add(&found, number_take_first(&rest));
	buffer_add_byte(&found, '\0');
	ck_assert_str_eq(found.bytes, cells[_i][1]);
	buffer_free(&found);
}
END_TEST

static const char *const changed[] = {
    "=A1",      "+48 555", "-1",    "@B",     "0555123",  "012 555 010", "485551001011",
    "555.0100", "555,123", "(555)", "5-2155", "12-10-20", "1/2",         "12:30",
    "5E3",      "50%",     "May 5", "Mar1",   "5 maja",   "TRUE",
};

static const char *const unchanged[] = {
    "(202) 555-0113",  "202-555-0113", "555-0113",       "202.555.0113", "555100101", "555 100 101",
    "020 7946 0958",   "555-21-55",    "06.39.98.12.34", "112",          "*100#",     "1-800-TAXI",
    "555 0100 ext. 4", "Szkoła nr 5",  "Marek 2",        "May",          "'t Hooft",
};

START_TEST(guards_only_what_a_spreadsheet_changes)
{
	for (int i = 0; i < COUNT(changed); i++)
		ck_assert_msg(guard_is_needed(span_of(changed[i])), "%s", changed[i]);
	for (int i = 0; i < COUNT(unchanged); i++)
		ck_assert_msg(!guard_is_needed(span_of(unchanged[i])), "%s", unchanged[i]);
}
END_TEST

void add_tests(TCase *tests)
{
	memory_book_start();
	tcase_add_loop_test(tests, knows_a_number_however_it_is_spelled, 0, COUNT(pairs));
	tcase_add_test(tests, tells_extensions_apart);
	tcase_add_loop_test(tests, finds_the_numbers_of_a_cell, 0, COUNT(cells));
	tcase_add_test(tests, guards_only_what_a_spreadsheet_changes);
}
