/*
 * The shift-or search of Baeza-Yates and Gonnet, for the start of the query's clue.  Its
 * table is indexed by a byte together with the next, so that one step without a branch also drops
 * case and accents and checks the UTF-8.  Whatever a pair of bytes cannot settle counts as a match,
 * and is left to the real reader.
 */
#include "phonebook/letter.h"
#include "phonebook/search/search.h"

#include <stdlib.h>
#include <sys/param.h>

/* More would hardly pass fewer lines. */
enum { most_letters = 8 };

/* Far below the limit of a line, so that none over it is passed. */
static const size_t window_bytes = (size_t)128 * 1024;

/*
 * Counting from the top, bit i of the state is clear while the last i + 1 letters are the first of
 * the clue.  The bits below remember a match, so it is enough to look once in a round of steps.  A
 * step has the bits that it sets, and in its low bytes how far it shifts and if it ends a line.
 */
enum { round_steps = 8, pass = 0, stop = most_letters, ends_line = 0x100 };

struct sieve {
	wchar_t clue[most_letters];
	size_t length;
	bool digits_only;
	uint32_t steps[UINT16_MAX + 1];
};

static uint32_t step_for(const struct sieve *sieve, unsigned character)
{
	const struct letter letter = letter_of((wchar_t)character);
	uint32_t step = character == L'\n' ? ends_line + 1 : 1;

	/* Quotes may be doubled, and an accent or a ligature is not one letter. */
	if (character == 0 || character == L'"' || (character >= 0x300 && character < 0x370) ||
	    letter.more[0] != '\0')
		return stop;
	if (letter_is_ignored(letter.plain) ||
	    (sieve->digits_only && character != L'\n' && (character < L'0' || character > L'9')))
		return pass;
	for (size_t i = 0; i < sieve->length; i++)
		step |= (uint32_t)(sieve->clue[i] != letter.plain) << (31 - i);
	return step;
}

static bool is_continuation(unsigned byte)
{
	return (byte & 0xc0) == 0x80;
}

struct sieve *sieve_new(const struct query *query)
{
	struct sieve *const sieve = calloc(1, sizeof *sieve);

	if (sieve == NULL)
		return NULL;
	sieve->digits_only = query->clue_is_digits;
	for (struct span rest = query->clue; rest.length > 0 && sieve->length < most_letters;)
		sieve->clue[sieve->length++] = letter_take(&rest).plain;
	for (unsigned first = 0; first <= UINT8_MAX; first++) {
		const uint32_t other = is_continuation(first) ? pass : stop;
		const uint32_t alone = first < 0x80 ? step_for(sieve, first) : other;

		for (unsigned second = 0; second <= UINT8_MAX; second++) {
			uint32_t *const step = &sieve->steps[first | second << 8];

			*step = is_continuation(second) || (first == '\r' && second != '\n')
			            ? stop
			            : alone;
			if (first >= 0xc2 && first <= 0xdf && is_continuation(second))
				*step = step_for(sieve, (first & 0x1f) << 6 | (second & 0x3f));
		}
	}
	return sieve;
}

/* Takes the steps, unless the clue may end in them.  Joining them first lets rounds overlap. */
static inline bool advance(const struct sieve *sieve, const char *text, size_t count,
                           uint32_t *state, uint64_t *lines)
{
	const uint32_t matches = UINT32_C(0xff000000) >> (sieve->length - 1);
	const unsigned char *const bytes = (const unsigned char *)text;
	uint32_t set = 0, sum = 0;

#pragma GCC unroll 8
	for (size_t i = 0; i < count; i++) {
		const uint32_t step = sieve->steps[bytes[i] | bytes[i + 1] << 8];

		set = set >> (step % 32) | step;
		sum += step;
	}
	set |= (uint32_t)((uint64_t)*state >> MIN(sum & 0xff, 32));
	if ((set & matches) != matches)
		return false;
	*state = set;
	*lines += sum >> 8 & 0xff;
	return true;
}

void sieve_skip(const struct sieve *sieve, struct source *source)
{
	const char *const end =
	    source->next + MIN((size_t)(source->end - source->next), window_bytes);
	const char *at = source->next;
	uint32_t state = UINT32_MAX;
	uint64_t lines = 0;

	if (is_continuation((unsigned char)*at))
		return;
	/* The source's padding lets a round run over the end, and its NULs stop there. */
	while (at < end && advance(sieve, at, round_steps, &state, &lines))
		at += round_steps;
	while (at < end && advance(sieve, at, 1, &state, &lines))
		at++;
	while (at > source->next && at[-1] != '\n')
		at--;
	source->line += lines;
	source->next = at;
}
