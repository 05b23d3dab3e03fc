#include "ekg/audition.h"

#include "ekg/detect/detector.h"

#include <math.h>
#include <stdlib.h>

/* The first round keeps a live pipe on time.  The second is for what that leaves in doubt. */
static const double first_seconds = DETECTOR_LATENCY_SECONDS - 0.5;
static const double second_seconds = 20;

/* A pulse wave in a finger or an artery beats too, but is wider than any normal QRS complex. */
static const double widest_qrs_seconds = 0.16;

/* Two leads of one heart agree on its rate to within this share. */
static const double same_rate_share = 0.1;

struct trial {
	bool lively; /* it has more than the two levels of a switch */
	double last_beat, intervals;
	double beating_seconds; /* the sum of the intervals */
	double merit; /* the share of the time that they fill, less if the beats are wide */
};

static void take_beat(void *context, const struct detector_beat *beat)
{
	struct trial *const trial = context;

	trial->intervals += !beat->after_break;
	trial->beating_seconds += beat->after_break ? 0 : beat->seconds - trial->last_beat;
	trial->last_beat = beat->seconds;
}

static bool run_trial(const struct recording_offer *offer, size_t candidate, double seconds,
                      struct trial *trial)
{
	static double samples[recording_preview_samples];
	double rate_hz, levels[2] = {NAN, NAN};
	const size_t count = offer->preview(offer->context, candidate, seconds, samples, &rate_hz);

	*trial = (struct trial){0};
	for (size_t i = 0; i < count && !trial->lively; i++) {
		if (!isnan(samples[i]) && samples[i] != levels[0] && samples[i] != levels[1]) {
			trial->lively = !isnan(levels[1]);
			levels[!isnan(levels[0])] = samples[i];
		}
	}
	if (!trial->lively)
		return true;

	struct detector *const detector =
	    detector_new(rate_hz, &(struct detector_listener){.beat = take_beat, .context = trial});

	if (detector == NULL)
		return false;
	detector_feed(detector, samples, count);

	const bool wide = detector_finish(detector).qrs_seconds > widest_qrs_seconds;

	trial->merit = trial->beating_seconds * rate_hz / (double)count / (wide ? 3 : 1);
	detector_free(detector);
	return true;
}

/* Takes the first that is half as good as the best.  Without a beat, only a lack of choice helps.
 */
static void judge(struct recording_offer *offer, const struct trial *trials)
{
	size_t lively = 0, first_lively = 0;
	double best = 0;

	for (size_t i = 0; i < offer->count; i++) {
		best = fmax(best, trials[i].merit);
		if (trials[i].lively && lively++ == 0)
			first_lively = i;
	}
	offer->picked =
	    best == 0 && (offer->favours_first || lively < 2) ? first_lively : offer->count;
	for (size_t i = 0; i < offer->count; i++) {
		if (!(trials[i].merit > best / 2))
			continue;
		if (offer->picked == offer->count)
			offer->picked = i;

		const struct trial *const taken = &trials[offer->picked];

		if (!offer->favours_first &&
		    fabs(trials[i].intervals * taken->beating_seconds /
		             (taken->intervals * trials[i].beating_seconds) -
		         1) > same_rate_share)
			offer->rival = i;
	}
}

bool audition_pick(struct recording_offer *offer, struct error *error)
{
	struct trial *const trials = calloc(offer->count, sizeof *trials);
	bool good = trials != NULL, clear = false;
	size_t lively = 0;

	/* A favourite is not passed over for a bad start alone, unless it is flat. */
	for (size_t i = 0; good && i < offer->count && !(offer->favours_first && lively > 0); i++) {
		good = run_trial(offer, i, first_seconds, &trials[i]);
		lively += trials[i].lively;
		clear = clear || trials[i].merit > 0.5;
	}
	for (size_t i = 0;
	     good && !clear && (offer->favours_first || lively != 1) && i < offer->count; i++)
		good = run_trial(offer, i, second_seconds, &trials[i]);
	if (good)
		judge(offer, trials);
	free(trials);
	return good || error_no_memory(error);
}
