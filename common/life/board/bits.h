/* 64 cells of a row at a time, the leftmost in the highest bit. */
#ifndef BOARD_BITS_H
#define BOARD_BITS_H

#include "portable.h"

#include <stdint.h>
#include <string.h>

static inline uint64_t bits_load(const uint8_t *bytes)
{
	uint64_t word;

	memcpy(&word, bytes, sizeof word);
	return portable_big_endian(word);
}

static inline void bits_store(uint8_t *bytes, uint64_t cells)
{
	const uint64_t word = portable_big_endian(cells);

	memcpy(bytes, &word, sizeof word);
}

/* A mask of the first `count` cells: none below 1, and all from 64. */
static inline uint64_t bits_first(int64_t count)
{
	return count <= 0 ? 0 : count >= 64 ? UINT64_MAX : ~(UINT64_MAX >> count);
}

static inline uint64_t bits_count(uint64_t cells)
{
	return (uint64_t)__builtin_popcountll(cells);
}

/* The cells from x on.  Past the end of the row they mean nothing. */
static inline uint64_t bits_at(const uint8_t *row, int64_t x)
{
	const uint8_t *const bytes = row + x / 8;

	return bits_load(bytes) << x % 8 | (uint64_t)bytes[8] >> (8 - x % 8);
}

/* Adds live cells to a row from x on. */
static inline void bits_add(uint8_t *row, int64_t x, uint64_t cells)
{
	uint8_t *const bytes = row + x / 8;

	bits_store(bytes, bits_load(bytes) | cells >> x % 8);
	bytes[8] |= (uint8_t)(cells << (8 - x % 8));
}

#endif
