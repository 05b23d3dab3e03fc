/* Tables.  Some inputs get a header, so that their rows are not read as text. */
#include "tests/fuzz/fuzz.h"
#include "tests/phonebook/memory_book.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	memory_book_exercise(size % 5 == 0 ? "Name,Surname,Phone\n" : "", data, size);
	return 0;
}
