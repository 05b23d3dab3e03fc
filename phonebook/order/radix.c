#include "phonebook/order/radix.h"

#include <arpa/inet.h>
#include <stdlib.h>
#include <string.h>

/* With a copy of the bytes that are being compared, most steps need not visit the string. */
struct entry {
	uint32_t chunk;
	uint32_t offset;
};

/* Up to here, insertion is quicker than counting into buckets. */
enum { few_entries = 32, buckets = 256 };

static void load_chunks(struct entry *entries, size_t count, const char *tails)
{
	for (size_t i = 0; i < count; i++) {
		uint32_t chunk;

		memcpy(&chunk, tails + entries[i].offset, sizeof chunk);
		entries[i].chunk = ntohl(chunk);
	}
}

static bool precedes(struct entry one, struct entry other, const char *tails)
{
	if (one.chunk != other.chunk)
		return one.chunk < other.chunk;
	return strcmp(tails + one.offset, tails + other.offset) < 0;
}

static void sort_by_insertion(struct entry *entries, size_t count, const char *tails)
{
	for (size_t i = 1; i < count; i++) {
		const struct entry entry = entries[i];
		size_t at = i;

		for (; at > 0 && precedes(entry, entries[at - 1], tails); at--)
			entries[at] = entries[at - 1];
		entries[at] = entry;
	}
}

static unsigned byte_at(struct entry entry, size_t depth)
{
	return entry.chunk >> 8 * (radix_chunk_bytes - 1 - depth % radix_chunk_bytes) & 0xff;
}

/* The entries of one byte lie between ends[byte - 1] and ends[byte].  NUL is never the largest. */
struct partition {
	uint32_t ends[buckets];
	unsigned lowest, highest, largest;
};

static void distribute(struct partition *parts, struct entry *entries, struct entry *spare,
                       size_t count, size_t depth)
{
	uint32_t total = 0, most = 0;

	*parts = (struct partition){.lowest = buckets - 1};
	for (size_t i = 0; i < count; i++) {
		const unsigned byte = byte_at(entries[i], depth);

		parts->ends[byte]++;
		parts->lowest = byte < parts->lowest ? byte : parts->lowest;
		parts->highest = byte > parts->highest ? byte : parts->highest;
	}
	parts->largest = parts->highest;
	if (parts->lowest == parts->highest)
		return;
	for (unsigned byte = parts->lowest; byte <= parts->highest; byte++) {
		const uint32_t size = parts->ends[byte];

		if (byte != 0 && size > most) {
			most = size;
			parts->largest = byte;
		}
		parts->ends[byte] = total;
		total += size;
	}
	for (size_t i = 0; i < count; i++)
		spare[parts->ends[byte_at(entries[i], depth)]++] = entries[i];
	memcpy(entries, spare, count * sizeof *entries);
}

/* The largest bucket is sorted by the loop, so each recursion at least halves the count. */
static void sort_from(size_t depth, struct entry *entries, struct entry *spare, size_t count,
                      const char *strings)
{
	for (struct partition parts; count > 1; depth++) {
		if (depth % radix_chunk_bytes == 0)
			load_chunks(entries, count, strings + depth);
		if (count <= few_entries) {
			sort_by_insertion(entries, count, strings + depth);
			return;
		}
		distribute(&parts, entries, spare, count, depth);
		if (parts.highest == 0)
			return;
		for (unsigned byte = parts.lowest; byte <= parts.highest; byte++)
			if (byte != 0 && byte != parts.largest)
				sort_from(depth + 1, entries + parts.ends[byte - 1], spare,
				          parts.ends[byte] - parts.ends[byte - 1], strings);
		entries += parts.ends[parts.largest - 1];
		count = parts.ends[parts.largest] - parts.ends[parts.largest - 1];
	}
}

bool radix_sort(uint32_t *offsets, size_t count, const char *strings)
{
	if (count < 2)
		return true;

	struct entry *const entries = reallocarray(NULL, count, 2 * sizeof *entries);

	if (entries == NULL)
		return false;
	for (size_t i = 0; i < count; i++)
		entries[i] = (struct entry){.offset = offsets[i]};
	sort_from(0, entries, entries + count, count, strings);
	for (size_t i = 0; i < count; i++)
		offsets[i] = entries[i].offset;
	free(entries);
	return true;
}
