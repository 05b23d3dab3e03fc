/* Writes contacts as a table: a row of name, surname and number for each number. */
#ifndef PHONEBOOK_WRITE_ROWS_H
#define PHONEBOOK_WRITE_ROWS_H

#include "phonebook/contact.h"

#define ROWS_CSV_HEADER "First Name,Last Name,Phone\n"

/* For a spreadsheet.  It lists in `left_out` the kinds of field that have no column. */
void rows_add_csv(struct buffer *out, const struct contact *contact, struct buffer *left_out);

/* For a script: with tabs, and with no quotes or apostrophes added.  It lists nothing. */
void rows_add_tsv(struct buffer *out, const struct contact *contact, struct buffer *left_out);

#endif
