/* Finds what separates the cells of a text, and whether its commas do. */
#ifndef EKG_READ_SEPARATOR_H
#define EKG_READ_SEPARATOR_H

#include "ekg/read/cell.h"

/* The one that yields the most numbers, or NUL if none yields any. */
char separator_find(struct lines lines, bool decimal_comma);

enum comma_role { COMMA_SEPARATES, COMMA_DECIMAL, COMMA_EITHER };

/* Judges lines such as 12,5, for which separator_find gives a comma. */
enum comma_role separator_judge_comma(struct lines lines);

#endif
