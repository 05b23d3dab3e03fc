/* The lines of a book, converted to UTF-8 if its character set was named. */
#ifndef PHONEBOOK_READ_INPUT_H
#define PHONEBOOK_READ_INPUT_H

#include "phonebook/buffer.h"
#include "text/source.h"

#include <iconv.h>

/* The limit of a line, and of a row or a property that goes on over several. */
enum { input_line_bytes = 1024 * 1024 };

struct input {
	struct source *lines; /* whence the next line comes; it counts them */

	/* The rest is private. */
	struct source *file;
	const char *charset;
	iconv_t converter;
	struct source converted; /* whole lines */
	struct buffer pending;   /* the start of the next one */
};

bool input_knows_charset(const char *charset);

/* Borrows the file.  The charset is NULL for UTF-8.  After success, release with input_close. */
bool input_open(struct input *input, struct source *file, const char *charset, struct error *error);

/* Shows the first tens of kilobytes without taking them. */
bool input_peek(struct input *input, struct span *start, struct error *error);

/* As source_line.  It does not check that the line is UTF-8. */
enum source_status input_line(struct input *input, struct span *line, struct error *error);

void input_close(struct input *input);

/* Adds the text as UTF-8.  Returns false if it is not in that charset, or there is none such. */
bool input_convert(struct buffer *utf8, struct span text, const char *charset);

#endif
