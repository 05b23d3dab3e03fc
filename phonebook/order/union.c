#include "phonebook/order/union.h"

#include "phonebook/card/property.h"
#include "phonebook/order/names.h"
#include "phonebook/order/repeats.h"
#include "phonebook/tidy.h"

#include <ctype.h>
#include <stdio.h>
#include <sys/param.h>

/* With these Apple and Google describe the other property of a group. */
static const char *const descriptions = "X-ABLabel|X-ABADR";

static const uint32_t no_group = UINT32_MAX;

/* What is compared with what.  Each kind of scope has an index added to it. */
enum scope { GROUPS, VALUES, FAXES, LABELS, PARAMETERS, DESCRIPTIONS, GROUP_NAMES };

struct item {
	struct property property;
	struct buffer more; /* parameters that its repeats had */
	uint32_t
	    group; /* the index of an item in its group, which leads to the first; or no_group */
	struct span label; /* in the first of a group: its X-ABLabel */
	unsigned number;   /* in the first of a group: N where it is renamed itemN, or 0 */
	bool is_dropped;
};

struct work {
	struct item *items;
	uint32_t count;
	struct repeats repeats;
	struct buffer key, text;
};

static uint64_t scope_of(enum scope kind, size_t index)
{
	return (uint64_t)kind << 32 | index;
}

static struct buffer *add_lower(struct buffer *key, struct span text)
{
	for (size_t i = 0; i < text.length; i++)
		buffer_add_byte(key, (char)tolower((unsigned char)text.text[i]));
	buffer_add_byte(key, '\n');
	return key;
}

static uint32_t first_with_key(struct work *work, enum scope kind, size_t within, uint32_t index)
{
	return repeats_of_text(&work->repeats, scope_of(kind, within), buffer_span(&work->key),
	                       index);
}

static uint32_t group_of(struct work *work, uint32_t index)
{
	struct item *const items = work->items;

	if (items[index].group == no_group)
		return no_group;
	while (items[index].group != index)
		index = items[index].group = items[items[index].group].group;
	return index;
}

static struct span label_of(struct work *work, uint32_t index)
{
	const uint32_t group = group_of(work, index);

	return group == no_group ? span_of("") : work->items[group].label;
}

static void add_item(struct work *work, struct buffer *items, struct property property, size_t card)
{
	struct item *const item = buffer_add_item(items, sizeof *item);
	const uint32_t index = work->count++;

	work->items = (void *)items->bytes;
	*item = (struct item){property, .group = no_group, .label = span_of("")};
	if (property.group.length == 0)
		return;
	add_lower(buffer_clear(&work->key), property.group);
	item->group = first_with_key(work, GROUPS, card, index);
	if (span_is_listed(property.name, "X-ABLabel"))
		work->items[item->group].label = property.value;
}

/* Takes the first of the values in a TYPE such as WORK,FAX.  Other parameters have just one. */
static struct span take_value(struct parameter *parameter)
{
	const bool is_list =
	    span_is_listed(parameter->name, "TYPE") && !span_has(parameter->value, '"');
	const struct span value = span_take_until(&parameter->value, is_list ? "," : "");

	span_take(&parameter->value, ",");
	return value;
}

static bool has_type(struct span parameters, const char *types)
{
	for (struct parameter parameter; property_next_parameter(&parameters, &parameter);)
		while (span_is_listed(parameter.name, "TYPE") && parameter.value.length > 0)
			if (span_is_listed(take_value(&parameter), types))
				return true;
	return false;
}

/* Gives the item at `kept` those parameters that it has not had yet. */
static void add_parameters(struct work *work, uint32_t kept, struct span parameters, uint32_t from)
{
	for (struct parameter parameter; property_next_parameter(&parameters, &parameter);) {
		while (parameter.value.length > 0) {
			const struct span value = take_value(&parameter);
			struct buffer *const more = &work->items[kept].more;

			add_lower(add_lower(buffer_clear(&work->key), parameter.name), value);
			if (first_with_key(work, PARAMETERS, kept, from) != from || from == kept)
				continue;
			buffer_add_byte(more, ';');
			buffer_add(more, parameter.name);
			buffer_add_byte(more, '=');
			buffer_add(more, value);
		}
	}
}

/* A name on Skype is not the same name on ICQ, though only a parameter says so. */
static void spell_parameters(struct buffer *key, const struct property *property)
{
	static const char *const incidental = "VALUE|ENCODING|MEDIATYPE|PREF|PID";
	const bool has_service = span_is_listed(property->name, "X-SOCIALPROFILE");
	struct span rest = property->parameters;

	for (struct parameter parameter; property_next_parameter(&rest, &parameter);)
		if (span_is_listed(parameter.name, "TYPE")
		        ? has_service
		        : !span_is_listed(parameter.name, incidental))
			add_lower(add_lower(key, parameter.name), parameter.value);
}

/* What two spellings of a value have in common. */
static void spell_value(struct buffer *key, const struct property *property)
{
	struct span value = property_trim(property->value);

	add_lower(key, property->name);
	if (!span_is_listed(property->name, "N|FN|UID"))
		spell_parameters(key, property);
	if (span_is_listed(property->name, "EMAIL")) {
		add_lower(key, value);
	} else if (span_is_listed(property->name, "BDAY")) {
		for (; value.length > 0; span_take(&value, "-"))
			buffer_add(key, span_take_until(&value, "-"));
	} else if (!span_is_listed(property->name, "PRODID|REV|X-ABUID")) {
		buffer_add(key, value);
	}
}

/* The first item that has the same value, which gets the better spelling of the two. */
static uint32_t first_with_value(struct work *work, uint32_t index)
{
	const struct property *const property = &work->items[index].property;
	bool is_better = false;
	uint32_t first;

	if (span_is_listed(property->name, PROPERTY_NUMBERS)) {
		property_unescape(buffer_clear(&work->text), property->value, false);
		tidy_add(buffer_clear(&work->key), buffer_span(&work->text));
		first = repeats_of_number(&work->repeats, scope_of(VALUES, property->name.length),
		                          buffer_span(&work->key), index, &is_better);
	} else {
		spell_value(buffer_clear(&work->key), property);
		first = first_with_key(work, VALUES, 0, index);
	}

	struct span *const kept = &work->items[first].property.value;

	/* The later of two revisions counts. */
	if (span_is_listed(property->name, "REV"))
		is_better = memcmp(property->value.text, kept->text,
		                   MIN(kept->length, property->value.length)) > 0;
	if (is_better)
		*kept = property->value;
	return first;
}

/* A repeat stays if it is a fax and the first is a telephone, or the reverse, or has another label.
 */
static uint32_t first_of_its_kind(struct work *work, uint32_t first, uint32_t index)
{
	static const char *const spoken = "HOME|WORK|CELL|VOICE|MAIN";
	const struct span own = work->items[index].property.parameters;
	const struct span others = work->items[first].property.parameters;
	const struct span label = label_of(work, index);

	if (has_type(own, "FAX") ? !has_type(others, "FAX") && has_type(others, spoken)
	                         : has_type(others, "FAX") && has_type(own, spoken))
		first = repeats_of_text(&work->repeats, scope_of(FAXES, first), span_of(""), index);
	if (label.length > 0 && label_of(work, first).length > 0 &&
	    !span_equals(label, label_of(work, first)))
		first = repeats_of_text(&work->repeats, scope_of(LABELS, first), label, index);
	return first;
}

/* What described the repeat now describes the item that is kept. */
static void join_groups(struct work *work, uint32_t kept, uint32_t repeat)
{
	const uint32_t own = group_of(work, kept), other = group_of(work, repeat);

	if (other == no_group)
		return;
	if (own == no_group) {
		work->items[kept].group = other;
		return;
	}

	struct item *const first = &work->items[MIN(own, other)], *const second =
	                                                              &work->items[MAX(own, other)];

	second->group = first->group;
	if (first->label.length == 0)
		first->label = second->label;
}

static void drop_repeats(struct work *work)
{
	for (uint32_t i = 0; i < work->count; i++) {
		struct item *const item = &work->items[i];

		if (span_is_listed(item->property.name, descriptions))
			continue;

		uint32_t first = first_with_value(work, i);

		first = first == i ? i : first_of_its_kind(work, first, i);
		add_parameters(work, first, item->property.parameters, i);
		if ((item->is_dropped = first != i))
			join_groups(work, first, i);
	}
	for (uint32_t i = 0; i < work->count; i++) {
		if (span_is_listed(work->items[i].property.name, descriptions)) {
			spell_value(buffer_clear(&work->key), &work->items[i].property);
			work->items[i].is_dropped =
			    first_with_key(work, DESCRIPTIONS, group_of(work, i), i) != i;
		}
	}
}

/* A group keeps its name, unless that of an earlier card has it. */
static struct span name_group(struct work *work, uint32_t group, unsigned *last_number, char *room,
                              size_t size)
{
	struct item *const first = &work->items[group];

	for (;; first->number = ++*last_number) {
		const struct span name =
		    first->number == 0 ? first->property.group
		                       : (struct span){room, (size_t)snprintf(room, size, "item%u",
		                                                              first->number)};

		add_lower(buffer_clear(&work->key), name);
		if (first_with_key(work, GROUP_NAMES, 0, group) == group)
			return name;
	}
}

static void add_kept(struct buffer *out, struct work *work)
{
	unsigned last_number = 0;

	for (uint32_t i = 0; i < work->count; i++) {
		struct property property = work->items[i].property;
		const uint32_t group = group_of(work, i);
		/* cppcheck-suppress variableScope ; the name of the group may lie in it */
		char room[sizeof "item4294967295"];

		if (work->items[i].is_dropped)
			continue;
		if (group != no_group)
			property.group = name_group(work, group, &last_number, room, sizeof room);
		buffer_add(buffer_clear(&work->text), property.parameters);
		buffer_add(&work->text, buffer_span(&work->items[i].more));
		property.parameters = buffer_span(&work->text);
		property_add(out, &property);
	}
}

void union_add(struct buffer *out, struct span cards, size_t named)
{
	struct names names;
	struct work work = {.count = 0};
	struct buffer items = {0};

	names_choose(&names, cards, named);
	for (size_t index = 0; cards.length > 0; index++) {
		struct span card = span_of(cards.text);

		cards = span_after(cards, card.length + 1);
		names_start_card(&names);
		for (struct property property; property_next(&card, &property);) {
			names_settle(&names, &property);
			add_item(&work, &items, property, index);
		}
	}
	drop_repeats(&work);
	add_kept(out, &work);
	for (uint32_t i = 0; i < work.count; i++)
		buffer_free(&work.items[i].more);
	buffer_free(&items);
	buffer_free(&work.key);
	buffer_free(&work.text);
	repeats_free(&work.repeats);
	names_free(&names);
}
