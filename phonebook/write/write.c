#include "phonebook/write/write.h"

#include "phonebook/grammar/grammar.h"
#include "text/utf8.h"

/* No field holds a line break, so those that are here are the format's own. */
static void print_lines_safely(struct span lines, FILE *stream)
{
	for (; lines.length > 0; span_take(&lines, "\n")) {
		utf8_print_safely(span_take_until(&lines, "\r\n"), stream);
		span_take(&lines, "\r");
		fputc('\n', stream);
	}
}

static void add_cell(struct buffer *out, struct span field, bool guarded, char end)
{
	struct span rest = field;

	/* A spreadsheet set for Polish splits at semicolons, and # could start a comment. */
	if (span_take_until(&rest, "\",;#|").length < field.length) {
		line_quote(out, guarded ? "'" : "", field);
	} else {
		buffer_add_string(out, guarded ? "'" : "");
		buffer_add(out, field);
	}
	buffer_add_byte(out, end);
}

static void write_row(struct buffer *out, const struct record *record, bool is_first)
{
	if (is_first)
		buffer_add_string(out, "First Name,Last Name,Phone\n");
	add_cell(out, record->name, guard_is_needed(record->name), ',');
	add_cell(out, record->surname, guard_is_needed(record->surname), ',');
	add_cell(out, record->number, record->number.length > 0, '\n');
}

void write_book(const struct book *book, const struct write_style *style, FILE *stream)
{
	const bool in_columns = style->format == FORMAT_TEXT && style->for_terminal;
	struct buffer out = {0};

	if (in_columns)
		write_columns(book, style->highlight, stream);
	for (size_t i = 0; i < book->count && !in_columns && !ferror(stream); i++) {
		const struct record record = book_get(book, i);

		out.length = 0;
		if (style->format == FORMAT_CSV)
			write_row(&out, &record, i == 0);
		else if (style->format == FORMAT_VCARD)
			write_card(&out, &record,
			           i + 1 == book->count || !book_get(book, i + 1).continues, style);
		else
			write_line(&out, &record);
		if (style->for_terminal)
			print_lines_safely(buffer_span(&out), stream);
		else
			fwrite(out.bytes, 1, out.length, stream);
	}
	buffer_free(&out);
}
