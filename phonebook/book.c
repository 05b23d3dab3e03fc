#include "phonebook/book.h"

#include "cli/cli.h"
#include "text/utf8.h"

#include <stdlib.h>
#include <wctype.h>

/* Sorted records lie scattered.  Fetching this far ahead saves a quarter of a sort's time. */
static const size_t prefetch_records = 16;

static bool is_white(wchar_t character)
{
	/* No-break spaces, and the invisible marks that come along when a number is pasted. */
	static const wchar_t unseen[] = {0xa0,   0x2007, 0x202f, 0x200b, 0x200e,
	                                 0x202a, 0x202c, 0x202d, 0xfeff, 0};

	return iswspace((wint_t)character) || wcschr(unseen, character) != NULL;
}

bool record_tidy(struct buffer *tidy, struct span text)
{
	char *end = buffer_reserve(tidy, text.length + 1);
	bool needs_space = true;

	for (size_t size; text.length > 0; text = span_after(text, size)) {
		wchar_t character = (unsigned char)text.text[0];

		size = character < 0x80 ? 1 : utf8_decode(text, &character);
		if (size == 0 || character == 0)
			return false;
		if ((character <= L' ' || character >= 0x80) && is_white(character)) {
			needs_space = true;
			continue;
		}
		if (needs_space && end > tidy->bytes)
			*end++ = ' ';
		needs_space = false;
		for (size_t i = 0; i < size; i++)
			*end++ = text.text[i];
	}
	tidy->length = (size_t)(end - tidy->bytes);
	return true;
}

void book_need_room(const struct book *book, uint64_t bytes)
{
	if (book->text.length + bytes > book_limit_bytes)
		cli_fail("the records take more than the limit of %d bytes", book_limit_bytes);
}

void book_add(struct book *book, const struct record *record)
{
	const struct span fields[] = {record->name, record->surname, record->number};

	/* The room for starts doubles at each power of two. */
	if ((book->count & (book->count - 1)) == 0)
		book->starts =
		    must_have(realloc(book->starts, (2 * book->count + 1) * sizeof(uint32_t)));
	book->starts[book->count++] = (uint32_t)book->text.length;
	buffer_add_byte(&book->text, (char)(record->continues | record->is_plain << 1));
	for (size_t i = 0; i < sizeof fields / sizeof fields[0]; i++) {
		book_need_room(book, fields[i].length + 1);
		buffer_add(&book->text, fields[i]);
		buffer_add_byte(&book->text, '\0');
	}
}

struct record book_get(const struct book *book, size_t index)
{
	if (index + prefetch_records < book->count)
		__builtin_prefetch(book->text.bytes + book->starts[index + prefetch_records]);

	const char *const start = book->text.bytes + book->starts[index];
	const struct span name = span_of(start + 1);
	const struct span surname = span_of(span_end(name) + 1);

	return (struct record){name, surname, span_of(span_end(surname) + 1), start[0] & 1,
	                       start[0] >> 1};
}

void book_free(struct book *book)
{
	buffer_free(&book->text);
	free(book->starts);
	*book = (struct book){0};
}
