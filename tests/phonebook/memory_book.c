#include "tests/phonebook/memory_book.h"

#include "phonebook/grammar/label.h"
#include "phonebook/grammar/number.h"
#include "phonebook/order/sort.h"
#include "phonebook/order/unique.h"
#include "portable.h"
#include "text/magic.h"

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

static struct source open_bytes(struct span bytes)
{
	struct source source;
	struct error error;

	require(source_from_memory(&source, bytes.text, bytes.length, &error), "there is memory");
	return source;
}

static bool read_for(enum reader_purpose purpose, struct book *book, struct span bytes,
                     const char *charset, struct span text)
{
	struct reader reader = {
	    .warn = ignore, .charset = charset, .purpose = purpose, .book = *book};
	struct source source = open_bytes(bytes);

	require(query_parse(&reader.query, text), "the query is UTF-8");

	const bool done = read_book(&reader, &source);

	*book = reader.book;
	reader.book = (struct book){0};
	reader_free(&reader);
	source_close(&source);
	return done;
}

bool memory_book_read(struct book *book, struct span bytes, const char *charset, struct span text)
{
	return read_for(READ_TO_MERGE, book, bytes, charset, text);
}

static struct span take_unlabelled(struct span *numbers)
{
	struct span number = number_take_first(numbers);

	while (label_take_first(&number).length + label_take_last(&number).length > 0)
		;
	return number;
}

/* With `splits`, numbers that stand side by side count as several, and without their labels. */
static void list(struct buffer *out, const struct book *book, bool splits)
{
	for (size_t i = 0; i < book->count; i++) {
		struct contact contact = book_get(book, i);

		for (bool is_due = contact.surname.length > 0; is_due || contact.numbers.length > 0;
		     is_due = false) {
			struct span number = contact_take_number(&contact.numbers).text;

			do {
				buffer_add(out, contact.name);
				buffer_add_byte(out, '\t');
				buffer_add(out, contact.surname);
				buffer_add_byte(out, '\t');
				buffer_add(out, splits ? take_unlabelled(&number)
				                       : span_take_until(&number, ""));
				buffer_add_byte(out, '\n');
			} while (number.length > 0);
		}
	}
}

static bool list_alike(const struct book *one, const struct book *other, bool splits)
{
	struct buffer first = {0}, second = {0};

	list(&first, one, splits);
	list(&second, other, splits);

	const bool are_alike = span_equals(buffer_span(&first), buffer_span(&second));

	buffer_free(&first);
	buffer_free(&second);
	return are_alike;
}

bool memory_book_equals(const struct book *one, const struct book *other)
{
	return list_alike(one, other, false);
}

/* The caller frees the text, which ends with a NUL. */
static char *write_to_memory(const struct book *book, const struct write_style *style)
{
	char *bytes = NULL;
	size_t size;
	FILE *const stream = open_memstream(&bytes, &size);

	require(stream != NULL, "there is memory");
	write_book(book, style, stream);
	fclose(stream);
	return bytes;
}

/* Cards have no control characters, and long lines are folded. */
static void check_cards(const char *cards)
{
	for (const char *line = cards; *line != '\0'; line += strcspn(line, "\n") + 1) {
		const size_t length = strcspn(line, "\r");

		require(length <= 75 && line[length + 1] == '\n', "a card's line is short");
		for (size_t i = 0; i < length; i++)
			require((unsigned char)line[i] >= ' ' || line[i] == '\t',
			        "a card has no control character");
	}
}

/* A list whose first name starts as a PDF document does is refused as one. */
static bool looks_foreign(const char *text)
{
	struct source source = open_bytes(span_of(text));
	struct error error;
	const bool is_foreign = !magic_check(&source, MAGIC_CONTACTS, &error);

	source_close(&source);
	return is_foreign;
}

/* Where a name is made of other properties, a merge or a new FN may rightly change it. */
static bool has_borrowed_name(const struct book *book)
{
	for (size_t i = 0; i < book->count; i++)
		if (book_get(book, i).properties.length > 0)
			return true;
	return false;
}

bool memory_book_survives(const struct book *book, const char *format)
{
	struct buffer left_out = {0};
	const struct write_style style = {write_find_format(format), .left_out = &left_out};
	const bool is_whole = style.format->is_whole;
	char *const bytes = write_to_memory(book, &style);
	const bool is_cut = is_whole && left_out.length > 0;
	struct book again = {0};
	bool survives = read_for(is_whole ? READ_TO_CARDS : READ_TO_LIST, &again, span_of(bytes),
	                         NULL, span_of(""));

	if (is_whole) {
		char *const second = write_to_memory(&again, &style);

		check_cards(bytes);
		survives = survives && again.count == book->count &&
		           (is_cut || strcmp(bytes, second) == 0);
		free(second);
	}
	if (!is_cut && !(is_whole && has_borrowed_name(book)))
		survives = (survives && list_alike(book, &again, is_whole)) || looks_foreign(bytes);
	if (!survives)
		fprintf(stderr, "this does not read back:\n%.2000s", bytes);
	buffer_free(&left_out);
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
		struct contact contact = book_get(whole, i);

		if (query_select(&query, &contact, true))
			book_add(&wanted, &contact);
	}

	const bool agrees =
	    read_for(READ_TO_LIST, &kept, bytes, NULL, text) && memory_book_equals(&wanted, &kept);

	query_free(&query);
	book_free(&wanted);
	book_free(&kept);
	return agrees;
}

static void exercise_terminal(const struct book *book, struct span text, const char *format)
{
	struct buffer left_out = {0};
	struct query query;

	require(query_parse(&query, text), "the query is UTF-8");

	char *const bytes = write_to_memory(
	    book, &(struct write_style){write_find_format(format), true, &query, &left_out});

	require(strpbrk(bytes, "\a\b\r\177") == NULL, "no control goes raw");
	query_free(&query);
	buffer_free(&left_out);
	free(bytes);
}

static void exercise_lists(struct book *book, struct span bytes)
{
	static const char *const formats[] = {"text", "tsv", "csv", "vcard"};
	struct contact last = book_get(book, book->count - 1);
	const struct span text =
	    bytes.length % 2 == 0 ? last.surname : contact_take_number(&last.numbers).text;

	/* The sieve takes a while to build, so only some inputs get one. */
	if (bytes.length % 8 < 2)
		require(memory_book_filters(book, bytes, text), "it filters");
	exercise_terminal(book, text.length < 20 ? text : span_of(""), formats[bytes.length % 4]);
	sort_book(book, sort_by_surname);
	require(memory_book_survives(book, "text"), "text reads back");
	require(memory_book_survives(book, "csv"), "CSV reads back");
	unique_merge(book);
	require(memory_book_survives(book, "text"), "merged text reads back");
}

static void exercise_cards(struct book *book)
{
	const size_t count = book->count;

	require(memory_book_survives(book, "vcard"), "cards read back");
	unique_merge(book);
	require(book->count > 0 && book->count <= count, "merging only drops repeats");
	require(memory_book_survives(book, "vcard"), "merged cards read back");
}

void memory_book_exercise(const char *start, const uint8_t *data, size_t size)
{
	struct buffer bytes = {0};
	struct book book = {0};

	memory_book_start();
	buffer_add_string(&bytes, start);
	buffer_add(&bytes, (struct span){(const char *)data, size});
	if (memory_book_read(&book, buffer_span(&bytes), NULL, span_of("")) && book.count > 0)
		exercise_lists(&book, buffer_span(&bytes));
	book_free(&book);
	if (read_for(READ_TO_CARDS, &book, buffer_span(&bytes), NULL, span_of("")) &&
	    book.count > 0)
		exercise_cards(&book);
	book_free(&book);
	memory_book_read(&book, buffer_span(&bytes), size % 2 == 0 ? "utf-16" : "cp1250",
	                 span_of(""));
	book_free(&book);
	buffer_free(&bytes);
}
