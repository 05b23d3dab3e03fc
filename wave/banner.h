/* The text that waves when no other is given. */
#ifndef WAVE_BANNER_H
#define WAVE_BANNER_H

extern const char banner[];

#endif
