/* The first byte chooses the options, and the rest is the text. */
#include "tests/ekg/capture.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static const char *const columns[] = {NULL, "1", "2", "ecg"};

	if (size > 0)
		capture_read("-", (struct span){(const char *)data + 1, size - 1},
		             (struct recording_request){data[0] & 8 ? 250 : 0, columns[data[0] & 3],
		                                        (data[0] & 4) != 0});
	return 0;
}
