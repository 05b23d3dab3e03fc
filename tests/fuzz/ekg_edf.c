#include "tests/ekg/capture.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	const struct span bytes = {(const char *)data, size};

	capture_read("-", bytes, (struct recording_request){0});
	capture_read("r.edf", bytes, (struct recording_request){.rate_hz = 250, .column = "1"});
	return 0;
}
