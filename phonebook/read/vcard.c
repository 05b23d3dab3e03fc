/* Reads vCard 2.1, 3.0 (RFC 2426) and 4.0 (RFC 6350). */
#include "phonebook/grammar/grammar.h"
#include "phonebook/read/property.h"

/* These say nothing that a person would miss. */
static const char *const bookkeeping = "VERSION|PRODID|UID|REV|KIND|X-ABUID|X-ABShowAs";

/* What cat makes of two files when the first has no final newline. */
static const char *const seams = "END:VCARDBEGIN:VCARD|END:VCARD\uFEFFBEGIN:VCARD";

/* A card may hold that of its AGENT, such as a secretary, and so on. */
static const int most_nested = 8;

/* Many telephones write a property with no more than its semicolons. */
static void drop(struct contact *contact, struct span kind, struct span value)
{
	while (value.length > 0 && span_is_one_of(value.text[0], "; "))
		value = span_after(value, 1);
	if (value.length > 0)
		buffer_add_once(&contact->dropped, kind);
}

static void take_wanted(struct cards *cards, struct contact *contact,
                        const struct property *property)
{
	const struct span name = property->name;
	struct span value = property_decode(cards, property);

	if (span_is_listed(name, "N") && contact->parts[CONTACT_SURNAME].length > 0) {
		drop(contact, span_of("other names"), value);
	} else if (span_is_listed(name, "N")) {
		/* Old telephones put the whole name in the place of the surname. */
		if (span_has(value, ';'))
			contact_set(contact, CONTACT_SURNAME, property_take(cards, &value, ";,"));
		contact_set(contact, CONTACT_NAME, property_take(cards, &value, ";,"));
		contact_set(contact, CONTACT_MIDDLE_NAME, property_take(cards, &value, ";,"));
		drop(contact, span_of("titles in names"), value);
	} else if (span_is_listed(name, "ORG")) {
		contact_set(contact, CONTACT_COMPANY, property_take(cards, &value, ";"));
		drop(contact, span_of("departments"), value);
	} else if (span_is_listed(name, "FN")) {
		contact_set(contact, CONTACT_FULL_NAME, property_take(cards, &value, ""));
	} else if (span_is_listed(name, "EMAIL")) {
		contact_set(contact, CONTACT_EMAIL, property_take(cards, &value, ""));
	} else if (span_is_listed(name, "NICKNAME|X-NICKNAME")) {
		contact_set(contact, CONTACT_NICKNAME, property_take(cards, &value, ""));
	} else {
		contact_add_number(contact, property_take(cards, &value, ""));
		drop(contact, span_of("labels (TYPE)"), property->label);
	}
}

static void take_other(struct cards *cards, struct contact *contact,
                       const struct property *property)
{
	const struct span kind = property->name, value = span_trim(property->value);

	if (span_is_listed(kind, "VERSION"))
		cards->is_old = span_is(value, "2.1");
	contact->is_company |= span_is_listed(kind, "KIND|X-ADDRESSBOOKSERVER-KIND|X-ABShowAs") &&
	                       span_is_listed(value, "org|COMPANY");
	if (!span_is_listed(kind, bookkeeping))
		drop(contact, kind, value);
}

static bool read_card(struct cards *cards, int depth);

/* In version 2.1 the agent's card follows, and in 3.0 it is the value, with escaped newlines. */
static void read_agent(struct cards *cards, struct span value, int depth)
{
	struct reader *const reader = cards->reader;
	struct source *const outer = reader->source, inner;
	const bool is_old = cards->is_old;

	if (depth == most_nested) {
		reader_fail(reader, "cards are nested deeper than the limit of %d", most_nested);
	} else if (property_is_bound(value, "BEGIN") ||
	           (value.length == 0 && property_is_bound(cards->ahead, "BEGIN") &&
	            property_next(cards, &value))) {
		read_card(cards, depth + 1);
		cards->is_old = is_old;
	} else if (value.length > 0) {
		value = property_take(cards, &value, "");
		reader->failed |=
		    !source_from_memory(&inner, value.text, value.length, &reader->error);
		inner.line = reader->start - 1;
		reader->source = &inner;
		read_vcards(reader, depth + 1);
		reader->source = outer;
		source_close(&inner);
	}
}

/* Reads what follows a BEGIN.  Returns whether another began on the line of its END. */
static bool read_card(struct cards *cards, int depth)
{
	struct reader *const reader = cards->reader;
	const uint64_t begun = reader->start;
	struct contact contact = {.reader = reader};
	struct property property;
	struct span line = {"", 0};
	bool has_end = false, after_other = false;

	if (depth == 0)
		cards->bytes = cards->lines = cards->is_old = false;
	while (!property_is_bound(cards->ahead, "BEGIN") && property_next(cards, &line) &&
	       !(has_end = property_is_bound(line, "END") || span_is_listed(line, seams))) {
		if (!property_parse(&property, line)) {
			/* Version 2.1 does not indent the further lines of a photo. */
			if (line.length > 0 && (!after_other || span_has(line, ' ')))
				reader_warn(reader, "this line is left out, as it is no property");
		} else if (!(after_other = !span_is_listed(property.name, PROPERTY_WANTED))) {
			take_wanted(cards, &contact, &property);
		} else if (span_is_listed(property.name, "AGENT") &&
		           (property.value.length == 0 ||
		            span_starts_with(span_trim(property.value), "BEGIN"))) {
			read_agent(cards, property.value, depth);
		} else {
			take_other(cards, &contact, &property);
		}
	}
	reader->start = begun;
	if (!has_end)
		reader_warn(reader, "this card has no END:VCARD, so it may be cut short");
	contact.is_company |= span_equals(buffer_span(&contact.parts[CONTACT_FULL_NAME]),
	                                  buffer_span(&contact.parts[CONTACT_COMPANY]));
	contact_finish(&contact);
	return has_end && span_is_listed(line, seams);
}

void read_vcards(struct reader *reader, int depth)
{
	struct cards cards = {.reader = reader, .ahead = {"", 0}};

	for (struct span line; property_next(&cards, &line);) {
		bool begins = property_is_bound(line, "BEGIN") || span_is_listed(line, seams);
		const bool is_stray =
		    !begins && !line_is_idle(line) && !property_is_bound(line, "END");

		if (is_stray && depth == 0 && number_count_digits(line) > 0)
			reader_fail(reader, "this line is outside any card; move it");
		else if (is_stray)
			reader_warn(reader, "this line is left out, as it is outside any card");
		while (begins)
			begins = read_card(&cards, depth);
	}
	buffer_free(&cards.unfolded);
	buffer_free(&cards.decoded);
	buffer_free(&cards.component);
}
