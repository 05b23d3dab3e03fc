/* What the user has said about how to read a recording, and the rate that follows from it. */
#ifndef EKG_READ_REQUEST_H
#define EKG_READ_REQUEST_H

#include <stdbool.h>

/* The sample rates that an ECG may have, and the one to assume where nothing tells. */
enum { request_lowest_hz = 50, request_highest_hz = 10000, request_default_hz = 100 };

struct recording_request {
	double rate_hz;     /* overrides the file's own, unless it is 0 */
	const char *column; /* a number from 1, a name, or NULL */
	bool decimal_comma;
};

static inline bool request_is_possible_rate(double rate_hz)
{
	return rate_hz >= request_lowest_hz && rate_hz <= request_highest_hz;
}

/* The rate to read at: the user's, else the file's, else (for 0) the default. */
static inline double request_rate(const struct recording_request *request, double file_rate_hz)
{
	if (request->rate_hz != 0)
		return request->rate_hz;
	return file_rate_hz != 0 ? file_rate_hz : request_default_hz;
}

#endif
