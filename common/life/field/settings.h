/* What a caller tells a field or the plane about stepping, and what it is told back. */
#ifndef FIELD_SETTINGS_H
#define FIELD_SETTINGS_H

#include "life/board/rule.h"

enum { engine_most_threads = 256 };

struct engine_settings {
	struct rule rule;
	bool torus;         /* or else all beyond the edges is dead */
	int threads;        /* at most; 0 for the usable cores */
	const char *kernel; /* by name; NULL for the fastest */

	/*
	 * If not NULL, the calling thread tells it the steps that remain: every few milliseconds or
	 * far more often, so it must be quick.  False stops the run at the last whole generation.
	 */
	bool (*progress)(void *context, uint64_t remaining);
	void *context;
};

struct engine_report {
	const char *kernel;
	int threads;
	uint64_t stepped; /* generations computed, not jumped over */
	double updates;   /* of cells, in them */
	uint64_t cycle;   /* a multiple of the period, or 0 if no cycle was found */
};

#endif
