#include "random/splitmix.h"
#include "tests/check_main.h"

/* The published generator's first numbers from a seed of 0. */
START_TEST(gives_the_known_numbers)
{
	uint64_t state = 0;

	ck_assert_uint_eq(splitmix_next(&state), UINT64_C(0xe220a8397b1dcdaf));
	ck_assert_uint_eq(splitmix_next(&state), UINT64_C(0x6e789e6aa1b965f4));
	ck_assert_uint_eq(splitmix_next(&state), UINT64_C(0x06c45d188009454f));
}

void add_tests(TCase *tests)
{
	tcase_add_test(tests, gives_the_known_numbers);
}
