#include "phonebook/write/columns.h"

#include "phonebook/scan.h"
#include "text/utf8.h"

/* A wider field sticks out, and does not push every other line apart. */
static const size_t widest_columns = 48;
static const size_t gap_columns = 2;

/* Bold red, as grep has it. */
static const char *const highlight_on = "\033[1;31m";
static const char *const highlight_off = "\033[m";

static size_t width_of(struct span text)
{
	size_t width = 0;

	while (text.length > 0) {
		wchar_t character;
		const size_t size = utf8_decode(text, &character);

		width +=
		    utf8_is_control(character) ? size * strlen("\\x00") : utf8_columns(character);
		text = scan_after(text, size);
	}
	return width;
}

static size_t widen(size_t width, struct span field)
{
	const size_t needed = width_of(field) + gap_columns;

	return field.length > 0 && needed > width && needed <= widest_columns ? needed : width;
}

struct printer {
	const struct query *query;
	struct buffer marks;
	FILE *stream;
};

static void print_field(struct printer *printer, struct span field, bool is_number)
{
	bool *const marks = (bool *)buffer_reserve(&printer->marks, field.length * sizeof(bool));

	if (marks == NULL)
		return;
	memset(marks, 0, field.length * sizeof(bool));
	if (printer->query != NULL)
		query_mark(printer->query, field, is_number, marks);
	for (size_t start = 0, end = 0; start < field.length; start = end) {
		while (end < field.length && marks[end] == marks[start])
			end++;
		fputs(marks[start] ? highlight_on : "", printer->stream);
		utf8_print_safely((struct span){field.text + start, end - start}, printer->stream);
		fputs(marks[start] ? highlight_off : "", printer->stream);
	}
}

static void pad(FILE *stream, struct span field, size_t width)
{
	const size_t taken = width_of(field);
	const size_t least = field.length > 0 ? gap_columns : 0;

	fprintf(stream, "%*s", (int)(width > taken + least ? width - taken : least), "");
}

bool columns_write(const struct book *book, const struct query *query, FILE *stream)
{
	struct printer printer = {.query = query, .stream = stream};
	size_t name_width = 0, surname_width = 0;

	for (size_t i = 0; i < book->count; i++) {
		const struct record record = book_get(book, i);

		name_width = widen(name_width, record.name);
		surname_width = widen(surname_width, record.surname);
	}
	for (size_t i = 0; i < book->count && !printer.marks.failed && !ferror(stream); i++) {
		const struct record record = book_get(book, i);

		print_field(&printer, record.name, false);
		pad(stream, record.name, name_width);
		print_field(&printer, record.surname, false);
		if (record.number.length > 0)
			pad(stream, record.surname, surname_width);
		print_field(&printer, record.number, true);
		fputc('\n', stream);
	}

	const bool written = !printer.marks.failed;

	buffer_free(&printer.marks);
	return written;
}
