/* What a label or a heading, such as "Mobile" or "Fax privat", says of a number or an address. */
#ifndef PHONEBOOK_GRAMMAR_LABEL_H
#define PHONEBOOK_GRAMMAR_LABEL_H

#include "phonebook/buffer.h"

/* The longest text that can be a label or a heading.  More is a sentence. */
enum { label_most_bytes = 63 };

/* Spells a short text for text/words.h: in ASCII letters, with its capitals but no digits. */
struct span label_spell(struct span text, char room[label_most_bytes]);

/* Whether it is one of the words that people type between a name and its number, in any case. */
bool label_is_word(struct span word);

/* The same with any brackets, dot or colon.  With those an initial is enough: "(h)", "M:". */
bool label_is_written(struct span word);

/* Each takes such a word off a number, as in "home: 555" and "555 (home)"; or else nothing. */
struct span label_take_first(struct span *number);
struct span label_take_last(struct span *number);

/* The first type that spelled text names, such as "HOME"; or NULL. */
const char *label_find_type(struct span spelled);

/* Adds the label to a card's parameters as a type of its own, as Android has it: ";TYPE=X-Cottage".
 */
void label_add_own_type(struct buffer *parameters, struct span label);

/* Adds the types that it names, such as ";TYPE=WORK;TYPE=FAX", and its own if it has other words.
 */
void label_add_types(struct buffer *parameters, struct span label);

#endif
