/* Reads a text book: a record on each line. */
#include "phonebook/grammar/grammar.h"
#include "phonebook/read/read.h"

/* One word, as in "555 123 ext. 4", is a remark.  More may be a name that ran on. */
static bool has_several_words(struct span number)
{
	size_t words = 0;

	while (number.length > 0) {
		const struct span word = line_take_word(&number);

		words += word.length > 1 && number_count_digits(word) == 0;
	}
	return words > 1;
}

void read_line(struct reader *reader, struct span line)
{
	struct record record;

	if (line_split_plain(line, &record)) {
		reader_offer(reader, &record, false);
		return;
	}
	reader->line.length = 0;
	reader_tidy(reader, &reader->line, line);
	if (line_is_idle(buffer_span(&reader->line)))
		return;
	record = line_split(buffer_span(&reader->line));
	if (record.number.length > 0)
		contact_check_split(reader, &record);

	const bool runs_on = has_several_words(record.number);

	line_unquote(&record, reader->line.bytes);
	if (reader_offer(reader, &record, false) && (runs_on || record.number.length == 0))
		reader_warn(reader, runs_on ? "the words after the number are kept as a part of it"
		                            : "no number on this line");
}

void read_lines(struct reader *reader)
{
	for (struct span line; reader_next_line(reader, &line);) {
		reader->start = reader->source->line;
		read_line(reader, line);
		sieve_skip(&reader->query, reader->source);
	}
}
