#include "phonebook/write/write.h"

#include "phonebook/scan.h"
#include "phonebook/write/columns.h"
#include "phonebook/write/encode.h"
#include "text/utf8.h"

/* Large enough to make system calls rare, and small enough to stay in the cache. */
static const size_t block_bytes = (size_t)64 * 1024;

/* No field holds a line break, so those that are here are the format's own. */
static void print_lines_safely(struct span lines, FILE *stream)
{
	while (lines.length > 0) {
		struct span line = scan_between(lines.text, memchr(lines.text, '\n', lines.length));

		lines = scan_after(lines, line.length + 1);
		line.length -= scan_has(line, '\r');
		utf8_print_safely(line, stream);
		fputc('\n', stream);
	}
}

static void encode(struct buffer *out, const struct book *book, size_t index, enum format format)
{
	const struct record record = book_get(book, index);
	const size_t next = index + 1;

	if (format == FORMAT_CSV && index == 0)
		encode_csv_header(out);
	if (format == FORMAT_CSV)
		encode_csv(out, &record);
	else if (format == FORMAT_VCARD)
		encode_vcard(out, &record, next == book->count || !book_get(book, next).continues);
	else
		encode_text(out, &record);
}

bool write_book(const struct book *book, const struct write_style *style, FILE *stream,
                struct error *error)
{
	struct buffer out = {0};

	if (style->format == FORMAT_TEXT && style->for_terminal)
		return columns_write(book, style->highlight, stream) || error_no_memory(error);
	for (size_t i = 0; i < book->count && !ferror(stream); out.length = 0) {
		while (i < book->count && out.length < block_bytes)
			encode(&out, book, i++, style->format);
		if (out.failed)
			break;
		if (style->for_terminal)
			print_lines_safely(buffer_span(&out), stream);
		else
			fwrite(out.bytes, 1, out.length, stream);
	}

	const bool written = !out.failed;

	buffer_free(&out);
	return written || error_no_memory(error);
}
