/* Formats that people are likely to try and that no program here reads, by their first bytes. */
#ifndef TEXT_MAGIC_H
#define TEXT_MAGIC_H

#include "text/source.h"

/* What the caller hopes to read.  That decides the advice. */
enum magic_content { MAGIC_CELLS = 1, MAGIC_SAMPLES = 2, MAGIC_CONTACTS = 4, MAGIC_TEXT = 8 };

/*
 * Fails if the source starts as such a format does, with "this is a PNG image; convert it ...", or
 * if it cannot be read.  It waits for at most 8 bytes, and takes none.
 */
bool magic_check(struct source *source, enum magic_content content, struct error *error);

#endif
