/* What must hold for any book, tried on seeded ones that are made of awkward pieces. */
#include "phonebook/grammar/line.h"
#include "phonebook/letter.h"
#include "phonebook/order/key.h"
#include "phonebook/order/sort.h"
#include "phonebook/tidy.h"
#include "random/splitmix.h"
#include "tests/check_main.h"
#include "tests/phonebook/memory_book.h"

#include <stdio.h>
#include <stdlib.h>

enum { field_bytes = 128, most_pieces = 5 };

static const char *const pieces[] = {
    " ",    " ",      " ",       " ",    "Jan",   "Łoś",     "lis",         "a",
    "ą",    "ß",      "e\u0301", "李",   "Ж",     "5",       "555123456",   "+48",
    "(22)", "-",      "–",       ",",    ";",     "|",       ":",           ":::",
    "#",    "\"",     "\"",      "'",    "=",     "@",       "\\",          "\\n",
    "\033", "tel",    "tel:",    "Name", "Phone", "Surname", "BEGIN:VCARD", "true",
    "sep=", "\u00a0", "1.",      "work", "/",     "٥",       "ά",           "0"};

static const char *const words[] = {"Jan",
                                    "jan",
                                    "Ewa",
                                    "Łoś",
                                    "Los",
                                    "Lis",
                                    "Müller",
                                    "Muller",
                                    "a",
                                    "ą",
                                    "Żółkiewska-Świętochowska",
                                    " "};

static struct span make_text(uint64_t *seed, const char *const *from, int count, char *tidy)
{
	char raw[field_bytes] = "";
	struct buffer text = {0};

	for (uint64_t left = splitmix_next(seed) % (most_pieces + 1); left > 0; left--)
		if (strlen(raw) < field_bytes / 2)
			strlcat(raw, from[splitmix_next(seed) % (uint64_t)count], sizeof raw);
	ck_assert(tidy_add(&text, span_of(raw)));
	snprintf(tidy, field_bytes, "%.*s", (int)text.length, buffer_span(&text).text);
	buffer_free(&text);
	return span_of(tidy);
}

static void add(struct book *book, struct contact contact)
{
	contact.properties = span_of("");
	if (contact.surname.length == 0)
		contact.name.length = 0;
	if (contact.surname.length + contact.numbers.length > 0)
		book_add(book, &contact);
}

static void add_awkward(struct book *book, uint64_t *seed)
{
	char fields[3][field_bytes];
	struct contact contact = {.name = make_text(seed, pieces, COUNT(pieces), fields[0])};

	contact.surname = make_text(seed, pieces, COUNT(pieces), fields[1]);
	contact.numbers = make_text(seed, pieces, COUNT(pieces), fields[2]);
	add(book, contact);
}

static const char *const formats[] = {"text", "csv", "vcard"};

/* A short book is the harder case, as one odd line can then decide its format. */
START_TEST(reads_back_unchanged)
{
	uint64_t seed = 1;

	for (int round = 0; round < 5000; round++) {
		struct book book = {0};

		for (int i = 0; i <= round % 3; i++)
			add_awkward(&book, &seed);
		ck_assert(memory_book_survives(&book, formats[_i]));
		book_free(&book);
	}
}
END_TEST

static int compare(struct contact one, struct contact other, bool by_name)
{
	const struct contact contacts[] = {one, other};
	struct buffer keys = {0};

	for (int i = 0; i < 2; i++) {
		key_add(&keys, by_name ? contacts[i].name : contacts[i].surname);
		key_add(&keys, by_name ? contacts[i].surname : contacts[i].name);
		buffer_add_byte(&keys, '\0');
	}

	const int rise = strcmp(keys.bytes, strchr(keys.bytes, '\0') + 1);

	buffer_free(&keys);
	return rise;
}

/* Each contact's number is its place in the file. */
static void make_numbered(struct book *book, size_t count)
{
	uint64_t seed = count;

	while (book->count < count) {
		char fields[3][field_bytes];
		struct contact contact = {.name = make_text(&seed, words, 2, fields[0])};

		contact.surname = make_text(&seed, words, COUNT(words), fields[1]);
		contact.numbers = (struct span){
		    fields[2], (size_t)snprintf(fields[2], field_bytes, "%05zu", book->count)};
		add(book, contact);
	}
}

static size_t place_of(struct contact contact)
{
	return strtoul(contact.numbers.text, NULL, 10);
}

static const size_t sizes[] = {1, 2, 33, 20000};

/* A strict rise in key and place, among places below the count, is a stable permutation. */
START_TEST(sorting_permutes_and_is_idempotent)
{
	sort_order *const order = _i % 2 == 0 ? sort_by_name : sort_by_surname;
	struct book book = {0}, original = {0}, again = {0};

	make_numbered(&book, sizes[_i / 2]);
	make_numbered(&original, sizes[_i / 2]);
	sort_book(&book, order);
	ck_assert_uint_eq(book.count, original.count);
	for (size_t i = 0; i < book.count; i++) {
		const struct contact contact = book_get(&book, i),
		                     before = book_get(&book, i - (i > 0));
		const int rise = compare(contact, before, order == sort_by_name);

		ck_assert(i == 0 || rise > 0 ||
		          (rise == 0 && place_of(contact) > place_of(before)));
		ck_assert_str_eq(contact.surname.text,
		                 book_get(&original, place_of(contact)).surname.text);
		add(&again, contact);
	}
	sort_book(&again, order);
	ck_assert(memory_book_equals(&book, &again));
	book_free(&book);
	book_free(&original);
	book_free(&again);
}
END_TEST

/* It is given lines as they are in the file, so it must also refuse those that are not tidy. */
START_TEST(the_short_way_splits_alike)
{
	static const char *const raw[] = {"Jan ", "Łoś ",  "a-b ", "lis",    " ",    "-",
	                                  "tel",  "work ", "\t",   "\u00a0", "\xc5", "\x81",
	                                  "(2",   "+",     "5 ",   ")",      ",",    "–"};
	struct buffer line = {0}, tidy = {0};
	uint64_t seed = 2;
	int plain_lines = 0;

	for (int round = 0; round < 50000; round++) {
		struct line quick;

		line.length = tidy.length = 0;
		for (int i = 0; i <= round % 5; i++)
			buffer_add_string(&line, raw[splitmix_next(&seed) % COUNT(raw)]);
		buffer_add_string(&line, "55-1");
		if (!line_split_plain(buffer_span(&line), &quick))
			continue;

		const struct line slow = line_split(buffer_span(&line));

		ck_assert(tidy_add(&tidy, buffer_span(&line)) &&
		          span_equals(buffer_span(&tidy), buffer_span(&line)));
		ck_assert(span_equals(quick.name, slow.name) &&
		          span_equals(quick.surname, slow.surname) &&
		          span_equals(quick.number, slow.number) && slow.label.length == 0);
		plain_lines++;
	}
	ck_assert_int_gt(plain_lines, 1000);
	buffer_free(&line);
	buffer_free(&tidy);
}
END_TEST

static const char *const texts[] = {"los",
                                    "ss",
                                    "Jan lis",
                                    "555-123",
                                    "48",
                                    "ж",
                                    "李",
                                    "\"a",
                                    "ee",
                                    "janjanjanjan",
                                    "tel5",
                                    "a'a",
                                    "a,lis",
                                    "+49 0555 123",
                                    "0048555123456",
                                    "555123456 -",
                                    ",",
                                    "5",
                                    "α",
                                    "+48 555",
                                    "\"",
                                    "work"};

START_TEST(filtering_while_reading_misses_nothing)
{
	static const char *const endings[] = {"\n", " 555 123\n", "\r\n", "\r"};
	struct buffer bytes = {0};
	struct book whole = {0};
	uint64_t seed = 3;

	/* The first lines make it a text book or a table. */
	const bool is_table = _i % 3 > 0;
	const char *const wanted = texts[_i / 3];

	buffer_add_string(&bytes, _i % 3 == 2 ? "Name,Surname,Phone\n" : "");
	for (int i = 0; i < 500; i++)
		buffer_add_string(&bytes, is_table ? "Ola,Kot,555\n" : "Ola Kot 1\n");
	for (int i = 0; i < 3000; i++) {
		char text[field_bytes];
		const struct span line = make_text(&seed, pieces, COUNT(pieces), text);

		/* A table with a stray quote is refused. */
		if (is_table && span_has(line, '"'))
			continue;
		buffer_add(&bytes, line);
		buffer_add_string(&bytes, is_table && i % 2 == 0 ? ",555" : "");
		buffer_add_string(&bytes, endings[splitmix_next(&seed) % 4]);
	}
	ck_assert(memory_book_read(&whole, buffer_span(&bytes), NULL, span_of("")));
	ck_assert(memory_book_filters(&whole, buffer_span(&bytes),
	                              (struct span){wanted, strlen(wanted)}));
	book_free(&whole);
	buffer_free(&bytes);
}
END_TEST

/* The sieve takes two bytes at a step, so the digit stands at an even and at an odd place. */
START_TEST(filtering_sees_the_digits_of_every_script)
{
	for (const wchar_t *zero = letter_zeros; *zero != 0; zero++) {
		char text[200];
		struct book found = {0};
		const wint_t digit = (wint_t)(*zero + _i);

		snprintf(text, sizeof text, "Ola Kot 1\nAl Ek 44%lc77\nOla Kot 1\nAla Ek 44%lc77\n",
		         digit, digit);
		ck_assert(memory_book_read(&found, span_of(text), NULL,
		                           span_of((char[]){'4', (char)('0' + _i), '7', '\0'})));
		ck_assert_uint_eq(found.count, 2);
		book_free(&found);
	}
}
END_TEST

void add_tests(TCase *tests)
{
	memory_book_start();
	tcase_add_loop_test(tests, reads_back_unchanged, 0, COUNT(formats));
	tcase_add_loop_test(tests, sorting_permutes_and_is_idempotent, 0, 2 * COUNT(sizes));
	tcase_add_test(tests, the_short_way_splits_alike);
	tcase_add_loop_test(tests, filtering_while_reading_misses_nothing, 0, 3 * COUNT(texts));
	tcase_add_loop_test(tests, filtering_sees_the_digits_of_every_script, 0, 10);
}
