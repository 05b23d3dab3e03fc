#include "phonebook/card/card.h"

#include "phonebook/card/property.h"
#include "phonebook/grammar/label.h"
#include "phonebook/grammar/number.h"
#include "random/splitmix.h"

#include <inttypes.h>
#include <stdio.h>
#include <sys/param.h>

/* A card claims no surname that it was not told of, unless its FN has several words. */
static void add_name(struct buffer *properties, const struct contact *contact)
{
	const bool is_personal =
	    !(contact->flags & CONTACT_UNNAMED) &&
	    (contact->name.length > 0 || !(contact->flags & CONTACT_FROM_CARD));

	buffer_add_string(properties, "N:");
	property_escape(properties, is_personal ? contact->surname : span_of(""));
	buffer_add_byte(properties, ';');
	property_escape(properties, is_personal ? contact->name : span_of(""));
	buffer_add_string(properties, ";;;\n");
}

static void add_shown_name(struct buffer *properties, const struct contact *contact)
{
	const struct span name = property_find(contact->properties, "N");
	const struct span prefix = property_part(name, N_PREFIX),
	                  suffix = property_part(name, N_SUFFIX);
	const bool is_person = !(contact->flags & CONTACT_COMPANY);
	struct buffer shown = {0};

	if (is_person && prefix.length > 0) {
		property_unescape(&shown, prefix, true);
		buffer_add_byte(&shown, ' ');
	}
	if (is_person)
		contact_add_name(&shown, contact);
	else
		buffer_add(&shown, contact->surname);
	if (is_person && suffix.length > 0) {
		buffer_add_byte(&shown, ' ');
		property_unescape(&shown, suffix, true);
	}
	property_add_text(properties, "FN", span_of(""), buffer_span(&shown));
	buffer_free(&shown);
}

void card_add_number(struct buffer *properties, struct span types, struct span number)
{
	const struct span first = label_take_first(&number), last = label_take_last(&number);
	struct buffer own = {0};

	label_add_types(&own, first);
	label_add_types(&own, last);
	property_add_text(properties, "TEL", own.length > 0 ? buffer_span(&own) : types, number);
	buffer_free(&own);
}

static void add_numbers(struct buffer *properties, struct span numbers)
{
	struct buffer types = {0};

	while (numbers.length > 0) {
		struct contact_number number = contact_take_number(&numbers);

		label_add_types(buffer_clear(&types), number.label);
		while (number.text.length > 0)
			card_add_number(properties, buffer_span(&types),
			                number_take_first(&number.text));
	}
	buffer_free(&types);
}

static bool has(struct span properties, const char *name)
{
	for (struct property property; property_next(&properties, &property);)
		if (span_is_listed(property.name, name))
			return true;
	return false;
}

void card_add_properties(struct buffer *properties, const struct contact *contact)
{
	struct span rest = contact->properties;
	bool lacks_shown_name = !has(rest, "FN");

	if (!has(rest, "N"))
		add_name(properties, contact);
	for (struct property property; property_next(&rest, &property);) {
		if (lacks_shown_name && !span_is_listed(property.name, "N")) {
			add_shown_name(properties, contact);
			lacks_shown_name = false;
		}
		property_add(properties, &property);
	}
	if (lacks_shown_name)
		add_shown_name(properties, contact);
	if (contact->properties.length == 0)
		add_numbers(properties, contact->numbers);
}

/* Two chains of SplitMix64 over words of eight bytes, in the same order on any machine. */
struct span card_make_uid(char uid[card_uid_bytes], struct span properties)
{
	uint64_t high = properties.length, low = ~high;

	for (size_t at = 0; at < properties.length; at += sizeof high) {
		uint64_t word = 0;

		for (size_t i = at; i < MIN(at + sizeof word, properties.length); i++)
			word = word << 8 | (unsigned char)properties.text[i];
		high = splitmix_scramble(high ^ word);
		low = splitmix_scramble(low + high);
	}
	/* RFC 9562 has version 8 for a UUID that is made in a way of one's own. */
	snprintf(uid, card_uid_bytes,
	         "%08" PRIx64 "-%04" PRIx64 "-8%03" PRIx64 "-%04" PRIx64 "-%012" PRIx64, high >> 32,
	         high >> 16 & 0xffff, high & 0xfff, 0x8000 | low >> 50, low & 0xffffffffffff);
	return span_of(uid);
}
