/* Finds the name under which a setting of a header stands, as "IMU" in "[IMU]" above "rate=52". */
#ifndef EKG_READ_TEXT_TOPIC_H
#define EKG_READ_TEXT_TOPIC_H

#include "ekg/read/text/table.h"

/*
 * Gives the name of the innermost JSON object, YAML block or INI section that holds the number at
 * that place in a line, or the cell before its key.  It is empty where there is no such name.
 */
struct span topic_find(const struct table *table, const struct table_line *line,
                       const char *number);

#endif
