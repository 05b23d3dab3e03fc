/* The kinds of book that are read and written. */
#ifndef PHONEBOOK_FORMAT_H
#define PHONEBOOK_FORMAT_H

enum format { FORMAT_TEXT, FORMAT_CSV, FORMAT_VCARD };

#endif
