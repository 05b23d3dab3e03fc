#include "phonebook/read/cell.h"

#include "phonebook/card/card.h"
#include "phonebook/card/property.h"
#include "phonebook/grammar/dial.h"
#include "phonebook/grammar/guard.h"
#include "phonebook/grammar/label.h"
#include "phonebook/grammar/number.h"

#include <sys/param.h>

/* ITU-T E.164 allows no more, with the country code. */
static const size_t most_dialled_digits = 15;

struct span cell_unguard(struct span cell)
{
	return span_after(cell, guard_starts(cell));
}

bool cell_looks_dialled(struct span cell, size_t least_digits)
{
	return number_fills(cell, least_digits) &&
	       !number_is_date(span_after(cell, span_starts_with(cell, "'")));
}

bool cell_is_country_code(struct span cell)
{
	span_take(&cell, "'");
	return span_take(&cell, "+") && cell.length > 0 && cell.length <= strlen("420") &&
	       number_count_digits(cell) == cell.length;
}

bool cell_is_email(struct span cell)
{
	const struct span first = span_take_until(&cell, " ");

	return first.length > 0 && first.text[0] != '@' && span_has(first, '@') &&
	       span_has(first, '.') && (cell.length == 0 || span_has(cell, '@'));
}

/* A spreadsheet shows a long number as 4.86E+10, and saves what it shows. */
static bool is_rounded(struct span cell)
{
	const struct span start = span_take_until(&cell, "Ee");

	return cell.length > 1 && span_is_digit(start.text[0]) &&
	       span_is_one_of(start.text[1], ".,Ee") && span_is_one_of(cell.text[1], "+0123456789");
}

/* Where a column has gaps, pandas writes 555100101 as 555100101.0. */
static struct span without_fraction(struct span cell)
{
	size_t digits = 0;

	while (digits < cell.length && span_is_digit(cell.text[digits]))
		digits++;
	if (digits >= number_sure_digits && span_is(span_after(cell, digits), ".0"))
		cell.length = digits;
	return cell;
}

static bool states_country(struct span number)
{
	span_take(&number, "(");
	return span_starts_with(number, "+") || span_starts_with(number, "00");
}

static void add_word(struct buffer *out, struct span word)
{
	buffer_add_byte(out, ' ');
	buffer_add(out, word);
}

/* Adds the code, whose + a spreadsheet drops.  Returns what follows it of the `national` part. */
static struct span add_country_code(struct reader *reader, struct buffer *out, struct span code,
                                    struct span national)
{
	buffer_add_string(out, states_country(code) ? "" : "+");
	buffer_add(out, code);
	if (!span_take(&code, "+"))
		span_take(&code, "00");
	national = dial_without_trunk(national, code);
	if (national.length > code.length && memcmp(national.text, code.text, code.length) == 0 &&
	    number_measure(national).digits >= code.length + number_whole_digits)
		reader_warn(reader, "the country code is put before a number that may have it "
		                    "already; if so, start the number with +");
	return national;
}

static void join_number(struct reader *reader, struct buffer *out, struct span number,
                        struct cell_context context)
{
	struct span *const national = context.area_code.length > 0 ? &context.area_code : &number;

	if (states_country(number))
		context.area_code.length = 0;
	else if (context.country_code.length > 0 && !states_country(*national) &&
	         number_count_digits(number) >= number_sure_digits)
		*national = add_country_code(reader, out, context.country_code, *national);
	add_word(out, context.area_code);
	add_word(out, number);
	if (context.extension.length > 0) {
		buffer_add_string(out, span_is_digit(context.extension.text[0]) ? " ext." : "");
		add_word(out, context.extension);
	}
}

static void add_number(struct draft *draft, struct span number, struct cell_context context)
{
	struct buffer *const joined = buffer_clear(&draft->reader->line);

	if ((number = span_trim(number)).length == 0)
		return;
	join_number(draft->reader, joined, number, context);
	number = draft_add_number(draft, buffer_span(joined));
	if (number.length > 0)
		card_add_number(&draft->properties, context.types, number);
}

static bool may_be_two(struct span number)
{
	const size_t most =
	    most_dialled_digits + (span_starts_with(number, "0") ? strlen("00") : 0);
	size_t whole_numbers = 0;

	/* A comma is a pause, before a code of any length. */
	if (number.length > most && !span_has(number, ',') && number_measure(number).digits > most)
		return true;
	while (number.length > 0) {
		const struct number_run run = number_measure(number);

		whole_numbers += run.digits >= number_full_digits;
		number = span_after(number, MAX(run.length, 1));
	}
	return whole_numbers > 1;
}

/* A label before the number says more than the column's heading. */
static void add_labelled(struct draft *draft, struct span number, struct cell_context context)
{
	struct buffer types = {0};

	label_add_types(&types, label_take_first(&number));
	if (types.length > 0)
		context.types = buffer_span(&types);
	if (may_be_two(number))
		reader_warn(draft->reader, "this number is very long; if it is two, put a slash "
		                           "between them");
	add_number(draft, number, context);
	buffer_free(&types);
}

/* Google joins values with ":::", and people with a line break. */
static struct span take_value(struct span *cell)
{
	const char *const start = cell->text;

	for (;; span_take(cell, ":")) {
		const char *const end = span_end(span_take_until(cell, "\n:"));

		if (cell->length == 0 || span_take(cell, "\n") || span_take(cell, ":::"))
			return span_between(start, end);
	}
}

void cell_add_numbers(struct draft *draft, struct span cell, struct cell_context context)
{
	/* A cell after an apostrophe is one number, whatever it holds. */
	if (span_take(&cell, "'")) {
		add_number(draft, cell, context);
		return;
	}
	if (span_is(cell, "-"))
		return;
	if (number_count_digits(cell) == 0)
		reader_warn(draft->reader, "a number in this row has no digits");
	if (is_rounded(cell))
		reader_warn(draft->reader, "a spreadsheet has rounded this number; "
		                           "format its column as text and enter it again");
	for (cell = without_fraction(cell); cell.length > 0;)
		for (struct span value = span_trim(take_value(&cell)); value.length > 0;
		     context.extension.length = 0)
			add_labelled(draft, number_take_first(&value), context);
}

void cell_add_emails(struct draft *draft, struct span cell, struct span types)
{
	for (cell = cell_unguard(cell); cell.length > 0;) {
		struct span value = span_trim(take_value(&cell));
		const char *const ends = cell_is_email(value) ? " ,;" : "";

		for (; value.length > 0; value = span_after(value, value.length > 0)) {
			const struct span address = span_take_until(&value, ends);

			if (address.length > 0) {
				draft_set(draft, DRAFT_EMAIL, address);
				property_add_text(&draft->properties, "EMAIL", types, address);
			}
		}
	}
}

static void add_parts(struct buffer *out, const char *start, const struct span *parts, size_t count)
{
	buffer_add_string(out, start);
	for (size_t i = 0; i < count; i++) {
		property_escape(out, parts[i]);
		buffer_add_string(out, i + 1 < count ? ";" : "\n");
	}
}

/* A name that came in parts keeps them, and one that was split is as it is listed. */
static void add_name(struct buffer *out, const struct draft *draft, const struct contact *contact,
                     struct cell_extras extras)
{
	const struct span given = buffer_span(&draft->parts[DRAFT_NAME]);
	const struct span surname = buffer_span(&draft->parts[DRAFT_SURNAME]);
	const struct span middle = buffer_span(&draft->parts[DRAFT_MIDDLE_NAME]);
	const struct span full = buffer_span(&draft->parts[DRAFT_FULL_NAME]);
	const bool has_given = given.length + middle.length > 0;
	const bool is_in_parts = (contact->flags & (CONTACT_GIVEN_ONLY | CONTACT_UNNAMED)) ||
	                         (has_given && surname.length + full.length > 0);
	const struct span parts[N_PARTS] = {
	    is_in_parts ? surname : contact->surname, is_in_parts ? given : contact->name,
	    is_in_parts ? middle : span_of(""), extras.prefix, extras.suffix};

	add_parts(out, "N:", parts, N_PARTS);
	if (full.length > 0 && given.length + middle.length + surname.length > 0)
		property_add_text(out, "FN", span_of(""), full);
}

/* Whether the row's properties are all numbers with no label. */
static bool has_bare_numbers(struct span properties)
{
	for (struct property property; property_next(&properties, &property);)
		if (!span_is(property.name, "TEL") || property.parameters.length > 0)
			return false;
	return true;
}

/* Whether a line of text would say all that the row does. */
static bool is_smallest(const struct draft *draft, const struct contact *contact,
                        struct cell_extras extras)
{
	const struct buffer *const parts = draft->parts;

	return contact->flags == 0 && has_bare_numbers(buffer_span(&draft->properties)) &&
	       (parts[DRAFT_FULL_NAME].length == 0 ||
	        parts[DRAFT_NAME].length + parts[DRAFT_SURNAME].length == 0) &&
	       parts[DRAFT_MIDDLE_NAME].length + parts[DRAFT_COMPANY].length +
	               parts[DRAFT_NICKNAME].length + extras.prefix.length + extras.suffix.length +
	               extras.department.length ==
	           0;
}

bool cell_finish_row(struct draft *draft, struct cell_extras extras)
{
	const struct span company[] = {buffer_span(&draft->parts[DRAFT_COMPANY]),
	                               extras.department};
	const struct span nickname = buffer_span(&draft->parts[DRAFT_NICKNAME]);
	struct buffer *const properties = buffer_clear(&draft->reader->line);
	struct contact contact = draft_make_contact(draft);

	if (!is_smallest(draft, &contact, extras)) {
		add_name(properties, draft, &contact, extras);
		if (nickname.length > 0)
			property_add_text(properties, "NICKNAME", span_of(""), nickname);
		if (company[0].length + company[1].length > 0)
			add_parts(properties, "ORG:", company, company[1].length > 0 ? 2 : 1);
		buffer_add(properties, buffer_span(&draft->properties));
		contact.properties = buffer_span(properties);
	}
	return draft_offer(draft, &contact);
}
