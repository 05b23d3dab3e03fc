#include "phonebook/write/write.h"

#include "phonebook/write/cards.h"
#include "phonebook/write/columns.h"
#include "phonebook/write/lines.h"
#include "phonebook/write/rows.h"
#include "text/utf8.h"

/* Large enough to make calls rare, and small enough to stay in the cache. */
static const size_t block_bytes = (size_t)32 * 1024;

static const struct write_format formats[] = {
    {"text", "", lines_add_text, .is_whole = false},
    {"tsv", "", rows_add_tsv, .is_whole = false},
    {"csv", ROWS_CSV_HEADER, rows_add_csv, .warns = true},
    {"vcard", "", cards_add, .is_whole = true, .warns = true},
};

const struct write_format *write_find_format(const char *name)
{
	for (size_t i = 0; i < sizeof formats / sizeof formats[0]; i++)
		if (strcasecmp(name, formats[i].name) == 0)
			return &formats[i];
	return NULL;
}

/* No field holds a line break, so those that are here are the format's own.  Tabs do no harm. */
static void print_safely(struct span text, FILE *stream)
{
	while (text.length > 0) {
		utf8_print_safely(span_take_until(&text, "\r\n\t"), stream);
		span_take(&text, "\r");
		if (text.length > 0) {
			fputc(text.text[0], stream);
			text = span_after(text, 1);
		}
	}
}

void write_book(const struct book *book, const struct write_style *style, FILE *stream)
{
	struct buffer out = {0};

	if (style->format->add == lines_add_text && style->for_terminal) {
		columns_print(book, style->highlight, stream);
		return;
	}
	buffer_add_string(&out, style->format->header);
	for (size_t i = 0; i < book->count && !ferror(stream); buffer_clear(&out)) {
		for (; i < book->count && out.length < block_bytes; i++) {
			const struct contact contact = book_get(book, i);

			style->format->add(&out, &contact, style->left_out);
		}
		if (style->for_terminal)
			print_safely(buffer_span(&out), stream);
		else
			fwrite(out.bytes, 1, out.length, stream);
	}
	buffer_free(&out);
}
