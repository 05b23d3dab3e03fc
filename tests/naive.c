#include "tests/naive.h"

#include "life/board/hensel.h"
#include "life/board/soup.h"
#include "random/splitmix.h"

#include <stdlib.h>
#include <string.h>

struct board naive_soup(int64_t width, int64_t height, uint64_t seed, double percent)
{
	struct board board;
	struct error error;

	if (!board_create(&board, width, height, &error))
		abort();
	soup_fill(&board, seed, percent);
	return board;
}

struct board naive_copy(const struct board *board)
{
	struct board copy = {0};
	struct error error;

	if (!board_copy(&copy, board, &error))
		abort();
	return copy;
}

struct rule naive_rule(const char *text)
{
	struct rule rule;
	struct error error;
	int states;

	if (!rule_parse(text, &rule, &states, &error))
		abort();
	return rule;
}

struct rule naive_random_rule(uint64_t *state, int kind)
{
	static const unsigned neighbours[] = {0757, 0757, 0653, 0252, 0757};
	const uint64_t seed = splitmix_next(state);
	struct rule rule = {0};

	kind %= 5;
	for (unsigned cells = 0; cells < rule_neighbourhoods; cells++) {
		const int count = __builtin_popcount(cells & neighbours[kind]);
		const int detail = kind == 1 ? hensel_place(cells) : kind == 4 ? (int)cells : 0;
		const uint64_t key = (uint64_t)(32 * detail + count) + (cells & rule_centre);

		rule.table[cells / 64] |= (splitmix_scramble(seed + key) & 1) << cells % 64;
	}
	return rule;
}

struct rule naive_without_b0(struct rule rule)
{
	rule.table[0] &= ~UINT64_C(1);
	return rule;
}

void naive_draw(struct board *board, int64_t x, int64_t y, const char *rows)
{
	for (int64_t column = x; *rows != '\0'; rows++) {
		if (*rows == 'O')
			board_set_run(board, column % board->width, y % board->height, 1);
		column = *rows == '/' ? x : column + 1;
		y += *rows == '/';
	}
}

/* The cells are a byte each, inside a frame that is dead or repeats the opposite edges. */
static void step(const uint8_t *restrict from, uint8_t *restrict to, int64_t width, int64_t height,
                 struct rule rule)
{
	const int64_t pitch = width + 2;

	for (int64_t y = 1; y <= height; y++) {
		unsigned cells = 0;

		/* The neighbourhood moves along the row, and takes in one column at a time. */
		for (int64_t x = 0, at = y * pitch; x < pitch; x++, at++) {
			cells = (cells << 1 & 0666) | (unsigned)from[at - pitch] << 6 |
			        (unsigned)from[at] << 3 | from[at + pitch];
			if (x >= 2)
				to[at - 1] = rule_gives_life(&rule, cells);
		}
	}
}

static void wrap_frame(uint8_t *cells, int64_t width, int64_t height)
{
	const int64_t pitch = width + 2;

	for (int64_t y = 1; y <= height; y++) {
		cells[y * pitch] = cells[y * pitch + width];
		cells[y * pitch + width + 1] = cells[y * pitch + 1];
	}
	memcpy(cells, cells + height * pitch, (size_t)pitch);
	memcpy(cells + (height + 1) * pitch, cells + pitch, (size_t)pitch);
}

void naive_advance(struct board *board, struct rule rule, bool torus, uint64_t steps)
{
	const int64_t pitch = board->width + 2;
	const size_t size = (size_t)(pitch * (board->height + 2));
	uint8_t *const cells = calloc(2, size);

	if (cells == NULL)
		abort();
	for (int64_t y = 0; y < board->height; y++)
		for (int64_t x = 0; x < board->width; x++)
			cells[(y + 1) * pitch + x + 1] = board_get(board, x, y);
	for (uint64_t i = 0; i < steps; i++) {
		if (torus)
			wrap_frame(cells + i % 2 * size, board->width, board->height);
		step(cells + i % 2 * size, cells + (i + 1) % 2 * size, board->width, board->height,
		     rule);
	}

	const uint8_t *const last = cells + steps % 2 * size;

	memset(board->bits, 0, board_bytes(board));
	for (int64_t y = 0; y < board->height; y++)
		for (int64_t x = 0; x < board->width; x++)
			board_row(board, y)[x / 8] |=
			    (uint8_t)(last[(y + 1) * pitch + x + 1] << (7 - x % 8));
	free(cells);
}

bool naive_equal(const struct board *a, const struct board *b)
{
	return a->width == b->width && a->height == b->height &&
	       memcmp(a->bits, b->bits, board_bytes(a)) == 0;
}
