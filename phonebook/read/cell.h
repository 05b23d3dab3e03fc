/* Puts the cells of a row into a draft, whether a heading or their look has said what they are. */
#ifndef PHONEBOOK_READ_CELL_H
#define PHONEBOOK_READ_CELL_H

#include "phonebook/read/draft.h"

/* What other cells of the row say of a number.  Any may be empty. */
struct cell_context {
	struct span country_code, area_code, extension;
	struct span types; /* as a card's parameters */
};

static const struct cell_context cell_no_context = {{"", 0}, {"", 0}, {"", 0}, {"", 0}};

/* The cell without the apostrophe that may stand before it for a spreadsheet. */
struct span cell_unguard(struct span cell);

/* Whether it is a number of at least that many digits, and no date. */
bool cell_looks_dialled(struct span cell, size_t least_digits);

/* Whether it is a + and a few digits. */
bool cell_is_country_code(struct span cell);

bool cell_is_email(struct span cell);

/* Each adds all that the cell holds, to the draft and to its properties. */
void cell_add_numbers(struct draft *draft, struct span cell, struct cell_context context);
void cell_add_emails(struct draft *draft, struct span cell, struct span types);

/* Parts of the contact that a draft has no place for.  Any may be empty. */
struct cell_extras {
	struct span prefix, suffix, department;
};

static const struct cell_extras cell_no_extras = {{"", 0}, {"", 0}, {"", 0}};

/* Makes the row's contact, and does as draft_offer. */
bool cell_finish_row(struct draft *draft, struct cell_extras extras);

#endif
