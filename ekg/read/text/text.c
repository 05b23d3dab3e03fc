/* The steps, in their order.  Each runs once, and uses only what those before it have found. */
#include "ekg/read/text/text.h"

#include "ekg/read/text/steps.h"

#include <stdlib.h>

/* What is too large for the stack. */
struct findings {
	struct table table;
	struct names names;
	struct columns columns;
};

static bool run_steps(struct table *table, struct names *names, struct columns *columns,
                      struct feed *feed)
{
	struct layout layout = {0};
	size_t header = 0;

	table_start(table);
	if (table->status == SOURCE_FAILED || !header_measure(table, feed, &header) ||
	    !names_find(table, header, names, feed->error))
		return false;

	const struct rate stated = rate_find(table, feed->request->rate_hz == 0 ? header : 0);

	columns->first_line = header;
	columns_study(table, names, stated.sure ? stated.best.hz : 0, columns);
	return stamps_find(table, columns, stated, feed, &layout.stamps) &&
	       layout_make(table, columns, names->count, feed, &layout) &&
	       rows_read(table, header, &layout, feed);
}

bool text_read(struct source *source, struct feed *feed)
{
	struct findings *const findings = calloc(1, sizeof *findings);

	if (findings == NULL)
		return error_no_memory(feed->error);
	findings->table.input = (struct lines){.source = source, .feed = feed};

	const bool read = run_steps(&findings->table, &findings->names, &findings->columns, feed);

	free(findings);
	return read;
}
