#include "phonebook/grammar/grammar.h"
#include "phonebook/letter.h"
#include "phonebook/order/order.h"

#include <ctype.h>
#include <stdlib.h>
#include <sys/param.h>

/* A record of the merged book, made of the name of one record and the number of another. */
struct choice {
	uint32_t place; /* the start of the record whose place it takes */
	uint32_t name, number;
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

static void by_plain_name(struct buffer *keys, const struct record *record)
{
	letter_fold(keys, record->name, false);
	buffer_add_string(keys, record->name.length > 0 ? " " : "");
	letter_fold(keys, record->surname, false);
}

/* The number goes backwards, so that spellings that differ at their start sort side by side. */
static void by_name_and_number(struct buffer *keys, const struct record *record)
{
	const struct dial dial = dial_parse(record->number);

	by_plain_name(keys, record);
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
static struct choice *choose_spellings(const struct book *book, uint32_t start, uint32_t end,
                                       struct choice *first)
{
	struct choice *last = first;
	size_t poorer = SIZE_MAX;
	uint32_t fuller = start;

	*last = (struct choice){book->starts[start], start, start};
	for (uint32_t i = start + 1; i < end; i++) {
		const struct span number = book_get(book, i).number;
		const struct span kept = book_get(book, last->number).number;
		const size_t old = fullness(book, last->name), new = fullness(book, i);

		/* A name alone says nothing new beside the same name with a number. */
		if (!span_equals(kept, number) && (kept.length > 0 || new / 2 != old / 2) &&
		    !dial_matches(dial_parse(kept), dial_parse(number), true)) {
			*++last = (struct choice){book->starts[i], i, i};
			continue;
		}
		last->place = MIN(last->place, book->starts[i]);
		last->name = new > old ? i : last->name;
		last->number = is_fuller(number, kept) ? i : last->number;
		poorer = new != old ? MIN(old, new) : poorer;
		fuller = new != old ? last->name : fuller;
	}
	for (; first <= last; first++)
		first->name = fullness(book, first->name) == poorer ? fuller : first->name;
	return first;
}

/* Where the run of records with one key ends. */
static uint32_t end_of_run(const struct book *book, uint32_t start, sort_order *order)
{
	struct buffer first = {0}, key = {0};
	uint32_t end = start;

	for (; end < book->count; end++, key.length = 0) {
		const struct record record = book_get(book, end);

		order(end == start ? &first : &key, &record);
		if (end > start && !span_equals(buffer_span(&first), buffer_span(&key)))
			break;
	}
	buffer_free(&first);
	buffer_free(&key);
	return end;
}

static int by_place(const void *one, const void *other)
{
	const struct choice *const a = one, *const b = other;

	return a->place != b->place ? (int)a->place - (int)b->place
	                            : (int)a->number - (int)b->number;
}

void unique_merge(struct book *book, bool gather)
{
	if (gather)
		unique_merge(book, false);

	struct choice *const choices = must_have(calloc(book->count + 1, sizeof *choices));
	struct choice *next = choices;
	struct book merged = {0};

	sort_book(book, gather ? by_exact_name : by_name_and_number);
	for (uint32_t start = 0, end; start < book->count; start = end) {
		/* Numbers that have no name need not be one person's. */
		end = gather && book_get(book, start).surname.length == 0
		          ? start + 1
		          : end_of_run(book, start, gather ? by_exact_name : by_plain_name);
		for (uint32_t i = start; gather && i < end; i++)
			*next++ = (struct choice){book->starts[start], start, i};
		if (!gather)
			next = choose_spellings(book, start, end, next);
	}
	qsort(choices, (size_t)(next - choices), sizeof *choices, by_place);
	for (const struct choice *choice = choices; choice < next; choice++) {
		struct record record = book_get(book, choice->name);

		record.number = book_get(book, choice->number).number;
		record.continues = choice > choices && choice->place == choice[-1].place;
		record.is_plain &= choice->name == choice->number;
		book_add(&merged, &record);
	}
	free(choices);
	book_free(book);
	*book = merged;
}
