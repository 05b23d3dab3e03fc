#include "tictactoe/draw.h"

static const char marks[] = "OX";
static const char *const colours[] = {"\033[1;36m", "\033[1;31m"}; /* bold cyan, bold red */

/* A field is three lines high, and only the middle one has its mark or number. */
static void draw_field(const struct game *game, int field, bool middle, bool coloured, FILE *stream)
{
	const int side = game_holds(game->marks[1], field);
	const bool taken = game_holds(game->marks[side], field);
	const bool winning = game_holds(game_winning_fields(game), field);
	const int symbol = !middle ? ' ' : taken ? marks[side] : '1' + field;

	if (coloured && winning)
		fprintf(stream, "%s\033[7m %c \033[0m", colours[side], symbol);
	else if (coloured && taken && middle)
		fprintf(stream, " %s%c\033[0m", colours[side], symbol);
	else if (middle || field % 3 < 2)
		fprintf(stream, " %c", symbol);
	if (field % 3 == 2)
		fputc('\n', stream);
	else
		fputs(coloured && winning ? "|" : " |", stream);
}

void draw_board(const struct game *game, bool coloured, FILE *stream)
{
	for (int row = 0; row < 3; row++) {
		for (int line = 0; line < 3; line++)
			for (int column = 0; column < 3; column++)
				draw_field(game, 3 * row + column, line == 1, coloured, stream);
		fputs(row < 2 ? "---+---+---\n" : "\n", stream);
	}
}
