/*
 * In `text` a contact is a byte of flags, then the name, the surname and the numbers, each with a
 * NUL, and then perhaps the place of its properties.
 */
#include "phonebook/book.h"

#include "cli/cli.h"

#include <stdlib.h>

/* Sorted contacts lie scattered.  Fetching this far ahead saves a quarter of a sort's time. */
static const size_t prefetch_contacts = 16;

enum { has_properties = 0x40 };

struct place {
	size_t offset, length;
};

/* A long name with many numbers is small here, but would be printed once for each. */
static void count_listed(struct book *book, const struct contact *contact)
{
	struct span numbers = contact->numbers;

	book->listed_bytes +=
	    numbers.length + (contact->properties.length > 0) * sizeof(struct place);
	do {
		contact_take_number(&numbers);
		book->listed_bytes +=
		    contact->name.length + contact->surname.length + sizeof "  \n";
	} while (numbers.length > 0);
	if (book->listed_bytes > book_limit_bytes)
		cli_fail("the names and numbers take more than the limit of %d bytes",
		         book_limit_bytes);
}

void book_add(struct book *book, const struct contact *contact)
{
	const struct span fields[] = {contact->name, contact->surname, contact->numbers};
	const struct place place = {book->properties.length, contact->properties.length};

	count_listed(book, contact);
	if (book->count == book->capacity) {
		book->capacity = 2 * book->capacity + 1;
		book->starts =
		    must_have(realloc(book->starts, book->capacity * sizeof *book->starts));
	}
	book->starts[book->count++] = (uint32_t)book->text.length;
	buffer_add_byte(&book->text,
	                (char)(contact->flags | (place.length > 0 ? has_properties : 0)));
	for (size_t i = 0; i < sizeof fields / sizeof fields[0]; i++) {
		buffer_add(&book->text, fields[i]);
		buffer_add_byte(&book->text, '\0');
	}
	if (place.length > 0) {
		buffer_add(&book->text, (struct span){(const char *)&place, sizeof place});
		buffer_add(&book->properties, contact->properties);
	}
}

struct contact book_get(const struct book *book, size_t index)
{
	if (index + prefetch_contacts < book->count)
		__builtin_prefetch(book->text.bytes + book->starts[index + prefetch_contacts]);

	const char *const start = book->text.bytes + book->starts[index];
	const unsigned flags = (unsigned char)start[0];
	const struct span name = span_of(start + 1);
	const struct span surname = span_of(span_end(name) + 1);
	const struct span numbers = span_of(span_end(surname) + 1);
	struct span properties = {"", 0};

	if (flags & has_properties) {
		struct place place;

		memcpy(&place, span_end(numbers) + 1, sizeof place);
		properties = (struct span){book->properties.bytes + place.offset, place.length};
	}
	return (struct contact){name, surname, numbers, properties,
	                        flags & ~(unsigned)has_properties};
}

void book_free(struct book *book)
{
	buffer_free(&book->text);
	buffer_free(&book->properties);
	free(book->starts);
	*book = (struct book){0};
}
