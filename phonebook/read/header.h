/* What the headings of a table say its columns hold. */
#ifndef PHONEBOOK_READ_HEADER_H
#define PHONEBOOK_READ_HEADER_H

#include "phonebook/read/draft.h"

/* What a column holds, its role, is one of these or a draft_part. */
enum header_role {
	HEADER_PHONE = DRAFT_PARTS,
	HEADER_MAYBE_PHONE, /* such as "Home": the value decides */
	HEADER_EXTENSION,
	HEADER_ORDINAL,
	HEADER_COUNTRY_CODE,
	HEADER_AREA_CODE,
	HEADER_LABEL,       /* such as "Phone 1 - Type" */
	HEADER_MAYBE_EMAIL, /* such as "Second e-mail" */
	HEADER_PREFIX,
	HEADER_SUFFIX,
	HEADER_TITLE, /* "Dr." or a job: the value decides */
	HEADER_DEPARTMENT,
	HEADER_NOTE,
	HEADER_BIRTHDAY,
	HEADER_BIRTH_YEAR, /* Thunderbird has it, the month and the day side by side */
	HEADER_BIRTH_MONTH,
	HEADER_WEBSITE,
	HEADER_OTHER,       /* known to hold no telephone number */
	HEADER_ABOUT_PHONE, /* such as "Phone model", or "Phone with area code" */
	HEADER_UNKNOWN,
};

/* No spreadsheet has more columns. */
enum { header_most_columns = 16384 };

struct header {
	uint8_t roles[header_most_columns];
	size_t columns;
	size_t known; /* how many columns hold a draft_part or a number */
	bool has_phone;
	bool is_too_wide;
	bool is_wordy;        /* several cells have text, and none is a value */
	bool is_unmistakable; /* no contact looks like it, so it may follow another header */
	const char *doubt;    /* a warning about its names, or NULL */
};

/* Fills in the header, and returns whether the row is one that says where the names are. */
bool header_parse(struct header *header, struct span row, char separator);

/* Whether the cell starts as a number.  A row with one, or with a gap, is never unmistakable. */
bool header_is_value(struct span cell);

#endif
