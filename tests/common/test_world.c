/* Pictures of a world, the window of a film, and the memory that a world is given. */
#include "life/command/memory.h"
#include "life/world/window.h"
#include "tests/check_main.h"
#include "tests/naive.h"

static struct world soup_on_plane(int64_t width, int64_t height, int seed, double percent,
                                  int64_t place)
{
	struct world world = {.memory.plane = 8 << 20,
	                      .board = naive_soup(width, height, (uint64_t)seed, percent),
	                      .settings.rule = RULE_CONWAY};
	struct error error;

	ck_assert(world_open(&world, place, -place / 3, &error));
	return world;
}

static const struct scale scales[] = {{1, 1},  {3, 1},  {1, 2},  {1, 7},   {1, 31},  {1, 32},
                                      {1, 33}, {1, 64}, {1, 95}, {1, 128}, {1, 333}, {1, 100000}};

static void check_picture(const struct world *world, struct box window, struct scale scale)
{
	struct board picture;
	struct board wanted;
	struct error error;

	ck_assert(picture_take(world, window, scale, &picture, &error));
	ck_assert(board_create(&wanted, howmany(box_width(window), scale.cells) * scale.pixels,
	                       howmany(box_height(window), scale.cells) * scale.pixels, &error));
	for (int64_t y = 0; y < box_height(window) * scale.pixels; y++) {
		for (int64_t x = 0; x < box_width(window); x++) {
			const struct box cell = box_moved((struct box){0, 0, 1, 1}, window.left + x,
			                                  window.top + y / scale.pixels);

			if (world_has_life(world, cell))
				board_set_run(&wanted, x / scale.cells * scale.pixels,
				              y / scale.cells, scale.pixels);
		}
	}
	ck_assert(naive_equal(&picture, &wanted));
	board_free(&picture);
	board_free(&wanted);
}

START_TEST(a_pixel_is_black_if_any_of_its_cells_lives)
{
	const struct scale scale = scales[_i];
	/* About a third of the pixels, and a few cells at least. */
	const double percent = MAX(0.004, 40.0 / (double)(scale.cells * scale.cells));

	for (int seed = 0; seed < 6; seed++) {
		const int64_t place = (seed % 3 - 1) * (INT64_C(1) << seed * 12) + seed;
		struct world world = soup_on_plane(400, 300, seed, percent, place);
		const struct box window =
		    box_moved((struct box){-seed, -5 * (int64_t)seed, 407, 300}, place, -place / 3);
		struct error error;

		ck_assert_uint_gt(world_population(&world), 0);
		check_picture(&world, window, scale);
		ck_assert(world_close(&world, window, &error));
		check_picture(&world, world_extent(&world), scale);
		world_free(&world);
	}
}
END_TEST

START_TEST(a_window_holds_every_generation_and_no_more)
{
	const uint64_t steps = 50 + 7 * (uint64_t)_i;
	struct world world = soup_on_plane(7, 7, _i, 40, 11);
	struct box window = box_grown(world_bounds(&world), _i % 9);
	struct box wanted = window;
	struct error error;

	ck_assert(window_cover(&window, (struct scale){1, 1}, &world, steps, &error));
	ck_assert_uint_eq(world.generation, 0);
	while (world.generation < steps) {
		ck_assert(world_advance(&world, 1, &error));
		wanted = box_union(wanted, world_bounds(&world));
	}
	ck_assert(box_equals(window, wanted));
	world_free(&world);
}
END_TEST

static const struct {
	const char *list;
	uint64_t limit;
} groups[] = {
    {"common/groups/nested", 700},         {"common/groups/topmost", 900},
    {"common/groups/version-1", 500},      {"common/groups/unlimited", UINT64_MAX},
    {"common/groups/missing", UINT64_MAX},
};

START_TEST(a_container_has_the_least_limit_of_its_groups)
{
	ck_assert_uint_eq(memory_group_limit(groups[_i].list, "common/groups"), groups[_i].limit);
}
END_TEST

void add_tests(TCase *tests)
{
	tcase_add_loop_test(tests, a_pixel_is_black_if_any_of_its_cells_lives, 0, COUNT(scales));
	tcase_add_loop_test(tests, a_window_holds_every_generation_and_no_more, 0, 60);
	tcase_add_loop_test(tests, a_container_has_the_least_limit_of_its_groups, 0, COUNT(groups));
}
