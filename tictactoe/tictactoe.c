/* tictactoe: noughts and crosses for two players, or against the computer. */
#include "cli/cli.h"
#include "cli/options.h"
#include "cli/output.h"
#include "term/ability.h"
#include "tictactoe/draw.h"
#include "tictactoe/entry.h"
#include "tictactoe/search.h"

#include <stdlib.h>
#include <strings.h>
#include <unistd.h>

static const char *const players[] = {"Player 1 (kółko)", "Player 2 (krzyżyk)"};

struct options {
	bool computer[2];
	int depth;
	uint64_t seed;
};

static const struct cli_command command = {
    .usage = "tictactoe [-c 1] [-c 2] [-l LEVEL] [-s SEED]",
    .summary = "Plays noughts and crosses.  Player 1 is O and moves first.\n"
               "Enter the number of a field, u to undo, h for a hint or q to quit.",
    .options =
        (const struct cli_option[]){
            {'c', "computer", "PLAYER", "the computer plays side 1 or 2; give it twice for both"},
            {'l', "level", "LEVEL", "easy, medium or perfect (the default)"},
            {'s', "seed", "SEED", "makes the choice among equal moves repeatable"},
            {0},
        },
    .example = "tictactoe -c 2 -l medium",
};

static int parse_level(const char *name)
{
	if (strcasecmp(name, "easy") == 0)
		return SEARCH_EASY;
	if (strcasecmp(name, "medium") == 0)
		return SEARCH_MEDIUM;
	if (strcasecmp(name, "perfect") == 0)
		return SEARCH_PERFECT;
	cli_usage_error("-l must be easy, medium or perfect, not '%s'", name);
}

static struct options parse_options(int argc, char **argv)
{
	struct options options = {.depth = SEARCH_PERFECT};
	bool has_level = false;

	arc4random_buf(&options.seed, sizeof options.seed);
	for (int key; (key = cli_next_option(&command, argc, argv)) != -1;) {
		has_level |= key == 'l';
		if (key == 'c')
			options.computer[cli_number("-c", optarg, 1, 2) - 1] = true;
		else if (key == 'l')
			options.depth = parse_level(optarg);
		else
			options.seed = cli_number("-s", optarg, 0, UINT64_MAX);
	}
	if (optind < argc)
		cli_usage_error("unexpected '%s'; moves are read from stdin", argv[optind]);
	if (has_level && !options.computer[0] && !options.computer[1])
		cli_warn("-l has no effect, as no computer is playing; add -c 1 or -c 2");
	return options;
}

static bool has_person(const struct options *options)
{
	return !options->computer[0] || !options->computer[1];
}

static struct entry ask(const struct game *game, struct source *input)
{
	/* The echo of what is typed ends the prompt's line.  Where none will come, we end it. */
	const bool echoed =
	    isatty(STDIN_FILENO) && isatty(STDOUT_FILENO) && !entry_is_pending(input);
	struct error error;

	printf("%s, please enter number of the field to use:\n>>>%c", players[game_turn(game)],
	       echoed ? ' ' : '\n');
	cli_flush();

	const struct entry entry = entry_read(input, echoed);

	if (entry.kind != ENTRY_END)
		return entry;
	if (echoed)
		putchar('\n');
	cli_flush();
	if (!source_check(input, &error))
		cli_abort("-", &error);
	cli_fail("stdin: the input ended before the game did");
}

static void hint(const struct game *game)
{
	const struct advice advice = search_advise(game, SEARCH_PERFECT);
	const char *const outcome = advice.outcome > 0   ? "you win"
	                            : advice.outcome < 0 ? "you lose"
	                                                 : "it is a draw";

	printf("Hint: take field %d; with best play %s.\n", ffs((int)advice.fields), outcome);
}

/* Asks until there is a move or an undo.  Returns the new number of moves, or -1 to quit. */
static int person_moves(struct game *history, int moves, int undo_moves, struct source *input)
{
	const struct game *const game = &history[moves];

	for (;;) {
		const struct entry entry = ask(game, input);

		switch (entry.kind) {
		case ENTRY_FIELD:
			if (game_holds(game_choices(game), entry.field)) {
				history[moves + 1] = game_after(game, entry.field);
				return moves + 1;
			}
			printf("Field %d is already taken.\n", entry.field + 1);
			break;
		case ENTRY_UNDO:
			if (moves >= undo_moves)
				return moves - undo_moves;
			puts("There is no move to undo.");
			break;
		case ENTRY_HINT:
			hint(game);
			break;
		case ENTRY_EMPTY_LINE:
			break;
		case ENTRY_OUT_OF_RANGE:
			puts("There is no such field: they are numbered from 1 to 9.");
			break;
		case ENTRY_UNKNOWN:
			puts(
			    "That is not a field: enter 1 to 9, u to undo, h for a hint or q to quit.");
			break;
		case ENTRY_TOO_LONG:
			puts("That is too long: enter one number from 1 to 9.");
			cli_flush();
			entry_skip_word(input);
			break;
		default:
			return -1;
		}
	}
}

static struct game computer_moves(const struct game *game, int depth, uint64_t *random)
{
	const int field = search_choose(game, depth, random);

	printf("%s takes field %d.\n", players[game_turn(game)], field + 1);
	return game_after(game, field);
}

static void play(const struct options *options, struct source *input)
{
	const bool coloured = term_can_colour(STDOUT_FILENO);
	/* The computer's answer is taken back together with the move. */
	const int undo_moves = options->computer[0] || options->computer[1] ? 2 : 1;
	uint64_t random = options->seed;
	struct game history[game_fields + 1] = {0};
	int moves = 0;

	if (has_person(options) && isatty(STDOUT_FILENO))
		printf("%s is O, and %s is X.\n\n", players[0], players[1]);
	while (game_choices(&history[moves]) != 0) {
		const struct game *const game = &history[moves];

		draw_board(game, coloured, stdout);
		if (options->computer[game_turn(game)])
			history[++moves] = computer_moves(game, options->depth, &random);
		else if ((moves = person_moves(history, moves, undo_moves, input)) == -1)
			return;
		putchar('\n');
	}
	draw_board(&history[moves], coloured, stdout);
	if (game_winning_fields(&history[moves]) != 0)
		printf("%s wins!\n", players[1 - game_turn(&history[moves])]);
	else
		puts("Draw.");
}

int main(int argc, char **argv)
{
	cli_start("tictactoe");

	const struct options options = parse_options(argc, argv);
	struct source input = {.descriptor = -1};
	struct error error;

	if (has_person(&options)) {
		cli_output_spare_input(NULL, "-");
		if (!source_open(&input, "-", &error))
			cli_abort("-", &error);
	}
	play(&options, &input);
	source_close(&input);
	return cli_finish();
}
