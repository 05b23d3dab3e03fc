/* passgen: prints random passwords, and tells exactly how strong they are. */
#include "cli/cli.h"
#include "cli/options.h"
#include "passgen/entropy.h"
#include "portable.h"

#include <ctype.h>
#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* More than the longest password holds. */
static const double most_bits = 100000;

struct options {
	bool easy, hard, mixed, verbose;
	uint32_t shortest, longest; /* 0 without -l */
	double bits;                /* 0 without -b */
	uint64_t count;
	bool has_only;
	bool only[UINT8_MAX + 1];
	bool excluded[UINT8_MAX + 1];
};

static const struct cli_command command = {
    .usage = "passgen [-e | -H] [-m] [-l LENGTH | -l MIN-MAX | -b BITS] [-n COUNT]\n"
             "               [-o CHARS] [-x CHARS] [-v]",
    .summary = "Prints a random password, by default a hard one of 7 to 10 characters.",
    .options =
        (const struct cli_option[]){
            {'e', "easy", NULL, "a pronounceable word: vowels and consonants in turn"},
            {'H', "hard", NULL, "letters, digits and marks, at least one of each"},
            {'m', "mixed-case", NULL, "require both an upper and a lower case letter"},
            {'l', "length", "LENGTH", "this length, or one from MIN-MAX, up to 4096"},
            {'b', "bits", "BITS", "the shortest length with this much min-entropy"},
            {'n', "count", "COUNT", "this many passwords, one on each line"},
            {'o', "only", "CHARS", "draw only from these, with ranges such as a-z0-9"},
            {'x', "exclude", "CHARS", "leave out these, with ranges such as 0-9"},
            {'v', "verbose", NULL, "report the entropy on stderr"},
            {0},
        },
    .example = "passgen -e -b 80 | tee pw.txt",
};

static void parse_lengths(struct options *options, char *text)
{
	/* A dash at either end is left for the message about the number. */
	char *const dash = strchr(text, '-');
	const bool range = dash != NULL && dash != text && dash[1] != '\0';

	if (range)
		*dash = '\0';
	options->shortest = (uint32_t)cli_number("-l", text, 1, recipe_longest);
	options->longest = range ? (uint32_t)cli_number("the end of the range of -l", dash + 1,
	                                                options->shortest, recipe_longest)
	                         : options->shortest;
}

static bool is_usual_range(int first, int last)
{
	return (isdigit(first) && isdigit(last)) || (isupper(first) && isupper(last)) ||
	       (islower(first) && islower(last));
}

/* Puts the range or the character that starts the text in the set, and returns what follows. */
static const char *mark(bool set[UINT8_MAX + 1], const char *text, bool range)
{
	const int first = (unsigned char)text[0];
	const int last = (unsigned char)text[range ? 2 : 0];

	if (first > last)
		cli_usage_error("the range %.3s runs backwards; put a plain dash last", text);
	for (int byte = first; byte <= last; byte++)
		set[byte] = true;
	return text + (range ? 3 : 1);
}

/* A dash between two characters makes a range, as in tr(1). */
static void parse_only(struct options *options, const char *text)
{
	options->has_only = true;
	for (const char *at = text; *at != '\0'; at++)
		if (*at < '!' || *at > '~')
			cli_usage_error("-o takes printable ASCII without spaces, not '%s'", text);
	if (fnmatch("[[]?*]", text, 0) == 0)
		cli_warn("the brackets in %s count as characters; write ranges as a-z0-9", text);
	while (*text != '\0') {
		const bool range = text[1] == '-' && text[2] != '\0';
		const char *const rest = mark(options->only, text, range);

		/* A site's list of marks, such as ()-_, has a dash that means no range. */
		if (range && !is_usual_range(text[0], text[2]))
			cli_warn("%.3s is read as a range of %d characters; put a plain dash last",
			         text, text[2] - text[0] + 1);
		text = rest;
	}
}

/* Any other dash is itself, since a site's list of forbidden marks may have one anywhere. */
static void parse_excluded(struct options *options, const char *text)
{
	while (*text != '\0') {
		const int first = (unsigned char)text[0];
		const int end = text[1] == '-' ? (unsigned char)text[2] : '\0';
		const bool range = is_usual_range(first, end);

		if (!range && isalnum(first) && isalnum(end))
			cli_warn("%.3s is read as 3 characters; write ranges as a-zA-Z0-9", text);
		text = mark(options->excluded, text, range);
	}
}

/* Adds all that -o lacks to the excluded characters. */
static void apply_only(struct options *options)
{
	for (int byte = 0; byte <= UINT8_MAX; byte++) {
		options->excluded[byte] |= !options->only[byte];
		if (options->easy && !options->excluded[byte] && !islower(byte))
			cli_usage_error("an easy password has only a to z, but -o has '%c'", byte);
	}
}

static struct options parse_options(int argc, char **argv)
{
	struct options options = {.count = 1};

	for (int key; (key = cli_next_option(&command, argc, argv)) != -1;) {
		options.easy |= key == 'e';
		options.hard |= key == 'H';
		options.mixed |= key == 'm';
		options.verbose |= key == 'v';
		if (key == 'l')
			parse_lengths(&options, optarg);
		else if (key == 'b')
			options.bits = cli_real("-b", optarg, 1, most_bits);
		else if (key == 'n')
			options.count = cli_number("-n", optarg, 0, INT64_MAX);
		else if (key == 'o')
			parse_only(&options, optarg);
		else if (key == 'x')
			parse_excluded(&options, optarg);
	}
	if (optind < argc)
		cli_usage_error("unexpected '%s'; a length goes after -l, a count after -n",
		                argv[optind]);
	if (options.easy && options.hard)
		cli_usage_error("give only one of -e and -H");
	if (options.easy && options.mixed)
		cli_usage_error("an easy password is in lower case; give only one of -e and -m");
	if (options.shortest > 0 && options.bits > 0)
		cli_usage_error("give only one of -l and -b");
	if (options.has_only)
		apply_only(&options);
	return options;
}

static struct recipe choose_recipe(const struct options *options)
{
	const enum recipe_style hard_style = options->mixed ? RECIPE_MIXED : RECIPE_HARD;
	struct recipe recipe =
	    recipe_new(options->easy ? RECIPE_EASY : hard_style, options->excluded);

	if (options->shortest > 0) {
		recipe.shortest = options->shortest;
		recipe.longest = options->longest;
	}

	const bool reached = options->bits == 0 || entropy_reach(&recipe, options->bits);
	const char *const obstacle = recipe_obstacle(&recipe);

	if (obstacle != NULL)
		cli_usage_error("%s", obstacle);
	if (!reached)
		cli_usage_error("%g bits cannot be reached: %d of these characters hold %.2f",
		                options->bits, recipe_longest, entropy_of(&recipe).min_bits);
	return recipe;
}

/* Stops at a failed write, which cli_finish reports once the secrets are wiped. */
static void print_passwords(const struct recipe *recipe, uint64_t count)
{
	struct dice dice = {.fill = arc4random_buf};
	char lines[16 * recipe_longest];

	/* A buffer of stdio's would keep a copy. */
	setvbuf(stdout, NULL, _IONBF, 0);
	while (count > 0 && !ferror(stdout)) {
		size_t used = 0;

		for (; count > 0 && used + recipe->longest < sizeof lines; count--) {
			used += recipe_draw(recipe, &dice, lines + used);
			lines[used++] = '\n';
		}
		fwrite(lines, 1, used, stdout);
	}
	portable_wipe(lines, sizeof lines);
	portable_wipe(&dice, sizeof dice);
}

int main(int argc, char **argv)
{
	cli_start("passgen");

	const struct options options = parse_options(argc, argv);
	const struct recipe recipe = choose_recipe(&options);

	if (options.verbose) {
		const struct entropy entropy = entropy_of(&recipe);

		fprintf(stderr, "entropy: %.2f bits, min-entropy: %.2f bits\n",
		        entropy.shannon_bits, entropy.min_bits);
	}
	print_passwords(&recipe, options.count);
	return cli_finish();
}
