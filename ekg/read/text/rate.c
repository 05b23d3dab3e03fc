#include "ekg/read/text/rate.h"

#include "ekg/read/label.h"
#include "ekg/read/text/topic.h"

#include <math.h>

/* 512 and 511.6 are one rate, once rounded. */
static const double same_share = 0.005;

/* Returns whether it is the clearest so far. */
static bool weigh(struct stated_rate *rate, struct statement found, uint64_t line)
{
	if (found.clarity > rate->best.clarity) {
		*rate = (struct stated_rate){.best = found, .line = line};
		return true;
	}
	if (found.clarity == rate->best.clarity && found.clarity != STATEMENT_UNRELATED &&
	    fabs(found.hz / rate->best.hz - 1) > same_share) {
		rate->rival_hz = found.hz;
		rate->rival_line = line;
	} else if (found.clarity == rate->best.clarity && !found.of_later_channel) {
		rate->best.of_later_channel = false;
	}
	return false;
}

/* It may stand below its name, in a header's own little table or as a column. */
static void look_below(struct stated_rate *rate, const struct table_line *names)
{
	const struct table_line *const values = names + 1;

	if (names->cells.count < 2 || names->cells.count != values->cells.count)
		return;
	for (size_t j = 0; j < names->cells.count && rate_hertz(rate) == 0; j++) {
		struct statement found =
		    statement_below(names->cells.items[j], values->cells.items[j]);

		if (found.clarity != STATEMENT_SAMPLE_RATE)
			continue;
		if (!label_names_ecg(names->cells.items[j]))
			statement_limit(&found, topic_below(names->cells, values->cells));
		if (weigh(rate, found, values->number) && rate_is_sure(rate)) {
			rate->names = names;
			rate->column = j;
		}
	}
}

struct stated_rate rate_find(const struct table *table, size_t header)
{
	struct stated_rate rate = {0};

	for (const struct table_line *line = table->lines; line < table->lines + header; line++) {
		struct statements statements = {.rest = line->text};

		for (struct statement found; statement_next(&statements, &found);) {
			if (found.clarity > STATEMENT_DOUBTFUL &&
			    !label_names_ecg(statements.last_key))
				statement_limit(&found,
				                topic_find(table, line, statements.last_place));
			weigh(&rate, found, line->number);
		}
		look_below(&rate, line);
	}
	if (rate.best.of_later_channel && rate.best.clarity > STATEMENT_DOUBTFUL &&
	    rate.rival_hz == 0)
		rate.best.clarity = STATEMENT_DOUBTFUL;
	return rate;
}
