#include "life/format/pnm.h"

#include "life/format/pixels.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <sys/param.h>

/* Raw pixels are taken so many at a time, however long a row is. */
static const int64_t chunk_pixels = 16384;

/* Enough of a pipe to see that it is too short for its header, before anything is allocated. */
static const uint64_t glance_bytes = 65536;

struct image {
	struct source *source;
	bool plain;
	bool bitmap;
	int64_t width;
	int64_t height;
	struct pixels pixels;
};

static int peek(struct source *source)
{
	return source->next < source->end || source_fill(source, 1) > 0
	           ? (unsigned char)*source->next
	           : EOF;
}

/* Takes one white space, or a comment with its line end, which Netpbm's tools count as one. */
static bool take_gap(struct source *source)
{
	int byte = peek(source);

	if (byte == '#')
		while ((byte = peek(source)) != EOF && byte != '\n' && byte != '\r')
			source->next++;
	if (!isspace(byte))
		return false;
	source->next++;
	source->line += byte == '\n';
	return true;
}

static int peek_past_gaps(struct source *source)
{
	while (take_gap(source)) {
	}
	return peek(source);
}

static bool refuse_cut(const struct image *image, const char *part, struct error *error)
{
	return source_check(image->source, error) &&
	       error_set(error, 0, "the image is truncated: it ends within its %s", part);
}

static bool take_number(const struct image *image, const char *what, int64_t most, int64_t *number,
                        struct error *error)
{
	struct source *const source = image->source;
	int byte = peek_past_gaps(source);
	const bool present = isdigit(byte);

	if (byte == EOF)
		return refuse_cut(image, image->pixels.maxval == 0 ? "header" : "raster", error);
	for (*number = 0; isdigit(byte); byte = peek(source)) {
		*number = *number * 10 + (byte - '0');
		if (*number > most)
			return error_set(error, source->line + 1, "%s is above %s %" PRId64, what,
			                 image->pixels.maxval == 0 ? "the limit of" : "maxval",
			                 most);
		source->next++;
	}
	if (!present || !(byte == EOF || byte == '#' || isspace(byte)))
		return error_set(error, source->line + 1, "%s is not a whole number from 0 up",
		                 what);
	return true;
}

static bool read_header(struct image *image, struct error *error)
{
	const int kind = image->source->next[1] - '0';
	int64_t maxval = 1;

	if (kind < 1 || kind > 6)
		return error_set(error, 0, "the magic number P%d is not one of P1 to P6", kind);
	image->source->next += 2;
	image->plain = kind <= 3;
	image->bitmap = kind % 3 == 1;
	if (!take_number(image, "the width", BOARD_MOST_CELLS, &image->width, error) ||
	    !take_number(image, "the height", BOARD_MOST_CELLS, &image->height, error) ||
	    !(image->bitmap || take_number(image, "maxval", UINT16_MAX, &maxval, error)))
		return false;
	if (maxval == 0)
		return error_set(error, image->source->line + 1, "maxval must be at least 1");
	image->pixels = (struct pixels){(uint32_t)maxval, kind % 3 == 0 ? 3 : 1};
	take_gap(image->source);
	return board_check_size(image->width, image->height, error);
}

/* The bytes of so many raw pixels in a row, and the fewest that plain ones can take. */
static uint64_t bytes_for(const struct image *image, int64_t count)
{
	if (image->plain)
		return (uint64_t)count * image->pixels.channels;
	return image->bitmap ? (uint64_t)howmany(count, 8)
	                     : (uint64_t)count * pixels_bytes(image->pixels);
}

static bool check_length(const struct image *image, struct error *error)
{
	const uint64_t least = bytes_for(image, image->width) * (uint64_t)image->height;
	const size_t wanted = (size_t)MIN(least, glance_bytes);

	if (source_fill(image->source, wanted) >= least || source_remaining(image->source) >= least)
		return true;
	return refuse_cut(image, "raster", error);
}

static bool take_plain_pixel(const struct image *image, bool *dark, struct error *error)
{
	uint32_t samples[3] = {0};

	if (image->bitmap) {
		const int byte = peek_past_gaps(image->source);

		if (byte == EOF)
			return refuse_cut(image, "raster", error);
		image->source->next++;
		*dark = byte == '1';
		return *dark || byte == '0' ||
		       error_set(error, image->source->line + 1, "a pixel is neither 0 nor 1");
	}
	for (uint32_t i = 0; i < image->pixels.channels; i++) {
		int64_t sample = 0;

		if (!take_number(image, "a sample", image->pixels.maxval, &sample, error))
			return false;
		samples[i] = (uint32_t)sample;
	}
	*dark = pixels_is_dark(image->pixels, samples);
	return true;
}

static bool read_plain_row(const struct image *image, uint8_t *row, struct error *error)
{
	for (int64_t x = 0; x < image->width; x++) {
		bool dark = false;

		if (!take_plain_pixel(image, &dark, error))
			return false;
		row[x / 8] |= (uint8_t)(dark << (7 - x % 8));
	}
	return true;
}

static bool read_raw_row(const struct image *image, uint8_t *row, struct error *error)
{
	struct source *const source = image->source;

	for (int64_t x = 0; x < image->width; x += chunk_pixels) {
		const int64_t count = MIN(chunk_pixels, image->width - x);
		const size_t length = (size_t)bytes_for(image, count);

		if (source_fill(source, length) < length)
			return refuse_cut(image, "raster", error);

		const uint8_t *const bytes = (const uint8_t *)source->next;

		if (image->bitmap)
			memcpy(row + x / 8, bytes, length);
		else if (!pixels_pack(image->pixels, bytes, (size_t)count, row + x / 8))
			return error_set(error, 0, "a sample is above maxval %" PRIu32,
			                 image->pixels.maxval);
		source->next += length;
	}
	/* The bits that pad a PBM's row may have any value. */
	row[(image->width - 1) / 8] &= (uint8_t)(0xff << (7 - (image->width - 1) % 8));
	return true;
}

bool pnm_comes_next(struct source *source)
{
	size_t at = 0;

	while (at < glance_bytes && source_fill(source, at + 2) > at &&
	       isspace((unsigned char)source->next[at]))
		at++;
	return source->next[at] == 'P' && isdigit((unsigned char)source->next[at + 1]);
}

bool pnm_read(struct input *input, struct pattern *pattern, struct error *error)
{
	struct image image = {.source = input->source};

	if (!read_header(&image, error) || !check_length(&image, error) ||
	    !pattern_grow(pattern, image.width, image.height, error))
		return false;
	for (int64_t y = 0; y < image.height; y++)
		if (!(image.plain ? read_plain_row : read_raw_row)(
		        &image, board_row(&pattern->world.board, y), error))
			return false;
	input->junk_may_follow = image.plain && image.bitmap;
	return true;
}

enum source_status pnm_find_next(struct input *input, struct error *error)
{
	struct source *const source = input->source;
	const bool set_apart = take_gap(source);
	const int byte = peek_past_gaps(source);

	if (byte != EOF && pnm_comes_next(source))
		return SOURCE_OK;
	/* pbm(5) allows any junk there, but more pixels tell of a wrong size. */
	if (byte == EOF || (input->junk_may_follow && set_apart && byte != '0' && byte != '1'))
		return source_check(source, error) ? SOURCE_END : SOURCE_FAILED;
	error_set(error, 0,
	          "more data follows the image than its header allows: "
	          "the size is wrong, or line ends were converted");
	return SOURCE_FAILED;
}
