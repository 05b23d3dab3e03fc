/*
 * The length and sign of a sample are as good as random, so a loop over digits mispredicts a branch
 * on most lines.  Here eight bytes are examined and converted at once, without a branch.
 */
#include "ekg/read/plain.h"

#include <endian.h>
#include <string.h>

static const uint64_t each_byte = 0x0101010101010101;
static const uint64_t golden_ratio = 0x9e3779b97f4a7c15; /* its fraction, for Fibonacci hashing */

/* The source's padding makes it safe to load past the end. */
static uint64_t load(const char *at)
{
	uint64_t word;

	memcpy(&word, at, sizeof word);
	return le64toh(word);
}

/* How many of the first seven bytes are digits, before the first that is not. */
static unsigned count_digits(uint64_t word)
{
	const uint64_t values = word ^ ('0' * each_byte);
	const uint64_t others = ((values + (0x80 - 10) * each_byte) | values) & (0x80 * each_byte);

	return (unsigned)__builtin_ctzll(others | (uint64_t)1 << 63) / 8;
}

/* The value of the first one to seven bytes: neighbours join into pairs, fours, and the whole. */
static int64_t join_digits(uint64_t word, unsigned count)
{
	word = (word << (64 - 8 * count)) & (0x0f * each_byte);
	word = ((word * (10 << 8 | 1)) >> 8) & 0x00ff00ff00ff00ff;
	word = ((word * (100 << 16 | 1)) >> 16) & 0x0000ffff0000ffff;
	return (int64_t)((word * ((uint64_t)10000 << 32 | 1)) >> 32);
}

/* Returns the start of the next line, or NULL if this one is not plain. */
static inline const char *read_line(const char *at, char mark, double *sample)
{
	static const double powers[] = {1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7};
	uint64_t word = load(at);
	const unsigned negative = (word & 0xff) == '-';

	/* A minus becomes a leading zero. */
	word += negative * (uint64_t)('0' - '-');

	const unsigned length = count_digits(word);

	if (length <= negative)
		return NULL;

	const int64_t sign = 1 - 2 * (int64_t)negative;

	*sample = (double)(sign * join_digits(word, length));
	at += length;
	if (*at == mark) {
		const uint64_t fraction = load(++at);
		const unsigned places = count_digits(fraction);

		if (places == 0)
			return NULL;
		*sample =
		    (*sample * powers[places] + (double)(sign * join_digits(fraction, places))) /
		    powers[places];
		at += places;
	}
	at += *at == '\r';
	return *at == '\n' ? at + 1 : NULL;
}

/*
 * Does the same, but from memory if it has seen the line: a recorder has only so many values.  A
 * key is the line, of up to seven bytes with its LF, and below that the decimal mark.
 */
static inline const char *recall_line(const char *at, char mark, double *sample)
{
	enum { SLOT_BITS = 14 };
	static struct slot {
		uint64_t key;
		double sample;
	} slots[1 << SLOT_BITS];
	const uint64_t word = load(at);
	/* In a plain line, the LF is the first byte that this makes negative. */
	const uint64_t ends = (word - ('\n' + 1) * each_byte) & (0x80 * each_byte);
	const unsigned last_bit = (unsigned)__builtin_ctzll(ends | (uint64_t)0x80 << 48);
	const uint64_t key = word << (63 - last_bit) | 0x80 | (unsigned char)mark;
	struct slot *const slot = &slots[key * golden_ratio >> (64 - SLOT_BITS)];
	const char *const end = at + last_bit / 8 + 1;

	if (__builtin_expect(slot->key == key, 1)) {
		*sample = slot->sample;
		return end;
	}
	at = read_line(at, mark, sample);
	if (at == end)
		*slot = (struct slot){key, *sample};
	return at;
}

void plain_read_lines(struct source *source, char mark, struct feed *feed)
{
	const char *at = source->next;

	for (;;) {
		size_t count = feed->count;

		for (const char *next; count < recording_block_samples &&
		                       (next = recall_line(at, mark, &feed->block[count])) != NULL;
		     count++)
			at = next;
		source->line += count - feed->count;
		feed->count = count;
		if (count < recording_block_samples)
			break;
		feed_flush(feed);
	}
	source->next = at;
}
