/* Life cell by cell, as the reference for the engine. */
#ifndef TESTS_NAIVE_H
#define TESTS_NAIVE_H

#include "life/board/board.h"
#include "life/board/rule.h"

/* These abort where memory runs out.  Release each board with board_free. */
struct board naive_soup(int64_t width, int64_t height, uint64_t seed, double percent);
struct board naive_copy(const struct board *board);

/* Aborts if the text is no rule. */
struct rule naive_rule(const char *text);

/* By `kind`, in turn: a Life-like rule, an isotropic one, a hexagonal, a von Neumann, any table. */
struct rule naive_random_rule(uint64_t *state, int kind);

/* The same rule, but that empty space stays empty. */
struct rule naive_without_b0(struct rule rule);

/* Draws rows of '.' and 'O', separated by '/', with their top left corner at x, y. */
void naive_draw(struct board *board, int64_t x, int64_t y, const char *rows);

void naive_advance(struct board *board, struct rule rule, bool torus, uint64_t steps);

/* Compares the sizes and all bytes, so also the padding of the rows. */
bool naive_equal(const struct board *a, const struct board *b);

#endif
