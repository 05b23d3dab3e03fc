#include "phonebook/print.h"

#include "cli/cli.h"
#include "term/ability.h"

#include <unistd.h>

struct book print_select(const struct book *book, const struct print_request *request)
{
	struct book found = {0};

	for (size_t i = 0; i < book->count; i++) {
		struct contact contact = book_get(book, i);

		if (query_select(request->query, &contact, !request->format->is_whole))
			book_add(&found, &contact);
	}
	return found;
}

void print_book(struct book *book, const struct print_request *request)
{
	const struct write_style style = {request->format, isatty(STDOUT_FILENO),
	                                  term_can_colour(STDOUT_FILENO) ? request->query : NULL,
	                                  request->left_out};

	if (request->order != NULL)
		sort_book(book, request->order);
	write_book(book, &style, stdout);
	cli_flush();
}
