#include "phonebook/contact.h"

void contact_add_number(struct buffer *numbers, struct contact_number number)
{
	if (numbers->length > 0)
		buffer_add_byte(numbers, '\n');
	if (number.label.length > 0) {
		buffer_add(numbers, number.label);
		buffer_add_byte(numbers, '\t');
	}
	buffer_add(numbers, number.text);
}

void contact_add_name(struct buffer *out, const struct contact *contact)
{
	if (contact->name.length > 0) {
		buffer_add(out, contact->name);
		buffer_add_byte(out, ' ');
	}
	buffer_add(out, contact->surname);
}
