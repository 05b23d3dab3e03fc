#include "phonebook/read/reader.h"

#include "phonebook/tidy.h"

#include <errno.h>
#include <stdlib.h>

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
	reader_fail(
	    reader,
	    "the text is not %s; give its character set, such as -E cp1250 or -E utf-16; if the "
	    "books differ, pipe this one in: iconv -f cp1250 -t utf-8 FILE | phonebook ... -",
	    reader->charset != NULL ? reader->charset : "UTF-8");
}

bool reader_next_line(struct reader *reader, size_t limit, struct span *line)
{
	if (reader->failed)
		return false;

	const enum source_status status = source_line(reader->source, limit, line, &reader->error);

	if (status == SOURCE_FAILED && reader->source->failure == EILSEQ) {
		reader->start = reader->source->line + 1;
		refuse_text(reader);
	}
	reader->failed = status == SOURCE_FAILED;
	/* Files that were joined have a byte order mark at each seam. */
	if (status == SOURCE_OK)
		span_take(line, "\uFEFF");
	return status == SOURCE_OK;
}

void reader_check_text(struct reader *reader, struct span text)
{
	if (!tidy_accepts(text))
		refuse_text(reader);
}

void reader_tidy(struct reader *reader, struct buffer *buffer, struct span text)
{
	if (!tidy_add(buffer, text))
		refuse_text(reader);
}

bool reader_offer(struct reader *reader, struct contact contact)
{
	if (reader->failed ||
	    !query_select(&reader->query, &contact, reader->purpose != READ_TO_CARDS))
		return false;
	book_add(&reader->book, &contact);
	return true;
}

void reader_free(struct reader *reader)
{
	query_free(&reader->query);
	book_free(&reader->book);
	free(reader->sieve);
	buffer_free(&reader->left_out);
	buffer_free(&reader->line);
	buffer_free(&reader->warned);
}
