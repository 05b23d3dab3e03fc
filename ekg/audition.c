#include "ekg/audition.h"

#include "ekg/detect/detector.h"
#include "ekg/read/choice.h"

#include <math.h>

/* The first round keeps a live pipe on time.  The second is for what that leaves in doubt. */
static const double first_seconds = 4.5;
static const double second_seconds = 20;

/* Room for the first round at any rate. */
enum { most_samples = 5 * request_highest_hz };

/* A pulse wave in a finger or an artery beats too, but is wider than any normal QRS complex. */
static const double widest_qrs_seconds = 0.16;

/* Two leads of one heart agree on its rate to within this share. */
static const double same_rate_share = 0.1;

struct trial {
	bool lively; /* it has more than the two levels of a switch, and a size in range */
	double last_beat_seconds;
	double intervals, interval_seconds; /* their count and their sum */
	double merit; /* the share of the time that they fill, less if the beats are no ECG's */
};

/* Places among the candidates, or SIZE_MAX for none. */
struct verdict {
	size_t taken;
	size_t rival; /* it seems as good, but beats at another rate */
};

static void take_beat(void *context, const struct detector_beat *beat)
{
	struct trial *const trial = context;

	if (!beat->after_break) {
		trial->intervals++;
		trial->interval_seconds += beat->seconds - trial->last_beat_seconds;
	}
	trial->last_beat_seconds = beat->seconds;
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

/* Fails for lack of memory. */
static bool run_trial(struct reader *reader, size_t index, double seconds, struct trial *trial)
{
	static double samples[most_samples];
	const struct reading *const reading = &reader->reading;
	const double rate_hz =
	    request_rate(reading->request, reading->signals.items[index].rate_hz);

	*trial = (struct trial){0};
	if (!request_is_possible_rate(rate_hz))
		return true;

	const size_t count =
	    reader_preview(reader, index, samples, (size_t)fmin(seconds * rate_hz, most_samples));
	const bool square = is_square(samples, count, &trial->lively);

	if (!trial->lively)
		return true;

	struct detector *const detector =
	    detector_new(rate_hz, &(struct detector_listener){.beat = take_beat, .context = trial});

	if (detector == NULL)
		return false;
	detector_feed(detector, samples, count);

	const struct detector_summary summary = detector_finish(detector);
	const bool wide = summary.qrs_seconds > widest_qrs_seconds;

	trial->lively = !summary.out_of_range;
	trial->merit = trial->interval_seconds * rate_hz / (double)count / (wide || square ? 3 : 1);
	detector_free(detector);
	return true;
}

static bool beat_alike(const struct trial *one, const struct trial *other)
{
	const double ratio =
	    (other->intervals / other->interval_seconds) / (one->intervals / one->interval_seconds);

	return fabs(ratio - 1) <= same_rate_share;
}

/* Takes the first that is half as good as the best.  Without a beat, it takes only a sure one. */
static struct verdict judge(const struct choice *choice, const struct trial *trials)
{
	struct verdict verdict = {0, SIZE_MAX};
	size_t lively = 0;
	double best = 0;

	for (size_t i = choice->count; i-- > 0;) {
		best = fmax(best, trials[i].merit);
		lively += trials[i].lively;
		verdict.taken = trials[i].lively ? i : verdict.taken;
	}
	if (best == 0 && !choice->favours_first && lively > 1)
		return (struct verdict){SIZE_MAX, SIZE_MAX};
	while (best > 0 && trials[verdict.taken].merit <= best / 2)
		verdict.taken++;
	for (size_t i = verdict.taken + 1; i < choice->count && !choice->favours_first; i++)
		if (trials[i].merit > best / 2 && !beat_alike(&trials[verdict.taken], &trials[i]))
			verdict.rival = i;
	return verdict;
}

/* Fails for lack of memory. */
static bool hold_trials(struct reader *reader, const struct choice *choice, struct verdict *verdict)
{
	struct trial trials[signal_most_count] = {0};
	bool clear = false;
	size_t lively = 0;

	/* A favourite is not passed over for a bad start alone, unless it is flat. */
	for (size_t i = 0; i < choice->count && !(choice->favours_first && lively > 0); i++) {
		if (!run_trial(reader, choice->candidates[i], first_seconds, &trials[i]))
			return false;
		lively += trials[i].lively;
		clear = clear || trials[i].merit > 0.5;
	}
	*verdict = judge(choice, trials);
	if ((clear && verdict->rival == SIZE_MAX) || (lively == 1 && !choice->favours_first))
		return true;
	for (size_t i = 0; i < choice->count; i++)
		if (!run_trial(reader, choice->candidates[i], second_seconds, &trials[i]))
			return false;
	*verdict = judge(choice, trials);
	return true;
}

bool audition_choose(struct reader *reader, size_t *chosen)
{
	struct reading *const reading = &reader->reading;
	const struct signals *const signals = &reading->signals;
	const bool rate_assumed = reading->request->rate_hz == 0 && signals->items[0].rate_hz == 0;
	struct verdict verdict = {0, SIZE_MAX};
	struct choice choice;

	if (!choice_narrow(signals, reading->request->column, &choice, reading->error))
		return false;
	if (choice.count > 1 && !hold_trials(reader, &choice, &verdict))
		return error_no_memory(reading->error);
	if (verdict.taken == SIZE_MAX)
		return choice_refuse(
		    signals,
		    rate_assumed ? "no heartbeat tells which is the ECG, so -r may be needed"
		                 : "no heartbeat tells which is the ECG",
		    reading->error);
	*chosen = choice.candidates[verdict.taken];
	if (verdict.rival != SIZE_MAX)
		warnings_add(&reading->warnings, 0,
		             "%s %zu is taken for the ECG, but %zu beats too, at another rate; -c "
		             "settles it",
		             signals->noun, *chosen + 1, choice.candidates[verdict.rival] + 1);
	return true;
}
