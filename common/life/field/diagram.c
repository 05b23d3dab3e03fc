#include "life/field/diagram.h"

/* While a diagram is built, a node's value has a number of its own: 0, 1, and then one for each. */
enum { most_values = 2 + diagram_most_nodes };

struct builder {
	uint8_t table[rule_neighbourhoods];
	/* The value last made of two others.  A stale entry is told by the node that it names. */
	uint8_t known[most_values][most_values];
};

static uint8_t find_node(struct builder *builder, struct diagram *diagram, int first, uint8_t *end,
                         uint8_t dead, uint8_t alive)
{
	uint8_t *const known = &builder->known[dead][alive];
	const int node = *known - 2;

	if (dead == alive)
		return dead;
	if (node < first || node >= *end || diagram->nodes[node].dead != dead ||
	    diagram->nodes[node].alive != alive) {
		*known = (uint8_t)(*end + 2);
		diagram->nodes[(*end)++] = (struct diagram_node){dead, alive, *known};
	}
	return *known;
}

/*
 * Each level takes one bit of the neighbourhood out of the table, and so halves it.  Returns the
 * number of nodes.
 */
static int build(struct builder *builder, const int bits[diagram_levels], struct diagram *diagram)
{
	uint8_t values[rule_neighbourhoods];
	uint8_t end = 0;

	memcpy(values, builder->table, sizeof values);
	for (int level = 0; level < diagram_levels; level++) {
		const int first = end;
		int stride = 1 << bits[level];

		for (int earlier = 0; earlier < level; earlier++)
			stride >>= bits[earlier] < bits[level];
		for (int i = 0; i < rule_neighbourhoods / 2 >> level; i++) {
			const int at = i + (i & -stride);

			values[i] = find_node(builder, diagram, first, &end, values[at],
			                      values[at + stride]);
		}
		diagram->levels[level].row = (uint8_t)(2 - bits[level] / 3);
		diagram->levels[level].column = (uint8_t)(2 - bits[level] % 3);
		diagram->levels[level].end = end;
	}
	diagram->result = values[0];
	return end;
}

static void exchange(int *a, int *b)
{
	const int was = *a;

	*a = *b;
	*b = was;
}

/* Exchanges pairs of levels for as long as that saves nodes. */
static void improve_order(struct builder *builder, int bits[diagram_levels])
{
	struct diagram trial;
	int least = build(builder, bits, &trial);

	for (int before = least + 1; least < before;) {
		before = least;
		for (int a = 0; a < diagram_levels; a++) {
			for (int b = a + 1; b < diagram_levels; b++) {
				exchange(bits + a, bits + b);

				const int count = build(builder, bits, &trial);

				if (count < least)
					least = count;
				else
					exchange(bits + a, bits + b);
			}
		}
	}
}

/* A slot is used again once its value has been read for the last time, to stay in the cache. */
static void share_slots(struct diagram *diagram, int count)
{
	uint8_t slots[most_values] = {0, 1};
	int last_reader[most_values] = {0};
	int busy_until[diagram_most_slots] = {0};

	for (int i = 0; i < count; i++)
		last_reader[diagram->nodes[i].dead] = last_reader[diagram->nodes[i].alive] = i;
	for (int i = 0; i < count; i++) {
		struct diagram_node *const node = &diagram->nodes[i];
		uint8_t slot = 2;

		while (busy_until[slot] > i)
			slot++;
		busy_until[slot] = last_reader[node->result];
		slots[node->result] = slot;
		*node = (struct diagram_node){slots[node->dead], slots[node->alive], slot};
	}
	diagram->result = slots[diagram->result];
}

struct diagram diagram_of(const struct rule *rule)
{
	/* The corners, the centre and then the edges: the best start for most isotropic rules. */
	int bits[diagram_levels] = {6, 2, 8, 0, 4, 5, 3, 7, 1};
	struct builder builder = {0};
	struct diagram diagram = {0};

	for (unsigned cells = 0; cells < rule_neighbourhoods; cells++)
		builder.table[cells] = rule_gives_life(rule, cells);
	improve_order(&builder, bits);
	share_slots(&diagram, build(&builder, bits, &diagram));
	return diagram;
}
