#include "life/format/pixels.h"
#include "life/plane/tree.h"
#include "tests/check_main.h"
#include "tests/naive.h"
#include "tests/pattern_text.h"

static const int64_t sizes[][2] = {{1, 1},   {1, 70},  {7, 3},     {8, 2},     {63, 5},
                                   {64, 64}, {65, 33}, {513, 300}, {140001, 2}};
static const double percents[] = {0, 2, 50, 100};

START_TEST(every_writer_reads_back)
{
	for (int i = 0; i < COUNT(sizes) * COUNT(percents); i++) {
		const int64_t *const size = sizes[i / COUNT(percents)];
		struct board board =
		    naive_soup(size[0], size[1], (uint64_t)i, percents[i % COUNT(percents)]);

		ck_assert(pattern_text_keeps_board((enum writer_format)_i, &board));
		board_free(&board);
	}
}
END_TEST

START_TEST(every_plane_reads_back)
{
	for (int i = 0; i < COUNT(sizes) * COUNT(percents); i++) {
		const int64_t *const size = sizes[i / COUNT(percents)];
		const int64_t place = (i % 3 - 1) * (INT64_C(1) << i * 7 % 62) + i;
		struct board board =
		    naive_soup(size[0], size[1], (uint64_t)i, percents[i % COUNT(percents)]);
		struct error error;
		struct plane *const plane = plane_new(pattern_text_memory, &error);

		ck_assert(plane_add_board(plane, &board, place, -place / 3, &error));
		ck_assert_uint_eq(plane_population(plane), board_population(&board));
		ck_assert(pattern_text_keeps_plane((enum writer_format)_i, plane));
		plane_free(plane);
		board_free(&board);
	}
}
END_TEST

START_TEST(every_grey_meets_every_maxval)
{
	uint8_t greys[256];

	for (int i = 0; i < 256; i++)
		greys[i] = (uint8_t)i;
	for (uint32_t maxval = 1; maxval <= 255; maxval++) {
		const struct pixels pixels = {maxval, 1};
		struct board board = naive_soup(256, 1, 0, 0);

		ck_assert(pixels_pack(pixels, greys, maxval + 1, board.bits));
		for (uint32_t grey = 0; grey <= maxval; grey++)
			ck_assert_int_eq(board_get(&board, grey, 0), 2 * grey < maxval);
		ck_assert_int_eq(pixels_pack(pixels, greys, 256, board.bits), maxval == 255);
		board_free(&board);
	}
}
END_TEST

/* Undoes x ^= x >> shift. */
static uint64_t unshift(uint64_t value, int shift)
{
	return value ^ value >> shift ^ (2 * shift < 64 ? value >> 2 * shift : 0);
}

/* The seed can be computed from the first 64 cells, so no two seeds share them. */
START_TEST(a_board_tells_its_seed)
{
	const uint64_t seed = UINT64_MAX - (uint64_t)_i * UINT64_C(0x123456789abcdef);
	const int64_t width = 1 + 13 * (int64_t)_i;
	struct board board = naive_soup(width, 64, seed, 50);
	uint64_t cells = 0;

	for (int64_t i = 0; i < 64; i++)
		cells = cells << 1 | board_get(&board, i % width, i / width);
	cells = unshift(cells, 31) * UINT64_C(0x319642b2d24d8ec3);
	cells = unshift(cells, 27) * UINT64_C(0x96de1b173f119089);
	ck_assert_uint_eq(unshift(cells, 30) - UINT64_C(0x9e3779b97f4a7c15), seed);
	board_free(&board);
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, every_writer_reads_back, WRITER_PGM, WRITER_MACROCELL + 1);
	tcase_add_loop_test(tests, every_plane_reads_back, WRITER_RLE, WRITER_MACROCELL + 1);
	tcase_add_test(tests, every_grey_meets_every_maxval);
	tcase_add_loop_test(tests, a_board_tells_its_seed, 0, 7);
}
