/* What a test_*.c file gives to the main that they all share. */
#ifndef TESTS_CHECK_MAIN_H
#define TESTS_CHECK_MAIN_H

#include <check.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

void add_tests(TCase *tests);

/* For add_tests: reports what cannot be tested on this machine, and why. */
void skip_tests(const char *name, const char *reason);

#endif
