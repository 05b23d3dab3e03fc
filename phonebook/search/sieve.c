/*
 * Skips the lines of a text book that cannot match, without parsing them.  It is the shift-or
 * search of Baeza-Yates and Gonnet, for the start of the query's clue.  Its table is indexed by a
 * byte together with the next, so that one step without a branch also drops case and accents and
 * checks the UTF-8.  What two bytes cannot settle counts as a match, and is left to the reader.
 * Digits are the same in any character set, so a search for them takes both bytes at each step.
 */
#include "phonebook/letter.h"
#include "phonebook/search/search.h"

#include <stdlib.h>
#include <sys/param.h>

/* More would hardly skip more lines, and a round of steps must shift by less than 64 bits. */
enum { most_letters = 7 };

/* Far below the limit of a line, so that no line over that limit is skipped. */
static const size_t window_bytes = (size_t)128 * 1024;

/*
 * Counting from the top, bit i of the state is clear while the last i + 1 letters are the first of
 * the clue.  The bits below remember a match, so it is enough to look once in a round of steps.  A
 * step has the bits that it sets, and in its low bytes its shift and how many lines it ends.
 */
enum { round_steps = 9, pass = 0, stop = most_letters, ends_line = 0x100 };

struct sieve {
	wchar_t clue[most_letters];
	size_t length;
	bool digits_only;
	uint32_t steps[UINT16_MAX + 1];
};

static uint32_t step_for(const struct sieve *sieve, unsigned character)
{
	const struct letter letter = letter_of((wchar_t)character);
	const bool is_passed = sieve->digits_only ? character < '0' || character > '9'
	                                          : letter_is_ignored(letter.plain);
	uint32_t step = character == '\n' ? ends_line + 1 : 1;

	if (is_passed && character != '\n' && character != 0)
		return pass;
	/* Quotes may be doubled, and an accent or a ligature is not one letter. */
	if (character == 0 || character == '"' || (character >= 0x300 && character < 0x370) ||
	    letter.more[0] != '\0')
		return stop;
	for (size_t i = 0; i < most_letters && i < sieve->length; i++)
		step |= (uint32_t)(sieve->clue[i] != letter.plain) << (31 - i);
	return step;
}

static bool is_continuation(unsigned byte)
{
	return (byte & 0xc0) == 0x80;
}

static uint32_t step_for_pair(const struct sieve *sieve, const uint8_t pair[2])
{
	if (pair[0] == '\r' && pair[1] != '\n')
		return stop;
	if (sieve->digits_only) {
		const uint32_t one = step_for(sieve, pair[0]), two = step_for(sieve, pair[1]);

		return one == stop || two == stop
		           ? stop
		           : ((one & ~0xffffU) >> two % 32 | two) + (one & 0xffff);
	}
	if (is_continuation(pair[1]))
		return pair[0] >= 0xc2 && pair[0] <= 0xdf
		           ? step_for(sieve, (pair[0] & 0x1fU) << 6 | (pair[1] & 0x3fU))
		           : stop;
	if (pair[0] >= 0xc0)
		return stop;
	return is_continuation(pair[0]) ? pass : step_for(sieve, pair[0]);
}

static struct sieve *sieve_new(const struct query *query)
{
	struct sieve *const sieve = must_have(calloc(1, sizeof *sieve));

	sieve->digits_only = query->clue_is_digits;
	for (struct span rest = query->clue; rest.length > 0 && sieve->length < most_letters;)
		sieve->clue[sieve->length++] = letter_take(&rest).plain;
	for (unsigned pair = 0; pair <= UINT16_MAX; pair++)
		sieve->steps[pair] = step_for_pair(sieve, (uint8_t *)&(uint16_t){(uint16_t)pair});
	return sieve;
}

/* Takes the steps, unless the clue may end in them.  They need no state, so rounds can overlap. */
static inline bool advance(const struct sieve *sieve, const char *text, size_t count, size_t stride,
                           uint32_t *state, uint64_t *lines)
{
	const uint32_t matches = UINT32_C(0xffffc000) >> (sieve->length - 1);
	uint32_t set = 0, sum = 0;
	uint16_t pair;

#pragma GCC unroll 9
	for (size_t i = 0; i < count; i++) {
		memcpy(&pair, text + i * stride, sizeof pair);
		set = set >> (sieve->steps[pair] % 32) | sieve->steps[pair];
		sum += sieve->steps[pair];
	}
	set |= (uint32_t)((uint64_t)*state >> (sum % 64));
	if ((set & matches) != matches)
		return false;
	*state = set;
	*lines += sum >> 8 & 0xff;
	return true;
}

void sieve_skip(struct query *query, struct source *source)
{
	/* Only an LF ends a line here, so among bare CRs the work would be wasted. */
	if (query->clue.length == 0 || source->next[-1] == '\r' ||
	    is_continuation((unsigned char)*source->next))
		return;
	if (query->sieve == NULL)
		query->sieve = sieve_new(query);

	const struct sieve *const sieve = query->sieve;
	const char *const end =
	    source->next + MIN((size_t)(source->end - source->next), window_bytes);
	const size_t stride = sieve->digits_only ? 2 : 1;
	const char *at = source->next;
	uint32_t state = UINT32_MAX;
	uint64_t lines = 0;

	/* The source's padding lets a round run over the end, and its NULs stop there. */
	while (at < end && (stride == 2 ? advance(sieve, at, round_steps, 2, &state, &lines)
	                                : advance(sieve, at, round_steps, 1, &state, &lines)))
		at += round_steps * stride;
	while (at < end && advance(sieve, at, 1, stride, &state, &lines))
		at += stride;
	while (at > source->next && at[-1] != '\n')
		at--;
	source->line += lines;
	source->next = at;
}
