#include "history.h"

#include "board/bits.h"
#include "random/splitmix.h"

static uint64_t hash_board(const struct board *board)
{
	uint64_t hash = 0;

	for (size_t i = 0; i < board_bytes(board); i += 8)
		hash += splitmix_scramble(bits_load(board->bits + i) ^ splitmix_scramble(i + 1));
	return hash;
}

void history_note(struct history *history, const struct board *board, struct engine *engine)
{
	if (history->period != 0)
		return;

	const uint64_t hash = hash_board(board);

	for (uint64_t age = 1; age <= history_length && age <= history->count; age++) {
		if (history->hashes[(history->count - age) % history_length] == hash) {
			history->period = engine_period(engine, age);
			break;
		}
	}
	history->hashes[history->count++ % history_length] = hash;
}
