#include "phonebook/menu.h"

#include <stdio.h>
#include <unistd.h>

/* A terminal takes no longer line. */
static const size_t answer_bytes = 4096;

static enum source_status ask(struct source *answers, const char *prompt, struct span *answer)
{
	struct error error;

	fputs(prompt, stderr);
	fflush(stderr);

	const enum source_status status = source_line(answers, answer_bytes, answer, &error);

	/* A terminal shows the answer, and so ends the prompt's line. */
	if (!isatty(STDIN_FILENO) || status == SOURCE_END)
		fputc('\n', stderr);
	if (status != SOURCE_FAILED || answers->failure != 0)
		return status == SOURCE_OK ? SOURCE_OK : SOURCE_END;
	for (bool ended = false; !ended && source_fill(answers, 1) > 0;)
		ended = *answers->next++ == '\n';
	fputs("That answer is too long.\n", stderr);
	return SOURCE_FAILED;
}

bool menu_ask(struct source *answers, enum sort_order *order, struct span *text)
{
	static const char *const choices = "1 sort by name, 2 sort by surname, 3 search, q quit: ";
	static const char *const hint =
	    "Answer 1, 2, 3 or q.  To sort a book from a pipe, use phonebook -n or -s.\n";
	struct span choice;

	*text = span_of("");
	for (enum source_status status; (status = ask(answers, choices, &choice)) != SOURCE_END;) {
		if (status == SOURCE_FAILED || (choice = span_trim(choice)).length == 0)
			continue;
		*order = span_is(choice, "1")   ? SORT_BY_NAME
		         : span_is(choice, "2") ? SORT_BY_SURNAME
		                                : SORT_NONE;
		if (*order != SORT_NONE || span_is_listed(choice, "q|quit"))
			return *order != SORT_NONE;
		if (!span_is(choice, "3"))
			fputs(hint, stderr);
		else if ((status = ask(answers, "Search for: ", text)) != SOURCE_FAILED)
			return status == SOURCE_OK;
	}
	return false;
}
