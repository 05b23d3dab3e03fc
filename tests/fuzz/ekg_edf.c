#include "ekg/read/recording.h"
#include "tests/ekg/capture.h"
#include "tests/fuzz/fuzz.h"

static bool sniff_and_read(struct source *source, struct feed *feed)
{
	edf_comes_next(source);
	return edf_read(source, feed);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	const struct span bytes = {(const char *)data, size};

	capture_read(sniff_and_read, bytes, (struct recording_request){0});
	capture_read(edf_read, bytes, (struct recording_request){.rate_hz = 250, .column = "1"});
	return 0;
}
