#include "phonebook/search/query.h"

#include "phonebook/card/property.h"
#include "phonebook/grammar/dial.h"
#include "phonebook/grammar/number.h"
#include "phonebook/letter.h"
#include "phonebook/tidy.h"

#include <stdlib.h>

/* What is sought in a field, once that is spelled in the same way. */
struct pattern {
	const char *text; /* NULL finds nothing */
	enum spelling { PLAIN, WITH_IGNORED, DIGITS } spelling;
};

struct query_word {
	struct pattern name, number;
	struct dial dial; /* with no keys, unless the word is a number */
	bool has_plus;    /* so its digits start a number, and cannot be the middle of one */
	bool in_names;    /* of the present contact */
};

/* Adds the spelling of the text, and a NUL.  The result points to what it added. */
static struct pattern spell(struct buffer *out, struct span text, enum spelling spelling)
{
	const size_t start = out->length;

	if (spelling != DIGITS)
		letter_fold(out, text, spelling == WITH_IGNORED);
	while (spelling == DIGITS && text.length > 0) {
		const char sign = number_take_sign(&text);

		if (span_is_digit(sign))
			buffer_add_byte(out, sign);
	}
	buffer_add_byte(out, '\0');
	return (struct pattern){out->bytes + start, spelling};
}

/* Where the spelling of the field has the pattern, or NULL. */
static const char *find(struct query *query, struct pattern pattern, struct span field)
{
	if (pattern.text == NULL)
		return NULL;
	return strstr(spell(buffer_clear(&query->field), field, pattern.spelling).text,
	              pattern.text);
}

/* Whether a word can be a number or, if it is not `first`, go on with one. */
static bool is_numeric(struct span word, bool is_first)
{
	bool may_have_plus = is_first;

	while (word.length > 0) {
		const char sign = number_take_sign(&word);

		if (!span_is_one_of(sign, "0123456789-()[]./ ") && !(sign == '+' && may_have_plus))
			return false;
		may_have_plus &= sign == '(';
	}
	return true;
}

/* Takes a word, or all the words of a number such as "+48 502 111 222". */
static struct span take_word(struct span *text, const char *ends)
{
	struct span word = span_take_until(text, ends);
	const bool is_number = word.length > 0 && is_numeric(word, true);

	for (struct span rest = *text; is_number && span_take(&rest, " "); *text = rest) {
		if (!is_numeric(span_take_until(&rest, ends), false))
			break;
		word = span_between(word.text, rest.text);
	}
	*text = span_after(*text, text->length > 0);
	return word;
}

/* Chinese, Japanese and Korean, from U+3000 on, have no space between the parts of a name. */
static bool is_written_solid(struct span name)
{
	return name.length > 0 && (unsigned char)name.text[0] >= 0xe3;
}

static void add_words(struct query *query, struct span text, enum spelling spelling)
{
	while (text.length > 0) {
		const struct span typed = take_word(&text, spelling == PLAIN ? " ," : " ");
		struct query_word word = {.name = spell(&query->spellings, typed, spelling)};
		const bool has_digits = number_count_digits(typed) > 0;

		if (has_digits && is_numeric(typed, true)) {
			word.number = spell(&query->spellings, typed, DIGITS);
			word.dial = dial_parse(typed);
			word.has_plus = word.dial.code > 0 && strchr(word.name.text, '+') != NULL;
		} else if (has_digits) {
			word.number = word.name;
		}
		query->has_solid_word |= is_written_solid(span_of(word.name.text));
		if (word.name.text[0] != '\0')
			query->words[query->count++] = word;
	}
}

/* The longest word is the best clue.  Of a number, a match need hold only the end. */
static void offer_clue(struct query *query, const struct query_word *word)
{
	const bool is_digits = word->number.spelling == DIGITS;
	struct span clue = span_of(word->dial.code > 0 ? word->dial.keys + word->dial.code
	                           : is_digits         ? word->number.text
	                                               : word->name.text);

	if (is_digits && clue.length > 1)
		span_take(&clue, "0");
	if (is_digits && clue.length > number_full_digits)
		clue = span_after(clue, clue.length - number_full_digits);
	/* The spaces of a line are tidied only after the sieve. */
	if (clue.length > query->clue.length && !span_has(clue, ' ')) {
		query->clue = clue;
		query->clue_is_digits = is_digits;
	}
}

bool query_parse(struct query *query, struct span text)
{
	*query =
	    (struct query){.words = must_have(calloc(text.length / 2 + 1, sizeof *query->words))};
	if (!tidy_add(&query->field, text))
		return false;
	/* With all their room made first, the words do not move. */
	buffer_reserve(&query->spellings, 5 * text.length + 64);
	add_words(query, buffer_span(&query->field), PLAIN);
	for (size_t i = 0; i < query->count; i++)
		offer_clue(query, &query->words[i]);
	/* Apostrophes and commas count where there is nothing else to seek. */
	if (query->count == 0)
		add_words(query, buffer_span(&query->field), WITH_IGNORED);
	return true;
}

static void fold_name(struct buffer *names, struct span first, struct span second, bool all)
{
	letter_fold(names, first, all);
	buffer_add_byte(names, ' ');
	letter_fold(names, second, all);
	buffer_add_byte(names, '\n');
}

static void drop_spaces(struct buffer *names)
{
	size_t kept = 0;

	for (size_t i = 0; i < names->length; i++)
		if (names->bytes[i] != ' ')
			names->bytes[kept++] = names->bytes[i];
	names->length = kept;
}

static void fold_properties(struct query *query, struct span properties, bool all)
{
	for (struct property property; property_next(&properties, &property);) {
		if (!span_is_listed(property.name, QUERY_PROPERTIES))
			continue;
		/* Android keeps the nickname among rows of its own database. */
		if (span_is_listed(property.name, "X-ANDROID-CUSTOM"))
			property.value =
			    span_take(&property.value, "vnd.android.cursor.item/nickname;")
			        ? property_take_part(&property.value)
			        : span_of("");
		while (property.value.length > 0) {
			property_unescape(buffer_clear(&query->part),
			                  property_take_part(&property.value), false);
			letter_fold(&query->field, buffer_span(&query->part), all);
			buffer_add_byte(&query->field, '\n');
		}
	}
}

static void seek_in_names(struct query *query, const struct contact *contact)
{
	struct buffer *const names = buffer_clear(&query->field);
	const bool all = query->words[0].name.spelling == WITH_IGNORED;

	fold_name(names, contact->name, contact->surname, all);
	if (is_written_solid(contact->name))
		fold_name(names, contact->surname, contact->name, all);
	fold_properties(query, contact->properties, all);
	if (query->has_solid_word)
		drop_spaces(names);
	buffer_add_byte(names, '\0');
	for (size_t i = 0; i < query->count; i++)
		query->words[i].in_names = strstr(names->bytes, query->words[i].name.text) != NULL;
}

static bool is_dialled(const struct query_word *word, struct span numbers)
{
	while (word->dial.keys[0] != '\0' && numbers.length > 0) {
		const struct dial dial = dial_parse(number_take_first(&numbers));

		if (dial_may_be(&word->dial, &dial))
			return true;
	}
	return false;
}

static bool has_the_rest(struct query *query, struct contact_number number)
{
	for (size_t i = 0; i < query->count; i++) {
		const struct query_word *const word = &query->words[i];

		if (!word->in_names &&
		    (word->has_plus || !find(query, word->number, number.text)) &&
		    !is_dialled(word, number.text) &&
		    (number.label.length == 0 || !find(query, word->name, number.label)))
			return false;
	}
	return true;
}

bool query_select(struct query *query, struct contact *contact, bool narrows)
{
	struct span numbers = contact->numbers;
	bool matches = false;

	if (query->count == 0)
		return true;
	seek_in_names(query, contact);
	buffer_clear(&query->numbers);
	do {
		const struct contact_number number = contact_take_number(&numbers);

		if (has_the_rest(query, number)) {
			contact_add_number(&query->numbers, number);
			matches = true;
		}
	} while (numbers.length > 0);
	if (narrows)
		contact->numbers = buffer_span(&query->numbers);
	return matches;
}

/* Marks each letter whose spelling is part of an occurrence, and what lies between such letters. */
void query_mark(struct query *query, struct span field, bool is_number, bool *marks)
{
	struct buffer letter = {0};

	for (size_t i = 0; i < query->count; i++) {
		const struct pattern pattern =
		    is_number ? query->words[i].number : query->words[i].name;
		const char *found = find(query, pattern, field), *at = query->field.bytes;

		for (struct span rest = field; found != NULL && rest.length > 0;
		     letter.length = 0) {
			const char *const start = rest.text;

			letter_take(&rest);
			at += strlen(
			    spell(&letter, span_between(start, rest.text), pattern.spelling).text);
			if (at > found)
				memset(marks + (start - field.text), true,
				       (size_t)(rest.text - start));
			while (found != NULL && at >= found + strlen(pattern.text))
				found = strstr(found + 1, pattern.text);
		}
	}
	buffer_free(&letter);
}

void query_free(struct query *query)
{
	free(query->words);
	buffer_free(&query->spellings);
	buffer_free(&query->field);
	buffer_free(&query->part);
	buffer_free(&query->numbers);
}
