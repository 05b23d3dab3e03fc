#include "tictactoe/entry.h"

#include "tictactoe/game.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* No move or command comes near this. */
enum { longest_word_bytes = 64 };

static bool is_space(const char *byte)
{
	return isspace((unsigned char)*byte) != 0;
}

static bool in_word(struct source *source)
{
	return source_fill(source, 1) > 0 && !is_space(source->next);
}

/* A command is its whole name or its first letter. */
static bool is_command(const char *word, const char *name)
{
	return strncasecmp(word, name, word[1] == '\0' ? 1 : longest_word_bytes) == 0;
}

static struct entry understand(const char *word, size_t length)
{
	char *end;
	const long number = strtol(word, &end, 10);

	if (end == word + length && number >= 1 && number <= game_fields)
		return (struct entry){ENTRY_FIELD, (int)number - 1};
	if (end == word + length)
		return (struct entry){.kind = ENTRY_OUT_OF_RANGE};
	if (strlen(word) < length)
		return (struct entry){.kind = ENTRY_UNKNOWN};
	return (struct entry){.kind = is_command(word, "undo")   ? ENTRY_UNDO
	                              : is_command(word, "hint") ? ENTRY_HINT
	                              : is_command(word, "quit") ? ENTRY_QUIT
	                                                         : ENTRY_UNKNOWN};
}

struct entry entry_read(struct source *source, bool from_new_line)
{
	char word[longest_word_bytes + 1] = "";
	size_t length = 0;

	if (from_new_line)
		source->next = source->end;
	source_skip_bom(source);
	while (source_fill(source, 1) > 0 && is_space(source->next))
		if (*source->next++ == '\n' && from_new_line)
			return (struct entry){.kind = ENTRY_EMPTY_LINE};
	while (in_word(source)) {
		if (length == longest_word_bytes)
			return (struct entry){.kind = ENTRY_TOO_LONG};
		word[length++] = *source->next++;
	}
	return length > 0 ? understand(word, length) : (struct entry){.kind = ENTRY_END};
}

void entry_skip_word(struct source *source)
{
	while (in_word(source))
		source->next++;
}

bool entry_is_pending(const struct source *source)
{
	for (const char *byte = source->next; byte < source->end; byte++)
		if (!is_space(byte))
			return true;
	return false;
}
