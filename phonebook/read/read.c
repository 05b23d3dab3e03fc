#include "phonebook/read/read.h"

#include <errno.h>
#include <sys/param.h>

/* How much is looked at to tell the format. */
static const size_t start_bytes = (size_t)64 * 1024;

static const char byte_order_mark[] = "\uFEFF";

void reader_warn(const struct reader *reader, const char *message)
{
	struct error warning;

	error_set(&warning, reader->start, "%s", message);
	if (!reader->failed)
		reader->warn(reader->path, &warning);
}

void reader_warn_once(struct reader *reader, const char *message)
{
	if (buffer_add_once(&reader->warned, span_of(message)))
		reader_warn(reader, message);
}

static void refuse_text(struct reader *reader)
{
	reader_fail(reader,
	            "the text is not %s; give its character set, such as -E cp1250 or -E utf-16",
	            reader->charset != NULL ? reader->charset : "UTF-8");
}

bool reader_next_line(struct reader *reader, struct span *line)
{
	if (reader->failed)
		return false;

	const enum source_status status =
	    source_line(reader->source, reader_line_bytes, line, &reader->error);

	if (status == SOURCE_FAILED && reader->source->failure == EILSEQ) {
		reader->start = reader->source->line + 1;
		refuse_text(reader);
	}
	reader->failed = status == SOURCE_FAILED;
	/* Files that were joined have one at each seam. */
	if (status == SOURCE_OK)
		span_take(line, byte_order_mark);
	return status == SOURCE_OK;
}

void reader_tidy(struct reader *reader, struct buffer *buffer, struct span text)
{
	if (!record_tidy(buffer, text))
		refuse_text(reader);
}

bool reader_offer(struct reader *reader, const struct record *record, bool same_name)
{
	if (reader->failed || record->surname.length + record->number.length == 0 ||
	    !query_matches(&reader->query, record, same_name))
		return false;
	book_add(&reader->book, record);
	return true;
}

bool read_book(struct reader *reader, struct source *file)
{
	const bool is_marked =
	    source_fill(file, 3) >= 3 && memcmp(file->next, byte_order_mark, 3) == 0;

	reader->source = file;
	if (reader->charset != NULL && !source_convert(file, reader->charset, &reader->error))
		return false;

	const size_t unread = source_fill(file, start_bytes);
	struct span start = {file->next, MIN(unread, start_bytes)};

	/* Another character set would garble UTF-8 without an error. */
	if (!span_take(&start, byte_order_mark) && is_marked)
		return error_set(&reader->error, 1,
		                 "the text is marked as UTF-8; read it without -E");

	const struct layout layout = detect_layout(start);

	if (layout.format == FORMAT_VCARD)
		read_vcards(reader, 0);
	else if (layout.format == FORMAT_CSV)
		read_csv(reader, layout);
	else
		read_lines(reader);
	buffer_free(&reader->line);
	buffer_free(&reader->warned);
	return !reader->failed;
}
