/* The dialogue of the menu: it asks until it has an action. */
#ifndef PHONEBOOK_MENU_H
#define PHONEBOOK_MENU_H

#include "text/source.h"

#include <stdio.h>

struct menu {
	struct source *answers;
	FILE *prompts;
	bool echoed; /* a terminal shows the answer, and so ends the prompt's line */
};

enum menu_action { MENU_BY_NAME, MENU_BY_SURNAME, MENU_SEARCH, MENU_QUIT };

/*
 * The end of the answers is MENU_QUIT, and so is a failure to read them, which the source keeps.
 * For MENU_SEARCH it sets `text`, which is valid until the next call.
 */
enum menu_action menu_ask(const struct menu *menu, struct span *text);

#endif
