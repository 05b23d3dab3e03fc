#include "ekg/read/text/plain.h"

#include "ekg/read/text/number.h"
#include "portable.h"

const char *plain_read_row(const char *at, const struct layout *layout, double *stamp,
                           double *sample)
{
	const bool timed = layout->stamps.kind != STAMPS_NONE;
	size_t count = 0;

	if ((!span_is_digit(*at) && *at != '-') || layout->stamps.format.clock ||
	    layout->tag.length > 0)
		return NULL;
	for (bool more = true; more && count < layout->most_cells; count++) {
		const char *const start = at;

		/* The bytes up to # are the source's padding, ends of lines, blanks and quotes. */
		while ((unsigned char)*at > '#' && *at != layout->separator)
			at++;

		const struct span cell = span_between(start, at);

		if (cell.length == 0 ||
		    (count == layout->column && !number_parse(cell, layout->format.mark, sample)) ||
		    (timed && count == layout->stamps.column &&
		     !number_parse(cell, layout->stamps.format.mark, stamp)))
			return NULL;
		more = *at == layout->separator;
		at += more;
	}
	at += *at == '\r';
	return *at == '\n' && count >= layout->least_cells && count > layout->column ? at + 1
	                                                                             : NULL;
}

/*
 * Reads a line of one number, from memory if it has seen it: a recorder has only so many values,
 * and a loop over digits would mispredict a branch on most lines.  The key is the line, of up to
 * eight bytes with its LF, inverted so that it is never 0.  The source's padding makes it safe to
 * load past the end.
 */
static inline const char *recall_line(const char *at, const struct layout *layout,
                                      struct plain_memory *memory, double *sample)
{
	const uint64_t each_byte = 0x0101010101010101;
	const uint64_t golden_ratio = 0x9e3779b97f4a7c15; /* its fraction, for Fibonacci hashing */
	uint64_t word;

	memcpy(&word, at, sizeof word);
	word = portable_little_endian(word);

	/* In a plain line, the LF is the first byte that this makes negative. */
	const uint64_t ends = (word - ('\n' + 1) * each_byte) & (0x80 * each_byte);
	const unsigned last_bit = (unsigned)__builtin_ctzll(ends | (uint64_t)0x80 << 56);
	const uint64_t key = ~(word << (63 - last_bit));
	struct plain_slot *const slot =
	    &memory->slots[key * golden_ratio >> (64 - plain_slot_bits)];
	const char *const end = at + last_bit / 8 + 1;

	if (__builtin_expect(slot->key == key, 1)) {
		*sample = slot->sample;
		return end;
	}
	at = plain_read_row(at, layout, sample, sample);
	if (at == end)
		*slot = (struct plain_slot){key, *sample};
	return at;
}

void plain_read_lines(struct source *source, const struct layout *layout,
                      struct plain_memory *memory, struct feed *feed)
{
	const char *at = source->next;

	for (;;) {
		size_t count = feed->count;

		for (const char *next;
		     count < recording_block_samples &&
		     (next = recall_line(at, layout, memory, &feed->block[count])) != NULL;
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
