/* Text as the characters that a terminal would show, each in its place. */
#ifndef WAVE_PICTURE_H
#define WAVE_PICTURE_H

#include "text/source.h"

/* A thousand screens of text, and few enough characters to place them all in every frame. */
enum { picture_limit_bytes = 1000000 };

/* A character other than a space, with its combining marks. */
struct glyph {
	struct span bytes;
	uint32_t line; /* from 0, as is the column */
	uint32_t column;
	uint32_t width; /* 1 or 2 columns */
	uint32_t row;   /* where motion_place has put it */
};

struct picture {
	struct glyph *glyphs; /* in reading order */
	size_t count;
	uint32_t lines;
	uint32_t columns;
	char *bytes;         /* that the glyphs point into */
	uint32_t *free_rows; /* motion_place's workspace: the highest free row of each column */
};

/*
 * Reads UTF-8 text to its end, expanding tabs and dropping escape sequences and other controls.
 * Release with picture_free, also after a failure.
 */
bool picture_read(struct picture *picture, struct source *source, struct error *error);

void picture_free(struct picture *picture);

#endif
