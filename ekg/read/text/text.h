/*
 * Text with one sample on a line, a table, or all samples on one line.  Its layout is worked out
 * once, from the first seconds, by the steps that text.c lists.  All rows are then read by it.
 */
#ifndef EKG_READ_TEXT_TEXT_H
#define EKG_READ_TEXT_TEXT_H

#include "ekg/read/format.h"

extern const struct format text_format;

#endif
