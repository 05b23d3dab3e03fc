/*
 * This is the shift-or search of Baeza-Yates and Gonnet, for the start of the query's clue.  Its
 * table is indexed by a byte together with the next, so that one step without a branch also drops
 * case and accents and checks the UTF-8.  What two bytes cannot settle counts as a match, and is
 * left to the reader.  A search for digits needs no letters, so it takes both bytes at each step.
 */
#include "phonebook/search/sieve.h"

#include "phonebook/letter.h"

#include <limits.h>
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

/* Quotes may be doubled or dropped, so they count neither in the clue nor in the text. */
static wchar_t letter_to_match(wchar_t plain)
{
	return plain == L'"' ? 0 : letter_simplify(plain);
}

static uint32_t step_for(const struct sieve *sieve, unsigned character)
{
	const struct letter letter = letter_of((wchar_t)character);
	const wchar_t simple = letter_to_match(letter.plain);
	const bool is_passed =
	    sieve->digits_only ? character < '0' || character > '9' : simple == 0;
	uint32_t step = character == '\n' ? ends_line + 1 : 1;

	/* An accent may change its letter, and a ligature is several. */
	if (character == 0 || (!sieve->digits_only && ((character >= 0x300 && character < 0x370) ||
	                                               letter.more[0] != '\0')))
		return stop;
	if (is_passed && character != '\n')
		return pass;
	for (size_t i = 0; i < most_letters && i < sieve->length; i++)
		step |= (uint32_t)(sieve->clue[i] != simple) << (31 - i);
	return step;
}

static bool is_continuation(unsigned byte)
{
	return (byte & 0xc0) == 0x80;
}

/* `singles` has the step for each byte alone. */
static uint32_t step_for_pair(const struct sieve *sieve, const uint32_t *singles,
                              const uint8_t pair[2])
{
	if (pair[0] == '\r' && pair[1] != '\n')
		return stop;
	if (sieve->digits_only) {
		const uint32_t one = singles[pair[0]], two = singles[pair[1]];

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
	return is_continuation(pair[0]) ? pass : singles[pair[0]];
}

static uint16_t pair_at(const char *text)
{
	uint16_t pair;

	memcpy(&pair, text, sizeof pair);
	return pair;
}

/*
 * Wherever the steps fall, one of them holds two bytes of a digit that has three.  A shorter digit
 * must be told by its first byte.
 */
static void stop_at_digit(struct sieve *sieve, wchar_t digit)
{
	char bytes[MB_LEN_MAX] = "";

	if (wcrtomb(bytes, digit, &(mbstate_t){0}) == 3)
		sieve->steps[pair_at(bytes + 1)] = stop;
	else
		for (unsigned before = 0; before <= UINT8_MAX; before++)
			sieve->steps[pair_at((char[]){(char)before, bytes[0]})] = stop;
	sieve->steps[pair_at(bytes)] = stop;
}

struct sieve *sieve_new(const struct query *query)
{
	if (query->clue.length == 0)
		return NULL;

	struct sieve *const sieve = must_have(calloc(1, sizeof *sieve));

	sieve->digits_only = query->clue_is_digits;
	for (struct span rest = query->clue; rest.length > 0 && sieve->length < most_letters;) {
		sieve->clue[sieve->length] = letter_to_match(letter_take(&rest).plain);
		sieve->length += sieve->clue[sieve->length] != 0;
	}
	if (sieve->length == 0) {
		free(sieve);
		return NULL;
	}

	uint32_t singles[UINT8_MAX + 1];

	for (unsigned byte = 0; byte <= UINT8_MAX; byte++)
		singles[byte] = step_for(sieve, byte);
	for (unsigned pair = 0; pair <= UINT16_MAX; pair++)
		sieve->steps[pair] =
		    step_for_pair(sieve, singles, (uint8_t *)&(uint16_t){(uint16_t)pair});
	for (const wchar_t *zero = letter_zeros; sieve->digits_only && *zero != 0; zero++)
		for (wchar_t digit = *zero; digit < *zero + 10; digit++)
			stop_at_digit(sieve, digit);
	return sieve;
}

/* Takes the steps, unless the clue may end in them.  They need no state, so rounds can overlap. */
static inline bool advance(const struct sieve *sieve, const char *text, size_t count, size_t stride,
                           uint32_t *state, uint64_t *lines)
{
	const uint32_t matches = UINT32_C(0xffffc000) >> (sieve->length - 1);
	uint32_t set = 0, sum = 0;

#pragma GCC unroll 9
	for (size_t i = 0; i < count; i++) {
		const uint32_t step = sieve->steps[pair_at(text + i * stride)];

		set = set >> step % 32 | step;
		sum += step;
	}
	set |= (uint32_t)((uint64_t)*state >> (sum % 64));
	if ((set & matches) != matches)
		return false;
	*state = set;
	*lines += sum >> 8 & 0xff;
	return true;
}

/* Steps up to `end`, or a little past it, and returns where the clue may end if that is sooner. */
static const char *run(const struct sieve *sieve, const char *at, const char *end, uint64_t *ended)
{
	const size_t stride = sieve->digits_only ? 2 : 1;
	uint32_t state = UINT32_MAX;
	uint64_t lines = 0;

	/* The source's padding lets a round run over the end, and its NULs stop there. */
	if (stride == 2)
		while (at < end && advance(sieve, at, round_steps, 2, &state, &lines))
			at += round_steps * stride;
	else
		while (at < end && advance(sieve, at, round_steps, 1, &state, &lines))
			at += round_steps;
	while (at < end && advance(sieve, at, 1, stride, &state, &lines))
		at += stride;
	*ended = lines;
	return at;
}

void sieve_skip(const struct sieve *sieve, struct source *source)
{
	/* Only an LF ends a line here, so among bare CRs the work would be wasted. */
	if (source->next[-1] == '\r' || is_continuation((unsigned char)*source->next))
		return;

	const size_t length = MIN((size_t)(source->end - source->next), window_bytes);
	uint64_t lines;
	const char *at = run(sieve, source->next, source->next + length, &lines);

	while (at > source->next && at[-1] != '\n')
		at--;
	source->line += lines;
	source->next = at;
}

bool sieve_rejects(const struct sieve *sieve, struct span line)
{
	uint64_t lines;

	return !is_continuation((unsigned char)line.text[0]) &&
	       run(sieve, line.text, span_end(line), &lines) >= span_end(line);
}
