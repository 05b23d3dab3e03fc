#include "phonebook/read/address.h"

#include "phonebook/card/property.h"
#include "phonebook/grammar/label.h"
#include "text/words.h"

/* The labels of the first addresses.  Those with a number follow. */
static const char *const kinds[] = {"", "HOME", "WORK", "OTHER"};
enum { kind_count = sizeof kinds / sizeof kinds[0] };

/* In English, Polish, German and French.  The first that fits counts. */
static const struct {
	enum address_part part;
	const char *words;
} meanings[] = {
    {ADDRESS_LABEL, "label|type|etykieta|typ"},
    {ADDRESS_FORMATTED, "formatted"},
    {ADDRESS_EXTENDED, "extended"},
    {ADDRESS_BOX, "box|skrytka|postfach"},
    {ADDRESS_POSTAL_CODE,
     "zip|zipcode|postal code|post code|kod pocztowy|plz|postleitzahl|code postal"},
    {ADDRESS_COUNTRY, "country|kraj|land|pays"},
    {ADDRESS_REGION, "state|region|province|county|wojewodztwo|bundesland"},
    {ADDRESS_CITY, "city|town|miasto|miejscowosc|ort|stadt|ville"},
    {ADDRESS_STREET, "street|address|ulica|adres|strase|strasse|adresse|anschrift|rue"},
};
enum { meaning_count = sizeof meanings / sizeof meanings[0] };

/* With any other word, as in "IP Address" or "Country of birth", it is no part of an address. */
static const char *const other_words =
    "postal|post|code|po|line|mailing|kod|pocztowy|pocztowa|postale|dep";

/* The index of the kind that the words name, or else 0. */
static unsigned find_kind(struct span words)
{
	const char *const type = label_find_type(words);

	for (unsigned i = 1; type != NULL && i < kind_count; i++)
		if (strcmp(type, kinds[i]) == 0)
			return i;
	return 0;
}

static enum address_part find_part(struct span words)
{
	for (size_t i = 0; i < meaning_count; i++)
		if (words_have(words, meanings[i].words))
			return meanings[i].part;
	return ADDRESS_NONE;
}

static bool has_known_words(struct span words)
{
	for (; words.length > 0; span_take(&words, " ")) {
		const struct span word = span_take_until(&words, " ");

		if (word.length > 0 && find_part(word) == ADDRESS_NONE && find_kind(word) == 0 &&
		    !words_are(word, other_words))
			return false;
	}
	return true;
}

/* The 2 of Google's "Address 2 - City", or else 0.  In "Address 2" it is a line of the street. */
static unsigned find_number(struct span heading)
{
	const struct span start = span_trim(span_take_until(&heading, "123456789"));

	return span_is_listed(start, "address|adres|adresse") && heading.length > 0 &&
	               span_starts_with(span_after(heading, 1), " - ")
	           ? (unsigned)(heading.text[0] - '0')
	           : 0;
}

struct address_column address_read_heading(struct span heading)
{
	char room[label_most_bytes];
	const struct span words = label_spell(heading, room);
	const enum address_part part = find_part(words);
	const unsigned number = find_number(heading);

	if (heading.length > label_most_bytes || !has_known_words(words) ||
	    (number == 0 && (part == ADDRESS_LABEL || part == ADDRESS_FORMATTED)))
		return (struct address_column){ADDRESS_NONE, 0};
	return (struct address_column){part,
	                               number > 0 ? kind_count - 1 + number : find_kind(words)};
}

bool address_set(struct addresses *addresses, struct address_column column, struct span cell)
{
	struct span *const lines = addresses->parts[column.index][column.part];
	const size_t room = column.part == ADDRESS_STREET ? address_most_lines : 1;

	for (size_t i = 0; column.part != ADDRESS_NONE && i < room; i++) {
		if (lines[i].length == 0) {
			lines[i] = cell;
			addresses->used |= 1U << column.index;
			return true;
		}
	}
	return false;
}

/* Google puts addresses of one label in the same cells, with ":::" between them. */
static struct span take_value(struct span *cell)
{
	struct span value = {cell->length > 0 ? cell->text : "", 0};

	while (cell->length > 0 && !span_take(cell, ":::")) {
		*cell = span_after(*cell, 1);
		value.length++;
	}
	return span_trim(value);
}

/* Adds the property of the parts from `first` to `last`, unless it is blank.  Takes their values.
 */
static void add_parts(struct buffer *properties, const char *name, struct span types,
                      struct span parts[][address_most_lines], size_t first, size_t last)
{
	struct buffer value = {0};

	for (size_t part = first; part <= last; part++) {
		for (size_t i = 0; i < address_most_lines; i++) {
			const struct span line = take_value(&parts[part][i]);

			buffer_add_string(&value, i > 0 && line.length > 0 ? "\\n" : "");
			property_escape(&value, line);
		}
		buffer_add_string(&value, part < last ? ";" : "");
	}
	if (!property_is_blank(buffer_span(&value)))
		property_add(properties, &(struct property){span_of(""), span_of(name), types,
		                                            buffer_span(&value)});
	buffer_free(&value);
}

static bool has_more(struct span parts[][address_most_lines])
{
	for (size_t part = ADDRESS_BOX; part <= ADDRESS_FORMATTED; part++)
		for (size_t i = 0; i < address_most_lines; i++)
			if (parts[part][i].length > 0)
				return true;
	return false;
}

static void add_address(struct buffer *properties, struct span parts[][address_most_lines],
                        unsigned index)
{
	struct buffer types = {0};

	label_add_types(&types,
	                index < kind_count ? span_of(kinds[index]) : parts[ADDRESS_LABEL][0]);
	parts[ADDRESS_LABEL][0].length = 0;
	while (has_more(parts)) {
		add_parts(properties, "ADR", buffer_span(&types), parts, ADDRESS_BOX,
		          ADDRESS_COUNTRY);
		add_parts(properties, "LABEL", buffer_span(&types), parts, ADDRESS_FORMATTED,
		          ADDRESS_FORMATTED);
	}
	buffer_free(&types);
}

void address_add_all(struct buffer *properties, struct addresses *addresses)
{
	for (unsigned index = 0; addresses->used != 0; index++, addresses->used >>= 1)
		add_address(properties, addresses->parts[index], index);
}
