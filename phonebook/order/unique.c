#include "phonebook/order/unique.h"

#include "phonebook/card/card.h"
#include "phonebook/card/property.h"
#include "phonebook/grammar/label.h"
#include "phonebook/grammar/line.h"
#include "phonebook/grammar/number.h"
#include "phonebook/letter.h"
#include "phonebook/order/key.h"
#include "phonebook/order/merge.h"
#include "phonebook/order/repeats.h"

#include <stdlib.h>
#include <sys/param.h>

/* The scopes of repeats.  Below these, a scope is the first contact that has a name. */
static const uint64_t uids = UINT64_C(1) << 32, names = UINT64_C(2) << 32;

static const char *const generations = "jr|jr.|junior|sr|sr.|senior|ii|iii|iv";

/* The street is the third part of ADR. */
static const size_t street_part = 2;

/* The contacts of one person form a tree, whose root is the first of them. */
struct node {
	uint32_t parent;
	uint32_t next; /* of the same person, in the order of the book; or 0 */
	bool has_card; /* at a root: of the whole tree */
};

struct people {
	struct node *nodes;
	struct repeats repeats;
	struct buffer text, key;
};

static uint32_t root_of(struct node *nodes, uint32_t index)
{
	while (nodes[index].parent != index)
		index = nodes[index].parent = nodes[nodes[index].parent].parent;
	return index;
}

static void join(struct node *nodes, uint32_t one, uint32_t other)
{
	const uint32_t roots[] = {root_of(nodes, one), root_of(nodes, other)};
	const uint32_t first = MIN(roots[0], roots[1]), second = MAX(roots[0], roots[1]);

	nodes[second].parent = first;
	nodes[first].has_card |= nodes[second].has_card;
}

/* N may lack what the name that is shown ends in. */
static struct span find_suffix(const struct contact *contact)
{
	const struct span suffix =
	    span_trim(property_part(property_find(contact->properties, "N"), N_SUFFIX));
	const struct span shown = span_trim(property_find(contact->properties, "FN"));
	const struct span last = line_split_name(shown).surname;
	const struct span listed = line_split_name(contact->surname).surname;

	return suffix.length == 0 && span_is_listed(last, generations) &&
	               !span_is_listed(listed, generations)
	           ? last
	           : suffix;
}

/* Books differ in where the surname starts, so it is the whole name; with a Jr. or a Sr. */
static struct span spell_name(struct people *people, const struct contact *contact)
{
	const struct span suffix =
	    contact->properties.length > 0 ? find_suffix(contact) : span_of("");
	struct buffer *const name = buffer_clear(&people->text);

	contact_add_name(name, contact);
	if (suffix.length > 0) {
		buffer_add_byte(name, ' ');
		buffer_add(name, suffix);
	}
	if (name->length > 0 && name->bytes[name->length - 1] == '.')
		name->length--;
	return buffer_span(name);
}

static uint32_t first_with_folded(struct people *people, uint64_t scope, struct span text,
                                  uint32_t index)
{
	letter_fold(buffer_clear(&people->key), text, false);
	return repeats_of_text(&people->repeats, scope, buffer_span(&people->key), index);
}

static uint32_t first_with_uid(struct people *people, const struct contact *contact, uint32_t index)
{
	struct span uid = span_trim(property_find(contact->properties, "UID"));
	/* cppcheck-suppress variableScope ; `uid` may lie in it */
	char made[card_uid_bytes];

	if (uid.length == 0) {
		card_add_properties(buffer_clear(&people->text), contact);
		uid = card_make_uid(made, buffer_span(&people->text));
	}
	/* Version 4.0 makes a URI of the same UUID. */
	span_take(&uid, "urn:uuid:");
	return repeats_of_text(&people->repeats, uids, uid, index);
}

/* A town or a country alone is nobody's address. */
static bool is_address(const struct property *property)
{
	return span_is_listed(property->name, "EMAIL")
	           ? span_has(property->value, '@')
	           : span_is_listed(property->name, "ADR") &&
	                 !property_is_blank(property_part(property->value, street_part));
}

/* Returns the first contact that has this name. */
static uint32_t join_by_details(struct people *people, const struct contact *contact,
                                uint32_t index)
{
	const uint32_t name = first_with_folded(people, names, spell_name(people, contact), index);
	struct span numbers = contact->numbers, properties = contact->properties;
	bool is_fuller;

	while (numbers.length > 0)
		for (struct span text = contact_take_number(&numbers).text; text.length > 0;) {
			struct span number = number_take_first(&text);

			label_take_first(&number);
			if (number_count_digits(number) > 0)
				join(people->nodes, index,
				     repeats_of_number(&people->repeats, name, number, index,
				                       &is_fuller));
		}
	for (struct property property; property_next(&properties, &property);)
		if (is_address(&property))
			join(people->nodes, index,
			     first_with_folded(people, name, property_trim(property.value), index));
	return name;
}

/* Here accents count, as Bak need not be Bąk.  Lines never make one person of two cards. */
static void join_by_name(struct people *people, const struct contact *contact, uint32_t index)
{
	struct node *const nodes = people->nodes;

	key_add(buffer_clear(&people->key), spell_name(people, contact));

	const uint32_t first =
	    repeats_of_text(&people->repeats, names, buffer_span(&people->key), index);

	if (!nodes[root_of(nodes, first)].has_card || !nodes[root_of(nodes, index)].has_card)
		join(nodes, first, index);
}

/* Fills in the nodes.  Returns whether a UID has joined contacts of different names. */
static bool find_people(const struct book *book, struct node *nodes)
{
	struct people people = {.nodes = nodes};
	bool has_renamed = false;

	for (uint32_t i = 0; i < book->count; i++) {
		const struct contact contact = book_get(book, i);

		nodes[i] = (struct node){i, .has_card = (contact.flags & CONTACT_FROM_CARD) != 0};
		/* Until the trees are whole, `next` holds the name. */
		nodes[i].next = join_by_details(&people, &contact, i);
		if (contact.flags & CONTACT_FROM_CARD) {
			const uint32_t first = first_with_uid(&people, &contact, i);

			has_renamed |= nodes[first].next != nodes[i].next;
			join(nodes, first, i);
		}
	}
	repeats_free(&people.repeats);
	for (uint32_t i = 0; i < book->count; i++) {
		const struct contact contact = book_get(book, i);

		nodes[i].next = 0;
		if (!(contact.flags & CONTACT_FROM_CARD) && contact.surname.length > 0)
			join_by_name(&people, &contact, i);
	}
	repeats_free(&people.repeats);
	buffer_free(&people.text);
	buffer_free(&people.key);
	return has_renamed;
}

static void chain_people(struct node *nodes, size_t count)
{
	for (uint32_t i = (uint32_t)count; i-- > 0;) {
		const uint32_t root = root_of(nodes, i);

		if (root != i) {
			nodes[i].next = nodes[root].next;
			nodes[root].next = i;
		}
	}
}

static bool is_unchanged(const struct contact *merged, const struct contact *first)
{
	return span_equals(merged->name, first->name) &&
	       span_equals(merged->surname, first->surname) &&
	       span_equals(merged->numbers, first->numbers) &&
	       span_equals(merged->properties, first->properties) && merged->flags == first->flags;
}

/* Returns the start of the person's contact, which is added to the book's text only if it is new.
 */
static uint32_t merge_person(struct book *book, const struct node *nodes, uint32_t root,
                             struct merge *merge, struct buffer *members)
{
	uint32_t index = root;

	buffer_clear(members);
	do {
		*(struct contact *)buffer_add_item(members, sizeof(struct contact)) =
		    book_get(book, index);
	} while ((index = nodes[index].next) != 0);

	const struct contact *const contacts = (const void *)members->bytes;
	const struct contact merged =
	    merge_contacts(merge, contacts, members->length / sizeof *contacts);

	if (is_unchanged(&merged, contacts))
		return book->starts[root];
	book_add(book, &merged);
	return book->starts[--book->count];
}

void unique_merge(struct book *book)
{
	struct node *const nodes = must_have(calloc(book->count + 1, sizeof *nodes));
	struct merge merge = {0};
	struct buffer members = {0};

	/* Numbers that have come under another name may now be shared with more contacts. */
	for (bool has_renamed = true; has_renamed;) {
		size_t kept = 0;

		has_renamed = find_people(book, nodes);
		chain_people(nodes, book->count);
		for (uint32_t i = 0; i < book->count; i++) {
			if (nodes[i].parent == i) {
				const uint32_t start =
				    merge_person(book, nodes, i, &merge, &members);

				book->starts[kept++] = start;
			}
		}
		book->count = kept;
	}
	merge_free(&merge);
	buffer_free(&members);
	free(nodes);
}
