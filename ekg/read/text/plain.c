#include "ekg/read/text/plain.h"

#include "ekg/read/number.h"
#include "portable.h"

#include <math.h>

/* Returns the next line, or NULL.  `stamps` is NULL where no column keeps the time. */
static inline const char *parse_row(const char *at, const struct layout *layout,
                                    const struct timing *stamps, double *stamp, double *sample)
{
	const char separator = layout->dialect.separator;
	size_t count = 0;

	/* Only the word for a missing sample, such as NaN, may open a row in place of a number. */
	if (!span_is_digit(*at) && *at != '-' && layout->column != 0)
		return NULL;
	for (bool more = true; more && count < layout->most_cells; count++) {
		const char *const start = at;

		/* The bytes up to # are the source's padding, ends of lines, blanks and quotes. */
		while ((unsigned char)*at > '#' && *at != separator)
			at++;

		const struct span cell = span_between(start, at);

		if (cell.length == 0 ||
		    (count == layout->column &&
		     isnan(*sample = number_parse(cell, layout->format.mark)) &&
		     !cell_value(cell, layout->format, NAN, sample)) ||
		    (stamps != NULL && count == stamps->column &&
		     isnan(*stamp = number_parse(cell, stamps->format.mark))))
			return NULL;
		more = *at == separator;
		at += more;
	}
	at += *at == '\r';
	return *at == '\n' && count >= layout->least_cells && count > layout->column ? at + 1
	                                                                             : NULL;
}

bool plain_take_row(struct source *source, const struct layout *layout, const struct timing *timing,
                    double *stamp, double *sample)
{
	const char *const next =
	    parse_row(source->next, layout, timing->pace.period > 0 ? timing : NULL, stamp, sample);

	if (next == NULL)
		return false;
	source->next = next;
	source->line++;
	return true;
}

static inline uint64_t load_word(const char *at)
{
	uint64_t word;

	memcpy(&word, at, sizeof word);
	return portable_little_endian(word);
}

/* A bit for each LF in the next 64 bytes.  The source's padding makes it safe to look so far. */
static inline uint64_t find_line_ends(const char *at)
{
	const uint64_t each_byte = 0x0101010101010101, low_bits = 0x7f * each_byte;
	const uint64_t gather = 0x0002040810204081; /* moves each byte's top bit to the last byte */
	uint64_t ends = 0;

#pragma GCC unroll 8
	for (unsigned i = 0; i < 64; i += 8) {
		const uint64_t word = load_word(at + i) ^ ('\n' * each_byte);
		const uint64_t zeros = ~(((word & low_bits) + low_bits) | word | low_bits);

		ends |= (zeros * gather >> 56) << i;
	}
	return ends;
}

/*
 * A line is taken from memory if it has been seen: a recorder has only so many values,
 * and a loop over digits would mispredict a branch on most lines.  The key is the line, of up to
 * eight bytes with its LF, inverted so that it is never 0.
 */
void plain_take_numbers(struct source *source, const struct layout *layout,
                        struct plain_memory *memory, struct block *block)
{
	const uint64_t golden_ratio = 0x9e3779b97f4a7c15; /* its fraction, for Fibonacci hashing */

	for (uint64_t ends; block->count + plain_least_room < block_most_samples &&
	                    (ends = find_line_ends(source->next)) != 0;) {
		const char *const base = source->next + 1, *at = source->next;
		double *sample;

		for (sample = block->samples + block->count; ends != 0;
		     ends &= ends - 1, sample++) {
			const char *const end = base + __builtin_ctzll(ends);
			const uint64_t key = ~(load_word(at) << (8 * (at - end) & 63));
			struct plain_slot *const slot =
			    &memory->slots[key * golden_ratio >> (64 - plain_memory_bits)];

			if (__builtin_expect(slot->key == key && end - at <= 8, 1))
				*sample = slot->sample;
			else if (parse_row(at, layout, NULL, NULL, sample) == NULL)
				break;
			else if (end - at <= 8)
				*slot = (struct plain_slot){key, *sample};
			at = end;
		}
		source->next = at;
		source->line += (size_t)(sample - block->samples) - block->count;
		block->count = (size_t)(sample - block->samples);
		if (ends != 0)
			break;
	}
}
