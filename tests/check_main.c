#include "check_main.h"

#include "portable.h"

#include <stdio.h>
#include <stdlib.h>

/* Only a hang should reach this, also under a sanitizer or an emulator. */
static const double timeout_seconds = 300;

void skip_tests(const char *name, const char *reason)
{
	/* Unbuffered, or each process that Check forks would print it again. */
	fprintf(stderr, "skip - %s: %s\n", name, reason);
}

int main(void)
{
	Suite *const suite = suite_create("etudes");
	TCase *const tests = tcase_create("unit");

	portable_select_utf8();
	tcase_set_timeout(tests, timeout_seconds);
	add_tests(tests);
	suite_add_tcase(suite, tests);

	SRunner *const runner = srunner_create(suite);

	srunner_set_tap(runner, "-");
	srunner_run_all(runner, CK_SILENT);

	const int failed = srunner_ntests_failed(runner);

	srunner_free(runner);
	return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
