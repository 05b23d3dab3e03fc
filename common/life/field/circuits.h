/*
 * The rules as logic on vectors of cells, for stepper.h.
 *
 * Each row's sum of three cells serves three rows.  Rows are stepped in pairs, which share the
 * gates that take only the pair's own sums: the compiler computes those once.  The circuits for
 * the two named rules came from a random search for the fewest gates, so they have no reading
 * beyond their truth tables, which the tests check whole.
 */
#ifndef FIELD_CIRCUITS_H
#define FIELD_CIRCUITS_H

#define INLINE static inline __attribute__((always_inline))

/* Vectors that may start at any word. */
typedef uint64_t loose_vector __attribute__((vector_size(8 * lanes), aligned(8), may_alias));

/* A number from 0 to 3 for each cell. */
struct sum {
	vector ones;
	vector twos;
};

/* `a` and `b` are the sums of the pair, `n` that of the third row, and `self` is the cell. */
#ifdef TERNARY

INLINE struct sum sum_row(vector left, vector middle, vector right)
{
	return (struct sum){TERNARY(0x96, left, middle, right), TERNARY(0xe8, left, middle, right)};
}

INLINE vector xor_and(vector a, vector b, vector c)
{
	return TERNARY(0x78, a, b, c);
}

INLINE vector choose(vector which, vector set, vector clear)
{
	return TERNARY(0xe2, set, which, clear);
}

INLINE vector next_conway(struct sum a, struct sum b, struct sum n, vector self)
{
	const vector odd = a.ones ^ b.ones;
	const vector same = TERNARY(0x89, a.twos, b.twos, a.twos);
	const vector p = TERNARY(0x1e, same, b.ones, a.ones);
	const vector q = TERNARY(0x35, same, a.twos, a.ones);

	return TERNARY(0x91, TERNARY(0x60, q, n.ones, odd), TERNARY(0x4d, odd, n.ones, self),
	               TERNARY(0xa7, p, q, n.twos));
}

INLINE vector next_modlife(struct sum a, struct sum b, struct sum n, vector self)
{
	const vector even = TERNARY(0xe1, b.ones, a.ones, a.ones);
	const vector p = TERNARY(0xc9, b.twos, a.twos, b.twos);
	const vector q = TERNARY(0xed, p, TERNARY(0x95, even, a.ones, p), n.twos);
	const vector r = TERNARY(0x6d, self, q, TERNARY(0x7b, a.twos, b.twos, b.twos));
	const vector s = TERNARY(0x41, TERNARY(0x9a, even, b.ones, p), n.twos, r);

	return TERNARY(0x25, TERNARY(0xf9, s, even, n.ones), r, self);
}

#else

INLINE struct sum sum_row(vector left, vector middle, vector right)
{
	const vector odd = left ^ middle;

	return (struct sum){odd ^ right, (left & middle) | (odd & right)};
}

INLINE vector xor_and(vector a, vector b, vector c)
{
	return a ^ (b & c);
}

INLINE vector choose(vector which, vector set, vector clear)
{
	return (which & set) | (~which & clear);
}

INLINE vector next_conway(struct sum a, struct sum b, struct sum n, vector self)
{
	const vector odd = a.ones ^ b.ones;
	const vector twos = a.twos ^ b.twos;
	const vector mixed = (n.ones ^ b.ones) | odd;
	const vector near = (mixed | (a.ones ^ twos)) ^ (a.twos & b.twos);

	return near & (self | (n.ones ^ odd)) & ~(mixed ^ n.twos ^ twos);
}

INLINE vector next_modlife(struct sum a, struct sum b, struct sum n, vector self)
{
	const vector any_ones = a.ones | b.ones;
	const vector twos = a.twos ^ b.twos;
	const vector all_twos = twos ^ n.twos;
	const vector p = (all_twos | ((a.ones & b.ones) ^ twos)) ^ (a.twos & ~twos);
	const vector odd = (a.ones ^ b.ones) ^ (self ^ n.ones);

	return (p | ((b.twos | any_ones) ^ self)) & ~(odd & ~(self & ~(any_ones ^ all_twos)));
}

#endif

/*
 * Each term of logic.h is dead, the cell's opposite, the cell, or alive.  All four are put in
 * memory, so that an address picks the term, and no instruction is spent on it.
 */
struct terms {
	vector *choices; /* four */
	const vector *of[logic_totals];
};

INLINE struct terms find_terms(const struct logic *logic, vector choices[4])
{
	struct terms terms = {.choices = choices};

	choices[0] = (vector){0};
	choices[3] = ~(vector){0};
#pragma GCC unroll 10
	for (int i = 0; i < logic_totals; i++)
		terms.of[i] = choices + logic->terms[i];
	return terms;
}

INLINE vector two_terms(const struct terms *terms, int first, vector ones)
{
	return xor_and(*terms->of[first], ones, *terms->of[first + 1]);
}

INLINE vector next_by_totals(const struct terms *terms, struct sum a, struct sum b, struct sum n,
                             vector self)
{
	const struct sum low = sum_row(a.ones, b.ones, n.ones);
	const struct sum high = sum_row(a.twos, b.twos, n.twos);
	const vector twos = low.twos ^ high.ones;
	const vector carry = low.twos & high.ones;

	terms->choices[1] = ~self;
	terms->choices[2] = self;

	const vector below_four =
	    xor_and(two_terms(terms, 0, low.ones), twos, two_terms(terms, 2, low.ones));
	const vector fours =
	    xor_and(two_terms(terms, 4, low.ones), twos, two_terms(terms, 6, low.ones));

	return xor_and(xor_and(below_four, carry ^ high.twos, fours), carry & high.twos,
	               two_terms(terms, 8, low.ones));
}

INLINE vector next_cells(enum circuit circuit, const struct terms *terms, struct sum a,
                         struct sum b, struct sum n, vector self)
{
	switch (circuit) {
	case CIRCUIT_CONWAY:
		return next_conway(a, b, n, self);
	case CIRCUIT_MODLIFE:
		return next_modlife(a, b, n, self);
	default:
		return next_by_totals(terms, a, b, n, self);
	}
}

#endif
