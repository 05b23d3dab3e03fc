/* Text books, and the telling of formats: whatever is read must be written back unchanged. */
#include "tests/fuzz/fuzz.h"
#include "tests/phonebook/memory_book.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	memory_book_exercise("", data, size);
	return 0;
}
