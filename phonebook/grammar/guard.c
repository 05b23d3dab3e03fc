#include "phonebook/grammar/grammar.h"

bool guard_is_needed(struct span name)
{
	while (span_starts_with(name, "'"))
		name = span_after(name, 1);
	/* One digit is enough for a date, as in "May 5" or "Mar1". */
	return number_count_digits(name) > 0 ||
	       (name.length > 0 && span_is_one_of(name.text[0], "=+-@")) ||
	       span_is_listed(name, "true|false|prawda|fałsz|faŁsz");
}
