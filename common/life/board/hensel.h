/* Alan Hensel's letters, which name the ways to arrange a number of live neighbours. */
#ifndef BOARD_HENSEL_H
#define BOARD_HENSEL_H

/* The letters for 0 to 8 neighbours in alphabetical order, as a static string.  0 and 8 have none.
 */
const char *hensel_letters(int count);

/*
 * The place of a neighbourhood's letter among those of its count, or 0 if that has none.  The
 * neighbourhood is nine bits in reading order, whose centre does not matter.
 */
int hensel_place(unsigned neighbourhood);

#endif
