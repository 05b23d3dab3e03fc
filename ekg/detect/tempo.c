#include "tempo.h"

/* Odds of 7 to 1, as a logarithm. */
static const float sure_odds = 2;
/* A slow heart shows less surely, since it fills what the network sees with fewer beats. */
static const float slow_odds = -1;

enum {
	FAST_FRAMES = 3 * FRAMES_PER_SECOND,
	/* At a tenth of its speed, a heart shows for only a part of the time. */
	LEAST_SLOW_PERCENT = 10,
};

void tempo_take(struct tempo *tempo, const struct scores *scores, unsigned present)
{
	for (int i = 0; i < BLOCK_FRAMES; i++) {
		const bool slow = scores->odds[OUTPUT_SLOW][i] > slow_odds;

		if ((present >> i & 1) == 0)
			continue;
		tempo->frames++;
		tempo->slow_frames += slow;
		tempo->heart_frames += !slow && scores->odds[OUTPUT_HEART][i] > sure_odds;
		tempo->fast_lead += scores->odds[OUTPUT_FAST][i] > 0
		                        ? tempo->fast_lead < FAST_FRAMES
		                        : -(tempo->fast_lead > 0);
		tempo->too_fast = tempo->too_fast || tempo->fast_lead == FAST_FRAMES;
	}
}

bool tempo_is_slow(const struct tempo *tempo)
{
	return tempo->slow_frames > tempo->heart_frames &&
	       100 * tempo->slow_frames > LEAST_SLOW_PERCENT * tempo->frames;
}
