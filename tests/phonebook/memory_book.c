#include "tests/phonebook/memory_book.h"

#include "phonebook/order/order.h"
#include "portable.h"

#include <stdlib.h>

static void require(bool holds, const char *what)
{
	if (!holds) {
		fprintf(stderr, "does not hold: %s\n", what);
		abort();
	}
}

void memory_book_start(void)
{
	if (MB_CUR_MAX == 1)
		portable_select_utf8();
	require(MB_CUR_MAX > 1, "there is a UTF-8 locale");
}

static void ignore(const char *path, const struct error *warning)
{
	(void)path;
	(void)warning;
}

bool memory_book_read(struct book *book, struct span bytes, const char *charset, struct span text)
{
	struct reader reader = {.warn = ignore, .charset = charset, .book = *book};
	struct source source;

	require(source_from_memory(&source, bytes.text, bytes.length, &reader.error),
	        "there is memory");
	require(query_parse(&reader.query, text), "the query is UTF-8");

	const bool done = read_book(&reader, &source);

	*book = reader.book;
	query_free(&reader.query);
	buffer_free(&reader.left_out);
	source_close(&source);
	return done;
}

bool memory_book_equals(const struct book *one, const struct book *other)
{
	for (size_t i = 0; i < one->count && i < other->count; i++) {
		const struct record a = book_get(one, i), b = book_get(other, i);

		if (!span_equals(a.name, b.name) || !span_equals(a.surname, b.surname) ||
		    !span_equals(a.number, b.number))
			return false;
	}
	return one->count == other->count;
}

static char *write_to_memory(const struct book *book, const struct write_style *style, size_t *size)
{
	char *bytes = NULL;
	FILE *const stream = open_memstream(&bytes, size);

	require(stream != NULL, "there is memory");
	write_book(book, style, stream);
	fclose(stream);
	return bytes;
}

bool memory_book_survives(const struct book *book, enum format format)
{
	struct buffer left_out = {0};
	const struct write_style style = {format, .left_out = &left_out};
	size_t size;
	char *const bytes = write_to_memory(book, &style, &size);
	struct book again = {0};
	const bool survives =
	    memory_book_read(&again, (struct span){bytes, size}, NULL, span_of("")) &&
	    (memory_book_equals(book, &again) || left_out.length > 0);

	for (size_t i = 0; format == FORMAT_VCARD && i < size; i++)
		require((unsigned char)bytes[i] >= ' ' || span_is_one_of(bytes[i], "\r\n"),
		        "a card has no control character");
	buffer_free(&left_out);
	if (!survives)
		fprintf(stderr, "this does not read back:\n%.2000s", bytes);
	book_free(&again);
	free(bytes);
	return survives;
}

bool memory_book_filters(const struct book *whole, struct span bytes, struct span text)
{
	struct book wanted = {0}, kept = {0};
	struct query query;

	require(query_parse(&query, text), "the query is UTF-8");
	for (size_t i = 0; i < whole->count; i++) {
		const struct record record = book_get(whole, i);

		if (query_matches(&query, &record, false))
			book_add(&wanted, &record);
	}

	const bool agrees =
	    memory_book_read(&kept, bytes, NULL, text) && memory_book_equals(&wanted, &kept);

	query_free(&query);
	book_free(&wanted);
	book_free(&kept);
	return agrees;
}

static void exercise_terminal(const struct book *book, struct span text, enum format format)
{
	struct query query;
	size_t size;

	require(query_parse(&query, text), "the query is UTF-8");

	char *const bytes =
	    write_to_memory(book, &(struct write_style){format, true, &query, NULL}, &size);

	require(strpbrk(bytes, "\a\b\r\177") == NULL, "no control goes raw");
	query_free(&query);
	free(bytes);
}

static void exercise_merging(struct book *book)
{
	const size_t count = book->count;

	unique_merge(book, true);
	require(book->count > 0 && book->count <= count, "merging only drops repeats");
	require(memory_book_survives(book, FORMAT_VCARD), "merged cards read back");
}

void memory_book_exercise(const char *start, const uint8_t *data, size_t size)
{
	struct buffer bytes = {0};
	struct book book = {0};

	memory_book_start();
	buffer_add_string(&bytes, start);
	buffer_add(&bytes, (struct span){(const char *)data, size});
	if (memory_book_read(&book, buffer_span(&bytes), NULL, span_of("")) && book.count > 0) {
		const struct record last = book_get(&book, book.count - 1);
		const struct span text = size % 2 == 0 ? last.surname : last.number;

		/* The sieve takes a while to build, so only some inputs get one. */
		if (size % 8 < 2)
			require(memory_book_filters(&book, buffer_span(&bytes), text),
			        "it filters");
		sort_book(&book, sort_by_surname);
		for (enum format format = FORMAT_TEXT; format <= FORMAT_VCARD; format++)
			require(memory_book_survives(&book, format), "it reads back");
		exercise_terminal(&book, text.length < 20 ? text : span_after(text, text.length),
		                  (enum format)(size % 3));
		exercise_merging(&book);
	}
	book_free(&book);
	memory_book_read(&book, buffer_span(&bytes), size % 2 == 0 ? "utf-16" : "cp1250",
	                 span_of(""));
	book_free(&book);
	buffer_free(&bytes);
}
