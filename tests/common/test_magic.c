#include "tests/check_main.h"
#include "text/magic.h"

static const struct {
	const char *start;
	enum magic_content content;
	const char *message;
} cases[] = {
    {"\x1f\x8b\x08", MAGIC_TEXT, "this is compressed with gzip; pipe it through zcat"},
    {"\x89PNG\r\n", MAGIC_CELLS,
     "this is a PNG image; convert it with pngtopam -mix -background=white"},
    {"\x89PNG\r\n", MAGIC_SAMPLES, "this is a PNG image, which this program does not read"},
    {"\xff\xfeJ", MAGIC_CONTACTS, "this is UTF-16 text; read it with -E utf-16"},
    {"\xfe\xff", MAGIC_SAMPLES, "this is UTF-16 text; convert it with iconv -f UTF-16 -t UTF-8"},
    {"PK\3\4", MAGIC_CONTACTS, "this is a ZIP archive or a workbook; unpack it, or save it as CSV"},
    {"PK\3\4", MAGIC_CELLS, "this is a ZIP archive; unpack it"},
    {"ISHNE1.0", MAGIC_SAMPLES, "this is an ISHNE recording; convert it to EDF"},
    {"GDF 2.20", MAGIC_SAMPLES, "this is a GDF recording; convert it to EDF"},
    {"GDF Suez 600 100 200", MAGIC_CONTACTS, ""},
    {"P7\n", MAGIC_TEXT, ""},
    {"II*", MAGIC_CELLS, ""},
    {"", MAGIC_CELLS, ""},
};

START_TEST(names_the_format_and_takes_nothing)
{
	const size_t length = strlen(cases[_i].start);
	struct error error = {0};
	struct source source;

	ck_assert(source_from_memory(&source, cases[_i].start, length, &error));
	ck_assert_int_eq(magic_check(&source, cases[_i].content, &error), !cases[_i].message[0]);
	ck_assert_str_eq(error.message, cases[_i].message);
	ck_assert_uint_eq(source_fill(&source, length), length);
	source_close(&source);
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, names_the_format_and_takes_nothing, 0, COUNT(cases));
}
