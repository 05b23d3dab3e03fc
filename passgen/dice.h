/* Whole numbers without bias, from a source of random bytes. */
#ifndef PASSGEN_DICE_H
#define PASSGEN_DICE_H

#include <stddef.h>
#include <stdint.h>

/* Start with only `fill` set.  It holds secrets, so wipe it after use. */
struct dice {
	void (*fill)(void *bytes, size_t length);

	/* The rest is private.  A block makes the cost of a call to `fill` vanish. */
	size_t unused;
	uint16_t block[8192];
};

/*
 * A number below `sides`, which is from 1 to 65536.  The method is Lemire's (2019): take the
 * high half of a product, and reject the few draws that would make some results more frequent.
 */
static inline uint32_t dice_roll(struct dice *dice, uint32_t sides)
{
	for (;;) {
		if (dice->unused == 0) {
			dice->fill(dice->block, sizeof dice->block);
			dice->unused = sizeof dice->block / sizeof dice->block[0];
		}

		const uint32_t product = dice->block[--dice->unused] * sides;
		const uint32_t low = product & UINT16_MAX;

		/* The first test spares nearly every division. */
		if (low >= sides || low >= (UINT16_MAX + 1) % sides)
			return product >> 16;
	}
}

#endif
