#include "phonebook/grammar/grammar.h"
#include "phonebook/letter.h"
#include "phonebook/search/search.h"

#include <stdlib.h>

/* What is sought in a field, once that is spelled in the same way. */
struct pattern {
	const char *text; /* NULL finds nothing */
	enum spelling { PLAIN, WITH_IGNORED, DIGITS } spelling;
};

struct query_word {
	struct span typed; /* valid only while the query is parsed */
	struct pattern name, number;
	struct dial dial; /* the number that it makes with the words beside it, if any */
	bool in_name;     /* it was found in the name of the last record */
};

/* Adds the spelling of the text, and a NUL.  The result points to what it added. */
static struct pattern spell(struct buffer *out, struct span text, enum spelling spelling)
{
	const size_t start = out->length;

	if (spelling != DIGITS)
		letter_fold(out, text, spelling == WITH_IGNORED);
	for (size_t i = 0; spelling == DIGITS && i < text.length; i++)
		if (span_is_digit(text.text[i]))
			buffer_add_byte(out, text.text[i]);
	buffer_add_byte(out, '\0');
	return (struct pattern){out->bytes + start, spelling};
}

/* Where the spelling of the field has the pattern, or NULL. */
static const char *find(struct query *query, struct pattern pattern, struct span field)
{
	query->field.length = 0;
	return pattern.text == NULL
	           ? NULL
	           : strstr(spell(&query->field, field, pattern.spelling).text, pattern.text);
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

	if (!is_numeric(words[0].name.text))
		return 1;
	while (count < most && is_numeric(words[count].name.text) &&
	       !strchr(words[count].name.text, '+'))
		count++;

	const struct dial dial =
	    dial_parse(span_between(words[0].typed.text, span_end(words[count - 1].typed)));

	for (size_t i = 0; i < count; i++)
		words[i].dial = dial;
	return count;
}

static void add_words(struct query *query, struct span text, enum spelling spelling)
{
	for (; text.length > 0; text = span_after(text, text.length > 0)) {
		struct query_word word = {
		    .typed = span_take_until(&text, spelling == PLAIN ? " ," : " ")};

		word.name = spell(&query->spellings, word.typed, spelling);
		if (number_count_digits(word.typed) > 0)
			word.number = spell(&query->spellings, word.typed,
			                    is_numeric(word.name.text) ? DIGITS : PLAIN);
		if (word.name.text[0] != '\0')
			query->words[query->count++] = word;
	}
}

/* The longest word is the best clue.  Of a number, a match need hold only the end. */
static void offer_clue(struct query *query, const struct query_word *word)
{
	const bool is_digits = word->number.spelling == DIGITS;
	struct span clue = span_of(is_digits ? word->number.text : word->name.text);

	if (is_digits && clue.length > number_sure_digits)
		clue = span_after(clue, clue.length - number_sure_digits);
	/* A bare dash may be part of a number that matches without it. */
	if (clue.length > query->clue.length && (is_digits || !is_numeric(clue.text))) {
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
	add_words(query, buffer_span(&query->field), PLAIN);
	for (size_t i = 0; i < query->count;) {
		i += join_number(query->words + i, query->count - i);
		offer_clue(query, &query->words[i - 1]);
	}
	/* Apostrophes and commas count where there is nothing else to seek. */
	if (query->count == 0)
		add_words(query, buffer_span(&query->field), WITH_IGNORED);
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
			word->in_name = find(query, word->name, record->name) != NULL ||
			                find(query, word->name, record->surname) != NULL;
		matches = matches &&
		          (word->in_name || find(query, word->number, record->number) != NULL ||
		           is_dialled(word, record->number));
	}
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
	free(query->sieve);
	buffer_free(&query->spellings);
	buffer_free(&query->field);
}
