#include "phonebook/menu.h"

#include "cli/cli.h"
#include "phonebook/print.h"
#include "text/source.h"

#include <unistd.h>

/* A terminal takes no longer line. */
static const size_t answer_bytes = 4096;

/* An answer that is too long is skipped, and gives SOURCE_FAILED. */
static enum source_status ask(struct source *answers, const char *prompt, struct span *answer)
{
	struct error error;

	fputs(prompt, stderr);
	fflush(stderr);

	const enum source_status status = source_line(answers, answer_bytes, answer, &error);

	/* A terminal shows the answer, and so ends the prompt's line. */
	if (!isatty(STDIN_FILENO) || status == SOURCE_END)
		fputc('\n', stderr);
	if (!source_check(answers, &error))
		cli_abort("-", &error);
	if (status != SOURCE_FAILED)
		return status;
	for (bool ended = false; !ended && source_fill(answers, 1) > 0;)
		ended = *answers->next++ == '\n';
	fputs("That answer is too long.\n", stderr);
	return SOURCE_FAILED;
}

static void answer(const struct book *book, sort_order *order, struct span text)
{
	struct query query;
	const struct print_request request = {write_find_format("text"), order, &query, NULL};

	if (query_parse(&query, text)) {
		struct book found = print_select(book, &request);

		print_book(&found, &request);
		if (found.count == 0 && order == NULL)
			cli_warn("no contact matches");
		book_free(&found);
	} else {
		cli_warn("the text to search for is not UTF-8");
	}
	query_free(&query);
}

void menu_run(const struct book *book)
{
	static const char *const choices = "1 sort by name, 2 sort by surname, 3 search, q quit: ";
	static const char *const hint =
	    "Answer 1, 2, 3 or q.  To sort a book from a pipe, use phonebook -n or -s.\n";
	struct source answers;
	struct span line;
	struct error error;

	if (!source_open(&answers, "-", &error))
		cli_abort("-", &error);
	for (enum source_status status = SOURCE_OK; status != SOURCE_END;) {
		if ((status = ask(&answers, choices, &line)) != SOURCE_OK ||
		    (line = span_trim(line)).length == 0)
			continue;
		if (span_is_listed(line, "q|quit"))
			break;
		if (span_is_listed(line, "1|2"))
			answer(book, span_is(line, "1") ? sort_by_name : sort_by_surname,
			       span_of(""));
		else if (!span_is(line, "3"))
			fputs(hint, stderr);
		else if ((status = ask(&answers, "Search for: ", &line)) == SOURCE_OK)
			answer(book, NULL, line);
	}
	source_close(&answers);
}
