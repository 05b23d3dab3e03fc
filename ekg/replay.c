#include "ekg/replay.h"

#include "cli/cli.h"
#include "ekg/detect/ectopic.h"
#include "ekg/interrupt.h"
#include "ekg/read/rr/list.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

/* The first beats, and those after a break, are judged by so many seconds of those to come. */
static const double opening_seconds = 10;

struct replay {
	const struct detector_listener *listener;
	bool labelled;
	struct ectopic ectopic; /* judges the beats of a list that is not labelled */
	double opened_seconds;  /* the time of the first beat since the last break */
	bool holding;
	struct detector_beat held; /* the latest with a verdict, which may be the list's last */
};

static void release(struct replay *replay)
{
	if (replay->holding && replay->listener->beat != NULL)
		replay->listener->beat(replay->listener->context, &replay->held);
	replay->holding = false;
}

static void hold(struct replay *replay, struct detector_beat beat)
{
	release(replay);
	replay->held = beat;
	replay->holding = true;
}

static void judge_before(struct replay *replay, double seconds)
{
	for (struct detector_beat beat; ectopic_next(&replay->ectopic, seconds, &beat);)
		hold(replay, beat);
}

static void add_beat(struct replay *replay, struct detector_beat beat)
{
	if (replay->labelled)
		hold(replay, beat);
	else
		ectopic_add(&replay->ectopic, &beat, NULL);
}

static void add_break(struct replay *replay, double from_seconds, double to_seconds)
{
	const struct detector_stretch stretch = {from_seconds, to_seconds, DETECTOR_MISSING};

	judge_before(replay, INFINITY);
	release(replay);
	if (replay->listener->unreadable != NULL)
		replay->listener->unreadable(replay->listener->context, &stretch);
}

/* `last_seconds` is where the interval before it ended, or NaN. */
static void add_interval(struct replay *replay, const struct rr_interval *interval,
                         double last_seconds)
{
	if (interval->after_break) {
		if (!isnan(last_seconds))
			add_break(replay, last_seconds, interval->from_seconds);
		replay->opened_seconds = interval->from_seconds;
		add_beat(replay, (struct detector_beat){interval->from_seconds, true,
		                                        interval->from_ectopic});
	}
	add_beat(replay, (struct detector_beat){interval->to_seconds, false, interval->to_ectopic});
	if (interval->to_seconds > replay->opened_seconds + opening_seconds)
		judge_before(replay, interval->to_seconds - ECTOPIC_AHEAD_SECONDS);
}

static bool wants_more(const struct scan_listener *listener, const struct rr_list *list,
                       double seconds)
{
	return listener->progress == NULL || rr_list_has_more(list) ||
	       listener->progress(listener->context, seconds);
}

static bool play(struct rr_list *list, const struct scan_listener *listener, struct scan *scan,
                 struct error *error)
{
	struct replay replay = {.listener = &listener->detector, .labelled = list->labelled};
	struct rr_interval interval;
	enum source_status status;
	double seconds = NAN;

	while ((status = rr_list_next(list, &interval, error)) == SOURCE_OK) {
		add_interval(&replay, &interval, seconds);
		seconds = interval.to_seconds;
		if (!wants_more(listener, list, seconds))
			break;
	}
	if (status == SOURCE_FAILED)
		return false;
	if (isnan(seconds))
		return error_set(error, 0, "the list has no interval that can be used");
	scan->seconds = seconds;
	judge_before(&replay, INFINITY);
	release(&replay);
	return true;
}

static void describe(const struct rr_list *list, struct recording *recording)
{
	recording->rate_hz = NAN;
	snprintf(recording->rate_origin, sizeof recording->rate_origin, "in %s",
	         list->layout.unit == 1 ? "seconds" : "ms");
	snprintf(recording->name, sizeof recording->name, "%s", list->layout.name);
	if (list->layout.separator != '\n' && !list->layout.one_line)
		snprintf(recording->signal, sizeof recording->signal, "%s%scolumn %zu",
		         list->layout.name, list->layout.name[0] != '\0' ? ", " : "",
		         list->layout.column + 1);
}

static void warn_of_bad_cells(const char *path, const struct rr_list *list)
{
	struct error more;

	if (list->bad_cells > 0)
		cli_report(path, &list->warning);
	if (list->bad_cells > 1) {
		error_set(&more, 0, "so were %" PRIu64 " more", list->bad_cells - 1);
		cli_report(path, &more);
	}
}

bool replay_list(const char *path, const struct recording_request *request,
                 const struct scan_listener *listener, struct scan *scan, struct error *error)
{
	struct source source;
	struct rr_list list;

	*scan = (struct scan){.seconds = INFINITY};
	if (!source_open(&source, path, error))
		return false;
	interrupt_watch(source.descriptor);

	bool done = rr_list_open(&list, &source, request->column, error);

	if (done) {
		describe(&list, &scan->recording);
		done = play(&list, listener, scan, error);
		warn_of_bad_cells(path, &list);
	}
	interrupt_watch(-1);
	source_close(&source);
	return done;
}
