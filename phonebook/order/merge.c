#include "phonebook/order/merge.h"

#include "phonebook/card/card.h"
#include "phonebook/grammar/label.h"
#include "phonebook/grammar/number.h"
#include "phonebook/letter.h"
#include "phonebook/order/repeats.h"
#include "phonebook/order/union.h"

#include <ctype.h>

/*
 * A name with accents and apostrophes has more bytes.  In a tie, Kac beats KAC and kac, and then a
 * card or a row beats a line, since it knows where the surname starts.
 */
static size_t fullness(const struct contact *contact)
{
	const struct span word = contact->surname;
	const struct span first = contact->name.length > 0 ? contact->name : word;
	const bool is_usual = word.length > 0 && !islower((unsigned char)first.text[0]) &&
	                      !isupper((unsigned char)span_end(word)[-1]);

	return 4 * (contact->name.length + (contact->name.length > 0) + word.length) +
	       (is_usual ? 2U : 0U) + (contact->properties.length > 0);
}

static struct span fold_name(struct buffer *folded, const struct contact *contact)
{
	letter_fold(buffer_clear(folded), contact->name, false);
	buffer_add_string(folded, contact->name.length > 0 ? " " : "");
	letter_fold(folded, contact->surname, false);
	return buffer_span(folded);
}

/* Sets the merge's name and surname, and returns the index of the contact that they come from. */
static size_t choose_name(struct merge *merge, const struct contact *contacts, size_t count)
{
	size_t best = 0;

	for (size_t i = 1; i < count; i++)
		if (fullness(&contacts[i]) > fullness(&contacts[best]) &&
		    (contacts[best].surname.length == 0 ||
		     span_equals(fold_name(&merge->name, &contacts[i]),
		                 fold_name(&merge->surname, &contacts[best]))))
			best = i;
	buffer_add(buffer_clear(&merge->name), contacts[best].name);
	buffer_add(buffer_clear(&merge->surname), contacts[best].surname);
	return best;
}

struct numbers {
	struct repeats repeats;
	struct buffer list; /* of struct contact_number */
};

/* A number under two typed labels stays twice, as a list has room for one. */
static void keep_number(struct numbers *numbers, struct contact_number number)
{
	const uint32_t count = (uint32_t)(numbers->list.length / sizeof number);
	bool is_fuller;
	uint32_t index = repeats_of_number(&numbers->repeats, 0, number.text, count, &is_fuller);
	struct contact_number *list = (void *)numbers->list.bytes;

	if (index < count && number.label.length > 0 && list[index].label.length > 0 &&
	    !span_equals(number.label, list[index].label)) {
		list[index].text = is_fuller ? number.text : list[index].text;
		index = repeats_of_text(&numbers->repeats, index + 1, number.label, count);
	}
	if (index == count)
		*(struct contact_number *)buffer_add_item(&numbers->list, sizeof number) = number;
	list = (void *)numbers->list.bytes;
	if (is_fuller)
		list[index].text = number.text;
	if (list[index].label.length == 0)
		list[index].label = number.label;
}

static void merge_numbers(struct buffer *out, const struct contact *contacts, size_t count)
{
	struct numbers numbers = {.list = {0}};

	for (size_t i = 0; i < count; i++) {
		for (struct span rest = contacts[i].numbers; rest.length > 0;) {
			struct contact_number number = contact_take_number(&rest);

			while (number.text.length > 0) {
				struct span text = number_take_first(&number.text);
				const struct span own = label_take_first(&text);

				keep_number(&numbers,
				            (struct contact_number){
				                own.length > 0 ? own : number.label, text});
			}
		}
	}

	const struct contact_number *const list = (const void *)numbers.list.bytes;

	for (size_t i = 0; i < numbers.list.length / sizeof *list; i++)
		contact_add_number(out, list[i]);
	repeats_free(&numbers.repeats);
	buffer_free(&numbers.list);
}

static void merge_properties(struct buffer *out, const struct contact *contacts, size_t count,
                             size_t named)
{
	struct buffer cards = {0};

	for (size_t i = 0; i < count; i++) {
		card_add_properties(&cards, &contacts[i]);
		buffer_add_byte(&cards, '\0');
	}
	union_add(out, buffer_span(&cards), named);
	buffer_free(&cards);
}

struct contact merge_contacts(struct merge *merge, const struct contact *contacts, size_t count)
{
	const size_t named = choose_name(merge, contacts, count);
	unsigned flags = contacts[named].flags;
	bool has_properties = false;

	for (size_t i = 0; i < count; i++) {
		flags |= contacts[i].flags & CONTACT_FROM_CARD;
		flags &= contacts[i].flags | ~(unsigned)CONTACT_PLAIN;
		has_properties |= contacts[i].properties.length > 0;
	}
	merge_numbers(buffer_clear(&merge->numbers), contacts, count);
	buffer_clear(&merge->properties);
	if (has_properties)
		merge_properties(&merge->properties, contacts, count, named);
	return (struct contact){buffer_span(&merge->name), buffer_span(&merge->surname),
	                        buffer_span(&merge->numbers), buffer_span(&merge->properties),
	                        flags};
}

void merge_free(struct merge *merge)
{
	buffer_free(&merge->name);
	buffer_free(&merge->surname);
	buffer_free(&merge->numbers);
	buffer_free(&merge->properties);
}
