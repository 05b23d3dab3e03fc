/* The last few values of something, with their median, which one outlier cannot move far. */
#ifndef EKG_DETECT_RECENT_H
#define EKG_DETECT_RECENT_H

enum { RECENT = 8 };

/* Starts as zeros. */
struct recent {
	float values[RECENT]; /* the newest first; the first value fills them all */
	float median;         /* the upper of the middle two; 0 before the first value */
};

void recent_add(struct recent *recent, float value);

#endif
