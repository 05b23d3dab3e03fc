#include "phonebook/grammar/grammar.h"
#include "phonebook/write/write.h"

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

void write_row(struct buffer *out, const struct record *record, bool is_first)
{
	if (is_first)
		buffer_add_string(out, "First Name,Last Name,Phone\n");
	add_cell(out, record->name, guard_is_needed(record->name), ',');
	add_cell(out, record->surname, guard_is_needed(record->surname), ',');
	add_cell(out, record->number, record->number.length > 0, '\n');
}
