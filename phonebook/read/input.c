#include "phonebook/read/input.h"

#include "phonebook/scan.h"

#include <errno.h>

/* How much is looked at to tell the format, and how much is converted at a time. */
static const size_t block_bytes = (size_t)64 * 1024;

static const char utf8_mark[] = "\xef\xbb\xbf";

static bool open_converter(iconv_t *converter, const char *charset)
{
	*converter = iconv_open("UTF-8", charset);
	return (intptr_t)*converter != -1;
}

bool input_knows_charset(const char *charset)
{
	iconv_t converter;

	/* To iconv, no name means the locale's. */
	return charset[0] != '\0' && open_converter(&converter, charset) &&
	       iconv_close(converter) == 0;
}

/* Adds what it can of the text and takes that; no text ends the conversion.  Returns an errno. */
static int convert(iconv_t converter, struct span *text, struct buffer *utf8)
{
	const size_t most = 4 * text->length + 16;
	char *from = (char *)text->text; /* iconv only reads it */
	char *to = buffer_reserve(utf8, most);
	size_t room = most;

	if (to == NULL)
		return ENOMEM;

	const size_t result =
	    iconv(converter, text->length > 0 ? &from : NULL, &text->length, &to, &room);

	text->text = from;
	utf8->length += most - room;
	return result == (size_t)-1 ? errno : 0;
}

bool input_convert(struct buffer *utf8, struct span text, const char *charset)
{
	iconv_t converter;

	if (!open_converter(&converter, charset))
		return false;

	/* The second call gives up a last letter that was kept for an accent to follow. */
	const bool converted = convert(converter, &text, utf8) == 0 &&
	                       convert(converter, &(struct span){"", 0}, utf8) == 0;

	iconv_close(converter);
	return converted;
}

/* A byte order mark shows UTF-8, which another charset would garble without an error. */
static bool check_mark(struct source *file, const char *charset, struct error *error)
{
	const struct span mark = {utf8_mark, strlen(utf8_mark)};
	struct buffer converted = {0};
	const bool fits = source_fill(file, mark.length) < mark.length ||
	                  !scan_starts_with((struct span){file->next, mark.length}, utf8_mark) ||
	                  (input_convert(&converted, mark, charset) &&
	                   scan_is(buffer_span(&converted), utf8_mark));

	buffer_free(&converted);
	return fits || error_set(error, 1, "the text is marked as UTF-8; read it without -E");
}

bool input_open(struct input *input, struct source *file, const char *charset, struct error *error)
{
	*input = (struct input){.lines = file, .file = file, .charset = charset};
	if (charset == NULL)
		return true;
	if (!check_mark(file, charset, error))
		return false;
	if (!open_converter(&input->converter, charset))
		return error_from_errno(error);
	input->lines = &input->converted;
	if (source_from_memory(&input->converted, "", 0, error))
		return true;
	iconv_close(input->converter);
	return false;
}

/* A CR at the very end may be half of a CRLF. */
static size_t whole_lines_length(struct span text)
{
	size_t length = text.length - (text.length > 0 && text.text[text.length - 1] == '\r');

	while (length > 0 && !scan_is_one_of(text.text[length - 1], "\r\n"))
		length--;
	return length;
}

static bool release_pending(struct input *input, size_t length, struct error *error)
{
	struct buffer *const pending = &input->pending;
	const uint64_t line = input->converted.line;

	source_close(&input->converted);
	if (!source_from_memory(&input->converted, pending->bytes, length, error))
		return false;
	input->converted.line = line;
	pending->length -= length;
	memmove(pending->bytes, pending->bytes + length, pending->length);
	return true;
}

/* The lines before a bad byte are given first, so that the error has the right line. */
static bool convert_more(struct input *input, struct error *error)
{
	for (;;) {
		const size_t unread = source_fill(input->file, block_bytes);
		struct span block = {input->file->next,
		                     unread < block_bytes ? unread : block_bytes};
		const int cause = convert(input->converter, &block, &input->pending);
		const size_t whole = whole_lines_length(buffer_span(&input->pending));

		input->file->next = block.text;
		if (cause == ENOMEM)
			return error_no_memory(error);
		if (!source_check(input->file, error))
			return false;
		if (whole > 0)
			return release_pending(input, whole, error);
		if (unread == 0 || input->pending.length > input_line_bytes + 1)
			return release_pending(input, input->pending.length, error);
		if (cause == EILSEQ || (cause == EINVAL && unread < block_bytes))
			return error_set(error, input->converted.line + 1,
			                 "the text is not %s; give its true character set with -E",
			                 input->charset);
	}
}

static bool refill(struct input *input, struct error *error)
{
	return input->charset == NULL || input->converted.next < input->converted.end ||
	       convert_more(input, error);
}

bool input_peek(struct input *input, struct span *start, struct error *error)
{
	if (!refill(input, error))
		return false;

	const size_t unread = source_fill(input->lines, block_bytes);

	*start = (struct span){input->lines->next, unread < block_bytes ? unread : block_bytes};
	if (unread >= block_bytes && whole_lines_length(*start) > 0)
		start->length = whole_lines_length(*start);
	return source_check(input->lines, error);
}

enum source_status input_line(struct input *input, struct span *line, struct error *error)
{
	if (!refill(input, error))
		return SOURCE_FAILED;

	const enum source_status status = source_line(input->lines, input_line_bytes, line, error);

	/* Files that were joined have a byte order mark at each seam. */
	if (status == SOURCE_OK && scan_starts_with(*line, utf8_mark))
		*line = scan_after(*line, strlen(utf8_mark));
	return status;
}

void input_close(struct input *input)
{
	if (input->charset == NULL)
		return;
	iconv_close(input->converter);
	source_close(&input->converted);
	buffer_free(&input->pending);
}
