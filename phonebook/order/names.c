#include "phonebook/order/names.h"

#include "phonebook/letter.h"

/* A name of more bytes is kept without a look at its words, which would be quadratic. */
static const size_t most_compared_bytes = 1024;

enum { has_name = 1, has_shown_name = 2 };

static struct span take_card(struct span *cards)
{
	const struct span card = span_of(cards->text);

	*cards = span_after(*cards, card.length + 1);
	return card;
}

/* Adds the words of a value, folded, each between two spaces. */
static void add_words(struct buffer *words, struct span value)
{
	const size_t start = words->length;

	buffer_add_byte(words, ' ');
	letter_fold(words, value, true);
	buffer_add_byte(words, ' ');
	for (size_t i = start; i < words->length; i++)
		if (span_is_one_of(words->bytes[i], ";,.\\"))
			words->bytes[i] = ' ';
}

static bool has_word(struct span words, struct span word)
{
	for (; words.length > 0; span_take(&words, " "))
		if (span_equals(span_take_until(&words, " "), word))
			return true;
	return false;
}

/* Whether the value has a word that is not among the known ones. */
static bool says_more(struct names *names, struct span value)
{
	if (value.length > most_compared_bytes || names->known.length > most_compared_bytes)
		return true;
	add_words(buffer_clear(&names->words), value);
	for (struct span rest = buffer_span(&names->words); rest.length > 0;
	     span_take(&rest, " ")) {
		const struct span word = span_take_until(&rest, " ");

		if (word.length > 0 && !has_word(buffer_span(&names->known), word))
			return true;
	}
	return false;
}

/* The value of a card's first property of that name. */
static struct span first_value(struct span card, const char *name)
{
	for (struct property property; property_next(&card, &property);)
		if (span_is_listed(property.name, name))
			return property.value;
	return span_of("");
}

/* A title or a suffix that the name lacks comes from another card. */
static void choose_name(struct names *names, struct span cards, struct span name)
{
	struct span parts[N_PARTS];
	bool is_filled = false;

	for (size_t i = 0; i < N_PARTS; i++)
		parts[i] = property_part(name, i);
	while (cards.length > 0) {
		const struct span other = first_value(take_card(&cards), "N");

		for (size_t i = N_PREFIX; i < N_PARTS; i++) {
			if (parts[i].length == 0) {
				parts[i] = property_part(other, i);
				is_filled |= parts[i].length > 0;
			}
		}
	}
	for (size_t i = 0; is_filled && i < N_PARTS; i++) {
		buffer_add_string(&names->name, i > 0 ? ";" : "");
		buffer_add(&names->name, parts[i]);
	}
	if (!is_filled)
		buffer_add(&names->name, name);
}

/* An FN that adds only words of N, as "Dr. Ann Lee" does to "Ann Lee", takes the other's place. */
static void choose_shown_name(struct names *names, struct span cards)
{
	add_words(&names->known, buffer_span(&names->name));
	if (!property_is_blank(names->shown) && says_more(names, names->shown))
		return;
	while (cards.length > 0) {
		const struct span other = first_value(take_card(&cards), "FN");

		if (other.length > names->shown.length + 1 &&
		    (property_is_blank(names->shown) || !says_more(names, other)))
			names->shown = other;
	}
}

void names_choose(struct names *names, struct span cards, size_t named)
{
	struct span rest = cards, card = take_card(&rest);

	while (named-- > 0)
		card = take_card(&rest);
	*names = (struct names){.shown = first_value(card, "FN")};
	choose_name(names, cards, first_value(card, "N"));
	choose_shown_name(names, cards);
	add_words(&names->known, names->shown);
}

void names_start_card(struct names *names)
{
	names->seen = 0;
}

static struct span without_scheme(struct span uid)
{
	uid = span_trim(uid);
	span_take(&uid, "urn:uuid:");
	return uid;
}

static void settle_uid(struct names *names, struct property *property)
{
	if (names->uid.text == NULL)
		names->uid = property->value;
	else if (span_equals(without_scheme(property->value), without_scheme(names->uid)))
		property->value = names->uid;
	else
		property->name = span_of("X-MERGED-ID");
}

void names_settle(struct names *names, struct property *property)
{
	const unsigned kind = span_is_listed(property->name, "N")    ? has_name
	                      : span_is_listed(property->name, "FN") ? has_shown_name
	                                                             : 0;
	const struct span chosen = kind == has_name ? buffer_span(&names->name) : names->shown;

	if (span_is_listed(property->name, "UID"))
		settle_uid(names, property);
	/* A card's further ones give its name in other scripts. */
	if (kind == 0 || (names->seen & kind))
		return;
	names->seen |= kind;
	if (span_equals(property->value, chosen) || !says_more(names, property->value))
		property->value = chosen;
	else
		property->name = span_of(kind == has_name ? "X-MERGED-N" : "NICKNAME");
}

void names_free(struct names *names)
{
	buffer_free(&names->name);
	buffer_free(&names->known);
	buffer_free(&names->words);
}
