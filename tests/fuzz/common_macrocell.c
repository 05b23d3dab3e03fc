/* Macrocell patterns.  The seeds lead the fuzzer to the format. */
#include "boards.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	fuzz_boards(data, size, WRITER_MACROCELL);
	return 0;
}
