/* The command line that life, modlife and pgmlife share. */
#ifndef COMMAND_OPTIONS_H
#define COMMAND_OPTIONS_H

#include "cli/options.h"
#include "life/format/writer.h"
#include "life/world/picture.h"

/* The rows and the columns of a random board that is saved. */
enum { run_image_size = 100 };

/* Start with the program's defaults for the first four, and 0 for the rest. */
struct run_options {
	struct rule rule;
	int64_t default_rows; /* of a random board */
	int64_t default_columns;
	uint64_t steps;

	int64_t rows; /* 0 if not given */
	int64_t columns;
	int64_t size;
	uint64_t first_seed;
	uint64_t last_seed;
	struct scale scale;
	int states; /* of the rule that -R gives, or 0 */
	double percent;
	enum writer_format format;
	int threads;
	struct world_memory memory;
	bool has_steps, has_seed, has_percent, has_format;
	bool torus, unbounded, force, verbose;
	const char *in;  /* NULL for a random board */
	const char *out; /* NULL if no board is saved */
};

/* The options of the three programs.  Only those that save boards have the first few. */
extern const struct cli_option run_option_table[];
enum { run_saving_options = 2 };

/* Takes one of those options.  Like the rest here, it exits on a usage error. */
void run_take_option(struct run_options *options, int key, const char *argument);

/* Takes FILE alone, or [STEPS [[IN] OUT]], of which the program accepts up to `most`. */
void run_take_operands(struct run_options *options, int count, char *const *operands, int most);

/* Refuses options that contradict each other, and fills in what was left unsaid. */
void run_settle_options(struct run_options *options);

#endif
