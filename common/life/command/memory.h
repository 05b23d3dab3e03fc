/* How much memory this process can have. */
#ifndef COMMAND_MEMORY_H
#define COMMAND_MEMORY_H

#include <stdint.h>

/* The least of the machine's bytes, of what `ulimit -v` allows, and of a container's limit. */
uint64_t memory_usable(void);

/*
 * The least limit of the control groups that a file such as /proc/self/cgroup lists, and of those
 * above them, under a folder such as /sys/fs/cgroup.  It is UINT64_MAX where there is none.
 */
uint64_t memory_group_limit(const char *list, const char *folder);

#endif
