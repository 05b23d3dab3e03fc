/* Options, declared once in a table from which both parsing and --help come. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include <stdint.h>

/* Keys from here up belong to options that have only a long name. */
enum { CLI_LONG_ONLY = 256 };

struct cli_option {
	int key;              /* the short option's letter; 0 ends a table */
	const char *name;     /* the long name, without dashes */
	const char *argument; /* the argument's name, or NULL */
	const char *help;
};

struct cli_command {
	const char *usage;                /* what follows "usage: ", from the program's name on */
	const char *summary;              /* one or two lines */
	const struct cli_option *options; /* without --help and --version */
	const struct cli_option *shared;  /* a table that several programs have, or NULL */
	const char *example;
};

/*
 * Returns the key of the next option, with its argument in optarg, or -1 when only operands
 * remain, from argv[optind] on.  It answers --help and --version and refuses a wrong option
 * itself, and then exits.
 */
int cli_next_option(const struct cli_command *command, int argc, char **argv);

/* Parses decimal digits alone, or exits with a usage error that names `what`, such as "-n". */
uint64_t cli_number(const char *what, const char *text, uint64_t least, uint64_t most);

/* The same for a number that may have a fraction. */
double cli_real(const char *what, const char *text, double least, double most);

#endif
