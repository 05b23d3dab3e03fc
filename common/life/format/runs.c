#include "life/format/runs.h"

/* The longest line that the RLE format allows. */
enum { most_columns = 70 };

/* Live cells wait here, because those that come next may continue their run. */
struct pen {
	FILE *stream;
	size_t column;
	int64_t left;
	int64_t x; /* after the waiting cells */
	int64_t y;
	uint64_t waiting;
	bool has_failed;
};

/* Writes a run such as "12o", on a new line if it would not fit in this one. */
static void put_run(struct pen *pen, uint64_t count, char tag)
{
	char text[24];
	size_t start = sizeof text;

	if (count == 0)
		return;
	text[--start] = tag;
	for (uint64_t rest = count > 1 ? count : 0; rest > 0; rest /= 10)
		text[--start] = (char)('0' + rest % 10);
	if (pen->column + sizeof text - start > most_columns) {
		putc_unlocked('\n', pen->stream);
		pen->column = 0;
		pen->has_failed = ferror(pen->stream);
	}
	for (; start < sizeof text; start++, pen->column++)
		putc_unlocked(text[start], pen->stream);
}

static bool take_cells(void *context, int64_t x, int64_t y, uint64_t cells)
{
	struct pen *const pen = context;

	while (cells != 0) {
		const int dead = __builtin_clzll(cells);
		const int alive = cells == UINT64_MAX ? 64 : __builtin_clzll(~(cells << dead));

		x += dead;
		if (x != pen->x || y != pen->y) {
			put_run(pen, pen->waiting, 'o');
			put_run(pen, (uint64_t)(y - pen->y), '$');
			put_run(pen, (uint64_t)(x - (y == pen->y ? pen->x : pen->left)), 'b');
			pen->waiting = 0;
		}
		pen->waiting += (uint64_t)alive;
		pen->x = x += alive;
		pen->y = y;
		cells = dead + alive >= 64 ? 0 : cells << (dead + alive);
	}
	return !pen->has_failed;
}

void runs_put(FILE *stream, const struct world *world, int64_t left, int64_t top)
{
	struct pen pen = {.stream = stream, .left = left, .x = left, .y = top};

	world_scan(world, take_cells, &pen);
	put_run(&pen, pen.waiting, 'o');
	put_run(&pen, 1, '!');
	fputc('\n', stream);
}
