/* What is not a heart.  Each function draws in an empty window, at any scale. */
#ifndef EKG_TRAIN_NOISE_H
#define EKG_TRAIN_NOISE_H

#include "library.h"
#include "window.h"

/* A real noise, stretched and perhaps reversed.  If the library lacks it, a coloured one. */
void noise_real(struct window *window, const struct library *library, enum real_noise kind,
                uint64_t *chance);

/* Noise with some spectrum, from a slow drift to a narrow band, and even or spiky. */
void noise_coloured(struct window *window, uint64_t *chance);

/* Spikes, steps and pops of an electrode, at random times. */
void noise_pops(struct window *window, uint64_t *chance);

/* The hum of the mains, as it is at 100 Hz. */
void noise_mains(struct window *window, uint64_t *chance);

/* The same, perhaps clipped, or folded to another pitch by another sample rate. */
void noise_hum(struct window *window, uint64_t *chance);

/* A signal generator's sine, square, triangle or saw. */
void noise_wave(struct window *window, uint64_t *chance);

/* A list of the intervals between beats, taken for samples. */
void noise_intervals(struct window *window, uint64_t *chance);

/* These change the noise that is there: into a few long bursts, or into many short ones. */
void noise_make_bursts(struct window *window, uint64_t *chance);
void noise_make_clatter(struct window *window, uint64_t *chance);

/* Lets each of its peaks set off a spike, of one shape and of a height like its own. */
void noise_strike(struct window *window, uint64_t *chance);

/* Gives its peaks the sharpness that another pair of electrodes might. */
void noise_sharpen(struct window *window, uint64_t *chance);

#endif
