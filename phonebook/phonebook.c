/* Sorts and searches phone books, in Polish alphabetical order and without regard to accents. */
#include "cli/cli.h"
#include "cli/options.h"
#include "phonebook/letter.h"
#include "phonebook/menu.h"
#include "phonebook/read/input.h"
#include "phonebook/read/read.h"
#include "phonebook/write/write.h"
#include "term/ability.h"

#include <string.h>
#include <unistd.h>

static const char *const default_book = "phonebook.txt";

static const struct cli_option option_table[] = {
    {'n', "by-name", NULL, "sort by name, then surname"},
    {'s', "by-surname", NULL, "sort by surname, then name"},
    {'f', "find", "TEXT", "print the records that hold every word of TEXT"},
    {'F', "format", "FORMAT", "print as text (the default), csv or vcard"},
    {'E', "encoding", "CHARSET", "read books in CHARSET, such as cp1250 or utf-16"},
    {0},
};

static const struct cli_command command = {
    .usage = "phonebook [-n | -s] [-f TEXT] [-F FORMAT] [-E CHARSET] [FILE ...]",
    .summary = "Sort and search text, CSV or vCard phone books, ignoring case and accents.\n"
               "Without -n, -s, -f or -F, show a menu for FILE, or for phonebook.txt.",
    .options = option_table,
    .example = "phonebook -s -f lukasz phonebook.txt",
};

struct options {
	bool is_filter;
	enum book_order order;
	const char *search; /* or NULL */
	enum format format;
	const char *charset; /* or NULL */
	char **files;
};

static enum format parse_format(const char *name)
{
	static const char *const names[] = {
	    [FORMAT_TEXT] = "text", [FORMAT_CSV] = "csv", [FORMAT_VCARD] = "vcard"};

	for (enum format format = FORMAT_TEXT; format <= FORMAT_VCARD; format++)
		if (strcasecmp(name, names[format]) == 0)
			return format;
	cli_usage_error("-F must be text, csv or vcard, not '%s'", name);
}

static const char *parse_charset(const char *name)
{
	if (!input_knows_charset(name))
		cli_usage_error("unknown character set '%s'; iconv -l lists them", name);
	return name;
}

static struct options parse_options(int argc, char **argv)
{
	struct options options = {.order = BOOK_AS_ADDED, .format = FORMAT_TEXT};
	int searches = 0;

	for (int key; (key = cli_next_option(&command, argc, argv)) != -1;) {
		options.is_filter |= key != 'E';
		if (key == 'n' || key == 's')
			options.order = key == 'n' ? BOOK_BY_NAME : BOOK_BY_SURNAME;
		else if (key == 'F')
			options.format = parse_format(optarg);
		else if (key == 'E')
			options.charset = parse_charset(optarg);
		else if (searches++ == 0)
			options.search = optarg;
		else
			cli_usage_error("-f is given twice; put all the words in one TEXT");
	}
	options.files = argv + optind;
	for (char **file = options.files; *file != NULL; file++)
		if (!options.is_filter && strcmp(*file, "-") == 0)
			cli_usage_error("the menu takes its answers from stdin; "
			                "for a book there, use -n, -s, -f or -F");
	return options;
}

/* Returns whether the book has fields that are left out. */
static bool read_file(struct book *book, const char *path, const struct options *options,
                      const struct query *query)
{
	const struct read_request request = {options->charset, query, path, cli_report};
	struct source file;
	struct error error;
	bool left_out = false;

	if (!source_open(&file, path, &error)) {
		if (path == default_book)
			cli_fail("%s: %s; name a book, or pipe one in with -n or -s", path,
			         error.message);
		cli_abort(path, &error);
	}
	if (!read_book(book, &file, &request, &left_out, &error))
		cli_abort(path, &error);
	source_close(&file);
	return left_out;
}

static void read_files(struct book *book, const struct options *options, const struct query *query)
{
	const bool is_piped = options->is_filter && !isatty(STDIN_FILENO);
	bool left_out = false;

	if (options->files[0] == NULL)
		left_out = read_file(book, is_piped ? "-" : default_book, options, query);
	for (char **file = options->files; *file != NULL; file++)
		left_out |= read_file(book, *file, options, query);
	if (left_out && options->format != FORMAT_TEXT)
		cli_warn("only names and numbers are written; other fields, such as addresses, "
		         "are left out");
}

static void print(struct book *book, enum book_order order, enum format format,
                  const struct query *query)
{
	const struct write_style style = {format, isatty(STDOUT_FILENO),
	                                  term_can_colour(STDOUT_FILENO) ? query : NULL};
	struct error error;

	if (!book_sort(book, order, &error) || !write_book(book, &style, stdout, &error))
		cli_abort(NULL, &error);
	cli_flush();
}

/* Returns false if a search finds nothing. */
static bool run_filter(struct book *book, const struct options *options)
{
	const char *const text = options->search != NULL ? options->search : "";
	struct query query;
	struct error error;

	if (!query_parse(&query, (struct span){text, strlen(text)}, &error))
		cli_usage_error("%s", error.message);
	read_files(book, options, &query);
	print(book, options->order, options->format, &query);
	query_free(&query);
	return book->count > 0 || options->search == NULL;
}

static void print_matches(struct book *book, const struct query *query)
{
	struct book found = {0};
	struct error error;

	if (!book_sort(book, BOOK_AS_ADDED, &error))
		cli_abort(NULL, &error);
	for (size_t i = 0; i < book->count; i++) {
		const struct record record = book_get(book, i);

		if (query_matches(query, &record) && !book_add(&found, &record, &error))
			cli_abort(NULL, &error);
	}
	if (found.count == 0)
		cli_warn("no record matches");
	print(&found, BOOK_AS_ADDED, FORMAT_TEXT, query);
	book_free(&found);
}

static void search(struct book *book, struct span text)
{
	struct query query;
	struct error error;

	if (query_parse(&query, text, &error))
		print_matches(book, &query);
	else
		cli_report(NULL, &error);
	query_free(&query);
}

static void run_menu(struct book *book, const struct options *options)
{
	struct source answers;
	const struct menu menu = {&answers, stderr, isatty(STDIN_FILENO)};
	struct error error;
	struct span text;

	read_files(book, options, NULL);
	if (!source_open(&answers, "-", &error))
		cli_abort("-", &error);
	for (enum menu_action action; (action = menu_ask(&menu, &text)) != MENU_QUIT;) {
		if (action == MENU_SEARCH)
			search(book, text);
		else
			print(book, action == MENU_BY_NAME ? BOOK_BY_NAME : BOOK_BY_SURNAME,
			      FORMAT_TEXT, NULL);
	}
	if (!source_check(&answers, &error))
		cli_abort("-", &error);
	source_close(&answers);
}

int main(int argc, char **argv)
{
	cli_start("phonebook");

	const struct options options = parse_options(argc, argv);
	struct book book = {0};
	struct error error;
	bool found = true;

	if (!letter_start(&error))
		cli_abort(NULL, &error);
	if (options.is_filter)
		found = run_filter(&book, &options);
	else
		run_menu(&book, &options);
	book_free(&book);
	return cli_finish() == CLI_DONE && found ? CLI_DONE : CLI_FAILED;
}
