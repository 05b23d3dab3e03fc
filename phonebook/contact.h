/* A contact: what a line, a row or a card says of one person, or of one company. */
#ifndef PHONEBOOK_CONTACT_H
#define PHONEBOOK_CONTACT_H

#include "phonebook/buffer.h"

enum {
	CONTACT_FROM_CARD = 1,  /* so a name alone does not say who it is */
	CONTACT_GIVEN_ONLY = 2, /* `surname` is just the last word of a given name */
	CONTACT_COMPANY = 4,    /* `surname` is a company, and `name` a person there */
	CONTACT_UNNAMED = 8,    /* it goes by its company, its nickname or its e-mail address */
	CONTACT_PLAIN = 16,     /* known to read back from a line of text without quotes */
};

/*
 * The first three fields are what a list shows.  They are tidy (see tidy.h), and there is no name
 * without a surname.  Whoever made the contact owns its text.
 */
struct contact {
	struct span name;
	struct span surname;
	struct span numbers;    /* with a newline between two, and a tab after a number's label */
	struct span properties; /* all that is known of it, as in card/property.h; or empty, if the
	                           three above say it all */
	unsigned flags;
};

struct contact_number {
	struct span label; /* as typed before the number on a line of text, or empty */
	struct span text;
};

/* Takes the first of a contact's numbers.  Of none, it gives an empty one. */
static inline struct contact_number contact_take_number(struct span *numbers)
{
	const char *const end = memchr(numbers->text, '\n', numbers->length);
	const struct span entry = end != NULL ? span_between(numbers->text, end) : *numbers;
	const char *const tab = memchr(entry.text, '\t', entry.length);

	*numbers = span_after(*numbers, entry.length + (end != NULL));
	if (tab == NULL)
		return (struct contact_number){{entry.text, 0}, entry};
	return (struct contact_number){span_between(entry.text, tab),
	                               span_between(tab + 1, span_end(entry))};
}

/* Adds a number to such a list. */
void contact_add_number(struct buffer *numbers, struct contact_number number);

/* Adds the name and the surname, with a space between them. */
void contact_add_name(struct buffer *out, const struct contact *contact);

#endif
