#include "random/splitmix.h"
#include "tests/check_main.h"
#include "wave/banner.h"
#include "wave/scene.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const struct motion usual = {.amplitude = 3, .wavelength = 40, .rate = 60};
static struct error error;

static struct picture picture_of(const char *text)
{
	struct picture picture;
	struct source source;

	ck_assert(source_from_memory(&source, text, strlen(text), &error));
	ck_assert(picture_read(&picture, &source, &error));
	source_close(&source);
	return picture;
}

START_TEST(columns_follow_the_sine)
{
	struct picture picture = picture_of(banner);

	ck_assert_uint_eq(picture.columns, 83);
	for (uint64_t frame = 0; frame < 250; frame += 7) {
		motion_place(usual, frame, &picture);
		for (size_t i = 0; i < picture.count; i++) {
			const struct glyph glyph = picture.glyphs[i];
			const double turns = glyph.column / 40.0 - (double)frame / 120;

			ck_assert_double_eq_tol(glyph.row,
			                        glyph.line + 3 - 3 * sin(2 * M_PI * turns), 0.5001);
		}
	}
	picture_free(&picture);
}

START_TEST(wide_glyphs_never_overlap_or_leave_the_frame)
{
	const char *const pieces[] = {"a", " ", "日", "本"};
	const struct motion steep = {.amplitude = 4, .wavelength = 7, .rate = 5};
	uint64_t seed = (uint64_t)_i;
	char text[512] = "";

	for (int i = 1; i <= 120; i++)
		strlcat(text, i % 20 ? pieces[splitmix_next(&seed) % 4] : "\n", sizeof text);

	struct picture picture = picture_of(text);

	for (uint64_t frame = 0; frame < 10; frame++) {
		int uses[6 + 2 * 4][40] = {0};

		motion_place(steep, frame, &picture);
		for (size_t i = 0; i < picture.count; i++) {
			const struct glyph glyph = picture.glyphs[i];

			ck_assert_uint_lt(glyph.row, COUNT(uses));
			for (uint32_t half = 0; half < glyph.width; half++)
				ck_assert_int_eq(++uses[glyph.row][glyph.column + half], 1);
		}
	}
	picture_free(&picture);
}

/* The screen as a string, which the caller frees. */
static char *look(struct picture *picture, uint64_t frame, struct term_size size)
{
	struct term_screen screen = {0};
	char *text;
	size_t length;
	FILE *const stream = open_memstream(&text, &length);

	ck_assert(term_screen_reset(&screen, size, &error));
	scene_draw(picture, usual, frame, &screen);
	term_screen_print(&screen, stream);
	fclose(stream);
	term_screen_free(&screen);
	return text;
}

static const struct term_size windows[] = {{24, 80}, {24, 82}, {13, 40}, {3, 20}, {24, 1}};

START_TEST(all_is_seen_in_any_ten_seconds)
{
	char line[84] = "";

	for (int i = 0; i < 83; i++)
		line[i] = (char)('!' + i);

	struct picture picture = picture_of(line);

	for (uint64_t start = 0; start < 500; start += 170) {
		bool seen[128] = {false};

		for (uint64_t frame = start; frame < start + 600; frame++) {
			char *const text = look(&picture, frame, windows[_i]);

			for (const char *at = text; *at != '\0'; at++)
				seen[(unsigned char)*at] = true;
			free(text);
		}
		for (const char *at = line; *at != '\0'; at++)
			ck_assert(seen[(unsigned char)*at]);
	}
	picture_free(&picture);
}

static const struct {
	const char *text;
	uint64_t frame;
	struct term_size window;
	const char *seen;
} views[] = {
    {"a", 0, {9, 5}, "\n\n\n\n  a\n"},
    {"a", 30, {4, 1}, "\n\na\n"},
    {"a\nb\nc\nd\ne\nf", 0, {5, 1}, "\n\n\na\nb\n"},
    {"a\nb\nc\nd\ne\nf", 480, {5, 1}, "e\nf\n"},
};

START_TEST(centres_lowers_and_pans_down)
{
	struct picture picture = picture_of(views[_i].text);
	char *const text = look(&picture, views[_i].frame, views[_i].window);

	ck_assert_str_eq(text, views[_i].seen);
	free(text);
	picture_free(&picture);
}

START_TEST(a_frame_averages_under_500_bytes)
{
	const size_t frames = 600;
	struct picture picture = picture_of(banner);
	struct term_screen screen = {0};
	size_t bytes = 0;

	ck_assert(term_screen_reset(&screen, (struct term_size){24, 10 * (size_t)_i}, &error));
	for (uint64_t frame = 0; frame < frames; frame++) {
		term_screen_clear(&screen);
		scene_draw(&picture, usual, frame, &screen);
		bytes += term_screen_changes(&screen).length;
	}
	ck_assert_uint_lt(bytes / frames, 500);
	term_screen_free(&screen);
	picture_free(&picture);
}

void add_tests(TCase *tests)
{
	tcase_add_test(tests, columns_follow_the_sine);
	tcase_add_loop_test(tests, wide_glyphs_never_overlap_or_leave_the_frame, 0, 3);
	tcase_add_loop_test(tests, all_is_seen_in_any_ten_seconds, 0, COUNT(windows));
	tcase_add_loop_test(tests, centres_lowers_and_pans_down, 0, COUNT(views));
	tcase_add_loop_test(tests, a_frame_averages_under_500_bytes, 4, 11);
}
