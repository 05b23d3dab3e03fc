#include "phonebook/read/read.h"

#include "phonebook/read/csv.h"
#include "phonebook/read/layout.h"
#include "phonebook/read/text.h"
#include "phonebook/read/vcard.h"

#include <stdlib.h>

static bool read_by_layout(struct reader *reader)
{
	struct span start;
	struct layout layout;

	if (!input_peek(&reader->input, &start, reader->error) ||
	    !layout_detect(&layout, start, reader->error))
		return false;
	if (layout.format == FORMAT_VCARD)
		return vcard_read(reader);
	return layout.format == FORMAT_CSV ? csv_read(reader, &layout) : text_read(reader);
}

bool read_book(struct book *book, struct source *file, const struct read_request *request,
               bool *left_out, struct error *error)
{
	struct reader reader = {.request = request, .book = book, .error = error};

	if (!input_open(&reader.input, file, request->charset, error))
		return false;

	const bool is_search = request->query != NULL && request->query->count > 0;

	reader.sieve = is_search ? sieve_new(request->query) : NULL;

	const bool done =
	    is_search && reader.sieve == NULL ? error_no_memory(error) : read_by_layout(&reader);

	free(reader.sieve);
	*left_out |= reader.left_out;
	buffer_free(&reader.line);
	input_close(&reader.input);
	return done;
}
