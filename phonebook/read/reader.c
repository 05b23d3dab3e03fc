#include "phonebook/read/reader.h"

#include "phonebook/scan.h"

static bool refuse_text(struct reader *reader, struct span text)
{
	if (reader->request->charset != NULL)
		return error_set(reader->error, reader->start,
		                 "the text is not %s; give its true character set with -E",
		                 reader->request->charset);
	return error_set(reader->error, reader->start,
	                 "the text %s; give its character set, such as -E cp1250 or -E utf-16",
	                 scan_has(text, '\0') ? "has NUL bytes, so it is not UTF-8"
	                                      : "is not UTF-8");
}

bool reader_tidy(struct reader *reader, struct buffer *buffer, struct span text)
{
	const size_t gap = buffer->length > 0;
	char *const room = buffer_reserve(buffer, gap + text.length);
	size_t length;

	if (room == NULL)
		return error_no_memory(reader->error);
	if (!record_tidy(text, room + gap, &length))
		return refuse_text(reader, text);
	memset(room, ' ', gap);
	buffer->length += length > 0 ? gap + length : 0;
	return true;
}

bool reader_offer(struct reader *reader, const struct record *record)
{
	const struct query *const query = reader->request->query;

	if (record->surname.length + record->number.length == 0 ||
	    (query != NULL && !query_matches(query, record)))
		return true;
	return book_add(reader->book, record, reader->error);
}

/* As in "Lis, Jan" or "Jan;Lis", but not in "Sowa, Sum i Syn". */
static bool has_loose_separator(struct span field)
{
	for (size_t i = 0; i < field.length; i++)
		if (scan_is_one_of(field.text[i], ",;|") &&
		    (i + 1 == field.length || field.text[i + 1] != ' '))
			return field.text[0] != '"';
	return false;
}

void reader_check_split(struct reader *reader, const struct record *split)
{
	if (reader->warned_of_split ||
	    !(has_loose_separator(split->name) || has_loose_separator(split->surname)))
		return;
	reader->warned_of_split = true;
	reader_warn(reader, "the last word of this name is taken for the surname, "
	                    "despite the separator in it; if it is not, write the surname last");
}

void reader_warn(const struct reader *reader, const char *message)
{
	struct error warning;

	error_set(&warning, reader->start, "%s", message);
	reader->request->warn(reader->request->path, &warning);
}
