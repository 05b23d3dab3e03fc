#include "ekg/replay.h"

#include "cli/cli.h"
#include "ekg/interrupt.h"
#include "ekg/read/rr/list.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

struct replay {
	const struct scan_listener *listener;
	bool waiting;
	struct detector_beat beat; /* which waits, as it may be the list's last */
};

static void flush(struct replay *replay)
{
	const struct detector_listener *const listener = &replay->listener->detector;

	if (replay->waiting && listener->beat != NULL)
		listener->beat(listener->context, &replay->beat);
	replay->waiting = false;
}

static void add_beat(struct replay *replay, struct detector_beat beat)
{
	flush(replay);
	replay->beat = beat;
	replay->waiting = true;
}

static void add_interval(struct replay *replay, const struct rr_interval *interval,
                         double last_seconds)
{
	const struct detector_listener *const listener = &replay->listener->detector;

	if (interval->after_break) {
		flush(replay);
		if (!isnan(last_seconds) && listener->unreadable != NULL)
			listener->unreadable(listener->context,
			                     &(struct detector_stretch){last_seconds,
			                                                interval->from_seconds,
			                                                DETECTOR_MISSING});
		add_beat(replay, (struct detector_beat){interval->from_seconds, true,
		                                        interval->from_ectopic});
	}
	add_beat(replay, (struct detector_beat){interval->to_seconds, false, interval->to_ectopic});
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
	struct replay replay = {.listener = listener};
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
	flush(&replay);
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
