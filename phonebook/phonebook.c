/* Sorts and searches phone books, in Polish alphabetical order and without regard to accents. */
#include "cli/cli.h"
#include "cli/options.h"
#include "cli/output.h"
#include "phonebook/letter.h"
#include "phonebook/menu.h"
#include "phonebook/order/order.h"
#include "phonebook/read/read.h"
#include "phonebook/write/write.h"
#include "term/ability.h"

#include <unistd.h>

static const char *const default_book = "phonebook.txt";

static const struct cli_option option_table[] = {
    {'n', "by-name", NULL, "sort by name, then surname"},
    {'s', "by-surname", NULL, "sort by surname, then name"},
    {'f', "find", "TEXT", "print the records that hold every word of TEXT"},
    {'u', "unique", NULL, "print each name with each of its numbers once"},
    {'F', "format", "FORMAT", "print as text (the default), csv or vcard"},
    {'E', "encoding", "CHARSET", "read books in CHARSET, such as cp1250 or utf-16"},
    {0},
};

static const struct cli_command command = {
    .usage = "phonebook [-n | -s] [-u] [-f TEXT] [-F FORMAT] [-E CHARSET] [FILE ...]",
    .summary = "Sort and search text, CSV or vCard phone books, ignoring case and accents.\n"
               "Without -n, -s, -u, -f or -F, show a menu for FILE, or for phonebook.txt.",
    .options = option_table,
    .example = "phonebook -s -f lukasz phonebook.txt",
};

struct options {
	bool is_filter;
	enum sort_order order;
	bool unique;
	const char *search; /* or NULL */
	enum format format;
	const char *charset; /* or NULL */
	char **files;
};

static enum format parse_format(const char *name)
{
	static const char *const names[] = {"text", "csv", "vcard"};

	for (enum format format = FORMAT_TEXT; format <= FORMAT_VCARD; format++)
		if (strcasecmp(name, names[format]) == 0)
			return format;
	cli_usage_error("-F must be text, csv or vcard, not '%s'", name);
}

static const char *parse_charset(const char *name)
{
	struct source source;
	struct error error;

	/* To iconv, no name means the locale's. */
	if (name[0] == '\0' || !source_from_memory(&source, "", 0, &error) ||
	    !source_convert(&source, name, &error))
		cli_usage_error("unknown character set '%s'; iconv -l lists them", name);
	source_close(&source);
	return name;
}

static struct options parse_options(int argc, char **argv)
{
	struct options options = {.order = SORT_NONE, .format = FORMAT_TEXT};
	int searches = 0;

	for (int key; (key = cli_next_option(&command, argc, argv)) != -1;) {
		options.is_filter |= key != 'E';
		if (key == 'n' || key == 's')
			options.order = key == 'n' ? SORT_BY_NAME : SORT_BY_SURNAME;
		else if (key == 'u')
			options.unique = true;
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
			                "for a book there, use -n, -s, -u, -f or -F");
	return options;
}

static void read_file(struct book *book, const char *path, struct read_request request)
{
	struct source file;
	struct error error;

	if (cli_output_is_input(NULL, path))
		cli_usage_error("the input file is also stdout; send the output to another file");
	if (!source_open(&file, path, &error)) {
		if (path == default_book)
			cli_fail("%s: %s; name a book, or pipe one in with -n or -s", path,
			         error.message);
		cli_abort(path, &error);
	}
	request.path = path;
	if (!read_book(book, &file, &request, &error))
		cli_abort(path, &error);
	source_close(&file);
}

/* Sorts, prints and frees the book.  Returns whether it had any record. */
static bool print(struct book *book, const struct options *options, struct query *query,
                  struct buffer *left_out)
{
	const struct write_style style = {options->format, isatty(STDOUT_FILENO),
	                                  term_can_colour(STDOUT_FILENO) ? query : NULL, left_out};
	const bool has_records = book->count > 0;
	struct error error;

	if ((options->unique && !unique_merge(book, options->format == FORMAT_VCARD, &error)) ||
	    !sort_book(book, options->order, &error) || !write_book(book, &style, stdout, &error))
		cli_abort(NULL, &error);
	cli_flush();
	book_free(book);
	return has_records;
}

static void answer(const struct book *book, enum sort_order order, struct query *query)
{
	struct book found = {0};
	struct error error;

	for (size_t i = 0; i < book->count; i++) {
		const struct record record = book_get(book, i);
		const bool matches = query_matches(query, &record, record.continues);

		if (matches && !book_add(&found, &record, &error))
			cli_abort(NULL, &error);
	}
	if (!print(&found, &(struct options){.order = order}, query, NULL) && order == SORT_NONE)
		cli_warn("no record matches");
}

static void run_menu(const struct book *book)
{
	struct source answers;
	enum sort_order order;
	struct query query;
	struct error error;

	if (!source_open(&answers, "-", &error))
		cli_abort("-", &error);
	for (struct span text; menu_ask(&answers, &order, &text); query_free(&query))
		if (query_parse(&query, text, &error))
			answer(book, order, &query);
		else
			cli_report(NULL, &error);
	if (!source_check(&answers, &error))
		cli_abort("-", &error);
	source_close(&answers);
}

int main(int argc, char **argv)
{
	cli_start("phonebook");

	const struct options options = parse_options(argc, argv);
	const bool is_piped = options.is_filter && !isatty(STDIN_FILENO);
	struct buffer left_out = {0};
	struct book book = {0};
	struct query query;
	struct error error;
	bool found = true;

	if (!letter_start(&error))
		cli_abort(NULL, &error);
	if (!query_parse(&query, span_of(options.search != NULL ? options.search : ""), &error))
		cli_usage_error("%s", error.message);

	const struct read_request request = {options.charset, query.count > 0 ? &query : NULL,
	                                     &left_out, NULL, cli_report};

	if (options.files[0] == NULL)
		read_file(&book, is_piped ? "-" : default_book, request);
	for (char **file = options.files; *file != NULL; file++)
		read_file(&book, *file, request);
	if (options.is_filter)
		found = print(&book, &options, &query, &left_out) || options.search == NULL;
	else
		run_menu(&book);
	if (left_out.length > 0 && options.format != FORMAT_TEXT)
		cli_warn("only names and numbers are written; these are left out: %.*s",
		         (int)left_out.length - 2, left_out.bytes);
	buffer_free(&left_out);
	if (!query_free(&query))
		cli_fail("out of memory");
	book_free(&book);
	return cli_finish() == CLI_DONE && found ? CLI_DONE : CLI_FAILED;
}
