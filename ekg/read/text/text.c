/* The way of a text, from its lines to its samples. */
#include "ekg/read/recording.h"
#include "ekg/read/text/steps.h"

#include <stdlib.h>

bool text_read(struct source *source, struct feed *feed)
{
	struct survey *const survey = calloc(1, sizeof *survey);

	if (survey == NULL)
		return error_no_memory(feed->error);
	survey->feed = survey->table.feed = feed;
	survey->table.source = source;

	bool read = table_start(&survey->table) && header_find(survey) && names_find(survey);

	if (read) {
		rate_find(survey);
		columns_study(survey);
		read = stamps_find(survey) && layout_make(survey) && rows_read(survey);
	}
	free(survey);
	return read;
}
