#include "tests/ekg/capture.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	/* Anything else would go to the reader of text, which has a target of its own. */
	if (size >= 8 && memcmp(data, "ALIVE\0\0\0", 8) == 0)
		capture_read("-", (struct span){(const char *)data, size},
		             (struct recording_request){0});
	return 0;
}
