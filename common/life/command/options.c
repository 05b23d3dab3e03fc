#include "life/command/options.h"

#include "cli/cli.h"
#include "life/command/extension.h"
#include "life/command/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const double default_percent = 50;

/* One cell then fills a large screen. */
static const uint64_t most_pixels = 4096;

enum { memory_key = CLI_LONG_ONLY };

const struct cli_option run_option_table[] = {
    {'F', "format", "FORMAT", "pgm, pbm, rle, cells, mc or count (default: by OUT)"},
    {'f', "force", NULL, "let a random board replace any file"},
    {'r', "rows", "ROWS", "height of a random board, or of a pattern's field"},
    {'c', "columns", "COLS", "width, likewise"},
    {'n', "size", "N", "height and width"},
    {'s', "seed", "SEED", "seed of a random board, or FIRST-LAST for many"},
    {'d', "density", "PERCENT", "share of live cells in a random board (default 50)"},
    {'R', "rule", "RULE", "such as B36/S23, B2-a/S12 or B2/S34H"},
    {'t', "torus", NULL, "wrap the edges of the field"},
    {'u', "unbounded", NULL, "run on the infinite plane, also from a board with edges"},
    {'i', "input", "FILE", "start from this image, pattern or frame; - is stdin"},
    {'z', "zoom", "N", "make a cell N by N pixels; 1/N shrinks"},
    {'j', "threads", "N", "use up to N threads (default: the usable cores)"},
    {memory_key, "memory", "SIZE", "use at most SIZE, such as 500M (default: half of all)"},
    {'v', "verbose", NULL, "tell the population, period, lifespan and speed"},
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
			return (uint64_t)fmin(ceil(ldexp(number, 10 * i)), 0x1p62);
	cli_usage_error("--memory must be a size such as 64K, 500M or 1.5G, not '%s'", text);
}

static void take_seeds(struct run_options *options, const char *text)
{
	const char *const dash = strchr(text, '-');
	const bool is_range = dash != NULL && dash != text;
	char first[100];

	snprintf(first, sizeof first, "%.*s", is_range ? (int)(dash - text) : 0, text);
	options->first_seed = cli_number("-s", is_range ? first : text, 0, UINT64_MAX);
	options->last_seed = is_range
	                         ? cli_number("-s: LAST", dash + 1, options->first_seed, UINT64_MAX)
	                         : options->first_seed;
	options->has_seed = true;
}

static struct scale parse_scale(const char *text)
{
	if (strncmp(text, "1/", 2) == 0)
		return (struct scale){
		    1, (int64_t)cli_number("-z: N in 1/N", text + 2, 1, PLANE_REACH)};
	return (struct scale){(int64_t)cli_number("-z, if not 1/N,", text, 1, most_pixels), 1};
}

static void take_rule(struct run_options *options, const char *text)
{
	struct error error;

	if (strchr(text, ':') != NULL)
		cli_usage_error("-R takes no grid, as in %s; give -r and -c, and -t for a torus",
		                text);
	if (!rule_parse(text, &options->rule, &options->states, &error))
		cli_usage_error("-R: %s", error.message);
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
		take_seeds(options, argument);
		break;
	case 'z':
		options->scale = parse_scale(argument);
		break;
	case 'd':
		options->percent = cli_real("-d", argument, 0, 100);
		options->has_percent = true;
		break;
	case 'R':
		take_rule(options, argument);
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
		options->memory.plane = options->memory.field = parse_memory(argument);
		break;
	default:
		options->unbounded |= key == 'u';
		options->torus |= key == 't';
		options->force |= key == 'f';
		options->verbose |= key == 'v';
	}
}

/* A mistyped number, such as 1e6 or 1,000, is no file's name. */
static bool names_file(const char *operand)
{
	return strcmp(operand, "-") == 0 || operand[strspn(operand, "0123456789+-.,e^ ")] != '\0';
}

static void take_input(struct run_options *options, const char *path)
{
	if (options->in != NULL)
		cli_usage_error("-i and '%s' both name a start board", path);
	options->in = path;
}

void run_take_operands(struct run_options *options, int count, char *const *operands, int most)
{
	if (count >= 2 && names_file(operands[0]))
		cli_usage_error("the first operand, STEPS, must be a whole number, not '%s'; "
		                "to start from that file, give -i %s",
		                operands[0], operands[0]);
	if (count > most)
		cli_usage_error("extra operand '%s'", operands[most]);
	options->has_steps = count >= 1 && !names_file(operands[0]);
	if (options->has_steps)
		options->steps = cli_number("STEPS", operands[0], 0, INT64_MAX);
	else if (count == 1)
		take_input(options, operands[0]);
	if (count == 3)
		take_input(options, operands[1]);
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

/* The plane fills what it is given, so it leaves half to others.  A field takes what it needs. */
static struct world_memory default_memory(void)
{
	const uint64_t bytes = memory_usable();

	return (struct world_memory){.plane = bytes / 2, .field = bytes};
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
	if (options->out != NULL)
		extension_refuse_foreign(options->out,
		                         options->has_format ? &options->format : NULL);
	if (options->out != NULL && !options->has_format)
		extension_find_format(options->out, &options->format);
	if (options->scale.pixels == 0)
		options->scale = (struct scale){1, 1};
	if (options->memory.field == 0)
		options->memory = default_memory();
	if (!options->has_percent)
		options->percent = default_percent;
	if (!options->has_seed && options->in == NULL) {
		arc4random_buf(&options->first_seed, sizeof options->first_seed);
		options->last_seed = options->first_seed;
	}
}
