#include "ekg/measure/events.h"

#include <math.h>

/* Two are a couplet, and three the shortest tachycardia. */
enum { least_run_beats = 3 };

static void give(const struct events *events, struct event event)
{
	events->receive(events->context, &event);
}

static void end_run(struct events *events)
{
	if (events->run.beats >= least_run_beats)
		give(events, events->run);
	events->run.beats = 0;
}

void events_add_beat(struct events *events, const struct beat *beat)
{
	const bool pause = beat->interval >= beat_pause_seconds;

	if (!beat->ectopic || pause || isnan(beat->interval))
		end_run(events);
	if (pause)
		give(events,
		     (struct event){EVENT_PAUSE, beat->seconds - beat->interval, beat->seconds, 0});
	if (!beat->ectopic)
		return;
	if (events->run.beats == 0)
		events->run = (struct event){.kind = EVENT_RUN, .from_seconds = beat->seconds};
	events->run.to_seconds = beat->seconds;
	events->run.beats++;
}

void events_add_unreadable(struct events *events, double from_seconds, double to_seconds)
{
	end_run(events);
	give(events, (struct event){EVENT_UNREADABLE, from_seconds, to_seconds, 0});
}

static void give_extreme(const struct events *events, enum event_kind kind,
                         struct rhythm_extreme sustained, struct rhythm_extreme single)
{
	if (!isnan(sustained.bpm))
		give(events, (struct event){kind, sustained.from_seconds, sustained.to_seconds,
		                            rhythm_sustained_intervals + 1});
	else if (!isnan(single.bpm))
		give(events, (struct event){kind, single.from_seconds, single.to_seconds, 2});
}

void events_finish(struct events *events, const struct rhythm *rhythm)
{
	end_run(events);
	give_extreme(events, EVENT_SLOWEST, rhythm->sustained_slowest, rhythm->slowest);
	give_extreme(events, EVENT_FASTEST, rhythm->sustained_fastest, rhythm->fastest);
}
