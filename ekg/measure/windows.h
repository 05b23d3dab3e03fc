/* Cuts a stretch into windows of one length, and hands on each as soon as it is complete. */
#ifndef EKG_MEASURE_WINDOWS_H
#define EKG_MEASURE_WINDOWS_H

#include "ekg/measure/stretch.h"

/* The window is valid only during the call. */
typedef void windows_receiver(void *context, const struct stretch *window);

/* Set the members up to `context`, and call windows_start. */
struct windows {
	double start_seconds, end_seconds; /* the end may be infinite */
	double every_seconds;
	windows_receiver *receive;
	void *context;

	/* The rest is private. */
	double closed; /* how many */
	struct stretch open;
};

void windows_start(struct windows *windows);

/* These two take all that a recording has, in one time order. */
void windows_add_beat(struct windows *windows, const struct beat *beat);
void windows_add_unreadable(struct windows *windows, double from_seconds, double to_seconds);

/* Hands on the windows that remain, of which the last may be short. */
void windows_finish(struct windows *windows, double recording_seconds);

#endif
