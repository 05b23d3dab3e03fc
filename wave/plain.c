#include "wave/plain.h"

#include <stdlib.h>

/* Chains the glyphs of a row.  A grid would need the square of the text's size at worst. */
struct link {
	const struct glyph *glyph;
	const struct link *next;
};

static int rightmost_first(const void *a, const void *b)
{
	const uint32_t first = ((const struct link *)a)->glyph->column;
	const uint32_t second = ((const struct link *)b)->glyph->column;

	return (first < second) - (first > second);
}

static void print_row(const struct link *link, FILE *stream)
{
	for (uint32_t column = 0; link != NULL; link = link->next) {
		for (; column < link->glyph->column; column++)
			putc_unlocked(' ', stream);
		for (size_t i = 0; i < link->glyph->bytes.length; i++)
			putc_unlocked(link->glyph->bytes.text[i], stream);
		column += link->glyph->width;
	}
	putc_unlocked('\n', stream);
}

static void print_frame(struct link *links, size_t count, struct link *heads, uint32_t rows,
                        FILE *stream)
{
	for (size_t i = 0; i < count; i++) {
		links[i].next = heads[links[i].glyph->row].next;
		heads[links[i].glyph->row].next = &links[i];
	}
	for (uint32_t row = 0; row < rows; row++) {
		print_row(heads[row].next, stream);
		heads[row].next = NULL;
	}
	fputs("\f\n", stream);
}

bool plain_print(struct picture *picture, struct motion motion, uint64_t frames, FILE *stream,
                 struct error *error)
{
	const uint32_t rows = motion_rows(motion, picture);
	struct link *const links = calloc(picture->count + rows + 1, sizeof links[0]);

	if (links == NULL)
		return error_no_memory(error);
	for (size_t i = 0; i < picture->count; i++)
		links[i].glyph = &picture->glyphs[i];
	qsort(links, picture->count, sizeof links[0], rightmost_first);
	for (uint64_t frame = 0; frame < frames && !ferror(stream); frame++) {
		motion_place(motion, frame, picture);
		print_frame(links, picture->count, links + picture->count, rows, stream);
	}
	free(links);
	return true;
}
