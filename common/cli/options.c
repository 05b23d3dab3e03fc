#include "cli/options.h"

#include "cli/cli.h"

#include <assert.h>
#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { most_options = 32, key_version = 2 * CLI_LONG_ONLY };

static const struct cli_option standard_options[] = {
    {'h', "help", NULL, "show this help"},
    {key_version, "version", NULL, "show the version"},
    {0},
};

struct option_list {
	struct cli_option options[most_options];
	size_t count;
};

static struct option_list gather(const struct cli_command *command)
{
	const struct cli_option *const tables[] = {command->shared, command->options,
	                                           standard_options};
	struct option_list list = {.count = 0};

	for (size_t i = 0; i < sizeof tables / sizeof tables[0]; i++) {
		for (const struct cli_option *option = tables[i]; option && option->key; option++) {
			assert(list.count < most_options);
			list.options[list.count++] = *option;
		}
	}
	return list;
}

static void print_help(const struct cli_command *command, const struct option_list *list)
{
	char names[most_options][48];
	int width = 0;

	for (size_t i = 0; i < list->count; i++) {
		const struct cli_option *const option = &list->options[i];
		const int length =
		    snprintf(names[i], sizeof names[i], "--%s%s%s", option->name,
		             option->argument ? "=" : "", option->argument ? option->argument : "");

		width = length > width ? length : width;
	}
	printf("usage: %s\n%s\n\n", command->usage, command->summary);
	for (size_t i = 0; i < list->count; i++) {
		if (list->options[i].key < CLI_LONG_ONLY)
			printf("  -%c, ", list->options[i].key);
		else
			fputs("      ", stdout);
		printf("%-*s  %s\n", width, names[i], list->options[i].help);
	}
	printf("\nexample: %s\n", command->example);
}

static int parse_next(const struct option_list *list, int argc, char **argv)
{
	struct option long_options[most_options + 1] = {0};
	char letters[2 * most_options + 2] = ":";
	size_t length = 1;

	for (size_t i = 0; i < list->count; i++) {
		const struct cli_option *const option = &list->options[i];

		long_options[i] = (struct option){
		    option->name, option->argument ? required_argument : no_argument, NULL,
		    option->key};
		if (option->key >= CLI_LONG_ONLY)
			continue;
		letters[length++] = (char)option->key;
		if (option->argument)
			letters[length++] = ':';
	}
	return getopt_long(argc, argv, letters, long_options, NULL);
}

static noreturn void refuse_option(const struct option_list *list, const char *word)
{
	if (optopt == 0)
		cli_usage_error("unknown or ambiguous option %s", word);
	for (size_t i = 0; i < list->count; i++)
		if (list->options[i].key == optopt)
			cli_usage_error("option --%s takes no argument", list->options[i].name);
	if (optopt >= '0' && optopt <= '9')
		cli_usage_error("unknown option -%c (no number may be negative)", optopt);
	cli_usage_error("unknown option -%c", optopt);
}

int cli_next_option(const struct cli_command *command, int argc, char **argv)
{
	const struct option_list list = gather(command);
	const int key = parse_next(&list, argc, argv);

	switch (key) {
	case 'h':
		print_help(command, &list);
		exit(cli_finish());
	case key_version:
		printf("%s (etudes) %s\n", getprogname(), ETUDES_VERSION);
		exit(cli_finish());
	case ':':
		cli_usage_error("option %s needs an argument", argv[optind - 1]);
	case '?':
		refuse_option(&list, argv[optind - 1]);
	default:
		return key;
	}
}

static bool consists_of(const char *text, const char *allowed)
{
	return text[0] != '\0' && text[strspn(text, allowed)] == '\0';
}

uint64_t cli_number(const char *what, const char *text, uint64_t least, uint64_t most)
{
	errno = 0;

	/* strtonum cannot hold an unsigned 64-bit seed. */
	const uint64_t number = strtoull(text, NULL, 10);

	if (!consists_of(text, "0123456789") || errno != 0 || number < least || number > most)
		cli_usage_error("%s must be a whole number from %" PRIu64 " to %" PRIu64
		                ", not '%s'",
		                what, least, most, text);
	return number;
}

double cli_real(const char *what, const char *text, double least, double most)
{
	char *end;
	const double number = strtod(text, &end);

	if (!consists_of(text, "0123456789.") || *end != '\0' || number < least || number > most)
		cli_usage_error("%s must be a number from %.10g to %.10g, not '%s'", what, least,
		                most, text);
	return number;
}
