#include "tests/check_main.h"
#include "text/source.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const struct {
	const char *input;
	const char *lines;
} cases[] = {
    {"", ""},
    {"a\nb\n", "a|b|"},
    {"a\r\nb", "a|b|"},
    {"a\rb\r", "a|b|"},
    {"\n\r\n\r\ra", "||||a|"},
    {"\xef\xbb\xbfz\n", "z|"},
    {"12345\n", "12345|"},
};

START_TEST(splits_lines)
{
	struct source source;
	struct error error;
	struct span line;
	char joined[32] = "";

	ck_assert(source_from_memory(&source, cases[_i].input, strlen(cases[_i].input), &error));
	while (source_line(&source, 5, &line, &error) == SOURCE_OK)
		sprintf(joined + strlen(joined), "%.*s|", (int)line.length, line.text);
	ck_assert_str_eq(joined, cases[_i].lines);
	source_close(&source);
}
END_TEST

START_TEST(keeps_a_nul_and_refuses_a_long_line)
{
	struct source source;
	struct error error;
	struct span line;

	ck_assert(source_from_memory(&source, "a\0b\n123456\n", 11, &error));
	ck_assert_int_eq(source_line(&source, 5, &line, &error), SOURCE_OK);
	ck_assert_uint_eq(line.length, 3);
	ck_assert_int_eq(source_line(&source, 5, &line, &error), SOURCE_FAILED);
	ck_assert_uint_eq(error.line, 2);
	source_close(&source);
}
END_TEST

START_TEST(stops_reading_an_endless_line)
{
	struct source source;
	struct error error;
	struct span line;

	ck_assert(source_open(&source, "/dev/zero", &error));
	ck_assert_uint_eq(source_remaining(&source), UINT64_MAX);
	ck_assert_int_eq(source_line(&source, 300000, &line, &error), SOURCE_FAILED);
	source_close(&source);
}
END_TEST

/* With three bytes a line, some CRLF falls across the end of a block. */
START_TEST(joins_crlf_across_reads)
{
	enum { count = 200000 };
	FILE *const file = tmpfile();
	struct source source;
	struct error error;
	struct span line;

	for (int i = 0; i < count; i++)
		fputs("x\r\n", file);
	rewind(file);
	dup2(fileno(file), STDIN_FILENO);
	fclose(file);
	ck_assert(source_open(&source, "-", &error));
	ck_assert_uint_eq(source_remaining(&source), UINT64_C(3) * count);
	while (source_line(&source, 1, &line, &error) == SOURCE_OK)
		ck_assert_uint_eq(line.length, 1);
	ck_assert_uint_eq(source.line, count);
	source_close(&source);
}
END_TEST

START_TEST(converts_a_character_set)
{
	static const char unit[] = {0x41, 0x01, 0x3d, '\xd8', 0x00, '\xde', '\n', 0x00};
	enum { count = 50000 };
	char *const bytes = malloc(count * sizeof unit);
	struct source source;
	struct error error;
	struct span line;

	for (size_t i = 0; i < count; i++)
		memcpy(bytes + i * sizeof unit, unit, sizeof unit);
	ck_assert(source_from_memory(&source, bytes, count * sizeof unit, &error));
	ck_assert(source_convert(&source, "UTF-16LE", &error));
	while (source_line(&source, 9, &line, &error) == SOURCE_OK && span_is(line, "Ł😀"))
		;
	ck_assert_uint_eq(source.line, count);
	ck_assert_int_eq(source_line(&source, 9, &line, &error), SOURCE_END);
	source_close(&source);
	free(bytes);
}
END_TEST

START_TEST(gives_the_lines_before_a_bad_byte)
{
	struct source source;
	struct error error;
	struct span line;

	ck_assert(source_from_memory(&source, "a\0\n\0b", 5, &error));
	ck_assert(!source_convert(&source, "klingon", &error));
	ck_assert(source_convert(&source, "UTF-16LE", &error));
	ck_assert_uint_eq(source_fill(&source, 100), 2);
	ck_assert_int_eq(source_line(&source, 9, &line, &error), SOURCE_OK);
	ck_assert_int_eq(source_line(&source, 9, &line, &error), SOURCE_FAILED);
	ck_assert_int_eq(source.failure, EILSEQ);
	source_close(&source);
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, splits_lines, 0, COUNT(cases));
	tcase_add_test(tests, keeps_a_nul_and_refuses_a_long_line);
	tcase_add_test(tests, stops_reading_an_endless_line);
	tcase_add_test(tests, converts_a_character_set);
	tcase_add_test(tests, gives_the_lines_before_a_bad_byte);
	tcase_add_test(tests, joins_crlf_across_reads);
}
