/*
 * The shift-or search of Baeza-Yates and Gonnet, for the start of the query's longest word.  Its
 * table is indexed by a byte together with the next, so that one step without a branch also drops
 * case and accents and checks the UTF-8.  Whatever a pair of bytes cannot settle counts as a match,
 * and is left to the real reader.
 */
#include "phonebook/search/sieve.h"

#include "phonebook/letter.h"

#include <stdlib.h>
#include <string.h>

/* As many as a step's mask has bits. */
enum { most_letters = 8 };

/* Far below the limit of a line, so that none over it is passed. */
static const size_t window_bytes = (size_t)128 * 1024;

/* Bit i of the state is clear while the last i + 1 letters are the first of the word. */
struct step {
	uint8_t shift;
	uint8_t mask;
};

static const struct step pass = {0, 0};
static const struct step stop = {most_letters, 0};

struct sieve {
	uint32_t whole_word; /* the bit of the last letter */
	struct step steps[UINT16_MAX + 1];
};

struct pattern {
	const wchar_t *letters;
	size_t length;
	bool digits_only;
};

static struct pattern choose_pattern(const struct query *query)
{
	struct pattern best = {.length = 0};

	for (size_t i = 0; i < query->count; i++) {
		const struct query_word *const word = &query->words[i];
		const wchar_t *const letters = word->digits != NULL ? word->digits : word->letters;

		if (wcslen(letters) > best.length)
			best = (struct pattern){letters, wcslen(letters), word->digits != NULL};
	}
	best.length = best.length < most_letters ? best.length : most_letters;
	return best;
}

static struct step step_for_character(const struct pattern *pattern, wchar_t character)
{
	const struct letter letter = letter_of(character);
	struct step step = {1, UINT8_MAX};

	/* Quotes may be doubled, and a loose accent or a ligature is not one letter. */
	if (character == 0 || character == L'"' || (character >= 0x300 && character < 0x370) ||
	    letter.more[0] != '\0')
		return stop;
	if (pattern->digits_only && character != L'\n' && (character < L'0' || character > L'9'))
		return pass;
	for (size_t i = 0; i < pattern->length; i++)
		if (pattern->letters[i] == letter.plain)
			step.mask &= (uint8_t) ~(1U << i);
	return step;
}

static bool is_continuation(unsigned byte)
{
	return (byte & 0xc0) == 0x80;
}

static size_t index_of(const void *pair)
{
	uint16_t index;

	memcpy(&index, pair, sizeof index);
	return index;
}

static void fill_steps(struct sieve *sieve, const struct pattern *pattern, unsigned first)
{
	const bool leads = first >= 0xc2 && first <= 0xdf;
	const struct step alone = first < 0x80 ? step_for_character(pattern, (wchar_t)first)
	                          : is_continuation(first) ? pass
	                                                   : stop;

	for (unsigned second = 0; second <= UINT8_MAX; second++) {
		const uint8_t pair[] = {(uint8_t)first, (uint8_t)second};
		struct step *const step = &sieve->steps[index_of(pair)];

		if (leads && is_continuation(second))
			*step = step_for_character(
			    pattern, (wchar_t)((first & 0x1f) << 6 | (second & 0x3f)));
		else if (is_continuation(second) || (first == '\r' && second != '\n'))
			*step = stop;
		else
			*step = alone;
	}
}

struct sieve *sieve_new(const struct query *query)
{
	const struct pattern pattern = choose_pattern(query);
	struct sieve *const sieve = malloc(sizeof *sieve);

	if (sieve == NULL)
		return NULL;
	sieve->whole_word = (1U << pattern.length) >> 1;
	for (unsigned first = 0; first <= UINT8_MAX; first++)
		fill_steps(sieve, &pattern, first);
	return sieve;
}

/* The offset of the first byte at which the word may end, or `length`. */
static size_t find_stop(const struct sieve *sieve, const char *text, size_t length)
{
	const uint32_t whole_word = sieve->whole_word;
	uint32_t state = UINT32_MAX;

	/* The source's padding lets a round run over the end, and its NULs stop there. */
	for (size_t at = 0; at < length; at += 8) {
#pragma GCC unroll 8
		for (size_t i = 0; i < 8; i++) {
			const struct step *const step = &sieve->steps[index_of(text + at + i)];

			state = state << step->shift | step->mask;
			if ((state & whole_word) == 0)
				return at + i;
		}
	}
	return length;
}

static size_t count_lines(const char *text, size_t length)
{
	size_t count = 0, at = 0;

	/* A round of fixed length compiles to vector instructions. */
	for (; at + 64 <= length; at += 64) {
		uint8_t round = 0;

		for (size_t i = 0; i < 64; i++)
			round = (uint8_t)(round + (text[at + i] == '\n'));
		count += round;
	}
	for (; at < length; at++)
		count += text[at] == '\n';
	return count;
}

void sieve_skip(const struct sieve *sieve, struct source *source)
{
	const size_t unread = (size_t)(source->end - source->next);

	if (is_continuation((unsigned char)source->next[0]))
		return;

	size_t length =
	    find_stop(sieve, source->next, unread < window_bytes ? unread : window_bytes);

	while (length > 0 && source->next[length - 1] != '\n')
		length--;
	source->line += count_lines(source->next, length);
	source->next += length;
}

bool sieve_rejects(const struct sieve *sieve, struct span line)
{
	return !is_continuation((unsigned char)line.text[0]) &&
	       find_stop(sieve, line.text, line.length) >= line.length;
}
