/* Turns the names and numbers of a row or a card into records. */
#include "phonebook/grammar/grammar.h"
#include "phonebook/read/read.h"

static const char *const kinds[CONTACT_PARTS] = {
    "other first names", "other middle names", "other surnames", "display names",
    "display names",     "company names",      "nicknames",      "e-mail addresses"};

void contact_set(struct contact *contact, enum contact_part part, struct span text)
{
	if (contact->parts[part].length == 0)
		reader_tidy(contact->reader, &contact->parts[part], text);
	else if (text.length > 0)
		buffer_add_once(&contact->dropped, span_of(kinds[part]));
}

void contact_add_number(struct contact *contact, struct span number)
{
	const size_t length = contact->numbers.length;

	reader_tidy(contact->reader, &contact->numbers, number);
	if (contact->numbers.length > length)
		buffer_add_byte(&contact->numbers, '\n');
}

/* As in "Lis, Jan" or "Jan;Lis", but not in "Sowa, Sum i Syn". */
static bool has_loose_separator(struct span field)
{
	for (size_t i = 0; i < field.length; i++)
		if (span_is_one_of(field.text[i], ",;|") &&
		    !span_starts_with(span_after(field, i + 1), " "))
			return field.text[0] != '"';
	return false;
}

void contact_check_split(struct reader *reader, const struct record *split)
{
	if (has_loose_separator(split->name) || has_loose_separator(split->surname))
		reader_warn_once(
		    reader, "the last word of this name is taken for the surname, "
		            "despite the separator in it; if it is not, write the surname last");
}

static struct record split_part(struct contact *contact, enum contact_part part)
{
	struct span whole = buffer_span(&contact->parts[part]);
	struct record record = line_split_name(whole);

	/* A surname that stands first ends at a comma, or else is one word. */
	if (part == CONTACT_SURNAME_FIRST) {
		record.surname = span_trim(span_has(whole, ',') ? span_take_until(&whole, ",")
		                                                : line_take_word(&whole));
		span_take(&whole, ",");
		record.name = span_trim(whole);
	}
	/* A company has no surname to get wrong. */
	if (part < CONTACT_COMPANY && contact->parts[CONTACT_COMPANY].length == 0)
		contact_check_split(contact->reader, &record);
	line_unquote(&record, contact->parts[part].bytes);
	contact->parts[part].length = 0;
	return record;
}

/* Whether the words are the first of the whole, or with `last` the last, and not all of it. */
static bool are_cut_from(struct span whole, struct span words, bool last)
{
	const size_t rest = whole.length - words.length;

	return words.length > 0 && whole.length > words.length &&
	       span_is_one_of(whole.text[last ? rest - 1 : words.length], last ? " " : " ,") &&
	       memcmp(whole.text + (last ? rest : 0), words.text, words.length) == 0;
}

/* Whether the text says no more than the record's name does. */
static bool spells(struct span text, struct record record)
{
	return span_equals(text, record.surname) || span_equals(text, record.name) ||
	       (text.length == record.name.length + 1 + record.surname.length &&
	        are_cut_from(text, record.name, false) && are_cut_from(text, record.surname, true));
}

static struct record choose_name(struct contact *contact)
{
	struct buffer *const parts = contact->parts, *const name = &parts[CONTACT_NAME];
	const struct span full = buffer_span(&parts[CONTACT_FULL_NAME]);
	const struct span company =
	    parts[CONTACT_COMPANY].length > 0 ? buffer_span(&parts[CONTACT_COMPANY]) : full;
	struct record record = {.surname = buffer_span(&parts[CONTACT_SURNAME])};

	record_tidy(name, buffer_span(&parts[CONTACT_MIDDLE_NAME]));
	record.name = buffer_span(name);

	/* Half a name is made whole from the full one. */
	const struct span last = record.surname.length > 0 ? record.surname : record.name;

	if (record.surname.length == 0 && are_cut_from(full, record.name, false))
		return split_part(contact, CONTACT_FULL_NAME);
	if (record.name.length + record.surname.length == last.length &&
	    are_cut_from(full, last, true))
		return (struct record){{full.text, full.length - last.length - 1}, .surname = last};
	if (record.name.length == 0 && are_cut_from(full, last, false))
		return (struct record){span_trim(span_after(full, last.length + 1)),
		                       .surname = last};
	/* The person stays in front of the company, so that either name finds it. */
	if (contact->is_company && last.length > 0 && company.length > 0 &&
	    !spells(company, record)) {
		record_tidy(name, record.surname);
		return (struct record){buffer_span(name), .surname = company};
	}
	for (unsigned part = 0; record.surname.length == 0 && part < CONTACT_PARTS; part++)
		if (parts[part].length > 0)
			return split_part(contact, part);
	return record;
}

static bool offer_numbers(struct reader *reader, struct record record, struct span numbers)
{
	uint64_t bytes = 0;

	/* A long name with many numbers is refused before it fills the memory. */
	for (size_t i = 0; reader->query.count == 0 && i < numbers.length; i++)
		bytes += numbers.text[i] == '\n' ? record.name.length + record.surname.length : 0;
	book_need_room(&reader->book, bytes);
	for (bool is_first = true; is_first || numbers.length > 0; is_first = false) {
		record.number = span_trim(span_take_until(&numbers, "\n"));
		span_take(&numbers, "\n");
		record.continues |= reader_offer(reader, &record, !is_first);
	}
	return record.continues;
}

bool contact_finish(struct contact *contact)
{
	struct reader *const reader = contact->reader;
	const struct record record = choose_name(contact);
	const bool is_kept = offer_numbers(reader, record, buffer_span(&contact->numbers));

	if (record.surname.length + contact->numbers.length == 0 && contact->dropped.length > 0)
		reader_warn(reader, "this contact is left out, as it has no name and no number");
	for (enum contact_part part = CONTACT_FULL_NAME; part < CONTACT_PARTS; part++) {
		const struct span text = buffer_span(&contact->parts[part]);

		if (text.length > 0 && !spells(text, record))
			buffer_add_once(&contact->dropped, span_of(kinds[part]));
	}
	for (enum contact_part part = CONTACT_NAME; part < CONTACT_PARTS; part++)
		buffer_free(&contact->parts[part]);
	for (struct span rest = buffer_span(&contact->dropped); is_kept && rest.length > 0;) {
		buffer_add_once(&reader->left_out, span_take_until(&rest, ";"));
		span_take(&rest, span_starts_with(rest, "; ") ? "; " : ";");
	}
	buffer_free(&contact->numbers);
	buffer_free(&contact->dropped);
	contact->is_company = false;
	return is_kept;
}
