/* Spells a property of vCard 2.1 or 4.0 as version 3.0 does.  One of 3.0 stays as it is. */
#ifndef PHONEBOOK_READ_UPGRADE_H
#define PHONEBOOK_READ_UPGRADE_H

#include "phonebook/card/property.h"
#include "phonebook/read/reader.h"

enum version { VERSION_3_0, VERSION_2_1, VERSION_4_0 };

/* Room for the result.  Start with the reader, and the rest zero.  Release with upgrade_free. */
struct upgrade {
	struct reader *reader;
	struct buffer name, parameters, value, decoded;
};

/* Returns the property as card/property.h has it, valid until the next call.  It may fail the
 * reader. */
struct property upgrade_property(struct upgrade *upgrade, struct property property,
                                 enum version version);

void upgrade_free(struct upgrade *upgrade);

#endif
