#include "phonebook/read/vcard.h"

#include "phonebook/read/contact.h"
#include "phonebook/read/property.h"
#include "phonebook/scan.h"

static const char *const wanted = "N|FN|ORG|NICKNAME|EMAIL|TEL|X-MS-TEL|";

/* These say nothing that a person would miss. */
static const char *const bookkeeping = "VERSION|PRODID|UID|REV|KIND|X-ABUID|X-ABLabel|X-ABShowAs|";

/* Where files with no final newline were joined, the second perhaps with a byte order mark. */
static const char *const seams = "END:VCARDBEGIN:VCARD|END:VCARD\uFEFFBEGIN:VCARD|";

/* Parameters are shorter than this, so they are not sought again all through a long value. */
static const size_t parameters_bytes = 1024;

struct cards {
	struct reader *reader;
	struct contact contact;
	uint64_t begun;      /* the line of the open card's BEGIN, or 0 */
	bool after_unwanted; /* version 2.1 does not indent the further lines of a photo */

	/* The property that is being unfolded. */
	struct buffer unfolded;
	bool overflowed;
	bool quoted_printable;
	bool soft_break; /* its last line ended in "=", so the next one is part of it */

	struct buffer decoded;
	struct buffer component;
};

static bool take_part(struct cards *cards, struct span *value, char separator,
                      enum contact_part part)
{
	property_take(value, separator, part <= CONTACT_SURNAME, &cards->component);
	return contact_set(&cards->contact, part, buffer_span(&cards->component), cards->reader);
}

static bool take_name(struct cards *cards, struct span value)
{
	/* Old telephones put the whole name in the place of the surname. */
	if (!scan_has(value, ';'))
		return take_part(cards, &value, ';', CONTACT_NAME);
	if (!take_part(cards, &value, ';', CONTACT_SURNAME) ||
	    !take_part(cards, &value, ';', CONTACT_NAME) ||
	    !take_part(cards, &value, ';', CONTACT_MIDDLE_NAME))
		return false;
	/* What remains is titles. */
	for (size_t i = 0; i < value.length; i++)
		cards->contact.has_others |= !scan_is_one_of(value.text[i], "; ");
	return true;
}

static bool take_number(struct cards *cards, struct span value, bool is_text)
{
	value = span_trim(value);
	if (!is_text && scan_starts_with(value, "tel:"))
		value = scan_after(value, strlen("tel:"));
	property_take(&value, '\0', false, &cards->component);
	return contact_add_number(&cards->contact, buffer_span(&cards->component), cards->reader);
}

static bool take_wanted(struct cards *cards, const struct property *property)
{
	if (cards->overflowed)
		return error_set(cards->reader->error, cards->reader->start,
		                 "the property is longer than the limit of %d bytes",
		                 input_line_bytes);
	if (!property_decode(property, &cards->decoded, cards->reader))
		return false;

	struct span value = buffer_span(&cards->decoded);

	if (scan_is(property->name, "N"))
		return take_name(cards, value);
	if (scan_is(property->name, "FN"))
		return take_part(cards, &value, '\0', CONTACT_FULL_NAME);
	if (scan_is(property->name, "ORG"))
		return take_part(cards, &value, ';', CONTACT_COMPANY);
	if (scan_is(property->name, "NICKNAME"))
		return take_part(cards, &value, '\0', CONTACT_NICKNAME);
	if (scan_is(property->name, "EMAIL"))
		return take_part(cards, &value, '\0', CONTACT_EMAIL);
	return take_number(cards, value, property->is_text);
}

static bool close_card(struct cards *cards, bool has_end)
{
	if (cards->begun == 0)
		return true;
	cards->reader->start = cards->begun;
	cards->begun = 0;
	if (!has_end)
		reader_warn(cards->reader, "this card has no END:VCARD, so it may be cut short");
	return contact_finish(&cards->contact, cards->reader);
}

static bool take_outside_card(struct cards *cards, struct span line)
{
	struct reader *const reader = cards->reader;

	if (scan_starts_with(line, "#") || line.length == 0)
		return true;
	if (scan_count_digits(line) > 0)
		return error_set(
		    reader->error, reader->start,
		    "this line is outside any card; put it in one, or in another file");
	reader_warn(reader, "this line is left out, as it is outside any card");
	return true;
}

static bool take_property(struct cards *cards)
{
	const struct span line = span_trim(buffer_span(&cards->unfolded));
	const uint64_t start = cards->reader->start;
	const bool is_seam = scan_is_listed(line, seams);
	struct property property;

	if (property_is_bound(line, "END"))
		return close_card(cards, true);
	if (is_seam || property_is_bound(line, "BEGIN")) {
		if (!close_card(cards, is_seam))
			return false;
		cards->begun = start;
		return true;
	}
	if (cards->begun == 0)
		return take_outside_card(cards, line);
	if (!property_parse(&property, line)) {
		if (!cards->after_unwanted)
			reader_warn(cards->reader, "this line is left out, as it is no property");
		return true;
	}
	if (scan_is_listed(property.name, wanted)) {
		cards->after_unwanted = false;
		return take_wanted(cards, &property);
	}
	cards->after_unwanted = !scan_is_listed(property.name, bookkeeping);
	cards->contact.has_others |= cards->after_unwanted && property.value.length > 0;
	return true;
}

/* A photo may pass the limit, as it is not kept. */
static void unfold(struct cards *cards, struct span more)
{
	const size_t before = cards->unfolded.length;
	const struct span content = span_trim(more);
	struct property property;

	cards->overflowed |= before + more.length > input_line_bytes;
	if (!cards->overflowed)
		buffer_add(&cards->unfolded, more);
	if (before < parameters_bytes)
		cards->quoted_printable =
		    property_parse(&property, buffer_span(&cards->unfolded)) &&
		    property.quoted_printable;
	cards->soft_break =
	    cards->quoted_printable && content.length > 0 && scan_end(content)[-1] == '=';
	if (cards->soft_break && cards->unfolded.length > before)
		cards->unfolded.length = before + (size_t)(scan_end(content) - more.text) - 1;
}

static bool finish_property(struct cards *cards)
{
	if (!cards->unfolded.failed && cards->unfolded.length > 0 && !take_property(cards))
		return false;
	cards->unfolded.length = 0;
	cards->overflowed = cards->quoted_printable = false;
	return (!cards->unfolded.failed && !cards->component.failed) ||
	       error_no_memory(cards->reader->error);
}

static bool take_line(struct cards *cards, struct span line)
{
	if (cards->soft_break && !scan_starts_with(line, "END:VCARD")) {
		unfold(cards, line);
		return true;
	}
	if (line.length == 0)
		return true;
	if (span_is_blank(line.text[0]) && cards->unfolded.length > 0) {
		unfold(cards, scan_after(line, 1));
		return true;
	}
	if (!finish_property(cards))
		return false;
	cards->reader->start = cards->reader->input.lines->line;
	unfold(cards, line);
	return true;
}

bool vcard_read(struct reader *reader)
{
	struct cards cards = {.reader = reader};
	enum source_status status;
	struct span line;

	while ((status = input_line(&reader->input, &line, reader->error)) == SOURCE_OK)
		if (!take_line(&cards, line))
			break;

	const bool done =
	    status == SOURCE_END && finish_property(&cards) && close_card(&cards, false);

	contact_free(&cards.contact);
	buffer_free(&cards.unfolded);
	buffer_free(&cards.decoded);
	buffer_free(&cards.component);
	return done;
}
