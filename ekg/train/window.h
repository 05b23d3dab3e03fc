/* Some seconds of signal at 100 Hz with the truth about them, and the pen that draws in it. */
#ifndef EKG_TRAIN_WINDOW_H
#define EKG_TRAIN_WINDOW_H

#include "ekg/detect/ticks.h"

#include <stdbool.h>

enum {
	WINDOW_BLOCKS = 22, /* 14 s, which is three times what the network sees at once */
	WINDOW_FRAMES = WINDOW_BLOCKS * BLOCK_FRAMES,
	WINDOW_TICKS = WINDOW_BLOCKS * BLOCK_TICKS,
	WINDOW_BEATS = 256,
};

/* All times are in ticks. */
struct window {
	float sample[WINDOW_TICKS];
	int ticks;
	float beat[WINDOW_BEATS]; /* in order */
	int beats;
	float speed;                /* at which a recording was played; 1 for a drawing */
	bool unknown[WINDOW_TICKS]; /* nobody has said whether there are beats here */
	bool absent[WINDOW_TICKS];  /* there is no trace of a heart here */
	bool drowned[WINDOW_TICKS]; /* there is one, but noise hides it */
	bool missing[WINDOW_TICKS];
};

/* Adds a bell curve.  The width is a standard deviation. */
void window_add_bump(struct window *window, float at, float width, float height);

/* Adds a beat to the list, if it lies in the window and there is room. */
void window_add_beat(struct window *window, float at);

/* Takes the beats between two times off the list. */
void window_drop_beats(struct window *window, float from, float to);

/* The mean swing of the beats, from lowest to highest, or 1 if there is none. */
float window_beat_height(const struct window *window);

/* The root mean square, without what is slower than about 1 Hz.  It is never zero. */
float window_strength(const struct window *window);

/* A cubic through the four values around a place, which are `stride` apart in memory. */
float window_interpolate(const float *values, int stride, double place);

#endif
