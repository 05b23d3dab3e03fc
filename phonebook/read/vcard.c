#include "phonebook/read/vcard.h"

#include "phonebook/card/card.h"
#include "phonebook/grammar/number.h"
#include "phonebook/read/decode.h"
#include "phonebook/read/draft.h"
#include "phonebook/read/unfold.h"

/* A list is made of these. */
#define NAMING "N|FN|ORG|NICKNAME|X-NICKNAME|EMAIL|" PROPERTY_NUMBERS
#define KINDS "KIND|X-ADDRESSBOOKSERVER-KIND|X-ABShowAs"

/* A card may hold that of its AGENT, such as a secretary, and so on. */
static const int most_nested = 8;

/* Before the first card there may be a title, or the head of an e-mail. */
static const size_t most_leading_lines = 500;

/* A name with a longer first word would fill a folded line, and pass for more of a photo. */
static const size_t most_word_bytes = 75;

struct cards {
	struct unfolder unfolder;
	struct upgrade upgrade;
	struct buffer text;
};

struct card {
	struct draft draft;
	int depth; /* how many cards are around it */
	bool has_name, has_shown_name;
};

static void set_part(struct cards *cards, struct draft *draft, enum draft_part part,
                     struct span value, bool is_list)
{
	property_unescape(buffer_clear(&cards->text), value, is_list);
	draft_set(draft, part, buffer_span(&cards->text));
}

static void take_name(struct cards *cards, struct draft *draft, struct span value)
{
	struct span rest = value;
	const struct span first = property_take_part(&rest);

	if (draft->parts[DRAFT_SURNAME].length + draft->parts[DRAFT_NAME].length > 0)
		return;
	/* Old telephones put the whole name in the place of the surname. */
	draft->is_name_whole = first.length == value.length;
	set_part(cards, draft, draft->is_name_whole ? DRAFT_NAME : DRAFT_SURNAME, first, true);
	set_part(cards, draft, DRAFT_NAME, property_take_part(&rest), true);
	set_part(cards, draft, DRAFT_MIDDLE_NAME, property_take_part(&rest), true);
}

/* Tells the draft what the property says of the contact's name and numbers. */
static void note(struct cards *cards, struct card *card, const struct property *property)
{
	struct draft *const draft = &card->draft;
	const struct span name = property->name, value = property->value;

	if (span_is_listed(name, PROPERTY_NUMBERS)) {
		property_unescape(buffer_clear(&cards->text), value, false);
		draft_add_number(draft, buffer_span(&cards->text));
	} else if (span_is(name, "N")) {
		take_name(cards, draft, value);
		card->has_name = true;
	} else if (span_is(name, "FN")) {
		set_part(cards, draft, DRAFT_FULL_NAME, value, false);
		card->has_shown_name = true;
	} else if (span_is(name, "ORG")) {
		set_part(cards, draft, DRAFT_COMPANY, property_part(value, 0), false);
	} else if (span_is(name, "EMAIL")) {
		set_part(cards, draft, DRAFT_EMAIL, value, false);
	} else if (span_is_listed(name, "NICKNAME|X-NICKNAME")) {
		set_part(cards, draft, DRAFT_NICKNAME, value, false);
	} else if (span_is_listed(name, KINDS)) {
		draft->is_company |= span_is_listed(span_trim(value), "org|COMPANY");
	}
}

static void keep(struct cards *cards, struct card *card, struct property property)
{
	struct reader *const reader = card->draft.reader;

	if (reader->purpose == READ_TO_LIST &&
	    !span_is_listed(property.name, NAMING "|" KINDS "|" QUERY_PROPERTIES)) {
		property.parameters.length = 0;
		property.value = span_of(property_is_blank(property.value) ? "" : "-");
	} else {
		if (decode_encoding(property.parameters) == ENCODING_BASE64 &&
		    span_is_listed(property.name, NAMING))
			reader_fail(
			    reader,
			    "a name or a number in base64 cannot be read; write it as text");
		property = upgrade_property(&cards->upgrade, property, cards->unfolder.version);
		note(cards, card, &property);
	}
	/* An empty UID would stand in the way of a real one. */
	if (!span_is(property.name, "UID") || !property_is_blank(property.value))
		property_add(&card->draft.properties, &property);
}

static bool read_card(struct cards *cards, struct card *card, struct buffer *as_text);
static void read_cards(struct reader *reader, int depth, struct buffer *as_text);

static void read_cards_in(struct reader *reader, struct span text, int depth,
                          struct buffer *as_text)
{
	struct source *const outer = reader->source, inner;

	if (!source_from_memory(&inner, text.text, text.length, &reader->error))
		must_have(NULL);
	inner.line = reader->start - 1;
	reader->source = &inner;
	read_cards(reader, depth, as_text);
	reader->source = outer;
	source_close(&inner);
}

/* In version 2.1 the agent's card follows, and in 3.0 it is the value, with escaped newlines. */
static void read_agent(struct cards *cards, struct card *card, struct property property)
{
	struct unfolder *const unfolder = &cards->unfolder;
	struct reader *const reader = unfolder->reader;
	const enum version version = unfolder->version;
	struct span value = span_trim(property.value);
	struct buffer agent = {0}, start = {0};
	struct card inner = {{.reader = reader}, .depth = card->depth + 1};

	if (card->depth == most_nested) {
		reader_fail(reader, "cards are nested deeper than the limit of %d", most_nested);
		return;
	}
	if (value.length > 0 && !property_is_bound(value, "BEGIN") && value.text[0] != '\n') {
		property = upgrade_property(&cards->upgrade, property, VERSION_3_0);
		if (reader->purpose == READ_TO_CARDS)
			property_add(&card->draft.properties, &property);
		property_unescape(&agent, property.value, false);
		read_cards_in(reader, buffer_span(&agent), inner.depth, NULL);
		buffer_free(&agent);
		return;
	}
	buffer_add(&start, property.group);
	buffer_add_string(&start, property.group.length > 0 ? ".AGENT:" : "AGENT:");
	if (span_starts_with(value, "\n"))
		read_cards_in(reader, value, inner.depth, &agent);
	else if (value.length > 0 || unfold_next(unfolder, &value))
		read_card(cards, &inner, &agent);
	draft_free(&inner.draft);
	unfolder->version = version;
	if (reader->purpose == READ_TO_CARDS) {
		buffer_add(&card->draft.properties, buffer_span(&start));
		property_escape(&card->draft.properties, buffer_span(&agent));
		buffer_add_byte(&card->draft.properties, '\n');
	}
	buffer_free(&agent);
	buffer_free(&start);
}

static bool holds_card(const struct cards *cards, const struct property *property)
{
	const struct span value = span_trim(property->value);

	return span_is_listed(property->name, "AGENT") &&
	       (value.length == 0
	            ? property_is_bound(cards->unfolder.ahead, "BEGIN")
	            : span_starts_with(value, "BEGIN") || span_starts_with(value, "\nBEGIN"));
}

static bool is_token(struct span text)
{
	for (size_t i = 0; i < text.length; i++)
		if (text.text[i] <= ' ' || text.text[i] > '~')
			return false;
	return span_take_until(&text, "-").length < most_word_bytes;
}

static void take_line(struct cards *cards, struct card *card, struct span line, bool is_cut)
{
	struct property property;

	if (!property_parse(&property, line) || property.name.length == 0 ||
	    !is_token(property.name) || !is_token(property.group)) {
		if (span_trim(line).length > 0)
			reader_warn(card->draft.reader,
			            "this line is left out, as it is no property");
	} else if (span_is_listed(property.name, "VERSION")) {
		cards->unfolder.version = span_is(span_trim(property.value), "2.1")   ? VERSION_2_1
		                          : span_is(span_trim(property.value), "4.0") ? VERSION_4_0
		                                                                      : VERSION_3_0;
	} else if (holds_card(cards, &property)) {
		read_agent(cards, card, property);
	} else if (!span_is_listed(property.name, "BEGIN|END")) {
		if (is_cut)
			decode_drop_half_character(&property, card->draft.reader);
		keep(cards, card, property);
	}
}

/* Where cat has joined a file with no final newline to another, takes the BEGIN off the line. */
static bool take_begin(struct span *line)
{
	const char *const begin = property_find_begin(*line);
	const size_t mark = strlen("\uFEFF");

	if (begin == NULL)
		return false;
	*line = span_between(span_trim(*line).text, begin);
	if (line->length >= mark &&
	    span_starts_with(span_after(*line, line->length - mark), "\uFEFF"))
		line->length -= mark;
	return true;
}

/* Whether the BEGIN that followed `cut` starts a card, and is no part of its value. */
static bool starts_another(const struct cards *cards, const struct card *card, struct span cut)
{
	struct property next, last;

	if (cards->unfolder.ahead.text == NULL || !property_parse(&next, cards->unfolder.ahead))
		return false;
	property_parse(&last, cut);
	/* Only these have a reason to hold a BEGIN. */
	if (!span_is_listed(last.name, "NOTE|AGENT"))
		return !span_is_listed(next.name, "END");
	if (span_is_listed(next.name, "N|FN"))
		return next.name.length == 1 ? card->has_name : card->has_shown_name;
	return span_is_listed(next.name, "VERSION|PRODID");
}

enum ending { GOES_ON, ENDED, CUT, ENDED_AND_JOINED, CUT_AND_JOINED };

static enum ending read_property(struct cards *cards, struct card *card)
{
	struct span line, cut;

	if (property_is_bound(cards->unfolder.ahead, "BEGIN") ||
	    !unfold_next(&cards->unfolder, &line))
		return CUT;
	if (property_is_bound(line, "END"))
		return ENDED;
	cut = line;
	/* A BEGIN that is folded is text. */
	if (cards->unfolder.last_bytes >= strlen(PROPERTY_BEGIN) && take_begin(&cut) &&
	    !span_is_listed(span_trim(cut), "AGENT:")) {
		if (property_is_bound(cut, "END"))
			return ENDED_AND_JOINED;
		if (starts_another(cards, card, cut)) {
			take_line(cards, card, cut, true);
			return CUT_AND_JOINED;
		}
		reader_warn(card->draft.reader,
		            "this line ends in BEGIN:VCARD; if another card starts "
		            "here, put that on a line of its own");
	}
	take_line(cards, card, line,
	          cards->unfolder.ahead.text == NULL ||
	              property_is_bound(cards->unfolder.ahead, "BEGIN"));
	return GOES_ON;
}

static void finish(struct card *card, struct buffer *as_text)
{
	struct draft *const draft = &card->draft;
	const struct reader *const reader = draft->reader;

	draft->is_company |= span_equals(buffer_span(&draft->parts[DRAFT_FULL_NAME]),
	                                 buffer_span(&draft->parts[DRAFT_COMPANY]));

	struct contact contact = draft_make_contact(draft);

	contact.properties = buffer_span(&draft->properties);
	contact.flags |= CONTACT_FROM_CARD;
	if (as_text != NULL) {
		buffer_add_string(as_text, "BEGIN:VCARD\nVERSION:3.0\n");
		card_add_properties(as_text, &contact);
		buffer_add_string(as_text, "END:VCARD\n");
	}
	/* Among cards an agent stays within its holder's, unless it is what is sought. */
	if (card->depth == 0 || reader->purpose != READ_TO_CARDS || reader->query.count > 0)
		draft_offer(draft, &contact);
	else
		draft_clear(draft);
	card->has_name = card->has_shown_name = false;
}

/*
 * Reads what follows a BEGIN, and adds the card to `as_text` unless that is NULL.  It leaves `card`
 * empty for the next.  Returns whether another began on its last line.
 */
static bool read_card(struct cards *cards, struct card *card, struct buffer *as_text)
{
	struct unfolder *const unfolder = &cards->unfolder;
	struct reader *const reader = unfolder->reader;
	const uint64_t begun = reader->start;
	enum ending ending;

	if (card->depth == 0) {
		unfolder->bytes = unfolder->lines = 0;
		unfolder->version = VERSION_3_0;
	}
	while ((ending = read_property(cards, card)) == GOES_ON)
		if (card->draft.properties.length > unfold_card_bytes)
			reader_fail(reader, "the card is longer than the limit of %d bytes",
			            unfold_card_bytes);

	const uint64_t last = reader->start;

	reader->start = begun;
	if (ending == CUT || ending == CUT_AND_JOINED)
		reader_warn(reader, "this card has no END:VCARD, so it may be cut short");
	finish(card, as_text);
	reader->start = last;
	return ending >= ENDED_AND_JOINED;
}

static void read_cards(struct reader *reader, int depth, struct buffer *as_text)
{
	struct cards cards = {{reader, .ahead = {"", 0}}, {.reader = reader}, {0}};
	struct card card = {{.reader = reader}, .depth = depth};

	for (struct span line; unfold_next(&cards.unfolder, &line);) {
		bool begins = property_is_bound(line, "BEGIN");

		if (!begins) {
			begins = take_begin(&line);
			line = span_trim(line);

			const bool is_stray =
			    !line_is_idle(line) && !property_is_bound(line, "END");

			if (is_stray && depth == 0 && number_count_digits(line) > 0)
				reader_fail(reader, "this line is outside any card; move it");
			else if (is_stray)
				reader_warn(reader,
				            "this line is left out, as it is outside any card");
		}
		while (begins)
			begins = read_card(&cards, &card, as_text);
	}
	draft_free(&card.draft);
	buffer_free(&cards.unfolder.unfolded);
	upgrade_free(&cards.upgrade);
	buffer_free(&cards.text);
}

bool vcard_recognises(struct span start)
{
	bool is_quoted = false;

	for (size_t lines = 0; start.length > 0 && lines < most_leading_lines; lines++) {
		const struct span line = span_take_until(&start, "\r\n");

		span_take(&start, "\r");
		span_take(&start, "\n");
		if (!is_quoted && property_is_bound(line, "BEGIN"))
			return true;
		for (size_t i = 0; i < line.length; i++)
			is_quoted ^= line.text[i] == '"';
	}
	return false;
}

void vcard_read(struct reader *reader, struct span start)
{
	(void)start;
	read_cards(reader, 0, NULL);
}
