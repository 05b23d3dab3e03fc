/* Spells the parameters of a property of any version as vCard 3.0 does. */
#ifndef PHONEBOOK_READ_PARAMETERS_H
#define PHONEBOOK_READ_PARAMETERS_H

#include "phonebook/read/reader.h"

/* How Android starts a label that its user has typed: X-CUSTOM(CHARSET=UTF-8,ENCODING=...,=44) */
#define PARAMETERS_CUSTOM "X-CUSTOM("

/*
 * Adds them in UTF-8, less those that decoding has made untrue: CHARSET, quoted-printable and, with
 * `drops_kind`, VALUE.  It may fail the reader.
 */
void parameters_add(struct buffer *out, struct span parameters, struct reader *reader,
                    bool drops_kind);

#endif
