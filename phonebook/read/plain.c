#include "phonebook/read/plain.h"

#include "phonebook/scan.h"

#include <limits.h>

enum { ends_name = 1, starts_number = 2, in_number = 4, digit = 7 };

/* A byte that is not here may be part of a name, and of nothing else. */
static const unsigned char kinds[UCHAR_MAX + 1] = {['0'] = digit,
                                                   ['1'] = digit,
                                                   ['2'] = digit,
                                                   ['3'] = digit,
                                                   ['4'] = digit,
                                                   ['5'] = digit,
                                                   ['6'] = digit,
                                                   ['7'] = digit,
                                                   ['8'] = digit,
                                                   ['9'] = digit,
                                                   ['('] = digit,
                                                   ['+'] = ends_name | starts_number,
                                                   [')'] = ends_name | in_number,
                                                   [' '] = in_number,
                                                   ['-'] = in_number,
                                                   ['"'] = ends_name,
                                                   ['#'] = ends_name,
                                                   ['*'] = ends_name,
                                                   [','] = ends_name,
                                                   [';'] = ends_name,
                                                   [':'] = ends_name,
                                                   ['.'] = ends_name,
                                                   ['='] = ends_name,
                                                   ['|'] = ends_name};

static unsigned kind_of(char byte)
{
	return kinds[(unsigned char)byte];
}

/* A dash or "tel" before the number is no surname.  Long dashes start with E2 in UTF-8. */
static bool may_be_filler(struct span word)
{
	return scan_end(word)[-1] == '-' || word.text[0] == '\xe2' || span_is(word, "tel");
}

bool plain_split(struct span line, struct record *record)
{
	unsigned number_kinds = in_number;
	size_t at = 0;

	while (at < line.length && !(kind_of(line.text[at]) & ends_name))
		at++;
	if (at < 2 || at == line.length || line.text[at - 1] != ' ' ||
	    !(kind_of(line.text[at]) & starts_number) || !scan_is_digit(scan_end(line)[-1]))
		return false;

	size_t surname = at - 1;

	while (surname > 0 && line.text[surname - 1] != ' ')
		surname--;
	*record = (struct record){.name = {line.text, surname - (surname > 0)},
	                          .surname = {line.text + surname, at - surname - 1},
	                          .number = scan_after(line, at),
	                          .is_plain = true};
	while (++at < line.length)
		number_kinds &= kind_of(line.text[at]);
	return number_kinds != 0 && !may_be_filler(record->surname);
}
