/* The menu of the exercise: sort or search a book, again and again. */
#ifndef PHONEBOOK_MENU_H
#define PHONEBOOK_MENU_H

#include "phonebook/book.h"

/* Asks on stderr, and takes answers from stdin until q or their end.  It exits on a failure. */
void menu_run(const struct book *book);

#endif
