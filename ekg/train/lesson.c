#include "lesson.h"

#include "chance.h"
#include "ekg/detect/inputs.h"

#include <string.h>

/* A frame this near a beat is one.  Up to twice as far, it may be: leads differ by that much. */
static const float beat_ticks = 4.5f;
/* A heart is there this near a beat.  In a longer pause, nothing tells. */
static const float heart_ticks = 110;
/* Intervals under the first are too fast to follow, and those over the second are not. */
static const float fast_ticks = 21.8f, followed_ticks = 23.3f;

/* One wrong beat is two frames, and one second of a wrong heart is 25. */
static const float output_weights[OUTPUTS] = {1, 0.05f, 0.07f, 0.04f};
/* That a stride is no beat is for OUTPUT_HEART to say, or real beats in noise would pay for it. */
static const float motion_beat_weight = 0.15f;

/* The detector asks about the heart only where it has found something like a beat. */
static const float candidate_odds = -1.5f, candidate_weight = 4;

static int count_blocks(const struct window *window)
{
	return (window->ticks + BLOCK_TICKS - 1) / BLOCK_TICKS;
}

static void condition(struct trace *trace, const struct window *window)
{
	memset(trace, 0, sizeof *trace);
	trace->sign = 1; /* the same for the earlier heart */
	for (int index = 0, tick = 0; index <= count_blocks(window); index++) {
		struct block block = {0};

		for (int i = 0; i < BLOCK_TICKS; i++, tick++)
			if (tick >= window->ticks || window->missing[tick])
				block.missing |= UINT64_C(1) << i;
			else if (tick > 0 && !window->missing[tick - 1])
				block.rise[i] = window->sample[tick] - window->sample[tick - 1];
		condition_take(trace, &block);
	}
}

static void learn_beats(struct beat_template *template, const struct trace *trace,
                        const struct window *window, uint64_t *chance)
{
	const float share = chance_between(chance, 0.3f, 2);
	/* A template that has settled on the P or the T wave must not confirm itself. */
	const float waves[] = {-chance_between(chance, 13, 24), chance_between(chance, 22, 34)};
	const float astray = chance_of(chance, 0.06f) ? waves[chance_of(chance, 0.35f)] : 0;

	for (int i = 0; i < window->beats; i++)
		if (chance_of(chance, share))
			template_learn(
			    template, trace,
			    (int64_t)(window->beat[i] + astray + chance_between(chance, -2, 3)));
}

/* As a detector would that took the steepest place in every second or so for a beat. */
static void learn_steepest(struct beat_template *template, const struct trace *trace, int ticks,
                           uint64_t *chance)
{
	const int length = (int)chance_ratio(chance, 80, 300);

	for (int from = 0; from + length <= ticks; from += length) {
		int steepest = from;

		for (int tick = from; tick < from + length; tick++)
			if (fabsf(*trace_at(trace, TRACE_SLOPE, tick)) >
			    fabsf(*trace_at(trace, TRACE_SLOPE, steepest)))
				steepest = tick;
		template_learn(template, trace, steepest);
	}
}

/* The template that the detector might have by now: none, an old one, a new one or a false one. */
static struct beat_template condition_and_learn(struct trace *trace, const struct scene *scene,
                                                uint64_t *chance)
{
	const float choice = chance_between(chance, 0, 1);
	struct beat_template template = {0};

	if (choice > (scene->has_heart ? 0.62f : 0.72f)) {
		condition(trace, &scene->earlier);
		learn_beats(&template, trace, &scene->earlier, chance);
		template.height *= chance_of(chance, 0.05f) ? chance_ratio(chance, 0.1f, 3)
		                                            : chance_ratio(chance, 0.75f, 1.4f);
		condition(trace, &scene->recorded);
		return template;
	}
	condition(trace, &scene->recorded);
	if (choice > 0.22f && scene->has_heart)
		learn_beats(&template, trace, &scene->recorded, chance);
	else if (choice > (scene->has_heart ? 0.18f : 0.35f))
		learn_steepest(&template, trace, scene->recorded.ticks, chance);
	return template;
}

/* The mean of the few intervals around a beat. */
static float pace_at(const struct window *window, int beat)
{
	const int first = beat > 4 ? beat - 4 : 0;
	const int last = beat + 4 < window->beats ? beat + 4 : window->beats - 1;

	return last - first >= 4
	           ? (window->beat[last] - window->beat[first]) / (float)(last - first)
	           : INFINITY;
}

static void answer_frame(struct answer answer[OUTPUTS], const struct scene *scene, int tick,
                         float distance, float pace)
{
	const struct window *const window = &scene->recorded;
	const bool slow = window->speed < SCENE_SLOW_SPEED, near = distance < heart_ticks;
	const bool fast = near && pace < fast_ticks, followed = !near || pace > followed_ticks;
	const bool absent = window->absent[tick] && distance > heart_ticks / 2;
	/* A small animal's beats at a human's pace are too narrow to be told from spikes. */
	const bool human = !slow && window->speed < 3.2f;
	const bool known[OUTPUTS] = {
	    [OUTPUT_BEAT] = human && !fast && (distance < beat_ticks || distance > 2 * beat_ticks),
	    [OUTPUT_HEART] =
	        fast || (human && followed &&
	                 (absent || (near && !window->absent[tick] && !window->drowned[tick]))),
	    [OUTPUT_SLOW] = slow ? distance < 2 * heart_ticks : window->speed > SCENE_USUAL_SPEED,
	    [OUTPUT_FAST] = fast || followed};
	const bool truth[OUTPUTS] = {distance < beat_ticks, !absent && !fast, slow, fast};

	for (int i = 0; i < OUTPUTS; i++)
		answer[i] = (struct answer){
		    truth[i], known[i] && !window->unknown[tick] ? output_weights[i] : 0};
	if (scene->has_motion)
		answer[OUTPUT_BEAT].weight *= motion_beat_weight;
}

static void answer_all(struct lesson *lesson, const struct scene *scene)
{
	const struct window *const window = &scene->recorded;

	memset(lesson->answer, 0, sizeof lesson->answer);
	/* A beat just outside the window is not on its list, so the edges are left out. */
	for (int frame = 1, beat = 0; (frame + 2) * FRAME_TICKS < window->ticks; frame++) {
		const float at = (float)(frame * FRAME_TICKS) + (FRAME_TICKS - 1) / 2.0f;

		while (beat + 1 < window->beats &&
		       window->beat[beat + 1] - at < at - window->beat[beat])
			beat++;
		if (lesson->present[frame])
			answer_frame(lesson->answer[frame], scene, (int)at,
			             window->beats > 0 ? fabsf(window->beat[beat] - at) : INFINITY,
			             pace_at(window, beat));
	}
}

static void compose(struct lesson *lesson, const struct scene *scene, const struct trace *trace,
                    const struct beat_template *template)
{
	lesson->has_template = template->beats >= TEMPLATE_LEAST_BEATS;
	lesson->frames = count_blocks(&scene->recorded) * BLOCK_FRAMES;
	for (int frame = 0; frame < lesson->frames; frame++) {
		const int block = frame / BLOCK_FRAMES;

		if (frame % BLOCK_FRAMES == 0)
			inputs_make(lesson->input + frame, trace, template, block,
			            network_kernel(0));
		lesson->present[frame] =
		    trace_block(trace, block)->present >> frame % BLOCK_FRAMES & 1;
	}
	answer_all(lesson, scene);
}

void lesson_make(struct lesson *lesson, const struct scene *scene, uint64_t *chance)
{
	struct trace trace;
	const struct beat_template template = condition_and_learn(&trace, scene, chance);

	compose(lesson, scene, &trace, &template);
}

bool lesson_repeat(struct lesson *lesson, const struct scene *scene, const struct row *output)
{
	struct trace trace;
	struct beat_template template = {0};

	if (lesson->frames == 0 || lesson->has_template)
		return false;
	condition(&trace, &scene->recorded);
	for (int frame = 0; frame < lesson->frames; frame++)
		template_hear(&template, &trace, frame,
		              lesson->present[frame] ? output[frame].at[OUTPUT_BEAT] : 0);
	compose(lesson, scene, &trace, &template);
	return lesson->has_template;
}

void lesson_focus(struct lesson *lesson, const struct row *output)
{
	for (int frame = 0; frame < lesson->frames; frame++)
		if (output[frame].at[OUTPUT_BEAT] > candidate_odds)
			lesson->answer[frame][OUTPUT_HEART].weight *= candidate_weight;
}
