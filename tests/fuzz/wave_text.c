/* Any text is refused, or gives frames that hold every glyph and nothing that a terminal obeys. */
#include "portable.h"
#include "tests/fuzz/fuzz.h"
#include "text/utf8.h"
#include "wave/plain.h"
#include "wave/scene.h"

#include <assert.h>
#include <stdlib.h>

static void check_frame(const struct picture *picture, struct span frame)
{
	size_t columns = 0;

	for (size_t length; frame.length > 0; frame.text += length, frame.length -= length) {
		wchar_t character;

		length = utf8_decode(frame, &character);
		assert(length > 0);
		assert(character == '\n' || character == '\f' || !utf8_is_control(character));
		columns += character > ' ' ? utf8_columns(character) : 0;
	}
	for (size_t i = 0; i < picture->count; i++)
		columns -= picture->glyphs[i].bytes.text[0] != ' ' ? picture->glyphs[i].width : 0;
	assert(columns == 0);
}

static void show(struct picture *picture, size_t size)
{
	const struct motion motion = {(uint32_t)size % 5, 1 + (uint32_t)size % 11, 3};
	struct term_screen screen = {.coloured = true};
	struct error error;
	char *frame;
	size_t length;
	FILE *const stream = open_memstream(&frame, &length);

	if (stream == NULL || !plain_print(picture, motion, 1, stream, &error) ||
	    fclose(stream) != 0 || !term_screen_reset(&screen, (struct term_size){6, 9}, &error))
		abort();
	scene_draw(picture, motion, size, &screen);
	check_frame(picture, (struct span){frame, length});
	term_screen_changes(&screen);
	term_screen_free(&screen);
	free(frame);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	struct picture picture;
	struct source source;
	struct error error;

	if (MB_CUR_MAX == 1)
		portable_select_utf8();
	if (!source_from_memory(&source, data, size, &error))
		return 0;
	if (picture_read(&picture, &source, &error))
		show(&picture, size);
	picture_free(&picture);
	source_close(&source);
	return 0;
}
