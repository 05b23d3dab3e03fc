#include "revision.h"

#include "chance.h"

static const float revision_share = 0.18f;

/* One wrong frame is a beat that is a little out of place; a lost or invented one is two. */
enum { LEAST_WRONG_FRAMES = 2 };

void revision_note(struct revision *revision, const struct scene *scene,
                   const struct lesson *lesson, const struct row *output)
{
	int wrong = 0;

	for (int frame = 0; frame < lesson->frames; frame++) {
		const struct answer beat = lesson->answer[frame][OUTPUT_BEAT];
		const float *const odds = output[frame].at;
		const bool is_beat =
		    odds[OUTPUT_BEAT] > 0 && (odds[OUTPUT_HEART] > 0 || !beat.truth);

		wrong = beat.weight > 0 && beat.truth != is_beat ? wrong + 1 : 0;
		if (wrong == LEAST_WRONG_FRAMES && scene->origin.record != NULL) {
			revision->place[revision->next] = scene->origin;
			revision->next = (revision->next + 1) % REVISION_PLACES;
			revision->count += revision->count < REVISION_PLACES;
			return;
		}
	}
}

const struct excerpt *revision_choose(const struct revision *revision, uint64_t *chance)
{
	if (revision->count == 0 || !chance_of(chance, revision_share))
		return NULL;
	return &revision->place[chance_below(chance, revision->count)];
}
