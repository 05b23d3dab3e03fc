/* Finds the name under which a setting of a header stands, as "IMU" in "[IMU]" above "rate=52". */
#ifndef EKG_READ_TEXT_TOPIC_H
#define EKG_READ_TEXT_TOPIC_H

#include "ekg/read/text/table.h"

/*
 * Gives the name of the innermost JSON object, YAML block or INI section that holds the number at
 * that place in a line, the cell before its key, or the sensor that a line above it names.  It is
 * empty where there is no such name.
 */
struct span topic_find(const struct table *table, const struct table_line *line,
                       const char *number);

/* Likewise for a row of values below their names: the one below "sensor" or the like. */
struct span topic_below(struct cells names, struct cells values);

#endif
