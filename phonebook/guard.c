#include "phonebook/guard.h"

#include "phonebook/scan.h"

bool guard_is_needed(struct span name)
{
	while (name.length > 0 && name.text[0] == '\'')
		name = scan_after(name, 1);
	if (name.length == 0)
		return false;
	/* One digit is enough for a date, as in "May 5" or "Mar1". */
	return scan_is_one_of(name.text[0], "=+-@") || scan_count_digits(name) > 0 ||
	       scan_is_listed(name, "true|false|prawda|fałsz|faŁsz|");
}

struct span guard_remove(struct span cell, bool is_number)
{
	if (cell.length > 0 && cell.text[0] == '\'' && (is_number || guard_is_needed(cell)))
		return scan_after(cell, 1);
	return cell;
}
