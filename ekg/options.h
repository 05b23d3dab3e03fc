/* ekg's command line. */
#ifndef EKG_OPTIONS_H
#define EKG_OPTIONS_H

#include "ekg/analysis.h"

/* Its strings point into argv, or are static. */
struct ekg_options {
	int output; /* 'b', 'e', 'i', 'j', 'p', or 0 for the report or the table of windows */
	const char *svg_path;
	bool svg_takes_stdout;
	double from_seconds, to_seconds; /* NaN where not given */
	struct analysis_request request; /* `every_seconds` is 0 without --every */
	const char *const *paths;
	size_t path_count;
};

/* Exits if the usage is wrong, or an output would harm an input. */
struct ekg_options ekg_options_parse(int argc, char **argv);

#endif
