#include "phonebook/menu.h"

#include "phonebook/scan.h"

/* A terminal takes no longer line. */
static const size_t answer_bytes = 4096;

enum answer { ANSWER_GIVEN, ANSWER_TOO_LONG, ANSWER_NONE };

static void skip_line(struct source *answers)
{
	while (source_fill(answers, 1) > 0)
		if (*answers->next++ == '\n')
			break;
}

static enum answer ask(const struct menu *menu, const char *prompt, struct span *answer)
{
	struct error error;

	fputs(prompt, menu->prompts);
	fflush(menu->prompts);

	const enum source_status status = source_line(menu->answers, answer_bytes, answer, &error);

	if (!menu->echoed || status == SOURCE_END)
		fputc('\n', menu->prompts);
	if (status == SOURCE_END || menu->answers->failure != 0)
		return ANSWER_NONE;
	if (status == SOURCE_FAILED) {
		skip_line(menu->answers);
		fputs("That answer is too long.\n", menu->prompts);
		return ANSWER_TOO_LONG;
	}
	*answer = span_trim(*answer);
	return ANSWER_GIVEN;
}

enum menu_action menu_ask(const struct menu *menu, struct span *text)
{
	static const char *const choices = "1 sort by name, 2 sort by surname, 3 search, q quit: ";
	static const char *const hint =
	    "Answer 1, 2, 3 or q.  To sort a book from a pipe, use phonebook -n or -s.\n";
	struct span choice;

	for (enum answer answer; (answer = ask(menu, choices, &choice)) != ANSWER_NONE;) {
		if (answer == ANSWER_TOO_LONG || choice.length == 0)
			continue;
		if (scan_is(choice, "1"))
			return MENU_BY_NAME;
		if (scan_is(choice, "2"))
			return MENU_BY_SURNAME;
		if (scan_is_listed(choice, "q|quit|"))
			break;
		if (!scan_is(choice, "3"))
			fputs(hint, menu->prompts);
		else if ((answer = ask(menu, "Search for: ", text)) != ANSWER_TOO_LONG)
			return answer == ANSWER_GIVEN ? MENU_SEARCH : MENU_QUIT;
	}
	return MENU_QUIT;
}
