#include "life/board/hensel.h"

#include <string.h>

static const unsigned all_neighbours = 0757;

/*
 * One arrangement for each letter, from the table in Golly's help, with an octal digit for each
 * row.  Above four, a letter means the opposite of what it does for as many dead neighbours.
 */
static const struct {
	const char *letters;
	unsigned short shapes[13];
} counts[] = {
    {"", {0}},
    {"ce", {0400, 0200}},
    {"aceikn", {0600, 0500, 0240, 0202, 0410, 0401}},
    {"aceijknqry", {0640, 0504, 0250, 0700, 0610, 0412, 0510, 0601, 0602, 0502}},
    {"aceijknqrtwyz",
     {0710, 0505, 0252, 0550, 0612, 0542, 0704, 0641, 0650, 0702, 0611, 0514, 0603}},
};

const char *hensel_letters(int count)
{
	return counts[count > 4 ? 8 - count : count].letters;
}

static unsigned flipped(unsigned cells)
{
	return cells >> 6 | (cells & 0070) | (cells & 0007) << 6;
}

static unsigned transposed(unsigned cells)
{
	return (cells & 0421) | (cells & 0210) >> 2 | (cells & 0042) << 2 | (cells & 0100) >> 4 |
	       (cells & 0004) << 4;
}

int hensel_place(unsigned neighbourhood)
{
	unsigned cells = neighbourhood & all_neighbours;

	if (__builtin_popcount(cells) > 4)
		cells ^= all_neighbours;

	const int count = __builtin_popcount(cells);
	const int places = (int)strlen(counts[count].letters);

	/* These two mirrors, by turns, go through all eight symmetries of a square. */
	for (int turn = 0; turn < 8; turn++) {
		for (int place = 0; place < places; place++)
			if (counts[count].shapes[place] == cells)
				return place;
		cells = turn % 2 == 0 ? flipped(cells) : transposed(cells);
	}
	return 0;
}
