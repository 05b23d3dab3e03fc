#include "phonebook/read/text.h"

#include "phonebook/read/line.h"
#include "phonebook/read/number.h"
#include "phonebook/read/plain.h"
#include "phonebook/scan.h"

/* One word, as in "555 123 ext. 4", is a remark.  More may be a name that ran on. */
static bool has_several_words(struct span number)
{
	size_t words = 0;

	if (number_measure(number).length == number.length)
		return false;
	while (number.length > 0) {
		const struct span word = line_first_word(number);

		words += word.length > 1 && scan_count_digits(word) == 0;
		number = span_trim(scan_after(number, word.length));
	}
	return words > 1;
}

bool text_read_line(struct reader *reader, struct span line)
{
	struct buffer *const tidy = &reader->line;
	const size_t count = reader->book->count;

	tidy->length = 0;
	if (!reader_tidy(reader, tidy, line))
		return false;
	if (tidy->length == 0 || tidy->bytes[0] == '#')
		return true;

	struct record record;

	if (plain_split(buffer_span(tidy), &record))
		return reader_offer(reader, &record);
	record = line_split(buffer_span(tidy));

	const bool runs_on = has_several_words(record.number);

	if (record.number.length > 0)
		reader_check_split(reader, &record);
	line_unquote(&record, tidy->bytes);
	if (!reader_offer(reader, &record))
		return false;
	if (reader->book->count > count && record.number.length == 0)
		reader_warn(reader, "no number on this line");
	else if (reader->book->count > count && runs_on)
		reader_warn(reader, "the words after the number are kept as a part of it");
	return true;
}

bool text_read(struct reader *reader)
{
	for (;;) {
		struct span line;

		if (reader->sieve != NULL)
			sieve_skip(reader->sieve, reader->input.lines);

		const enum source_status status = input_line(&reader->input, &line, reader->error);

		if (status != SOURCE_OK)
			return status == SOURCE_END;
		reader->start = reader->input.lines->line;
		if (!text_read_line(reader, line))
			return false;
	}
}
