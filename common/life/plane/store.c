#include "life/plane/store.h"

#include "random/splitmix.h"

#include <string.h>
#include <sys/mman.h>
#include <sys/param.h>

/* Chaos fills any memory with nodes that never recur, so it is held to this while that does no
 * harm. */
static const size_t first_limit = (size_t)12 << 20;

/* Numbers of 32 bits reach this far. */
static const uint64_t most_memory = UINT64_C(32) << 30;
static const size_t least_memory = 4096;

/* The clock ticks this often while the nodes grow from nothing to the limit. */
enum { ticks_to_limit = 8 };

/* A table that is emptied keeps this size, which suits a small soup and stays in the cache. */
static const uint32_t most_kept_slots = 1 << 15;

/* One leaf in so many is sampled. */
static const uint32_t sample_rarity = 512;

static const size_t quarters_bytes = 4 * sizeof(plane_node);

static inline uint32_t hash(const uint32_t *content, size_t bytes)
{
	uint64_t sum = 0;

#pragma GCC unroll 16
	for (size_t i = 0; i < bytes / 8; i++) {
		const uint64_t word = (uint64_t)content[2 * i + 1] << 32 | content[2 * i];

		sum += (word ^ word >> 31) * (splitmix_scramble(i + 1) | 1);
	}
	return (uint32_t)((sum ^ sum >> 32) * (splitmix_scramble(bytes) | 1) >> 32);
}

/* A slot has a node in the bits of the mask, and above them the rest of that node's hash. */
static void enter(struct plane *plane, uint32_t code, plane_node node)
{
	uint32_t at = code & plane->slot_mask;

	while (plane->table[at] != 0)
		at = (at + 1) & plane->slot_mask;
	plane->table[at] = (code & ~plane->slot_mask) | node;
}

static void fill_table(struct plane *plane)
{
	memset(plane->table, 0, store_node_limit(plane) * sizeof *plane->table);
	for (plane_node node = 2; node < 2 * plane->branch_count; node += 2)
		enter(plane, hash(store_quarters(plane, node), quarters_bytes), node);
	for (plane_node node = 3; node < 2 * plane->leaf_count; node += 2)
		enter(plane, hash(store_rows(plane, node), sizeof(struct leaf)), node);
}

/* The table stays at most half full, so that every node's number is within the mask. */
static plane_node add(struct plane *plane, uint32_t code, const uint32_t *content, bool is_leaf)
{
	plane->exhausted |= store_used(plane) + sizeof(struct leaf) > plane->capacity;
	if (plane->exhausted)
		return 0;
	if (plane->branch_count + plane->leaf_count > plane->slot_mask / 2) {
		plane->slot_mask = 2 * plane->slot_mask + 1;
		fill_table(plane);
	}

	const plane_node node = is_leaf ? 2 * plane->leaf_count++ + 1 : 2 * plane->branch_count++;

	if (is_leaf)
		memcpy(plane->leaves - node / 2, content, sizeof(struct leaf));
	else
		*store_branch(plane, node) = (struct branch){
		    {content[0], content[1], content[2], content[3]}, .future_power = -1};
	if (is_leaf && code < UINT32_MAX / sample_rarity) {
		plane->sampled++;
		plane->remade += plane->samples[code % store_samples] == code;
		plane->samples[code % store_samples] = code;
	}
	plane->made[is_leaf] += is_leaf ? sizeof(struct leaf) : sizeof(struct branch);
	enter(plane, code, node);
	return node;
}

/* Finds the node with that content, or adds it. */
static inline plane_node intern(struct plane *plane, uint32_t code, const uint32_t *content,
                                bool is_leaf)
{
	const size_t bytes = is_leaf ? sizeof(struct leaf) : quarters_bytes;
	const uint32_t mask = plane->slot_mask;

	if (code == 0 && memcmp(content, store_rows(plane, 0), bytes) == 0)
		return 0;
	for (uint32_t at = code & mask; plane->table[at] != 0; at = (at + 1) & mask) {
		const plane_node node = plane->table[at] ^ (code & ~mask);

		if (node <= mask && node % 2 == is_leaf &&
		    memcmp(content, is_leaf ? store_rows(plane, node) : store_quarters(plane, node),
		           bytes) == 0)
			return node;
	}
	return add(plane, code, content, is_leaf);
}

plane_node store_leaf(struct plane *plane, const uint32_t rows[plane_leaf_side])
{
	return intern(plane, hash(rows, sizeof(struct leaf)), rows, true);
}

plane_node store_join(struct plane *plane, const plane_node quarters[4])
{
	return intern(plane, hash(quarters, quarters_bytes), quarters, false);
}

/* Most often a branch that is known is in the first or second slot.  Or else this is 0. */
static inline plane_node guess_branch(const struct plane *plane, uint32_t code)
{
	const uint32_t mask = plane->slot_mask;
	const plane_node first = plane->table[code & mask] ^ (code & ~mask);
	const plane_node second = plane->table[(code + 1) & mask] ^ (code & ~mask);
	const plane_node node = MIN(first, second);

	return node & -(plane_node)((node <= mask) & (node % 2 == 0) & (code != 0));
}

/* A guess needs no jump that the processor could mispredict, and finds empty squares too. */
void store_join_all(struct plane *plane, int count, plane_node (*quarters)[4], plane_node *joined)
{
	uint32_t codes[store_most_joins];
	unsigned missed = 0;

	for (int i = 0; i < count; i++) {
		codes[i] = hash(quarters[i], quarters_bytes);
		joined[i] = guess_branch(plane, codes[i]);
	}
	for (int i = 0; i < count; i++) {
		uint64_t words[2][2];

		memcpy(words[0], quarters[i], quarters_bytes);
		memcpy(words[1], store_quarters(plane, joined[i]), quarters_bytes);
		missed |=
		    (unsigned)(((words[0][0] ^ words[1][0]) | (words[0][1] ^ words[1][1])) != 0)
		    << i;
	}
	for (; missed != 0; missed &= missed - 1) {
		const int i = __builtin_ctz(missed);

		joined[i] = intern(plane, codes[i], quarters[i], false);
	}
}

plane_node store_centre(struct plane *plane, const plane_node quarters[4])
{
	const int half = plane_leaf_side / 2;
	struct leaf centre;

	if (((quarters[0] | quarters[1] | quarters[2] | quarters[3]) & 1) == 0) {
		plane_node inner[4];

		for (int i = 0; i < 4; i++)
			inner[i] = store_branch(plane, quarters[i])->quarters[3 - i];
		return store_join(plane, inner);
	}
	for (int i = 0; i < 4; i += 2) {
		const uint32_t *const west = store_rows(plane, quarters[i]) + (i == 0 ? half : 0);
		const uint32_t *const east =
		    store_rows(plane, quarters[i + 1]) + (i == 0 ? half : 0);

		for (int y = 0; y < half; y++)
			centre.rows[i / 2 * half + y] = west[y] << half | east[y] >> half;
	}
	return store_leaf(plane, centre.rows);
}

void store_widen(struct plane *plane)
{
	plane_node quarters[4];

	for (int i = 0; i < 4; i++) {
		plane_node wider[4] = {0};

		wider[3 - i] = store_quarters(plane, plane->now.root)[i];
		quarters[i] = store_join(plane, wider);
	}
	plane->now = (struct plane_tree){store_join(plane, quarters), plane->now.level + 1};
}

/*
 * During a collection the table tells, by a node's number, that it stays, and then its new number.
 * Returns the bytes that this adds.
 */
static size_t keep(struct plane *plane, plane_node node)
{
	size_t bytes = sizeof(struct branch);

	if (node == 0 || plane->table[node] != 0)
		return 0;
	plane->table[node] = 1;
	if (node % 2 != 0)
		return sizeof(struct leaf);
	for (int i = 0; i < 4; i++)
		bytes += keep(plane, store_branch(plane, node)->quarters[i]);
	return bytes;
}

/* Keeps the nodes in use, and in a share of the room that is left, the futures used last. */
static void choose(struct plane *plane, double share)
{
	size_t kept = keep(plane, plane->now.root);

	for (int i = 0; i < plane_marks; i++)
		kept += keep(plane, plane->marks[i].root);
	for (size_t i = 0; i < plane->held_count; i++)
		kept += keep(plane, plane->held[i]);

	const double most = (double)kept + share * ((double)plane->limit - (double)kept);

	for (int age = 0; age < 4 * ticks_to_limit && (double)kept < most; age++)
		for (uint32_t i = plane->branch_count - 1; i > 0 && (double)kept < most; i--)
			if (plane->branches[i].future_power >= 0 &&
			    plane->branches[i].last_use == (uint16_t)(plane->clock - age))
				kept += keep(plane, 2 * i) + keep(plane, plane->branches[i].future);
}

static void compact(struct plane *plane)
{
	uint32_t branches = 1;
	uint32_t leaves = 1;

	for (size_t i = 1; i < plane->leaf_count; i++) {
		if (plane->table[2 * i + 1] != 0) {
			*(plane->leaves - leaves) = *(plane->leaves - i);
			plane->table[2 * i + 1] = 2 * leaves++ + 1;
		}
	}
	for (size_t i = 1; i < plane->branch_count; i++) {
		if (plane->table[2 * i] != 0) {
			plane->branches[branches] = plane->branches[i];
			plane->table[2 * i] = 2 * branches++;
		}
	}
	plane->leaf_count = leaves;
	plane->branch_count = branches;
}

static void collect(struct plane *plane, double share)
{
	const uint32_t *const renumbered = plane->table;

	memset(plane->table, 0, store_node_limit(plane) * sizeof *plane->table);
	choose(plane, share);
	compact(plane);
	for (uint32_t i = 1; i < plane->branch_count; i++) {
		struct branch *const branch = &plane->branches[i];

		for (int k = 0; k < 4; k++)
			branch->quarters[k] = renumbered[branch->quarters[k]];
		if (branch->future != 0 && renumbered[branch->future] == 0)
			branch->future_power = -1;
		branch->future = renumbered[branch->future];
	}
	plane->now.root = renumbered[plane->now.root];
	for (int i = 0; i < plane_marks; i++)
		plane->marks[i].root = renumbered[plane->marks[i].root];
	for (size_t i = 0; i < plane->held_count; i++)
		plane->held[i] = renumbered[plane->held[i]];
	fill_table(plane);
}

/* The rest is for the nodes that are made between two looks at the limit. */
static size_t last_limit(const struct plane *plane)
{
	return plane->capacity - plane->capacity / 16;
}

/* Whether the leaves that were collected have stayed away, since this was last asked. */
static bool is_new_life(struct plane *plane)
{
	const bool is_new = plane->remade <= plane->sampled / 3;

	plane->sampled = plane->remade = 0;
	return is_new;
}

/*
 * More memory pays where the nodes are mostly branches, which is a sign of order, or where leaves
 * that were collected have been needed again.
 */
static void make_room(struct plane *plane, bool stepping)
{
	const size_t last = last_limit(plane);
	const size_t too_full = last - last / 8; /* it would do little but collect */

	plane->is_chaotic = is_new_life(plane) && stepping &&
	                    plane->leaf_count * sizeof(struct leaf) > store_used(plane) / 2;
	if (plane->is_chaotic || !stepping || plane->limit == last) {
		collect(plane, plane->is_chaotic && plane->limit < last ? 0 : 0.5);
		if (store_used(plane) > too_full)
			collect(plane, 0);
		plane->exhausted |= store_used(plane) > too_full;
	}
	plane->limit = MAX(plane->limit, MIN(2 * store_used(plane), last));
}

void store_tidy(struct plane *plane)
{
	if (store_used(plane) <= plane->limit - plane->limit / 8)
		return;

	const bool is_new = is_new_life(plane);

	if (is_new || plane->limit == last_limit(plane))
		collect(plane, 0.25);
	plane->limit = MAX(plane->limit, MIN(2 * store_used(plane), last_limit(plane)));
}

void store_tick(struct plane *plane, bool stepping)
{
	if (store_used(plane) > plane->limit)
		make_room(plane, stepping);
#ifdef MADV_HUGEPAGE
	/* Huge pages take long to clear, so a small pattern does without. */
	if (plane->clock == 0)
		madvise(plane->table, plane->memory, MADV_HUGEPAGE);
#endif
	plane->clock++;
	plane->next_tick = MIN(plane->limit, store_used(plane) + plane->limit / ticks_to_limit);
}

void store_forget(struct plane *plane)
{
	for (uint32_t i = 1; i < plane->branch_count; i++)
		plane->branches[i].future_power = -1;
}

bool store_check(const struct plane *plane, struct error *error)
{
	if (plane->exhausted)
		return error_set(
		    error, 0, "the pattern does not fit in %zu KiB of memory; --memory gives more",
		    plane->memory / 1024);
	return plane->now.level <= store_most_level ||
	       error_set(error, 0, "live cells lie past the limit of 2^62 cells from the origin");
}

/* Pages cost nothing until they are touched, so all that may be needed is mapped at once. */
static void *map(size_t *bytes)
{
	const int access = PROT_READ | PROT_WRITE;

	for (; *bytes >= least_memory; *bytes /= 2) {
		/* cppcheck-suppress invalidFunctionArg ; no file is mapped */
		void *const start = mmap(NULL, *bytes, access, MAP_PRIVATE | MAP_ANON, -1, 0);

		if (start != MAP_FAILED)
			return start;
	}
	return NULL;
}

bool store_map(struct plane *plane, uint64_t memory)
{
	size_t bytes = (size_t)MAX(least_memory, MIN(memory, MIN(most_memory, SIZE_MAX / 4)));
	size_t slots = 64;

	if ((plane->table = map(&bytes)) == NULL)
		return false;
	while (2 * slots * sizeof *plane->table <= bytes / 3)
		slots *= 2;
	plane->memory = bytes;
	plane->capacity =
	    MIN(bytes - slots * sizeof *plane->table, slots / 2 * sizeof(struct branch));
	plane->branches = (struct branch *)(plane->table + slots);
	plane->leaves = (struct leaf *)plane->branches + plane->capacity / sizeof(struct leaf) - 1;
	plane->capacity -= plane->capacity % sizeof(struct leaf);
	plane->slot_mask = (uint32_t)MIN(slots, 1024) - 1;
	return true;
}

void store_clear(struct plane *plane)
{
	plane->limit = MIN(first_limit, last_limit(plane));
	plane->next_tick = plane->limit / 64;
	plane->is_chaotic = false;
	plane->branch_count = plane->leaf_count = 1;
	plane->slot_mask = MIN(plane->slot_mask, most_kept_slots - 1);
	fill_table(plane);
}

void store_unmap(struct plane *plane)
{
	munmap(plane->table, plane->memory);
}
