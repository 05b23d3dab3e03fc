/* Sorts and searches phone books, in Polish alphabetical order and without regard to accents. */
#include "cli/cli.h"
#include "cli/options.h"
#include "cli/output.h"
#include "phonebook/letter.h"
#include "phonebook/order/order.h"
#include "phonebook/read/read.h"
#include "phonebook/write/write.h"
#include "term/ability.h"

#include <stdlib.h>
#include <unistd.h>

static const char *const default_book = "phonebook.txt";
static const char *const not_utf8 = "the text to search for is not UTF-8";

/* A terminal takes no longer line. */
static const size_t answer_bytes = 4096;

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
	sort_order *order; /* or NULL */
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
	struct options options = {.format = FORMAT_TEXT};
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

	if (cli_output_is_input(NULL, path))
		cli_usage_error("the input file is also stdout; send the output to another file");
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

/* Merges, sorts and prints what the reader has kept.  Returns whether that is anything. */
static bool print(struct reader *reader, const struct options *options)
{
	struct query *const highlight = term_can_colour(STDOUT_FILENO) ? &reader->query : NULL;
	const struct write_style style = {options->format, isatty(STDOUT_FILENO), highlight,
	                                  &reader->left_out};

	if (options->unique)
		unique_merge(&reader->book, options->format == FORMAT_VCARD);
	if (options->order != NULL)
		sort_book(&reader->book, options->order);
	write_book(&reader->book, &style, stdout);
	cli_flush();
	return reader->book.count > 0;
}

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
	struct reader found = {.path = NULL};
	const bool is_valid = query_parse(&found.query, text);

	for (size_t i = 0; is_valid && i < book->count; i++) {
		const struct record record = book_get(book, i);

		reader_offer(&found, &record, record.continues);
	}
	if (!print(&found, &(struct options){.order = order}) && order == NULL)
		cli_warn("%s", is_valid ? "no record matches" : not_utf8);
	query_free(&found.query);
	book_free(&found.book);
}

static void run_menu(const struct book *book)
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

int main(int argc, char **argv)
{
	cli_start("phonebook");

	const struct options options = parse_options(argc, argv);
	struct reader reader = {.warn = cli_report, .charset = options.charset};
	bool found = true;

	if (MB_CUR_MAX == 1)
		cli_fail("the C library has no UTF-8 locale");
	if (options.search != NULL && !query_parse(&reader.query, span_of(options.search)))
		cli_usage_error("%s", not_utf8);
	if (options.files[0] == NULL)
		read_file(&reader, options.is_filter && !isatty(STDIN_FILENO) ? "-" : default_book);
	for (char **file = options.files; *file != NULL; file++)
		read_file(&reader, *file);
	if (options.is_filter)
		found = print(&reader, &options);
	else
		run_menu(&reader.book);
	if (reader.left_out.length > 0 && options.format != FORMAT_TEXT)
		cli_warn("only names and numbers are written; these are left out: %.*s",
		         (int)reader.left_out.length - 2, reader.left_out.bytes);
	buffer_free(&reader.left_out);
	query_free(&reader.query);
	book_free(&reader.book);
	return cli_finish() == CLI_DONE && (found || options.search == NULL) ? CLI_DONE
	                                                                     : CLI_FAILED;
}
