#include "text/source.h"

#include <errno.h>
#include <fcntl.h>
#include <iconv.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Large enough to make system calls rare, and small enough to stay in the cache. */
static const size_t block_bytes = (size_t)128 * 1024;

/* No character takes more, in any character set. */
static const size_t character_bytes = 16;

struct conversion {
	struct source raw;
	iconv_t to_utf8;
};

static void set_unread(struct source *source, size_t length)
{
	source->next = source->buffer;
	source->end = source->buffer + length;
	memset(source->buffer + length, 0, source_padding);
}

static bool start(struct source *source, size_t capacity, struct error *error)
{
	*source = (struct source){.descriptor = -1, .capacity = capacity};
	source->buffer = malloc(capacity + source_padding);
	if (source->buffer == NULL)
		return error_no_memory(error);
	set_unread(source, 0);
	return true;
}

bool source_open(struct source *source, const char *path, struct error *error)
{
	struct stat status;

	if (!start(source, block_bytes, error))
		return false;
	source->descriptor = strcmp(path, "-") == 0 ? dup(STDIN_FILENO) : open(path, O_RDONLY);
	if (source->descriptor != -1 && fstat(source->descriptor, &status) == 0) {
		if (!S_ISDIR(status.st_mode))
			return true;
		errno = EISDIR;
	}
	error_from_errno(error);
	source_close(source);
	return false;
}

bool source_from_memory(struct source *source, const void *bytes, size_t length,
                        struct error *error)
{
	if (!start(source, length, error))
		return false;
	if (length > 0)
		memcpy(source->buffer, bytes, length);
	set_unread(source, length);
	source->ended = true;
	return true;
}

bool source_convert(struct source *source, const char *charset, struct error *error)
{
	const struct conversion conversion = {*source, iconv_open("UTF-8", charset)};
	struct source converted;

	if ((intptr_t)conversion.to_utf8 == -1)
		return error_set(error, 0, "unknown character set '%s'", charset);
	if (!start(&converted, source->capacity + character_bytes, error) ||
	    (converted.conversion = malloc(sizeof conversion)) == NULL) {
		free(converted.buffer);
		iconv_close(conversion.to_utf8);
		return error_no_memory(error);
	}
	*converted.conversion = conversion;
	*source = converted;
	return true;
}

void source_close(struct source *source)
{
	if (source->conversion != NULL) {
		iconv_close(source->conversion->to_utf8);
		source_close(&source->conversion->raw);
		free(source->conversion);
	}
	if (source->descriptor != -1)
		close(source->descriptor);
	free(source->buffer);
	*source = (struct source){.descriptor = -1};
}

/* As read_more, when the unread bytes start the buffer and leave room for a character. */
static int convert_more(struct source *source, size_t unread)
{
	struct source *const raw = &source->conversion->raw;
	size_t left = source_fill(raw, character_bytes), room = source->capacity - unread;
	char *from = raw->buffer + (raw->next - raw->buffer), *to = source->buffer + unread;

	/* With no input, iconv gives up a last letter that it kept for an accent to follow. */
	source->ended = left == 0;
	iconv(source->conversion->to_utf8, source->ended ? NULL : &from, &left, &to, &room);
	set_unread(source, source->capacity - room);
	if (from == raw->next)
		return raw->failure != 0 || source->ended ? raw->failure : EILSEQ;
	raw->next = from;
	return 0;
}

/* Appends one read to the unread bytes.  Returns an errno, or 0. */
static int read_more(struct source *source)
{
	const size_t unread = (size_t)(source->end - source->next);

	if (source->next != source->buffer)
		memmove(source->buffer, source->next, unread);
	set_unread(source, unread);
	if (source->capacity - unread < character_bytes) {
		char *larger = realloc(source->buffer, 2 * source->capacity + source_padding);

		if (larger == NULL)
			return ENOMEM;
		source->buffer = larger;
		source->capacity *= 2;
		set_unread(source, unread);
	}
	if (source->conversion != NULL)
		return convert_more(source, unread);

	const ssize_t count =
	    read(source->descriptor, source->buffer + unread, source->capacity - unread);

	if (count == -1)
		return errno == EINTR ? 0 : errno;
	source->ended = count == 0;
	set_unread(source, unread + (size_t)count);
	return 0;
}

size_t source_fill(struct source *source, size_t wanted)
{
	while ((size_t)(source->end - source->next) < wanted && !source->ended &&
	       source->failure == 0)
		source->failure = read_more(source);
	return (size_t)(source->end - source->next);
}

bool source_check(const struct source *source, struct error *error)
{
	if (source->failure == 0)
		return true;
	errno = source->failure;
	return errno == ENOMEM ? error_no_memory(error) : error_from_errno(error);
}

uint64_t source_remaining(const struct source *source)
{
	const uint64_t unread = (uint64_t)(source->end - source->next);
	const off_t offset = lseek(source->descriptor, 0, SEEK_CUR);
	struct stat status;

	if (source->ended)
		return unread;
	if (offset == -1 || fstat(source->descriptor, &status) == -1 || !S_ISREG(status.st_mode) ||
	    offset > status.st_size)
		return UINT64_MAX;
	return unread + (uint64_t)(status.st_size - offset);
}

void source_skip_bom(struct source *source)
{
	if (source_fill(source, 1) > 0 && source->next[0] == '\xef' &&
	    source_fill(source, 3) >= 3 && memcmp(source->next, "\xef\xbb\xbf", 3) == 0)
		source->next += 3;
}

enum source_status source_line(struct source *source, size_t limit, struct span *line,
                               struct error *error)
{
	size_t length = 0;
	size_t ending = 0;

	if (source->line == 0)
		source_skip_bom(source);
	while (ending == 0 && length <= limit && source_fill(source, length + 1) > length) {
		/* The padding ends the search at the latest; a NUL in the text only interrupts it.
		 */
		length += strcspn(source->next + length, "\r\n");
		ending = source->next[length] != '\0';
		length += ending == 0 && source->next + length < source->end;
	}
	if (length > limit) {
		error_set(error, source->line + 1, "the line is longer than the limit of %zu bytes",
		          limit);
		return SOURCE_FAILED;
	}
	if (source->next[length] == '\r' && source_fill(source, length + 2) >= length + 2 &&
	    source->next[length + 1] == '\n')
		ending = 2;
	if (ending == 0 && !source_check(source, error))
		return SOURCE_FAILED;
	if (length + ending == 0)
		return SOURCE_END;
	*line = (struct span){source->next, length};
	source->next += length + ending;
	source->line++;
	return SOURCE_OK;
}
