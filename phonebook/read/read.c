#include "phonebook/read/read.h"

#include "phonebook/read/csv.h"
#include "phonebook/read/text.h"
#include "phonebook/read/vcard.h"
#include "phonebook/search/sieve.h"
#include "text/magic.h"

#include <errno.h>
#include <sys/param.h>

/* How much is looked at to tell the format. */
static const size_t start_bytes = (size_t)64 * 1024;

/* The first that recognises the start of a file reads it. */
static const struct format {
	bool (*recognises)(struct span start);
	void (*read)(struct reader *reader, struct span start);
} formats[] = {
    {vcard_recognises, vcard_read},
    {csv_recognises, csv_read},
    {text_recognises, text_read},
};

bool read_book(struct reader *reader, struct source *file)
{
	const struct format *format = formats;

	reader->source = file;
	buffer_clear(&reader->warned);
	if (reader->sieve == NULL)
		reader->sieve = sieve_new(&reader->query);
	if (reader->charset != NULL && !source_convert(file, reader->charset, &reader->error))
		return false;
	/* Bytes that do not convert get their message, with a line, from the format's reader. */
	if (!magic_check(file, MAGIC_CONTACTS, &reader->error) && file->failure != EILSEQ)
		return false;
	source_skip_bom(file);

	const size_t unread = source_fill(file, start_bytes);
	const struct span start = {file->next, MIN(unread, start_bytes)};

	while (!format->recognises(start))
		format++;
	format->read(reader, start);
	return !reader->failed;
}
