/* The order of names, and what a search finds. */
#include "phonebook/order/key.h"
#include "tests/check_main.h"
#include "tests/phonebook/memory_book.h"

#include <string.h>

static int compare(const char *one, const char *other)
{
	char keys[2][128];

	*key_write(keys[0], span_of(one)) = '\0';
	*key_write(keys[1], span_of(other)) = '\0';
	return strcmp(keys[0], keys[1]);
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
    {"5.5", "", "Kac", "555", false},
    {"5+", "", "Kac", "555", false},
    {"5552155", "", "Kac", "(22) 555-21-55", true},
    {"+48-555 kac", "", "Kac", "48555222", true},
    {"5552156", "", "Kac", "(22) 555-21-55", false},
    {"24", "Taxi", "24", "555", true},
    {"ext", "", "Kac", "555 ext. 4", false},
};

START_TEST(searches_records)
{
	const struct search *const search = &searches[_i];
	const struct record record = {.name = span_of(search->name),
	                              .surname = span_of(search->surname),
	                              .number = span_of(search->number)};
	struct query query;
	struct error error;

	ck_assert(query_parse(&query, span_of(search->text), &error));
	ck_assert_msg(query_matches(&query, &record) == search->matches, "%s", search->text);
	query_free(&query);
}
END_TEST

void add_tests(TCase *tests)
{
	memory_book_start();
	tcase_add_loop_test(tests, orders_names, 0, COUNT(ascending) - 1);
	tcase_add_loop_test(tests, counts_as_equal, 0, COUNT(equal));
	tcase_add_loop_test(tests, searches_records, 0, COUNT(searches));
}
