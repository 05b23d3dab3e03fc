/* A stable sort of strings, by their first byte, then their second, and so on. */
#ifndef PHONEBOOK_ORDER_RADIX_H
#define PHONEBOOK_ORDER_RADIX_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Strings are read this many bytes at a time, so NULs must pad each to a multiple of it. */
enum { radix_chunk_bytes = sizeof(uint32_t) };

/*
 * Reorders `offsets` so that the strings that start there in `strings` ascend as for strcmp.
 * Returns false if memory ran out.
 */
bool radix_sort(uint32_t *offsets, size_t count, const char *strings);

#endif
