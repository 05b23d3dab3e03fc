/* The dialogue of the menu, which asks on stderr until it has an action. */
#ifndef PHONEBOOK_MENU_H
#define PHONEBOOK_MENU_H

#include "phonebook/order/order.h"
#include "text/source.h"

/*
 * Gives an order, or SORT_NONE and a text to search for, which is valid until the next call.
 * Returns false to quit: also at the end of the answers, or a failure, which the source keeps.
 */
bool menu_ask(struct source *answers, enum sort_order *order, struct span *text);

#endif
