#include "inputs.h"

#include "quad.h"

enum { FAR_BLOCKS = 14 };

/* Keeps a flat line from dividing by zero. */
static const float least_size = 1e-30f;

/* Sums each frame's neighbours, a block to each side.  Nothing is subtracted, so no wild sample
 * lingers. */
static void sum_around(const float *before, const float *own, const float *after,
                       float sums[BLOCK_FRAMES])
{
	float sum = least_size + quad_sum((quad_load(own) + quad_load(own + 4)) +
	                                  (quad_load(own + 8) + quad_load(own + 12)));

	for (int i = BLOCK_FRAMES - 1; i >= 0; i--)
		sums[i] = sum += before[i];
	sum = 0;
	for (int i = 0; i < BLOCK_FRAMES; i++)
		sums[i] += sum += after[i];
}

/* Each gain is one over twice the mean magnitude of the ticks that are present. */
static void find_near_gains(struct view_sources *sources, const struct trace *trace, int64_t block,
                            float sign)
{
	const struct trace_block *const before = trace_block(trace, block - 1);
	const struct trace_block *const own = trace_block(trace, block);
	const struct trace_block *const after = trace_block(trace, block + 1);
	float scales[BLOCK_FRAMES], sums[BLOCK_FRAMES];
	int frames = before->frames + own->frames;

	for (int i = 0; i < BLOCK_FRAMES; i++) {
		frames += (int)(after->present >> i & 1);
		scales[i] = sign * FRAME_TICKS / 2 * (float)frames;
		frames -= (int)(before->present >> i & 1);
	}
	for (int kind = 0; kind < NEAR_VIEWS; kind++) {
		sum_around(before->size[kind], own->size[kind], after->size[kind], sums);
		for (int i = 0; i < BLOCK_FRAMES; i++)
			sums[i] = scales[i] / sums[i];
		for (size_t i = 0; i < BLOCK_FRAMES; i++)
			quad_store(sources->near_gain[kind] + i * FRAME_TICKS, quad_of(sums[i]));
	}
}

static float find_far_gain(const struct trace *trace, int64_t block)
{
	float sum = least_size;
	int frames = 0;

	for (int64_t each = block - FAR_BLOCKS; each <= block + 1; each++) {
		sum += trace_block(trace, each)->wave_size;
		frames += trace_block(trace, each)->frames;
	}
	return (float)frames * FRAME_TICKS / 2 / sum;
}

void inputs_make(struct frame frames[BLOCK_FRAMES], const struct trace *trace,
                 const struct beat_template *template, int64_t block,
                 const struct network_kernel *kernel)
{
	static const struct beat_template none;

	if (template == NULL || template->beats < TEMPLATE_LEAST_BEATS)
		template = &none;

	/* With the usual beat always upright, the network need not learn each shape twice. */
	const float sign = template->is_inverted ? -1 : 1;
	struct view_sources sources;

	sources.ticks[VIEW_WAVE] = trace_at(trace, TRACE_WAVE, block * BLOCK_TICKS);
	sources.ticks[VIEW_SLOPE] = trace_at(trace, TRACE_SLOPE, block * BLOCK_TICKS);
	sources.ticks[VIEW_BEND] = trace_at(trace, TRACE_BEND, block * BLOCK_TICKS);
	find_near_gains(&sources, trace, block, sign);
	sources.far_gain = sign * find_far_gain(trace, block);
	sources.match_gain = template->beats > 0 ? 2 / template->height : 0;
	sources.beat_gain = sign * sources.match_gain;
	sources.form = template->form;
	kernel->view(&sources, frames);
}
