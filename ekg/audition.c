#include "ekg/audition.h"

#include "ekg/detect/detector.h"

#include <math.h>

/* The first round keeps a live pipe on time.  The second is for what that leaves in doubt. */
static const double first_seconds = DETECTOR_LATENCY_SECONDS - 0.5;
static const double second_seconds = 20;

enum { most_samples = DETECTOR_LATENCY_SECONDS * DETECTOR_HIGHEST_RATE_HZ };

/* A pulse wave in a finger or an artery beats too, but is wider than any normal QRS complex. */
static const double widest_qrs_seconds = 0.16;

/* Two leads of one heart agree on its rate to within this share. */
static const double same_rate_share = 0.1;

struct trial {
	bool lively; /* it has more than the two levels of a switch, and a size in range */
	double bpm;
	double
	    merit; /* the share of the time that intervals fill, less if the beats are no ECG's */
};

struct pulse {
	double last_seconds, intervals, total_seconds;
};

static void take_beat(void *context, const struct detector_beat *beat)
{
	struct pulse *const pulse = context;

	if (!beat->after_break) {
		pulse->intervals++;
		pulse->total_seconds += beat->seconds - pulse->last_seconds;
	}
	pulse->last_seconds = beat->seconds;
}

/* A trigger's pulses jump from level to level, where a QRS complex passes through those between. */
static bool is_square(const double *samples, size_t count, bool *lively)
{
	double low = INFINITY, high = -INFINITY;
	size_t bottom = 0, middle = 0, top = 0;

	for (size_t i = 0; i < count; i++) {
		low = fmin(low, samples[i]);
		high = fmax(high, samples[i]);
	}
	for (size_t i = 0; i < count; i++) {
		const double place = (samples[i] - low) / (high - low);

		*lively = *lively || (place > 0 && place < 1);
		bottom += place < 0.1;
		middle += place >= 0.1 && place <= 0.9;
		top += place > 0.9;
	}
	return 2 * middle < bottom && 2 * middle < top;
}

static bool run_trial(const struct feed *feed, const struct signals *signals, size_t index,
                      double seconds, struct trial *trial)
{
	static double samples[most_samples];
	const double rate_hz = feed_rate(feed, signals->items[index].rate_hz);

	*trial = (struct trial){0};
	if (!feed_accepts_rate(rate_hz))
		return true;

	const size_t count = signals->preview(signals->context, index, samples,
	                                      (size_t)fmin(seconds * rate_hz, most_samples));
	const bool square = is_square(samples, count, &trial->lively);

	if (!trial->lively)
		return true;

	struct pulse pulse = {0};
	struct detector *const detector = detector_new(
	    rate_hz, &(struct detector_listener){.beat = take_beat, .context = &pulse});

	if (detector == NULL)
		return false;
	detector_feed(detector, samples, count);

	const struct detector_summary summary = detector_finish(detector);
	const bool wide = summary.qrs_seconds > widest_qrs_seconds;

	trial->lively = !summary.out_of_range;
	trial->bpm = 60 * pulse.intervals / pulse.total_seconds;
	trial->merit = pulse.total_seconds * rate_hz / (double)count / (wide || square ? 3 : 1);
	detector_free(detector);
	return true;
}

/* Takes the first that is half as good as the best.  Without a beat, it takes only a sure one. */
static void judge(struct signals *signals, const struct trial *trials)
{
	size_t lively = 0, taken = 0;
	double best = 0;

	for (size_t i = signals->candidate_count; i-- > 0;) {
		best = fmax(best, trials[i].merit);
		lively += trials[i].lively;
		taken = trials[i].lively ? i : taken;
	}
	while (best > 0 && trials[taken].merit <= best / 2)
		taken++;
	signals->chosen = best > 0 || signals->favours_first || lively < 2
	                      ? signals->candidates[taken]
	                      : SIZE_MAX;
	signals->rival = SIZE_MAX;
	for (size_t i = taken + 1; i < signals->candidate_count && !signals->favours_first; i++)
		if (trials[i].merit > best / 2 &&
		    fabs(trials[i].bpm / trials[taken].bpm - 1) > same_rate_share)
			signals->rival = signals->candidates[i];
}

bool audition_pick(const struct feed *feed, struct signals *signals)
{
	struct trial trials[recording_most_signals] = {0};
	bool clear = false;
	size_t lively = 0;

	/* A favourite is not passed over for a bad start alone, unless it is flat. */
	for (size_t i = 0; i < signals->candidate_count && !(signals->favours_first && lively > 0);
	     i++) {
		if (!run_trial(feed, signals, signals->candidates[i], first_seconds, &trials[i]))
			return false;
		lively += trials[i].lively;
		clear = clear || trials[i].merit > 0.5;
	}
	judge(signals, trials);
	if ((clear && signals->rival == SIZE_MAX) || (lively == 1 && !signals->favours_first))
		return true;

	for (size_t i = 0; i < signals->candidate_count; i++)
		if (!run_trial(feed, signals, signals->candidates[i], second_seconds, &trials[i]))
			return false;
	judge(signals, trials);
	return true;
}
