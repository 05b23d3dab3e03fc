/*
 * The rules as logic on vectors of cells, for stepper.h.
 *
 * Each row's sum of three cells serves three rows.  Rows are stepped in pairs, which share the
 * gates that take only the pair's own sums: the compiler computes those once.  The circuits for
 * the two named rules came from a random search for the fewest gates, so they have no reading
 * beyond their truth tables, which the tests check whole.
 */
#define INLINE static inline __attribute__((always_inline))

enum circuit { CIRCUIT_CONWAY, CIRCUIT_MODLIFE, CIRCUIT_GENERAL };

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
 * Any rule is an exclusive or of products of the cell and the bits of its block's total, 0 to 9:
 * its algebraic normal form.  Term i is all ones if the product of the bits of i is among them,
 * with the cell as bit 0 and the total above it.
 */
enum { term_count = 20 };

static void find_terms(struct rule rule, vector terms[term_count])
{
	for (int i = 0; i < term_count; i++) {
		const int totals = i % 2 == 0 ? rule.born : rule.survives << 1;

		terms[i] = (vector){0} - (uint64_t)(totals >> i / 2 & 1);
	}
	for (int bit = 1; bit < term_count; bit *= 2)
		for (int i = 0; i < term_count; i++)
			if ((i & bit) != 0)
				terms[i] ^= terms[i ^ bit];
}

INLINE vector four_terms(const vector *terms, vector self, vector ones)
{
	return xor_and(xor_and(terms[0], self, terms[1]), ones, xor_and(terms[2], self, terms[3]));
}

INLINE vector next_general(const vector *terms, struct sum a, struct sum b, struct sum n,
                           vector self)
{
	const vector odd = a.ones ^ b.ones;
	const struct sum pair = sum_row(a.twos, b.twos, a.ones & b.ones);
	const struct sum all = sum_row(pair.ones, n.twos, odd & n.ones);
	const vector ones = odd ^ n.ones;
	const vector low =
	    xor_and(four_terms(terms, self, ones), all.ones, four_terms(terms + 4, self, ones));
	const vector high = xor_and(four_terms(terms + 8, self, ones), all.ones,
	                            four_terms(terms + 12, self, ones));

	return xor_and(xor_and(low, pair.twos ^ all.twos, high), pair.twos & all.twos,
	               four_terms(terms + 16, self, ones));
}

INLINE vector next_cells(enum circuit circuit, const vector *terms, struct sum a, struct sum b,
                         struct sum n, vector self)
{
	switch (circuit) {
	case CIRCUIT_CONWAY:
		return next_conway(a, b, n, self);
	case CIRCUIT_MODLIFE:
		return next_modlife(a, b, n, self);
	default:
		return next_general(terms, a, b, n, self);
	}
}
