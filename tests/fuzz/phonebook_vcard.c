/* Cards.  The first line keeps every input in this format. */
#include "tests/fuzz/fuzz.h"
#include "tests/phonebook/memory_book.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	memory_book_exercise("BEGIN:VCARD\r\n", data, size);
	return 0;
}
