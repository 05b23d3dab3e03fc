#include "phonebook/write/columns.h"

#include "phonebook/write/lines.h"
#include "text/utf8.h"

#include <stdlib.h>

/* A wider field sticks out, and does not push every other line apart. */
static const size_t widest_columns = 48;
static const size_t gap_columns = 2;

/* Bold red, as grep has it. */
static const char *const highlight_on = "\033[1;31m";
static const char *const highlight_off = "\033[m";

static size_t width_of(struct span text)
{
	size_t width = 0;

	for (size_t size; text.length > 0; text = span_after(text, size)) {
		wchar_t code;

		size = utf8_decode(text, &code);
		width += utf8_is_control(code) ? size * strlen("\\x00") : utf8_columns(code);
	}
	return width;
}

static size_t widen(size_t width, struct span field)
{
	const size_t needed = width_of(field) + gap_columns;

	return field.length > 0 && needed > width && needed <= widest_columns ? needed : width;
}

static void print_field(struct span field, bool is_number, struct query *query, FILE *stream)
{
	bool *const marks = must_have(calloc(field.length + 1, sizeof *marks));

	if (query != NULL)
		query_mark(query, field, is_number, marks);
	for (size_t start = 0, end = 0; start < field.length; start = end) {
		while (end < field.length && marks[end] == marks[start])
			end++;
		fputs(marks[start] ? highlight_on : "", stream);
		utf8_print_safely((struct span){field.text + start, end - start}, stream);
		fputs(marks[start] ? highlight_off : "", stream);
	}
	free(marks);
}

static void pad(FILE *stream, struct span field, size_t width)
{
	const size_t taken = width_of(field), least = field.length > 0 ? gap_columns : 0;

	fprintf(stream, "%*s", (int)(width > taken + least ? width - taken : least), "");
}

void columns_print(const struct book *book, struct query *query, FILE *stream)
{
	size_t name_width = 0, surname_width = 0;

	for (size_t i = 0; i < book->count; i++) {
		const struct contact contact = book_get(book, i);

		name_width = widen(name_width, contact.name);
		surname_width = widen(surname_width, contact.surname);
	}
	for (size_t i = 0; i < book->count && !ferror(stream); i++) {
		struct contact contact = book_get(book, i);

		for (bool is_due = contact.surname.length > 0; is_due || contact.numbers.length > 0;
		     is_due = false) {
			const struct contact_number number = contact_take_number(&contact.numbers);
			const struct span label = lines_shown_label(number.label);

			print_field(contact.name, false, query, stream);
			pad(stream, contact.name, name_width);
			print_field(contact.surname, false, query, stream);
			if (number.text.length > 0)
				pad(stream, contact.surname, surname_width);
			print_field(number.text, true, query, stream);
			if (label.length > 0)
				pad(stream, number.text, 0);
			print_field(label, false, query, stream);
			fputc('\n', stream);
		}
	}
}
