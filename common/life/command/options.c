#include "life/command/options.h"

#include "cli/cli.h"
#include "life/field/engine.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

static const double default_percent = 50;

enum { memory_key = CLI_LONG_ONLY };

const struct cli_option run_option_table[] = {
    {'F', "format", "FORMAT", "pgm, pbm, rle, cells, mc or count (default: by OUT)"},
    {'f', "force", NULL, "let a random board replace any file"},
    {'r', "rows", "ROWS", "height of a random board, or of a pattern's field"},
    {'c', "columns", "COLS", "width, likewise"},
    {'n', "size", "N", "height and width"},
    {'s', "seed", "SEED", "seed of a random board (default: a fresh one)"},
    {'d', "density", "PERCENT", "share of live cells in a random board (default 50)"},
    {'R', "rule", "RULE", "a Life-like rule, such as B36/S23"},
    {'t', "torus", NULL, "wrap the edges of the field"},
    {'u', "unbounded", NULL, "run on the infinite plane, also from a board with edges"},
    {'i', "input", "FILE", "start from this image, pattern or frame; - is stdin"},
    {'j', "threads", "N", "use up to N threads (default: the usable cores)"},
    {memory_key, "memory", "SIZE", "use at most SIZE, such as 500M (default: half of all)"},
    {'v', "verbose", NULL, "report population, period, kernel and speed"},
    {0},
};

static int64_t parse_size(const char *what, const char *text)
{
	return (int64_t)cli_number(what, text, 1, BOARD_MOST_CELLS);
}

static uint64_t parse_memory(const char *text)
{
	static const char *const units[] = {"|B", "K|KB|KiB", "M|MB|MiB", "G|GB|GiB", "T|TB|TiB"};
	char *end;
	const double number = strtod(text, &end);

	for (int i = 0; i < (int)(sizeof units / sizeof units[0]); i++)
		if (end == text + strspn(text, "0123456789.") && number > 0 &&
		    span_is_listed(span_trim(span_of(end)), units[i]))
			return (uint64_t)fmin(ldexp(number, 10 * i), 0x1p62);
	cli_usage_error("--memory must be a size such as 64K, 500M or 1.5G, not '%s'", text);
}

/* Half of the machine's, or of what `ulimit -v` allows. */
static uint64_t default_memory(void)
{
	const uint64_t pages = (uint64_t)sysconf(_SC_PHYS_PAGES);
	struct rlimit limit = {RLIM_INFINITY, RLIM_INFINITY};

	getrlimit(RLIMIT_AS, &limit);
	return MIN(pages * (uint64_t)sysconf(_SC_PAGESIZE), (uint64_t)limit.rlim_cur) / 2;
}

void run_take_option(struct run_options *options, int key, const char *argument)
{
	struct error error;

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
		options->has_rule = rule_parse(argument, &options->rule, &(int){0}, &error);
		if (!options->has_rule)
			cli_usage_error("-R: %s", error.message);
		break;
	case 'F':
		options->has_format = writer_find_format(argument, &options->format);
		if (!options->has_format)
			cli_usage_error("-F must be pgm, pbm, rle, cells, mc or count, not '%s'",
			                argument);
		break;
	case 'i':
		options->in = argument;
		break;
	case 'j':
		options->threads = (int)cli_number("-j", argument, 1, engine_most_threads);
		break;
	case memory_key:
		options->memory = parse_memory(argument);
		options->has_memory = true;
		break;
	default:
		options->unbounded |= key == 'u';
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
	if (count >= 1 && operands[0][strspn(operands[0], "0123456789+-.,e^ ")] != '\0')
		cli_usage_error("STEPS must be a whole number, not '%s'; to start from a file, "
		                "-i is needed: -i %s",
		                operands[0], operands[0]);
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

static void settle_format(struct run_options *options)
{
	const char *const dot = options->out != NULL ? strrchr(options->out, '.') : NULL;

	if (dot == NULL)
		return;
	if (!options->has_format)
		writer_find_format(dot + 1, &options->format);
	if (writer_is_image(options->format) &&
	    span_is_listed(span_of(dot + 1), "gif|png|jpg|jpeg"))
		cli_warn("%s gets %s bytes, whatever its name; for %s, give - as OUT and add: "
		         "| convert pnm:- %s",
		         options->out, options->format == WRITER_PGM ? "PGM" : "PBM", dot,
		         options->out);
}

void run_settle_options(struct run_options *options)
{
	if (options->in != NULL && (options->has_seed || options->has_percent))
		cli_usage_error(
		    "-s and -d make a random board, but the start board is read from %s",
		    strcmp(options->in, "-") == 0
		        ? "stdin; give OUT alone, or - for stdout, to get a random one"
		        : options->in);
	if (options->out == NULL && (options->has_format || options->force))
		cli_usage_error("-F and --force need OUT, which may be - for stdout");
	if (options->unbounded && options->torus)
		cli_usage_error("-u contradicts -t");
	settle_size(options);
	settle_format(options);
	if (!options->has_memory)
		options->memory = default_memory();
	if (!options->has_percent)
		options->percent = default_percent;
	if (!options->has_seed && options->in == NULL)
		arc4random_buf(&options->seed, sizeof options->seed);
}
