#include "tests/check_main.h"
#include "text/fields.h"
#include "text/utf8.h"

#include <stdlib.h>
#include <string.h>

static const struct {
	char separator;
	const char *record;
	const char *values;
} records[] = {
    {',', "a, b ,,", "a|b|||"},
    {',', "", "|"},
    {';', " \"a;\"\"b\"\"\" ;c", "a;\"b\"|c|"},
    {',', "\"Big\" Jim,5", "\"Big\" Jim|5|"},
    {',', "a,\"b,c", "a|b,c?"},
    {'\t', "\ta b\t", "|a b||"},
    {' ', "  a \t\"b c\"  d ", "a|b c|d|"},
    {' ', " ", ""},
};

START_TEST(splits_fields)
{
	struct fields fields = {
	    {records[_i].record, strlen(records[_i].record)}, records[_i].separator, false};
	struct field field;
	char joined[32] = "";
	size_t length = 0;

	while (fields_next(&fields, &field)) {
		length += fields_value(&field, joined + length);
		joined[length++] = field.unclosed ? '?' : '|';
	}
	ck_assert_str_eq(joined, records[_i].values);
}
END_TEST

START_TEST(takes_spans_apart)
{
	struct span rest = span_of("Rule = B3;x");

	ck_assert(!span_take(&rest, "rules"));
	ck_assert(span_take(&rest, "RULE"));
	ck_assert(span_is(span_take_until(&rest, ",;"), " = B3"));
	ck_assert(span_is(span_after(rest, 1), "x"));
	ck_assert(span_is(span_take_until(&rest, ","), ";x"));
	ck_assert_uint_eq(rest.length, 0);
}
END_TEST

START_TEST(looks_into_spans)
{
	const struct span none = {0};

	ck_assert(span_is_listed(span_of("NaN"), "na|nan|null"));
	ck_assert(span_is_listed(span_of("null"), "na|nan|null"));
	ck_assert(!span_is_listed(span_of("nul"), "na|nan|null"));
	ck_assert(!span_is_listed(none, "na|nan"));
	ck_assert(!span_starts_with((struct span){"abc", 2}, "abc"));
	ck_assert(span_has((struct span){"a\0b", 3}, 'b'));
	ck_assert(!span_has(none, 'b'));
	ck_assert(!span_is_one_of('\0', "ab"));
}
END_TEST

START_TEST(spells_out_controls_and_bad_bytes)
{
	static const char text[] = "ł\033[1m\xc2\x9b\xff\xf4\x90\x80\x80日";
	static const wchar_t controls[][2] = {
	    {0, 0x1f}, {0x7f, 0x9f}, {0x2028, 0x202e}, {0x2066, 0x2069}};
	char printed[64] = "";
	FILE *const stream = fmemopen(printed, sizeof printed, "w");

	utf8_print_safely((struct span){text, sizeof text - 1}, stream);
	fclose(stream);
	for (int i = 0; i < COUNT(controls); i++)
		for (wchar_t code = controls[i][0] - (i > 0); code <= controls[i][1] + 1; code++)
			ck_assert_int_eq(utf8_is_control(code),
			                 code >= controls[i][0] && code <= controls[i][1]);
	ck_assert_str_eq(printed, "ł\\x1b[1m\\xc2\\x9b\\xff\\xf4\\x90\\x80\\x80日");
}
END_TEST

START_TEST(knows_widths)
{
	ck_assert_uint_eq(utf8_columns(L'ł'), 1);
	ck_assert_uint_eq(utf8_columns(L'日'), 2);
	ck_assert_uint_eq(utf8_columns(0x301), 0);
	ck_assert_uint_eq(utf8_columns(0x378), 1); /* not assigned */
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, splits_fields, 0, COUNT(records));
	tcase_add_test(tests, takes_spans_apart);
	tcase_add_test(tests, looks_into_spans);
	tcase_add_test(tests, spells_out_controls_and_bad_bytes);
	tcase_add_test(tests, knows_widths);
}
