#include "run/options.h"

#include "cli/cli.h"
#include "engine/engine.h"

#include <stdlib.h>
#include <string.h>

static const double default_percent = 50;

const struct cli_option run_option_table[] = {
    {'r', "rows", "ROWS", "height of a random board, or of a pattern's field"},
    {'c', "columns", "COLS", "width, likewise"},
    {'n', "size", "N", "height and width"},
    {'s', "seed", "SEED", "seed of a random board (default: a fresh one)"},
    {'d', "density", "PERCENT", "share of live cells in a random board (default 50)"},
    {'R', "rule", "RULE", "a Life-like rule, such as B36/S23"},
    {'t', "torus", NULL, "wrap the edges; otherwise all outside is dead"},
    {'i', "input", "FILE", "start from this image, pattern or frame; - is stdin"},
    {'j', "threads", "N", "use up to N threads (default: the usable cores)"},
    {'v', "verbose", NULL, "report population, period, kernel and speed"},
    {0},
};

static int64_t parse_size(const char *what, const char *text)
{
	return (int64_t)cli_number(what, text, 1, BOARD_MOST_CELLS);
}

void run_take_option(struct run_options *options, int key, const char *argument)
{
	switch (key) {
	case 'r':
		options->rows = parse_size("-r", argument);
		break;
	case 'c':
		options->columns = parse_size("-c", argument);
		break;
	case 'n':
		options->size = parse_size("-n", argument);
		break;
	case 's':
		options->seed = cli_number("-s", argument, 0, UINT64_MAX);
		options->has_seed = true;
		break;
	case 'd':
		options->percent = cli_real("-d", argument, 0, 100);
		options->has_percent = true;
		break;
	case 'R':
		options->has_rule = rule_parse(argument, &options->rule);
		if (!options->has_rule)
			cli_usage_error("-R must be a Life-like rule such as B36/S23, not '%s'",
			                argument);
		break;
	case 'F':
		options->has_format = writer_find_format(argument, &options->format);
		if (!options->has_format)
			cli_usage_error("-F must be pgm, pbm, rle or cells, not '%s'", argument);
		break;
	case 'i':
		options->in = argument;
		break;
	case 'j':
		options->threads = (int)cli_number("-j", argument, 1, engine_most_threads);
		break;
	default:
		options->torus |= key == 't';
		options->force |= key == 'f';
		options->verbose |= key == 'v';
	}
}

void run_take_operands(struct run_options *options, int count, char *const *operands, int most)
{
	if (count > most)
		cli_usage_error("extra operand '%s'", operands[most]);
	options->has_steps = count >= 1;
	if (count >= 1)
		options->steps = cli_number("STEPS", operands[0], 0, INT64_MAX);
	if (count == 3 && options->in != NULL)
		cli_usage_error("-i and IN both name a start board");
	if (count == 3)
		options->in = operands[1];
	if (count >= 2)
		options->out = operands[count - 1];
}

static void settle_size(struct run_options *options)
{
	struct error error;

	if (options->size != 0) {
		if ((options->rows != 0 && options->rows != options->size) ||
		    (options->columns != 0 && options->columns != options->size))
			cli_usage_error("-n contradicts -r or -c");
		options->rows = options->columns = options->size;
	}
	if (options->in == NULL && options->rows == 0)
		options->rows = options->default_rows;
	if (options->in == NULL && options->columns == 0)
		options->columns = options->default_columns;
	if (options->rows != 0 && options->columns != 0 &&
	    !board_check_size(options->columns, options->rows, &error))
		cli_usage_error("%s", error.message);
}

void run_settle_options(struct run_options *options)
{
	const char *const dot = options->out != NULL ? strrchr(options->out, '.') : NULL;

	if (options->in != NULL && (options->has_seed || options->has_percent))
		cli_usage_error(
		    "-s and -d make a random board, but the start board is read from %s",
		    strcmp(options->in, "-") == 0
		        ? "stdin; give OUT alone, or - for stdout, to get a random one"
		        : options->in);
	if (options->out == NULL && (options->has_format || options->force))
		cli_usage_error("-F and --force need OUT, which may be - for stdout");
	settle_size(options);
	if (!options->has_format && dot != NULL)
		writer_find_format(dot + 1, &options->format);
	if (!options->has_percent)
		options->percent = default_percent;
	if (!options->has_seed && options->in == NULL)
		arc4random_buf(&options->seed, sizeof options->seed);
}
