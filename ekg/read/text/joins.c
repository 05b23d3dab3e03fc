#include "ekg/read/text/joins.h"

#include "ekg/read/number.h"
#include "text/words.h"

#include <math.h>

/* A joined file may bring its byte order mark along. */
static struct span bare(struct span text)
{
	span_take(&text, "\xef\xbb\xbf");
	return span_trim(text);
}

/* A line that comes again within the first seconds is a remark that a logger keeps making. */
static bool recurs(const struct table *table, const struct table_line *line, size_t rows)
{
	const struct span text = bare(line->text);

	for (line++; line < table->lines + table->count && rows > 0; line++) {
		if (span_equals(bare(line->text), text))
			return true;
		rows -= line->is_row;
	}
	return false;
}

void joins_start(struct joins *joins, const struct table *table, size_t header, size_t rows,
                 const struct stated_rate *stated)
{
	*joins = (struct joins){.stated = stated};
	for (size_t i = 0; i < header && i < joins_most_marks; i++) {
		const struct table_line *const line = &table->lines[i];

		if (words_have(line->text, "*[a-z]*") && !table_has_other_tag(table, line->cells) &&
		    !recurs(table, line, rows))
			joins->marks[joins->mark_count++] = bare(line->text);
	}
}

/* An unclear statement counts only if the first header's was no clearer. */
static double find_rate(const struct joins *joins, struct span text)
{
	const struct stated_rate *const stated = joins->stated;
	const enum statement_clarity least = rate_hertz(stated) != 0 && !rate_is_sure(stated)
	                                         ? stated->best.clarity
	                                         : STATEMENT_SAMPLE_INTERVAL;
	struct statements statements = {.rest = text};

	for (struct statement found; statement_next(&statements, &found);)
		if (found.clarity >= least)
			return found.hz;
	return 0;
}

struct join joins_judge(struct joins *joins, struct span text, struct cells cells, bool suspect)
{
	const struct stated_rate *const stated = joins->stated;
	struct join join = {0};

	text = bare(text);
	for (size_t i = 0; i < joins->mark_count; i++)
		join.found = join.found || span_equals(text, joins->marks[i]);
	if (joins->below_names)
		join.rate_hz = fmax(0, number_value(cell_at(cells, stated->column)));
	else if (suspect || join.found)
		join.rate_hz = find_rate(joins, text);
	/* A comment that only repeats the rate is no header. */
	if (join.rate_hz != 0 && !joins->below_names && rate_hertz(stated) != 0 &&
	    !cell_line_is_idle(text))
		join.found = true;
	joins->below_names = stated->names != NULL && span_equals(text, bare(stated->names->text));
	return join;
}
