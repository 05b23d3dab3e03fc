/* The order of names, and what a search finds. */
#include "phonebook/order/key.h"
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
    {"ΝΙΚΟΣ", "", "Νίκος", "", true},
    {"νίκος", "", "ΝΙΚΟΣ", "", true},
    {"νικος", "", "Νι\u0301κος", "", true},
    {"αθηνα ηρω", "Ἀθηνᾶ", "Ἡρὼ", "", true},
    {"νακος", "", "Νίκος", "", false},
    {"петр", "Пётр", "Ильин", "", true},
    {"иосип", "Йосип", "Ильин", "", false},
    {"محمد", "", "مُحَمَّد", "", true},
    {"林小雨", "小雨", "林", "", true},
    {"林小雨", "林", "小雨", "", true},
    {"김민준", "민준", "김", "", true},
    {"林大雨", "小雨", "林", "", false},
    {"kacluk", "Łukasz", "Kac", "", false},
    {"24 7", "Taxi 24", "7", "555", true},
    {"2155 555", "", "Kac", "555-21-55", false},
    {"kac 21 55", "", "Kac", "555-21-55", true},
    {"0012", "", "Kac", "555 0012", true},
    {"+48", "", "Kac", "+48 555", true},
    {"+48", "", "Kac", "555 48", false},
    {"020 7946", "", "Kac", "+44 20 7946 0958", true},
    {"\u2068+1 202-555-0120\u2069", "", "Lee", "202 555 0120", true},
    {"\u200f٥٥٥٠١٢٠", "", "Lee", "202 555 0120", true},
    {"+12025550101", "", "Lee", "555 0100 / 555 0101", true},
    {"work", "", "Kac", "work\t555", true},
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

START_TEST(searches_contacts)
{
	const struct search *const search = &searches[_i];
	struct contact contact = {span_of(search->name), span_of(search->surname),
	                          span_of(search->number), span_of(""), 0};
	struct query query;

	ck_assert(query_parse(&query, span_of(search->text)));
	ck_assert_msg(query_select(&query, &contact, false) == search->matches, "%s", search->text);
	query_free(&query);
}
END_TEST

void add_tests(TCase *tests)
{
	memory_book_start();
	tcase_add_loop_test(tests, orders_names, 0, COUNT(ascending) - 1);
	tcase_add_loop_test(tests, orders_cyrillic_by_its_alphabets, 0, COUNT(alphabets));
	tcase_add_loop_test(tests, counts_as_equal, 0, COUNT(equal));
	tcase_add_loop_test(tests, searches_contacts, 0, COUNT(searches));
}
