#include "phonebook/guard.h"
#include "phonebook/scan.h"
#include "phonebook/write/encode.h"

void encode_csv_header(struct buffer *out)
{
	buffer_add_string(out, "First Name,Last Name,Phone\n");
}

static void add_cell(struct buffer *out, struct span field, bool guarded, char end)
{
	/* A spreadsheet set for Polish splits at semicolons, and # could start a comment. */
	if (scan_has_any(field, "\",;#|")) {
		encode_quoted(out, guarded ? "'" : "", field);
	} else {
		buffer_add_string(out, guarded ? "'" : "");
		buffer_add(out, field);
	}
	buffer_add_byte(out, end);
}

void encode_csv(struct buffer *out, const struct record *record)
{
	add_cell(out, record->name, guard_is_needed(record->name), ',');
	add_cell(out, record->surname, guard_is_needed(record->surname), ',');
	add_cell(out, record->number, record->number.length > 0, '\n');
}
