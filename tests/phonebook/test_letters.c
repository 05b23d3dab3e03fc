/* The order of names, and what a search finds. */
#include "phonebook/grammar/grammar.h"
#include "phonebook/order/order.h"
#include "tests/check_main.h"
#include "tests/phonebook/memory_book.h"

#include <string.h>

static int compare(const char *one, const char *other)
{
	struct buffer keys = {0};

	key_add(&keys, span_of(one));
	buffer_add_byte(&keys, '\0');
	key_add(&keys, span_of(other));
	buffer_add_byte(&keys, '\0');

	const int order = strcmp(keys.bytes, strchr(keys.bytes, '\0') + 1);

	buffer_free(&keys);
	return order;
}

static const char *const ascending[] = {
    "",       "1",      "a",       "Ä",         "ab",       "Aeb",   "Æb",    "Az",     "Ą",
    "Bazan",  "Bąk",    "Čapek",   "Czaja",     "Ćwik",     "Dyl",   "Émile", "Ez",     "Ę",
    "Işık",   "Iz",     "Jan",     "Jan Maria", "Jan-Olof", "Jan'a", "Jana",  "Lyk",    "Łada",
    "Muller", "Mullér", "Müller",  "Mullera",   "Ñu",       "Nz",    "Ń",     "Øa",     "Oz",
    "Ósemka", "Šimek",  "Strauss", "Strauß",    "Straust",  "Szulc", "Śliwa", "Yilmaz", "Yıldız",
    "Žižka",  "Zz",     "Źrebiec", "Żak",       "Þór",      "Ωμέγα", "анна",  "Борис",  "李"};

START_TEST(orders_names)
{
	for (int later = _i + 1; later < COUNT(ascending); later++)
		ck_assert_msg(compare(ascending[_i], ascending[later]) < 0, "%s before %s",
		              ascending[_i], ascending[later]);
}
END_TEST

static const char *const alphabets[] = {"абвгґдеєжзиіїйклмнопрстуфхцчшщьюя",
                                        "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ"};

/* The second letter would put them the other way round. */
START_TEST(orders_cyrillic_by_its_alphabets)
{
	for (const char *letter = alphabets[_i]; letter[2] != '\0'; letter += 2) {
		char one[8], other[8];

		snprintf(one, sizeof one, "%.2sя", letter);
		snprintf(other, sizeof other, "%.2sа", letter + 2);
		ck_assert_msg(compare(one, other) < 0, "%s before %s", one, other);
	}
}
END_TEST

static const char *const equal[][2] = {
    {"ŁUKASZ", "łukasz"},
    {"ĄĆĘŃÓŚŹŻ", "a\u0328c\u0301e\u0328n\u0301o\u0301s\u0301z\u0301z\u0307"},
    {"Müller", "MU\u0308LLER"},
    {"Nguyễn", "Nguye\u0302\u0303n"},
    {"Quốc", "Quo\u0302\u0301c"},
    {"Phước", "PHU\u031bO\u031b\u0301C"},
    {"İpek", "I\u0307pek"},
    {"ΟΔΟΣ", "οδος"},
    {"ОЛЕНА", "олена"},
    {"Їжак Йосип Пётр", "І\u0308жак И\u0306осип Пе\u0308тр"},
};

START_TEST(counts_as_equal)
{
	ck_assert_int_eq(compare(equal[_i][0], equal[_i][1]), 0);
}
END_TEST

static const struct search {
	const char *text, *name, *surname, *number;
	bool matches;
} searches[] = {
    {"kac luk", "Łukasz", "Kac", "", true},
    {"ŁUK", "Lukasz", "Kac", "", true},
    {"kac ala", "Łukasz", "Kac", "", false},
    {"szka", "Łukasz", "Kac", "", false},
    {"", "Łukasz", "Kac", "", true},
    {"muller", "", "Mu\u0308ller", "", true},
    {"mu\u0308ller", "", "Müller", "", true},
    {"strasse", "", "Straße", "", true},
    {"straße", "", "STRASSE", "", true},
    {"se", "", "Straße", "", true},
    {"soren", "Søren", "Ågård", "", true},
    {"nguyen dung", "Đũng", "Nguyễn", "", true},
    {"yilmaz ipek", "İpek", "Yılmaz", "", true},
    {"o'brien", "", "O’Brien", "", true},
    {"олена", "ОЛЕНА", "Шевчук", "", true},
    {"olena", "ОЛЕНА", "Шевчук", "", false},
    {"ΝΊΚΟΣ", "", "Νίκος", "", true},
    {"u", "", "μ", "", false},
    {"?", "", "李", "", false},
    {"李", "", "李明", "", true},
    {"किम", "", "कम", "", false},
    {"k.c", "", "Kac", "", false},
    {"5.5", "", "Kac", "555", true},
    {"5+", "", "Kac", "555", false},
    {"5552155", "", "Kac", "(22) 555-21-55", true},
    {"+48-555 kac", "", "Kac", "48555222", true},
    {"5552156", "", "Kac", "(22) 555-21-55", false},
    {"24", "Taxi", "24", "555", true},
    {"ext", "", "Kac", "555 ext. 4", false},
    {"odwyer", "", "O’Dwyer", "", true},
    {"o'dwyer", "", "ODwyer", "", true},
    {"d`angelo", "", "D'Angelo", "", true},
    {"марян", "Марʼяна", "Коваль", "", true},
    {"Kac, Łukasz", "Łukasz", "Kac", "", true},
    {"Kac,Ala", "Łukasz", "Kac", "", false},
    {",", "Łukasz", "Kac", "", false},
    {",", "Sowa,", "Sum", "", true},
    {"'", "Łukasz", "Kac", "", false},
    {"'", "", "O’Dwyer", "", true},
    {"kac ,", "Łukasz", "Kac", "", true},
    {"*100#", "", "Kac", "555 100", false},
    {"*100#", "", "Kac", "*100#", true},
    {"+48 502 111", "", "Kac", "502 111 222", true},
    {"kac +48601234567", "", "Kac", "502 111 222, 601 234 567", true},
    {"+48502111222", "", "Kac", "502 111 222 wew. 4", true},
};

START_TEST(searches_records)
{
	const struct search *const search = &searches[_i];
	const struct record record = {.name = span_of(search->name),
	                              .surname = span_of(search->surname),
	                              .number = span_of(search->number)};
	struct query query;

	ck_assert(query_parse(&query, span_of(search->text)));
	ck_assert_msg(query_matches(&query, &record, false) == search->matches, "%s", search->text);
	query_free(&query);
}
END_TEST

static const struct pair {
	const char *one, *other;
	bool is_same;
} pairs[] = {
    {"+48 502 111 222", "502.111.222", true},      {"0048502111222", "(+48) 502–111–222", true},
    {"48502111222", "502 111 222", true},          {"+44 (0)20 7946 0958", "020 7946 0958", true},
    {"00442079460958", "(020) 7946-0958", true},   {"442079460958", "020 7946 0958", true},
    {"+49 30 5550123", "030 / 555 01 23", true},   {"+33639981234", "06.39.98.12.34", true},
    {"+39 06 5550 1234", "06 5550 1234", true},    {"+1 212 555 0100", "1-212-555-0100", true},
    {"+12125550100", "(212) 555-0100", true},      {"+380 44 555 0123", "0445550123", true},
    {"+7 916 555 01 23", "(916) 555-01-23", true}, {"+62 812 5550 1234", "81255501234", true},
    {"+354 555 1234", "555 1234", true},           {"+49601234567", "+48 601 234 567", false},
    {"0049601234567", "+48601234567", false},      {"+49601234567", "48601234567", false},
    {"+420601234567", "+421601234567", false},     {"+12079460958", "+44 20 7946 0958", false},
    {"+48225550102", "0048 12 555 01 02", false},  {"+48112", "0112", false},
};

static bool finds(const char *text, const char *number)
{
	const struct record record = {span_of(""), span_of("Kac"), .number = span_of(number)};
	struct query query;

	ck_assert(query_parse(&query, span_of(text)));

	const bool found = query_matches(&query, &record, false);

	query_free(&query);
	return found;
}

START_TEST(knows_a_number_however_it_is_spelled)
{
	const struct pair *const pair = &pairs[_i];
	const struct dial one = dial_parse(span_of(pair->one)),
	                  other = dial_parse(span_of(pair->other));

	ck_assert_msg(finds(pair->one, pair->other) == pair->is_same, "%s", pair->one);
	ck_assert_msg(finds(pair->other, pair->one) == pair->is_same, "%s", pair->other);
	ck_assert(dial_matches(one, other, true) == pair->is_same);
	ck_assert(dial_matches(other, one, true) == pair->is_same);
}
END_TEST

void add_tests(TCase *tests)
{
	memory_book_start();
	tcase_add_loop_test(tests, orders_names, 0, COUNT(ascending) - 1);
	tcase_add_loop_test(tests, orders_cyrillic_by_its_alphabets, 0, COUNT(alphabets));
	tcase_add_loop_test(tests, knows_a_number_however_it_is_spelled, 0, COUNT(pairs));
	tcase_add_loop_test(tests, counts_as_equal, 0, COUNT(equal));
	tcase_add_loop_test(tests, searches_records, 0, COUNT(searches));
}
