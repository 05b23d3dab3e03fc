#include "excerpt.h"

#include "chance.h"

/* The heart rests from the end of a T wave to the start of the next P wave. */
enum { REST_AFTER_TICKS = 40, REST_BEFORE_TICKS = 22 };

struct excerpt excerpt_choose(const struct library *library, uint64_t *chance)
{
	const struct record *const record = library_choose(library, chance);
	struct excerpt excerpt = {record, .gain = {1, 0}};
	const int others = record->leads - 1;

	excerpt.tick = chance_below(chance, record->ticks);
	excerpt.lead[0] = chance_below(chance, record->leads);
	if (others > 0 && chance_of(chance, 0.3f)) {
		excerpt.lead[1] =
		    (excerpt.lead[0] + 1 + chance_below(chance, others)) % record->leads;
		excerpt.gain[1] = chance_between(chance, -1, 1);
	}
	return excerpt;
}

/* Averages over the step, so that playing fast folds no noise into the band of the beats. */
static float play(const struct excerpt *excerpt, double place, double step)
{
	const struct record *const record = excerpt->record;
	const int parts = step > 1.3 ? (int)ceil(step) : 1;
	float sum = 0;

	for (int part = 0; part < parts; part++)
		for (int i = 0; i < 2 && excerpt->gain[i] != 0; i++)
			sum += excerpt->gain[i] *
			       window_interpolate(record->samples + excerpt->lead[i], record->leads,
			                          place + step * ((part + 0.5) / parts - 0.5));
	return sum / (float)parts;
}

static int first_beat_from(const struct record *record, double place)
{
	int beat = 0;

	while (beat < record->beat_count && record->beats[beat] < place)
		beat++;
	return beat;
}

static bool is_rest(const struct record *record, int next, double place)
{
	return next > 0 && next < record->beat_count &&
	       place > record->beats[next - 1] + REST_AFTER_TICKS &&
	       place < record->beats[next] - REST_BEFORE_TICKS;
}

void excerpt_cut(struct window *window, const struct excerpt *excerpt, uint64_t *chance)
{
	const struct record *const record = excerpt->record;
	/* Stretching only the rests gives slow and uneven rhythms whose beats keep their width. */
	const bool uneven = chance_of(chance, 0.2f);
	const float rest_speed = uneven ? chance_ratio(chance, 0.25f, 2.5f) : 1;
	const float unevenness = uneven && chance_of(chance, 0.5f) ? 3 : 1;
	const int margin = 2 + 4 * (int)ceilf(window->speed);
	const float length = (float)window->ticks * window->speed;
	const float start = (float)excerpt->tick - length * chance_between(chance, 0.25f, 0.75f);
	double place = (float)margin +
	               floorf(fmaxf(0, fminf(start, (float)(record->ticks - 2 * margin) - length)));
	int next = first_beat_from(record, place), tick = 0;

	for (float rest = rest_speed; tick < window->ticks && place < record->ticks - margin;
	     tick++) {
		const double step = window->speed * (is_rest(record, next, place) ? rest : 1);

		window->sample[tick] = play(excerpt, place, step);
		window->unknown[tick] = record->unknown[(int)place];
		for (; next < record->beat_count && record->beats[next] < place + step; next++) {
			window_add_beat(window,
			                (float)(tick + (record->beats[next] - place) / step));
			rest = rest_speed * chance_ratio(chance, 1 / unevenness, unevenness);
		}
		place += step;
	}
	window->ticks = tick;
	window_drop_beats(window, (float)tick - 0.5f, INFINITY);
}
