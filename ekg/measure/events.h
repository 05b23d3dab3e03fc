/* Finds the moments of a stretch that someone would want to look at, as its beats go by. */
#ifndef EKG_MEASURE_EVENTS_H
#define EKG_MEASURE_EVENTS_H

#include "ekg/measure/rhythm.h"

enum event_kind { EVENT_PAUSE, EVENT_RUN, EVENT_UNREADABLE, EVENT_SLOWEST, EVENT_FASTEST };

struct event {
	enum event_kind kind;
	double from_seconds, to_seconds; /* a beat's time each, unless it is unreadable */
	uint64_t beats;
};

/* The event is valid only during the call. */
typedef void events_receiver(void *context, const struct event *event);

/* Set the first two members, and the rest to zero. */
struct events {
	events_receiver *receive;
	void *context;

	struct event run; /* private: the latest ectopic beats in a row */
};

/* These two take what lies in the stretch, in one time order, and the events keep that order. */
void events_add_beat(struct events *events, const struct beat *beat);
void events_add_unreadable(struct events *events, double from_seconds, double to_seconds);

/* Ends with the slowest and the fastest rate: sustained if there is one, else of one interval. */
void events_finish(struct events *events, const struct rhythm *rhythm);

#endif
