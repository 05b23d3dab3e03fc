#include "phonebook/read/draft.h"

#include "phonebook/card/property.h"
#include "phonebook/tidy.h"

/* After a comma these are no given name: "John Smith, Jr.", "Acme, Inc.", "Sowa, Sum i Syn". */
static const char *const suffixes = "jr|jr.|sr|sr.|ii|iii|iv|md|m.d.|phd|ph.d.|dds|esq|esq.|cpa";
static const char *const company_words =
    "inc|inc.|ltd|ltd.|llc|llp|co.|gmbh|sp.|s.a.|&|and|i|und|et";

bool draft_set(struct draft *draft, enum draft_part part, struct span text)
{
	if (draft->parts[part].length > 0)
		return false;
	reader_tidy(draft->reader, &draft->parts[part], text);
	return true;
}

struct span draft_add_number(struct draft *draft, struct span number)
{
	struct buffer *const tidy = buffer_clear(&draft->whole);

	reader_tidy(draft->reader, tidy, number);
	if (tidy->length > 0)
		contact_add_number(&draft->numbers,
		                   (struct contact_number){.text = buffer_span(tidy)});
	return span_after(buffer_span(&draft->numbers), draft->numbers.length - tidy->length);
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

void draft_check_split(struct reader *reader, const struct line *split)
{
	if (has_loose_separator(split->name) || has_loose_separator(split->surname))
		reader_warn_once(
		    reader, "the last word of this name is taken for the surname, "
		            "despite the separator in it; if it is not, write the surname last");
}

static struct span part_of(const struct draft *draft, enum draft_part part)
{
	return buffer_span(&draft->parts[part]);
}

/* As "Nowak, Anna" and "Smith, John, Jr." are. */
static bool is_inverted(struct span whole)
{
	const struct span surname = span_take_until(&whole, ",");

	if (surname.length == 0 || !span_take(&whole, ","))
		return false;

	struct span given = span_trim(span_take_until(&whole, ","));

	if (given.length == 0 || span_is_listed(given, suffixes) ||
	    (span_take(&whole, ",") && !span_is_listed(span_trim(whole), suffixes)))
		return false;
	while (given.length > 0)
		if (span_is_listed(line_take_word(&given), company_words))
			return false;
	return true;
}

static struct contact named(struct span name, struct span surname, unsigned flags)
{
	return (struct contact){.name = name, .surname = surname, .flags = flags};
}

/* Of "Smith, John, Jr.", makes the surname "Smith Jr." in room that `whole` has to spare. */
static void move_suffix(struct buffer *whole, struct line *line)
{
	struct span suffix = line->name;
	const struct span given = span_trim(span_take_until(&suffix, ","));
	const size_t start = whole->length;

	if (!span_take(&suffix, ",") || !span_is_listed(span_trim(suffix), suffixes))
		return;
	buffer_add(whole, line->surname);
	buffer_add_byte(whole, ' ');
	buffer_add(whole, span_trim(suffix));
	line->name = given;
	line->surname = span_after(buffer_span(whole), start);
}

/* Splits a name that comes in one piece, in a copy. */
static struct contact split(struct draft *draft, struct span text, enum draft_part part)
{
	const bool is_company = span_equals(text, part_of(draft, DRAFT_COMPANY));
	const bool is_given = part == DRAFT_NAME && !draft->is_name_whole;
	const bool is_personal = part < DRAFT_COMPANY && !(is_company && part != DRAFT_NAME);

	buffer_reserve(buffer_clear(&draft->whole), 2 * text.length + 1);
	buffer_add(&draft->whole, text);
	text = buffer_span(&draft->whole);

	struct line line = line_split_name(text);

	/* A surname that stands first ends at a comma, or else is one word. */
	if (part == DRAFT_SURNAME_FIRST ||
	    (is_personal && !is_given && !is_company && is_inverted(text))) {
		line.surname = span_trim(span_has(text, ',') ? span_take_until(&text, ",")
		                                             : line_take_word(&text));
		span_take(&text, ",");
		line.name = span_trim(text);
		move_suffix(&draft->whole, &line);
	}
	/* A company has no surname to get wrong. */
	if (is_personal && !is_company)
		draft_check_split(draft->reader, &line);
	if (!is_given)
		line_unquote(&line, draft->whole.bytes);
	return named(line.name, line.surname,
	             is_given      ? CONTACT_GIVEN_ONLY
	             : is_personal ? 0
	                           : CONTACT_UNNAMED);
}

/* Whether the words are the first of the whole, or with `last` the last, and not all of it. */
static bool are_cut_from(struct span whole, struct span words, bool last)
{
	const size_t rest = whole.length - words.length;

	return words.length > 0 && whole.length > words.length &&
	       span_is_one_of(whole.text[last ? rest - 1 : words.length], last ? " " : " ,") &&
	       memcmp(whole.text + (last ? rest : 0), words.text, words.length) == 0;
}

/* Whether the text says no more than the name does. */
static bool spells(struct span text, struct span name, struct span surname)
{
	return span_equals(text, surname) || span_equals(text, name) ||
	       (text.length == name.length + 1 + surname.length &&
	        are_cut_from(text, name, false) && are_cut_from(text, surname, true));
}

/* Makes half a name whole from the full one.  Returns false where that does not fit. */
static bool complete(struct draft *draft, struct contact *half)
{
	const struct span full = part_of(draft, DRAFT_FULL_NAME);
	const struct span known = half->surname.length > 0 ? half->surname : half->name;
	const bool is_first = are_cut_from(full, known, false),
	           is_last = are_cut_from(full, known, true);

	if ((half->name.length > 0 && half->surname.length > 0) || !(is_first || is_last))
		return false;
	if (half->surname.length == 0 && (is_first || is_inverted(full)))
		*half = split(draft, full, DRAFT_FULL_NAME);
	else if (is_last)
		*half = named((struct span){full.text, full.length - known.length - 1}, known, 0);
	else
		*half = named(span_trim(span_after(full, known.length + 1)), known, 0);
	return true;
}

static struct contact choose_name(struct draft *draft)
{
	struct buffer *const given = buffer_clear(&draft->given);
	const struct span company = part_of(
	    draft, draft->parts[DRAFT_COMPANY].length > 0 ? DRAFT_COMPANY : DRAFT_FULL_NAME);

	buffer_add(given, part_of(draft, DRAFT_NAME));
	tidy_add(given, part_of(draft, DRAFT_MIDDLE_NAME));

	struct contact contact = named(buffer_span(given), part_of(draft, DRAFT_SURNAME), 0);

	if (complete(draft, &contact))
		return contact;
	/* The person stays in front of the company, so that either name finds it. */
	if (draft->is_company && given->length + contact.surname.length > 0 && company.length > 0 &&
	    !spells(company, contact.name, contact.surname)) {
		tidy_add(given, contact.surname);
		return named(buffer_span(given), company, CONTACT_COMPANY);
	}
	if (contact.surname.length == 0 && given->length > 0)
		return split(draft, contact.name, DRAFT_NAME);
	for (unsigned part = DRAFT_FULL_NAME; contact.surname.length == 0 && part < DRAFT_PARTS;
	     part++)
		if (draft->parts[part].length > 0)
			return split(draft, part_of(draft, part), part);
	return contact;
}

struct contact draft_make_contact(struct draft *draft)
{
	struct contact contact = choose_name(draft);

	contact.numbers = buffer_span(&draft->numbers);
	contact.properties = span_of("");
	return contact;
}

static bool says_anything(struct span properties)
{
	for (struct property property; property_next(&properties, &property);)
		if (!property_is_blank(property.value))
			return true;
	return false;
}

static bool offer(struct draft *draft, const struct contact *contact)
{
	struct reader *const reader = draft->reader;

	if (contact->surname.length + contact->numbers.length > 0)
		return reader_offer(reader, *contact);
	if (reader->purpose == READ_TO_CARDS && contact->properties.length > 0)
		return reader_offer(reader, *contact);
	if (draft->dropped.length > 0 || says_anything(contact->properties))
		reader_warn(reader, "this contact is left out, as it has no name and no number");
	return false;
}

void draft_clear(struct draft *draft)
{
	for (size_t part = 0; part < DRAFT_PARTS; part++)
		buffer_clear(&draft->parts[part]);
	buffer_clear(&draft->numbers);
	buffer_clear(&draft->properties);
	buffer_clear(&draft->dropped);
	draft->is_company = draft->is_name_whole = false;
}

bool draft_offer(struct draft *draft, const struct contact *contact)
{
	const bool is_kept = offer(draft, contact);

	for (struct span rest = buffer_span(&draft->dropped); is_kept && rest.length > 0;) {
		buffer_add_once(&draft->reader->left_out, span_take_until(&rest, ";"));
		span_take(&rest, span_starts_with(rest, "; ") ? "; " : ";");
	}
	draft_clear(draft);
	return is_kept;
}

void draft_free(struct draft *draft)
{
	for (size_t part = 0; part < DRAFT_PARTS; part++)
		buffer_free(&draft->parts[part]);
	buffer_free(&draft->numbers);
	buffer_free(&draft->properties);
	buffer_free(&draft->dropped);
	buffer_free(&draft->given);
	buffer_free(&draft->whole);
}
