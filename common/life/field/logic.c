#include "life/field/logic.h"

static void find_terms(struct logic *logic, unsigned born, unsigned survives)
{
	for (int total = 0; total < logic_totals; total++)
		logic->terms[total] = (uint8_t)((born >> total & 1) | (survives << 2 >> total & 2));
	for (int bit = 1; bit < logic_totals; bit *= 2)
		for (int i = 0; i < logic_totals; i++)
			if ((i & bit) != 0)
				logic->terms[i] ^= logic->terms[i ^ bit];
}

/* A live cell counts itself, so its total is never 0, and that entry is free to serve 8. */
static void find_tables(struct logic *logic, unsigned born, unsigned survives)
{
	logic->flips[0] = (born ^ born >> 8) & 1;
	logic->flips[1] = (survives ^ survives >> 8) & 1;
	logic->tables[0] = (uint8_t)born;
	logic->tables[1] = (uint8_t)(survives << 1 | ((survives >> 7 & 1) ^ logic->flips[0]));
}

/* A word of the rule's table is a row above, and its bytes are the cell's own row. */
static void divide_table(struct logic *logic)
{
	for (unsigned above = 0; above < 8; above++)
		for (unsigned own = 0; own < 8; own++)
			logic->by_sides[own >> 2][own & 1][(own & 2) << 2 | above] =
			    (uint8_t)(logic->rule.table[above] >> own * 8);
}

struct logic logic_of(struct rule rule, bool runs_tables)
{
	struct logic logic = {.circuit = CIRCUIT_TOTALS, .rule = rule};
	unsigned born;
	unsigned survives;

	if (!rule_is_life_like(rule, &born, &survives)) {
		logic.circuit = runs_tables ? CIRCUIT_TABLE : CIRCUIT_DIAGRAM;
		if (runs_tables)
			divide_table(&logic);
		else
			logic.diagram = diagram_of(&rule);
		return logic;
	}
	if (rule_equals(rule, RULE_CONWAY))
		logic.circuit = CIRCUIT_CONWAY;
	else if (rule_equals(rule, RULE_MODLIFE))
		logic.circuit = CIRCUIT_MODLIFE;
	find_terms(&logic, born, survives);
	find_tables(&logic, born, survives);
	return logic;
}

double logic_cost(const struct logic *logic)
{
	static const double costs[] = {[CIRCUIT_CONWAY] = 1,
	                               [CIRCUIT_MODLIFE] = 1.5,
	                               [CIRCUIT_TOTALS] = 2,
	                               [CIRCUIT_TABLE] = 6,
	                               [CIRCUIT_DIAGRAM] = 2};
	const double cost_of_node = 0.2;

	return costs[logic->circuit] + cost_of_node * logic->diagram.levels[diagram_levels - 1].end;
}
