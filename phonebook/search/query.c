#include "phonebook/search/query.h"

#include "phonebook/letter.h"
#include "phonebook/scan.h"

#include <stdlib.h>

/* Reads a text as plain letters, or as its digits alone. */
struct cursor {
	struct span rest;
	bool digits_only;
	const char *start; /* of the character that gave the last letter */
	char waiting[2];   /* the rest of its letters */
};

static bool is_digit(wchar_t letter)
{
	return letter >= L'0' && letter <= L'9';
}

/* Returns 0 at the end. */
static inline wchar_t advance(struct cursor *cursor)
{
	if (cursor->waiting[0] != '\0') {
		const wchar_t next = (unsigned char)cursor->waiting[0];

		cursor->waiting[0] = cursor->waiting[1];
		cursor->waiting[1] = '\0';
		return next;
	}
	while (cursor->digits_only && cursor->rest.length > 0 && !scan_is_digit(*cursor->rest.text))
		cursor->rest = scan_after(cursor->rest, 1);
	if (cursor->rest.length == 0)
		return 0;
	cursor->start = cursor->rest.text;

	const struct letter letter = letter_take(&cursor->rest);

	memcpy(cursor->waiting, letter.more, sizeof letter.more);
	return letter.plain;
}

/* Spells the word out at `room`, and returns the end of what that took. */
static wchar_t *add_word(struct query *query, struct span text, wchar_t *room)
{
	struct query_word *const word = &query->words[query->count++];
	struct cursor cursor = {.rest = text};

	*word = (struct query_word){room, NULL, scan_count_digits(text) > 0};
	do
		*room = advance(&cursor);
	while (*room++ != 0);

	const wchar_t *const unsigned_part = word->letters + (word->letters[0] == L'+');

	if (word->has_digit && unsigned_part[wcsspn(unsigned_part, L"0123456789-()")] == 0) {
		word->digits = room;
		for (const wchar_t *letter = word->letters; *letter != 0; letter++)
			if (is_digit(*letter))
				*room++ = *letter;
		*room++ = 0;
	}
	return room;
}

static void add_words(struct query *query, struct span tidy)
{
	wchar_t *room = query->storage;

	for (const char *word = tidy.text, *end; word < scan_end(tidy); word = end + 1) {
		end = memchr(word, ' ', (size_t)(scan_end(tidy) - word));
		end = end != NULL ? end : scan_end(tidy);
		room = add_word(query, scan_between(word, end), room);
	}
}

bool query_parse(struct query *query, struct span text, struct error *error)
{
	char *const tidy = malloc(text.length + 1);
	size_t length;
	bool parsed = false;

	/* A byte and its space give at most a letter and a digit, each with a terminator. */
	*query = (struct query){.words = calloc(text.length / 2 + 1, sizeof *query->words),
	                        .storage = calloc(text.length + 1, 2 * sizeof *query->storage)};
	if (tidy == NULL || query->words == NULL || query->storage == NULL) {
		error_no_memory(error);
	} else if (!record_tidy(text, tidy, &length)) {
		error_set(error, 0, "the text to search for is not UTF-8");
	} else {
		add_words(query, (struct span){tidy, length});
		parsed = true;
	}
	free(tidy);
	return parsed;
}

/* Whether the text holds the letters.  With `marks`, it goes on and marks every occurrence. */
static bool find(const wchar_t *letters, struct span text, bool digits_only, bool *marks)
{
	struct cursor cursor = {.rest = text, .digits_only = digits_only};
	bool found = false;

	for (wchar_t first; (marks != NULL || !found) && (first = advance(&cursor)) != 0;) {
		if (first != letters[0])
			continue;

		struct cursor ahead = cursor;
		const wchar_t *wanted = letters + 1;

		while (*wanted != 0 && advance(&ahead) == *wanted)
			wanted++;
		if (*wanted != 0)
			continue;
		found = true;
		for (const char *at = cursor.start; marks != NULL && at < ahead.rest.text; at++)
			marks[at - text.text] = true;
	}
	return found;
}

static bool find_word(const struct query_word *word, struct span field, bool is_number, bool *marks)
{
	if (is_number && word->digits != NULL)
		return find(word->digits, field, true, marks);
	return (!is_number || word->has_digit) && find(word->letters, field, false, marks);
}

bool query_matches(const struct query *query, const struct record *record)
{
	for (size_t i = 0; i < query->count; i++)
		if (!find_word(&query->words[i], record->number, true, NULL) &&
		    !find_word(&query->words[i], record->name, false, NULL) &&
		    !find_word(&query->words[i], record->surname, false, NULL))
			return false;
	return true;
}

void query_mark(const struct query *query, struct span field, bool is_number, bool *marks)
{
	for (size_t i = 0; i < query->count; i++)
		find_word(&query->words[i], field, is_number, marks);
}

void query_free(struct query *query)
{
	free(query->words);
	free(query->storage);
	*query = (struct query){0};
}
