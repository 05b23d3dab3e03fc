/* The first byte chooses the column, and the rest is the list. */
#include "ekg/read/rr/list.h"
#include "tests/fuzz/fuzz.h"

#include <assert.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static const char *const columns[] = {NULL, NULL, "2", "rr"};
	struct source source;
	struct error error;
	struct rr_list list;
	struct rr_interval interval;

	if (size == 0 || !source_from_memory(&source, data + 1, size - 1, &error))
		return 0;
	rr_layout_guess(&source);
	if (rr_list_open(&list, &source, columns[data[0] & 3], &error)) {
		for (double last = 0; rr_list_next(&list, &interval, &error) == SOURCE_OK;) {
			assert(interval.from_seconds >= last &&
			       interval.to_seconds > interval.from_seconds);
			assert(interval.after_break || interval.from_seconds == last);
			last = interval.to_seconds;
		}
	}
	source_close(&source);
	return 0;
}
