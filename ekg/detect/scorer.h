/*
 * Joins the template to the network, each of which needs the other.  From the first sure beat, ten
 * seconds are scored with no template in order to learn one, and are then scored again.
 */
#ifndef EKG_DETECT_SCORER_H
#define EKG_DETECT_SCORER_H

#include "network.h"
#include "template.h"

struct scorer {
	struct network network;
	struct beat_template template;
	int64_t given;      /* blocks whose scores the caller has had */
	int64_t fed;        /* the network's next block */
	int64_t sure_frame; /* the last with a sure beat */
	bool has_begun;     /* the network is shown the template */
};

void scorer_start(struct scorer *scorer, const struct network_kernel *kernel);

/*
 * Scores block number `given` and counts it, if the trace reaches far enough.  Call it until it
 * returns false after each block that the trace takes.
 */
bool scorer_next(struct scorer *scorer, const struct trace *trace, struct scores *scores);

#endif
