#include "heart.h"

#include <math.h>

/*
 * The threshold is the root of the summed squares of these shares: of the recent beats' height,
 * which P and T waves stay under; of the noise floor; and of the noise peaks between beats.
 */
static const float level_share = 0.15f;
static const float floor_share = 1.5f;
static const float noise_peak_share = 0.6f;
/* The same for the low band.  Motion lives there too, and shows as distortion of the beats. */
static const float low_level_share = 0.2f;
static const float low_floor_share = 1.3f;
static const float low_noise_peak_share = 0.5f;
static const float low_distortion_share = 2.0f;

/* The odds, at the threshold, of a peak of a new shape. */
static const float novel_odds = 0.5f;
/* A peak of the usual shape has even odds, and the usual height, within a fifth, adds these. */
static const float same_height_odds = 4.5f;
static const float height_spread = 0.18f;
/* The odds of a peak at the low band's threshold, and the multiple of it that is enough. */
static const float wide_odds = 0.3f;
static const float wide_limit = 3.0f;

/* Hardly any rhythm makes a beat of a peak whose height gives less than these odds. */
static const float hopeless_odds = 0.3f;

/* The heart cannot beat again this soon. */
static const float refractory_ticks = 20.0f;
/* An interval within about this share of a recent one has these odds. */
static const float interval_spread = 0.08f;
static const float expected_odds = 3.0f;
/* Any other has these, and more in an irregular rhythm; twice that near the usual length. */
static const float unexpected_odds = 0.14f;
static const float irregular_odds = 0.2f;
static const float irregular_spread = 0.3f;
/* Few ectopic beats come before half of the usual interval, or of a slow heart's 0.9 s. */
static const float early_share = 0.5f;
static const float early_ticks = 45.0f;
/* A T wave peaks within this time at 60 bpm, and sooner by Bazett's square root when faster. */
static const float t_wave_ticks = 33.0f;
static const float latest_t_wave_ticks = 38.0f;
/* A long QT interval is rarer: half as likely this much later, and unheard of past the limit. */
static const float t_wave_fade_ticks = 7.0f;
static const float longest_qt_ticks = 60.0f;
/* However tall, it is not as steep as its beat (Pan and Tompkins, 1985). */
static const float t_wave_share = 0.7f;
/* The same holds for a P wave, which comes this long before its beat at most. */
static const float p_wave_ticks = 30.0f;
static const float p_wave_share = 0.6f;

/* If each interval of a clean signal has a peak this much higher than the beats, it is the beat. */
static const float outdoing_ratio = 1.5f;
static const float clean_distortion = 0.2f;

/* A beat with this much evidence is learnt in full, and gets this share among the shapes. */
static const float sure_evidence = 3.0f;
static const float shape_gain = 0.03f;
/* The noise peak follows about five intervals, and the regularity of the rhythm about thirty. */
static const float noise_peak_gain = 0.2f;
static const float irregularity_gain = 0.035f;

float heart_squared_threshold(const struct heart *heart, float floor)
{
	return square(level_share * heart->height.median) + square(floor_share * floor) +
	       square(noise_peak_share * heart->noise_peak.mixed);
}

/* A wide beat may have nothing in the bands that the mix favours, so it gets a second chance. */
static float odds_if_wide(const struct heart *heart, const struct peak *peak)
{
	float level = heart->low_height.median;
	float motion = low_noise_peak_share * heart->noise_peak.low +
	               low_distortion_share * heart->distortion.median * level;
	float threshold = square(low_level_share * level) +
	                  square(low_floor_share * peak->floor.low) + square(motion);

	return wide_odds * square(lesser(square(peak->height.low) / threshold, square(wide_limit)));
}

static float odds_if_usual(const struct heart *heart, const struct peak *peak)
{
	float expected = sqrtf(square(heart->height.median) + square(peak->floor.mixed));
	float misfit = 2 * (peak->height.mixed - expected) / (peak->height.mixed + expected);

	return peak->match.usual * (1 + same_height_odds * bell(misfit / height_spread));
}

float heart_peak_odds(const struct heart *heart, struct peak *peak)
{
	/* The odds go with the fourth power of the height, but topping the beats is no merit. */
	float enough = greater(heart->height.median, 2 * peak->floor.mixed);
	float tall = square(square(lesser(peak->height.mixed, enough)) /
	                    heart_squared_threshold(heart, peak->floor.mixed));
	float wide = odds_if_wide(heart, peak);

	if (tall + wide < hopeless_odds && !peak->found)
		return 0;
	shapes_match(&heart->shapes, peak);
	return wide + tall * (novel_odds + odds_if_usual(heart, peak));
}

float heart_expects(const struct heart *heart, float interval_ticks)
{
	quad sum = {0};

	if (heart->interval.median == 0)
		return 0;
	for (int i = 0; i < RECENT; i += 4) {
		quad known = quad_load(heart->interval.values + i),
		     miss = quad_of(interval_ticks) - known;
		quad spread = quad_of(square(interval_spread)) * known * known;
		quad nearness = spread / (spread + miss * miss);

		sum += nearness * nearness;
	}
	return quad_sum(sum) / RECENT;
}

/* 1 for a wave that has that share of its beat's steepness, and next to 0 for a gentler one. */
static float odds_if_steep(const struct peak *wave, const struct peak *beat, float share)
{
	return square(fourth(middle_of(0.01f, wave->steepness / beat->steepness / share, 1)));
}

float heart_interval_odds(const struct heart *heart, const struct peak *before,
                          const struct peak *peak)
{
	float ticks = (float)(peak->tick - before->tick), usual = heart->interval.median;
	/* An unknown heart is taken to rest, at 75 bpm. */
	float early = lesser(early_share * (usual > 0 ? usual : 80), early_ticks);
	float odds = unexpected_odds + irregular_odds * square(heart->irregularity);

	if (ticks < refractory_ticks)
		return 0;
	odds = usual == 0 ? 1
	                  : odds * (1 + bell((ticks - usual) / (irregular_spread * usual))) +
	                        expected_odds * heart_expects(heart, ticks);
	if (ticks < early)
		odds *= fourth(ticks / early) * square(ticks / early);
	if (ticks < longest_qt_ticks) {
		float due = usual == 0 ? latest_t_wave_ticks
		                       : lesser(t_wave_ticks * sqrtf(usual / TICKS_PER_SECOND),
		                                latest_t_wave_ticks);
		float presence = bell(greater(ticks - due, 0) / t_wave_fade_ticks);

		odds *= odds_if_steep(peak, before, presence * t_wave_share);
	}
	if (ticks < p_wave_ticks)
		odds *= odds_if_steep(before, peak, p_wave_share);
	return odds;
}

struct shape *heart_learn_beat(struct heart *heart, struct peak *beat)
{
	float firmness = greater(0.1f, lesser(beat->evidence / sure_evidence, 1));
	struct shape *shape = shapes_learn(&heart->shapes, beat, shape_gain * firmness);

	recent_add(&heart->height, beat->height.mixed);
	recent_add(&heart->low_height, beat->height.low);
	recent_add(&heart->distortion, sqrtf(1 - square(beat->match.likeness)));
	return shape;
}

/* The small terms keep the means from fading into subnormal numbers, which are slow. */
void heart_learn_interval(struct heart *heart, float interval_ticks, struct heights noise_peak)
{
	float level = heart->height.median, low_level = heart->low_height.median;
	bool outdone = noise_peak.mixed > outdoing_ratio * level &&
	               heart->distortion.median < clean_distortion;

	heart->outdone = outdone ? heart->outdone + (heart->outdone < RECENT) : 0;
	noise_peak.mixed = lesser(noise_peak.mixed, level) + 1e-3f * level;
	noise_peak.low = lesser(noise_peak.low, wide_limit * low_level) + 1e-3f * low_level;
	heart->noise_peak.mixed += noise_peak_gain * (noise_peak.mixed - heart->noise_peak.mixed);
	heart->noise_peak.low += noise_peak_gain * (noise_peak.low - heart->noise_peak.low);
	heart->irregularity += irregularity_gain * (1.001f - heart_expects(heart, interval_ticks) -
	                                            heart->irregularity);
	recent_add(&heart->interval, interval_ticks);
}
