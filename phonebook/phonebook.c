/* Searches, sorts, merges and converts lists of contacts. */
#include "cli/cli.h"
#include "cli/options.h"
#include "cli/output.h"
#include "phonebook/menu.h"
#include "phonebook/order/unique.h"
#include "phonebook/print.h"
#include "phonebook/read/read.h"

#include <stdlib.h>
#include <unistd.h>

static const char *const default_book = "phonebook.txt";

static const struct cli_option option_table[] = {
    {'n', "by-name", NULL, "sort by name, then surname"},
    {'s', "by-surname", NULL, "sort by surname, then name"},
    {'f', "find", "TEXT", "print the contacts that hold every word of TEXT"},
    {'u', "unique", NULL, "merge the contacts that are one person"},
    {'F', "format", "FORMAT", "print as text (the default), tsv, csv or vcard"},
    {'E', "encoding", "CHARSET", "read books in CHARSET, such as cp1250 or utf-16"},
    {0},
};

static const struct cli_command command = {
    .usage = "phonebook [-n | -s] [-u] [-f TEXT] [-F FORMAT] [-E CHARSET] [FILE ...]",
    .summary = "Search, sort and merge text, CSV or vCard phone books.\n"
               "Without -n, -s, -u, -f or -F, show a menu for FILE, or for phonebook.txt.",
    .options = option_table,
    .example = "phonebook -s -f lukasz phonebook.txt",
};

struct options {
	bool is_filter;
	sort_order *order; /* or NULL */
	bool unique;
	const char *search; /* or NULL */
	const struct write_format *format;
	const char *charset; /* or NULL */
	char **files;
};

static const struct write_format *parse_format(const char *name)
{
	const struct write_format *const format = write_find_format(name);

	if (format == NULL)
		cli_usage_error("-F must be text, tsv, csv or vcard, not '%s'", name);
	return format;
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
	struct options options = {.format = write_find_format("text")};
	int searches = 0;

	for (int key; (key = cli_next_option(&command, argc, argv)) != -1;) {
		options.is_filter |= key != 'E';
		if (key == 'n' || key == 's')
			options.order = key == 'n' ? sort_by_name : sort_by_surname;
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

static void read_file(struct reader *reader, const char *path)
{
	struct source file;

	cli_output_spare_input(NULL, path);
	if (!source_open(&file, path, &reader->error)) {
		if (path == default_book)
			cli_fail("%s: %s; name a book, or pipe one in with -n or -s", path,
			         reader->error.message);
		cli_abort(path, &reader->error);
	}
	reader->path = path;
	if (!read_book(reader, &file))
		cli_abort(path, &reader->error);
	source_close(&file);
}

static void read_files(struct reader *reader, const struct options *options)
{
	if (options->files[0] == NULL)
		read_file(reader, options->is_filter && !isatty(STDIN_FILENO) ? "-" : default_book);
	for (char **file = options->files; *file != NULL; file++)
		read_file(reader, *file);
}

/* A search comes after the merge, so that it finds a person whole, by what any book says. */
static void merge(struct book *book, const struct print_request *request)
{
	unique_merge(book);
	if (request->query->count > 0) {
		const struct book found = print_select(book, request);

		book_free(book);
		*book = found;
	}
}

int main(int argc, char **argv)
{
	cli_start("phonebook");

	const struct options options = parse_options(argc, argv);
	struct reader reader = {cli_report, .charset = options.charset,
	                        .purpose = options.format->is_whole ? READ_TO_CARDS
	                                   : options.unique         ? READ_TO_MERGE
	                                                            : READ_TO_LIST};
	struct query later = {0};
	const struct print_request request = {options.format, options.order,
	                                      options.unique ? &later : &reader.query,
	                                      &reader.left_out};

	if (MB_CUR_MAX == 1)
		cli_fail("the C library has no UTF-8 locale");
	if (options.search != NULL && !query_parse(request.query, span_of(options.search)))
		cli_usage_error("the text to search for is not UTF-8");
	read_files(&reader, &options);
	if (options.unique)
		merge(&reader.book, &request);
	if (options.is_filter)
		print_book(&reader.book, &request);
	else
		menu_run(&reader.book);
	if (reader.left_out.length > 0 && options.format->warns)
		cli_warn("%sthese are left out: %.*s",
		         options.format->is_whole ? "" : "only names and numbers are written; ",
		         (int)reader.left_out.length - 2, reader.left_out.bytes);

	const bool has_failed = options.search != NULL && reader.book.count == 0;

	query_free(&later);
	reader_free(&reader);
	return cli_finish() == CLI_DONE && !has_failed ? CLI_DONE : CLI_FAILED;
}
