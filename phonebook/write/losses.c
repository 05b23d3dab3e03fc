#include "phonebook/write/losses.h"

#include "phonebook/card/property.h"
#include "phonebook/grammar/label.h"

/* These say nothing that a person would miss. */
static const char *const bookkeeping = "PRODID|UID|REV|KIND|X-ABUID|X-ABShowAs|X-MERGED-ID";

static const char *const labels = "labels (TYPE)";

/* Whether the value says no more than the contact's name does. */
static bool is_the_name(struct span value, const struct contact *contact)
{
	struct buffer text = {0}, name = {0};

	property_unescape(&text, span_trim(value), false);
	contact_add_name(&name, contact);

	const struct span said = buffer_span(&text);
	const bool is_same = span_equals(said, buffer_span(&name)) ||
	                     span_equals(said, contact->surname) ||
	                     span_equals(said, contact->name);

	buffer_free(&text);
	buffer_free(&name);
	return is_same;
}

static void add_unless_blank(struct buffer *left_out, const char *kind, struct span value)
{
	if (!property_is_blank(value))
		buffer_add_once(left_out, span_of(kind));
}

/* Of a property that may be what the contact goes by. */
static void add_unless_name(struct buffer *left_out, const char *kind, struct span value,
                            const struct contact *contact)
{
	if (!is_the_name(value, contact))
		add_unless_blank(left_out, kind, value);
}

static void list_property(struct buffer *left_out, struct property property,
                          const struct contact *contact)
{
	const struct span name = property.name;

	if (span_is_listed(name, "ORG")) {
		add_unless_name(left_out, "company names", property_take_part(&property.value),
		                contact);
		add_unless_blank(left_out, "departments", property.value);
	} else if (span_is_listed(name, "FN")) {
		add_unless_name(left_out, "display names", property.value, contact);
	} else if (span_is_listed(name, "NICKNAME|X-NICKNAME")) {
		add_unless_name(left_out, "nicknames", property.value, contact);
	} else if (span_is_listed(name, "EMAIL")) {
		add_unless_name(left_out, "e-mail addresses", property.value, contact);
	} else if (span_is_listed(name, PROPERTY_NUMBERS)) {
		add_unless_blank(left_out, labels,
		                 property_find_parameter(property.parameters, "TYPE"));
	} else if (!span_is_listed(name, bookkeeping) && !property_is_blank(property.value)) {
		buffer_add_once(left_out, name);
	}
}

void losses_list(struct buffer *left_out, const struct contact *contact)
{
	struct span properties = contact->properties, numbers = contact->numbers;
	struct buffer types = {0};
	bool has_name = false;

	for (struct property property; property_next(&properties, &property);) {
		if (!span_is_listed(property.name, "N")) {
			list_property(left_out, property, contact);
		} else if (has_name) {
			add_unless_blank(left_out, "other names", property.value);
		} else {
			add_unless_blank(left_out, "titles in names",
			                 property_part(property.value, N_PREFIX));
			add_unless_blank(left_out, "titles in names",
			                 property_part(property.value, N_SUFFIX));
			has_name = true;
		}
	}
	while (numbers.length > 0)
		label_add_types(&types, contact_take_number(&numbers).label);
	add_unless_blank(left_out, labels, buffer_span(&types));
	buffer_free(&types);
}
