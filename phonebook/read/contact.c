#include "phonebook/read/contact.h"

#include "phonebook/read/line.h"
#include "phonebook/scan.h"

bool contact_set(struct contact *contact, enum contact_part part, struct span text,
                 struct reader *reader)
{
	if (contact->parts[part].length == 0)
		return reader_tidy(reader, &contact->parts[part], text);
	contact->has_others |= text.length > 0;
	return true;
}

bool contact_add_number(struct contact *contact, struct span number, struct reader *reader)
{
	reader->line.length = 0;
	if (!reader_tidy(reader, &reader->line, number))
		return false;
	if (reader->line.length > 0) {
		buffer_add(&contact->numbers, buffer_span(&reader->line));
		buffer_add_byte(&contact->numbers, '\n');
	}
	return !contact->numbers.failed || error_no_memory(reader->error);
}

/* The surname ends at a comma, or else is the first word. */
static struct record split_surname_first(struct span whole)
{
	const char *const comma = memchr(whole.text, ',', whole.length);
	const struct span surname =
	    comma != NULL ? scan_between(whole.text, comma) : line_first_word(whole);

	return (struct record){.name =
	                           span_trim(scan_after(whole, surname.length + (comma != NULL))),
	                       .surname = span_trim(surname)};
}

static struct record split_part(struct contact *contact, enum contact_part part,
                                struct reader *reader)
{
	struct buffer *const whole = &contact->parts[part];
	struct record record = part == CONTACT_SURNAME_FIRST
	                           ? split_surname_first(buffer_span(whole))
	                           : line_split_name(buffer_span(whole));

	/* A company has no surname to get wrong. */
	if (part < CONTACT_COMPANY && contact->parts[CONTACT_COMPANY].length == 0)
		reader_check_split(reader, &record);
	line_unquote(&record, whole->bytes);
	return record;
}

/* Whether a name or a surname that stands alone is only the start or the end of the full name. */
static bool is_cut_from(struct span full, const struct record *record)
{
	const size_t rest = full.length - record->name.length - record->surname.length;

	if (rest == 0 || rest >= full.length)
		return false;
	if (record->surname.length == 0)
		return full.text[record->name.length] == ' ' &&
		       memcmp(full.text, record->name.text, record->name.length) == 0;
	return record->name.length == 0 && full.text[rest - 1] == ' ' &&
	       memcmp(full.text + rest, record->surname.text, record->surname.length) == 0;
}

/* Returns the part that the name comes from, or CONTACT_PARTS if it has none. */
static enum contact_part choose_name(struct contact *contact, struct record *record,
                                     struct reader *reader)
{
	*record = (struct record){.name = buffer_span(&contact->parts[CONTACT_NAME]),
	                          .surname = buffer_span(&contact->parts[CONTACT_SURNAME])};

	const struct span full = buffer_span(&contact->parts[CONTACT_FULL_NAME]);
	const bool is_cut = is_cut_from(full, record);

	if (record->surname.length > 0) {
		if (is_cut)
			record->name =
			    (struct span){full.text, full.length - record->surname.length - 1};
		return CONTACT_SURNAME;
	}
	for (enum contact_part part = is_cut ? CONTACT_FULL_NAME : CONTACT_NAME;
	     part < CONTACT_PARTS; part++) {
		if (contact->parts[part].length > 0) {
			*record = split_part(contact, part, reader);
			return part;
		}
	}
	return CONTACT_PARTS;
}

static bool offer_numbers(struct span numbers, struct record record, struct reader *reader)
{
	const size_t count = reader->book->count;

	record.number = numbers;
	if (numbers.length == 0)
		return reader_offer(reader, &record);
	while (numbers.length > 0) {
		record.number =
		    scan_between(numbers.text, memchr(numbers.text, '\n', numbers.length));
		record.continues = reader->book->count > count;
		if (!reader_offer(reader, &record))
			return false;
		numbers = scan_after(numbers, record.number.length + 1);
	}
	return true;
}

bool contact_finish(struct contact *contact, struct reader *reader)
{
	struct buffer *const parts = contact->parts;
	const size_t count = reader->book->count;
	struct record record;

	if (!reader_tidy(reader, &parts[CONTACT_NAME], buffer_span(&parts[CONTACT_MIDDLE_NAME])))
		return false;

	const enum contact_part named_by = choose_name(contact, &record, reader);

	if (!offer_numbers(buffer_span(&contact->numbers), record, reader))
		return false;
	if (named_by == CONTACT_PARTS && contact->numbers.length == 0 && contact->has_others)
		reader_warn(reader,
		            "this contact is left out, as it has neither a name nor a number");
	for (enum contact_part part = CONTACT_NAME; part < CONTACT_PARTS; part++) {
		/* A company's card has its name twice. */
		if (part >= CONTACT_COMPANY && part != named_by && parts[part].length > 0)
			contact->has_others |= named_by != CONTACT_FULL_NAME ||
			                       parts[part].length != parts[named_by].length;
	}
	reader->left_out |= contact->has_others && reader->book->count > count;
	for (enum contact_part part = CONTACT_NAME; part < CONTACT_PARTS; part++)
		parts[part].length = 0;
	contact->numbers.length = 0;
	contact->has_others = false;
	return true;
}

void contact_free(struct contact *contact)
{
	for (enum contact_part part = CONTACT_NAME; part < CONTACT_PARTS; part++)
		buffer_free(&contact->parts[part]);
	buffer_free(&contact->numbers);
}
