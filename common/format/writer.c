#include "format/writer.h"

#include "board/bits.h"
#include "format/lines.h"

#include <inttypes.h>
#include <strings.h>
#include <sys/param.h>

#define SEED_NOTE "etudes random board, seed "

/* The longest line that the RLE format allows. */
enum { rle_columns = 70 };

/* Cells are spelled into a buffer of this size, which stays in the cache. */
enum { buffer_bytes = 128 * 1024 };

/* Every format has its comment in its second line. */
static const struct {
	const char *name;
	const char *comment;
} formats[] = {
    [WRITER_PGM] = {"pgm", "# " SEED_NOTE},
    [WRITER_PBM] = {"pbm", "# " SEED_NOTE},
    [WRITER_RLE] = {"rle", "#C " SEED_NOTE},
    [WRITER_CELLS] = {"cells", "!" SEED_NOTE},
};

enum { format_count = sizeof formats / sizeof formats[0] };

bool writer_find_format(const char *name, enum writer_format *format)
{
	for (int i = 0; i < format_count; i++) {
		if (strcasecmp(name, formats[i].name) == 0) {
			*format = (enum writer_format)i;
			return true;
		}
	}
	return false;
}

bool writer_noted_seed(struct span start)
{
	const char *const newline = memchr(start.text, '\n', start.length);

	if (newline == NULL)
		return false;

	const struct span rest = {newline + 1, start.length - (size_t)(newline + 1 - start.text)};

	for (int i = 0; i < format_count; i++)
		if (lines_starts(rest, formats[i].comment))
			return true;
	return false;
}

void writer_put_cells(FILE *stream, const struct board *board, char dead, char alive, bool newlines)
{
	char spelled[UINT8_MAX + 1][8];
	char buffer[buffer_bytes + 2 * sizeof spelled[0]];
	size_t used = 0;

	/* Each entry is an earlier one with its last live cell added. */
	memset(spelled[0], dead, sizeof spelled[0]);
	for (unsigned cells = 1; cells <= UINT8_MAX; cells++) {
		memcpy(spelled[cells], spelled[cells & (cells - 1)], sizeof spelled[0]);
		spelled[cells][7 - __builtin_ctz(cells)] = alive;
	}
	for (int64_t y = 0; y < board->height && !ferror_unlocked(stream); y++) {
		const uint8_t *cells = board_row(board, y);

		for (size_t left = (size_t)board->width, count; left > 0; left -= count) {
			if (used >= buffer_bytes) {
				fwrite(buffer, 1, used, stream);
				used = 0;
			}
			count = MIN(left, (buffer_bytes - used + 7) / 8 * 8);
#pragma GCC unroll 4
			for (size_t x = 0; x < count; x += 8)
				memcpy(buffer + used + x, spelled[*cells++], 8);
			used += count;
		}
		if (newlines)
			buffer[used++] = '\n';
	}
	if (used > 0)
		fwrite(buffer, 1, used, stream);
}

/* Writes a run such as "12o", on a new line if it would not fit in this one. */
static void put_run(FILE *stream, int64_t count, char tag, size_t *column)
{
	char text[24];
	size_t start = sizeof text;

	if (count == 0)
		return;
	text[--start] = tag;
	for (int64_t rest = count > 1 ? count : 0; rest > 0; rest /= 10)
		text[--start] = (char)('0' + rest % 10);
	if (*column + sizeof text - start > rle_columns) {
		putc_unlocked('\n', stream);
		*column = 0;
	}
	for (; start < sizeof text; start++, ++*column)
		putc_unlocked(text[start], stream);
}

/* Where the run of live or of dead cells that starts at x ends. */
static int64_t run_end(const struct board *board, int64_t x, int64_t y, bool alive)
{
	for (; x < board->width; x += 64) {
		const uint64_t others = bits_at(board_row(board, y), x) ^ (alive ? UINT64_MAX : 0);

		if (others != 0)
			return MIN(x + __builtin_clzll(others), board->width);
	}
	return board->width;
}

static void put_runs(FILE *stream, const struct board *board)
{
	int64_t written_y = 0;
	size_t column = 0;

	for (int64_t y = 0; y < board->height; y++) {
		for (int64_t x = 0, live; (live = run_end(board, x, y, false)) < board->width;) {
			put_run(stream, y - written_y, '$', &column);
			written_y = y;
			put_run(stream, live - x, 'b', &column);
			x = run_end(board, live, y, true);
			put_run(stream, x - live, 'o', &column);
		}
	}
	put_run(stream, 1, '!', &column);
	fputc('\n', stream);
}

static void put_rule(const struct writer *writer, const struct board *board)
{
	fprintf(writer->stream, "%s:%c%" PRId64 ",%" PRId64 "\n", rule_spell(writer->rule).text,
	        writer->torus ? 'T' : 'P', board->width, board->height);
}

static void put_seed(const struct writer *writer)
{
	if (writer->seed != NULL)
		fprintf(writer->stream, "%s%" PRIu64 "\n", formats[writer->format].comment,
		        *writer->seed);
}

void writer_put(const struct writer *writer, const struct board *board)
{
	FILE *const stream = writer->stream;

	switch (writer->format) {
	case WRITER_PGM:
		fputs("P5\n", stream);
		put_seed(writer);
		fprintf(stream, "%" PRId64 " %" PRId64 "\n255\n", board->width, board->height);
		writer_put_cells(stream, board, '\xff', '\0', false);
		break;
	case WRITER_PBM:
		fputs("P4\n", stream);
		put_seed(writer);
		fprintf(stream, "%" PRId64 " %" PRId64 "\n", board->width, board->height);
		fwrite(board->bits, 1, board_bytes(board), stream);
		break;
	case WRITER_RLE:
		fprintf(stream, "#CXRLE Pos=%" PRId64 ",%" PRId64 "\n", -(board->width / 2),
		        -(board->height / 2));
		put_seed(writer);
		fprintf(stream, "x = %" PRId64 ", y = %" PRId64 ", rule = ", board->width,
		        board->height);
		put_rule(writer, board);
		put_runs(stream, board);
		break;
	case WRITER_CELLS:
		fputs(LINES_CELLS_RULE, stream);
		put_rule(writer, board);
		put_seed(writer);
		writer_put_cells(stream, board, '.', 'O', true);
		break;
	}
}
