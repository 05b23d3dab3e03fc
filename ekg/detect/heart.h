/* What recent beats tell of the heart, and the odds that this gives a peak of being the next. */
#ifndef EKG_DETECT_HEART_H
#define EKG_DETECT_HEART_H

#include "quad.h"
#include "shape.h"

/* heart_interval_odds never gives more. */
#define HEART_BEST_INTERVAL_ODDS 3.5

/* Starts as zeros. */
struct heart {
	struct shapes shapes;
	struct recent height;
	struct recent low_height;
	struct recent interval;   /* in ticks */
	struct recent distortion; /* the share of a beat that its shape does not explain */
	struct heights
	    noise_peak; /* the usual highest peak between beats: NPK in Pan and Tompkins */
	int outdone; /* intervals in a row with a higher peak; at RECENT the "beats" are T waves */
	float irregularity; /* from 0, when each interval repeats a recent one, to 1 */
};

/* The square of the height that a peak on this floor needs, before shape and rhythm count. */
float heart_squared_threshold(const struct heart *heart, float floor);

/* The odds that a peak is a beat, by its height and shape alone; 0 when it is hopeless. */
float heart_peak_odds(const struct heart *heart, struct peak *peak);

/* The factor by which the odds change when `peak` is the next beat after `before`. */
float heart_interval_odds(const struct heart *heart, const struct peak *before,
                          const struct peak *peak);

/* From 0 to 1: the share of recent intervals that are close to this one. */
float heart_expects(const struct heart *heart, float interval_ticks);

/* Takes note of a beat, the more firmly the better its evidence, and returns its shape. */
struct shape *heart_learn_beat(struct heart *heart, struct peak *beat);

/* Takes note of an interval between two beats, and of the highest other peak in it. */
void heart_learn_interval(struct heart *heart, float interval_ticks, struct heights noise_peak);

#endif
