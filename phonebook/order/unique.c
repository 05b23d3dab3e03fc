#include "phonebook/grammar/grammar.h"
#include "phonebook/letter.h"
#include "phonebook/order/order.h"

#include <ctype.h>
#include <stdlib.h>
#include <sys/param.h>

/* What stands in the place of one record in the new book.  The numbers are indices of records. */
struct choice {
	uint32_t name, number;
	uint32_t next; /* the record that must follow it, or 0 */
	bool stays;
};

/* Books differ in where the name ends and the surname starts, so the key is of the whole. */
static void by_exact_name(struct buffer *keys, const struct record *record)
{
	struct buffer whole = {0};

	record_tidy(&whole, record->name);
	record_tidy(&whole, record->surname);
	key_add(keys, buffer_span(&whole));
	buffer_free(&whole);
}

/* The number goes backwards, so that spellings that differ at their start sort side by side. */
static void by_name_and_number(struct buffer *keys, const struct record *record)
{
	const struct dial dial = dial_parse(record->number);

	letter_fold(keys, record->name);
	buffer_add_string(keys, record->name.length > 0 ? " " : "");
	letter_fold(keys, record->surname);
	buffer_add_byte(keys, '\n');
	for (size_t i = strlen(dial.keys); i-- > dial.national;)
		buffer_add_byte(keys, dial.keys[i]);
	buffer_add_string(keys, record->number.length > 0 ? " " : ""); /* a name alone is first */
	buffer_add(keys, *dial.keys != 0 ? (struct span){dial.keys, dial.code} : record->number);
}

/* A name with accents and apostrophes has more bytes.  In a tie, Kac beats KAC and kac. */
static size_t fullness(const struct book *book, size_t index)
{
	const struct record record = book_get(book, index);
	const struct span word = record.surname;
	const bool is_usual = word.length > 0 && !islower((unsigned char)word.text[0]) &&
	                      !isupper((unsigned char)span_end(word)[-1]);

	return 2 * (record.name.length + (record.name.length > 0) + word.length) + is_usual;
}

/* A + says the most, then the country code and the trunk prefix, then punctuation or a remark. */
static bool is_fuller(struct span one, struct span other)
{
	const size_t keys = strlen(dial_parse(one).keys), others = strlen(dial_parse(other).keys);

	if (span_has(one, '+') != span_has(other, '+'))
		return span_has(one, '+');
	return keys != others ? keys > others : one.length > other.length;
}

/*
 * The spellings of one number lie side by side.  Lukasz and Łukasz are known to be one man only
 * when they share a number, and then the other numbers of Lukasz get the fuller name too.
 */
static void choose_spellings(const struct book *book, const uint32_t *group, size_t count,
                             struct choice *choices)
{
	uint32_t first = group[0], fuller = first;
	size_t poorer = SIZE_MAX;

	choices[first] = (struct choice){first, first, .stays = true};
	for (size_t i = 1; i < count; i++) {
		struct choice choice = choices[first];
		const struct span number = book_get(book, group[i]).number;
		const struct span kept = book_get(book, choice.number).number;
		const size_t old = fullness(book, choice.name), new = fullness(book, group[i]);
		/* A name alone says nothing new beside the same name with a number. */
		const bool is_repeat = span_equals(kept, number) ||
		                       (kept.length == 0 && new / 2 == old / 2) ||
		                       dial_matches(dial_parse(kept), dial_parse(number), true);

		choices[first].stays = !is_repeat;
		first = is_repeat ? MIN(first, group[i]) : group[i];
		choice.name = !is_repeat || new > old ? group[i] : choice.name;
		choice.number = !is_repeat || is_fuller(number, kept) ? group[i] : choice.number;
		choices[first] = choice;
		poorer = is_repeat && new != old ? MIN(old, new) : poorer;
		fuller = is_repeat && new != old ? choice.name : fuller;
	}
	for (size_t i = 0; i < count; i++)
		if (fullness(book, choices[group[i]].name) == poorer)
			choices[group[i]].name = fuller;
}

static void rebuild(struct book *book, const struct choice *choices)
{
	struct book merged = {0};

	for (uint32_t first = 0; first < book->count; first++) {
		const size_t start = merged.count;
		bool goes_on = choices[first].stays;

		for (uint32_t i = first; goes_on; goes_on = (i = choices[i].next) != 0) {
			const struct record named = book_get(book, choices[i].name);
			const struct record record = {named.name, named.surname,
			                              book_get(book, choices[i].number).number,
			                              .continues = merged.count > start};

			if (record.number.length > 0 || (!record.continues && choices[i].next == 0))
				book_add(&merged, &record);
		}
	}
	book_free(book);
	*book = merged;
}

/* Merges the repeats of each name, or with `contacts` its records. */
static void merge(struct book *book, bool contacts)
{
	struct choice *const choices = must_have(calloc(book->count + 1, sizeof *choices));
	struct sorting sorting = sort_start(book, contacts ? by_exact_name : by_name_and_number);

	for (size_t start = 0, count; start < book->count; start += count) {
		const char *const *const keys = (const char *const *)sorting.keys + start;
		const uint32_t *const group = sorting.indices + start;
		const size_t length = strcspn(keys[0], contacts ? "" : "\n") + 1;
		/* Numbers that have no name need not be one person's. */
		const size_t most = contacts && book_get(book, *group).surname.length == 0
		                        ? 1
		                        : book->count - start;

		for (count = 1; count < most && strncmp(keys[count], keys[0], length) == 0;)
			count++;
		for (size_t i = 0; contacts && i < count; i++)
			choices[group[i]] = (struct choice){
			    group[0], group[i], i + 1 < count ? group[i + 1] : 0, i == 0};
		if (!contacts)
			choose_spellings(book, group, count, choices);
	}
	sort_finish(&sorting);
	rebuild(book, choices);
	free(choices);
}

void unique_merge(struct book *book, bool gather)
{
	merge(book, false);
	if (gather)
		merge(book, true);
}
