#include "phonebook/grammar/grammar.h"
#include "phonebook/letter.h"
#include "phonebook/search/search.h"

#include <stdlib.h>

struct query_word {
	struct span typed;   /* valid only while the query is parsed */
	const char *letters; /* plain ones */
	const char *digits;
	const char *sought; /* one of those two, to seek in a number; NULL without digits */
	struct dial dial;   /* the number that it makes with the words beside it, if any */
	bool in_name;       /* it was found in the name of the last record */
};

/* Adds the plain letters or the digits of the text, and a NUL.  Returns what it added. */
static const char *spell(struct buffer *out, struct span text, bool digits_only)
{
	const size_t start = out->length;

	if (!digits_only)
		letter_fold(out, text);
	for (size_t i = 0; digits_only && i < text.length; i++)
		if (span_is_digit(text.text[i]))
			buffer_add_byte(out, text.text[i]);
	buffer_add_byte(out, '\0');
	return out->bytes + start;
}

/* Where the spelling of the field has what is wanted, or NULL. */
static const char *find(struct query *query, const char *wanted, struct span field,
                        bool digits_only)
{
	query->field.length = 0;
	return wanted == NULL ? NULL : strstr(spell(&query->field, field, digits_only), wanted);
}

static bool is_numeric(const char *word)
{
	word += strspn(word, "(+");
	return word[strspn(word, "0123456789-()[]./")] == '\0';
}

/* Words such as "+48 502 111 222" are also one number.  Returns how many, from the first. */
static size_t join_number(struct query_word *words, size_t most)
{
	size_t count = 1;

	if (!is_numeric(words[0].letters))
		return 1;
	while (count < most && is_numeric(words[count].letters) &&
	       !strchr(words[count].letters, '+'))
		count++;

	const struct dial dial =
	    dial_parse(span_between(words[0].typed.text, span_end(words[count - 1].typed)));

	for (size_t i = 0; i < count; i++)
		words[i].dial = dial;
	return count;
}

/* The longest word is the best clue.  Of a number, a match need hold only the end. */
static void offer_clue(struct query *query, const struct query_word *word)
{
	const bool is_digits = is_numeric(word->letters);
	struct span clue = span_of(is_digits ? word->digits : word->letters);

	if (is_digits && clue.length > number_sure_digits)
		clue = span_after(clue, clue.length - number_sure_digits);
	if (clue.length > query->clue.length) {
		query->clue = clue;
		query->clue_is_digits = is_digits;
	}
}

bool query_parse(struct query *query, struct span text)
{
	*query =
	    (struct query){.words = must_have(calloc(text.length / 2 + 1, sizeof *query->words))};
	if (!record_tidy(&query->field, text))
		return false;
	/* With all their room made first, the words do not move. */
	buffer_reserve(&query->spellings, 5 * text.length + 64);
	for (text = buffer_span(&query->field); text.length > 0;
	     text = span_after(text, text.length > 0)) {
		struct query_word word = {.typed = span_take_until(&text, " ,")};

		word.letters = spell(&query->spellings, word.typed, false);
		word.digits = spell(&query->spellings, word.typed, true);
		if (word.digits[0] != '\0')
			word.sought = is_numeric(word.letters) ? word.digits : word.letters;
		if (word.letters[0] != '\0')
			query->words[query->count++] = word;
	}
	for (size_t i = 0; i < query->count;) {
		i += join_number(query->words + i, query->count - i);
		offer_clue(query, &query->words[i - 1]);
	}
	return true;
}

/* A field may hold several numbers. */
static bool is_dialled(const struct query_word *word, struct span field)
{
	for (; word->dial.keys[0] != '\0' && field.length > 0;
	     field = span_after(field, field.length > 0))
		if (dial_matches(word->dial, dial_parse(span_take_until(&field, ",;")), false))
			return true;
	return false;
}

bool query_matches(struct query *query, const struct record *record, bool same_name)
{
	bool matches = true;

	for (size_t i = 0; i < query->count; i++) {
		struct query_word *const word = &query->words[i];

		if (!same_name)
			word->in_name = find(query, word->letters, record->name, false) != NULL ||
			                find(query, word->letters, record->surname, false) != NULL;
		matches = matches && (word->in_name ||
		                      find(query, word->sought, record->number,
		                           word->sought == word->digits) != NULL ||
		                      is_dialled(word, record->number));
	}
	return matches;
}

/* Marks each letter whose spelling is part of an occurrence, and what lies between such letters. */
static void mark(struct query *query, const char *wanted, struct span field, bool digits_only,
                 bool *marks)
{
	const char *found = find(query, wanted, field, digits_only), *at = query->field.bytes;
	struct buffer letter = {0};

	for (struct span rest = field; found != NULL && rest.length > 0; letter.length = 0) {
		const char *const start = rest.text;

		letter_take(&rest);
		at += strlen(spell(&letter, span_between(start, rest.text), digits_only));
		if (at > found)
			memset(marks + (start - field.text), true, (size_t)(rest.text - start));
		while (found != NULL && at >= found + strlen(wanted))
			found = strstr(found + 1, wanted);
	}
	buffer_free(&letter);
}

void query_mark(struct query *query, struct span field, bool is_number, bool *marks)
{
	for (size_t i = 0; i < query->count; i++) {
		const struct query_word *const word = &query->words[i];
		const char *const wanted = is_number ? word->sought : word->letters;

		mark(query, wanted, field, wanted == word->digits, marks);
	}
}

void query_free(struct query *query)
{
	free(query->words);
	buffer_free(&query->spellings);
	buffer_free(&query->field);
}
