#include "life/command/memory.h"

#include "text/span.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/param.h>
#include <sys/resource.h>
#include <unistd.h>

/* A group with no limit has the word "max", or no such file. */
static uint64_t read_limit(const char *path)
{
	FILE *const file = fopen(path, "r");
	char text[32];

	if (file == NULL)
		return UINT64_MAX;

	const bool has_limit = fgets(text, sizeof text, file) != NULL && span_is_digit(text[0]);

	fclose(file);
	return has_limit ? strtoull(text, NULL, 10) : UINT64_MAX;
}

/* A container may see its own group as the topmost, and no folder for those that the list names. */
static uint64_t least_limit(const char *folder, const char *controller, struct span group,
                            const char *name)
{
	uint64_t least = UINT64_MAX;
	char path[PATH_MAX];

	for (size_t length = 0; length <= group.length; length++)
		if ((length == group.length || group.text[length] == '/') &&
		    snprintf(path, sizeof path, "%s%s%.*s/%s", folder, controller, (int)length,
		             group.text, name) < (int)sizeof path) {
			const uint64_t limit = read_limit(path);

			least = MIN(least, limit);
		}
	return least;
}

/* By cgroups(7), a line is "0::GROUP" in version 2, and "4:memory:GROUP" in version 1. */
uint64_t memory_group_limit(const char *list, const char *folder)
{
	FILE *const file = fopen(list, "r");
	uint64_t least = UINT64_MAX;
	char text[PATH_MAX];

	if (file == NULL)
		return least;
	while (fgets(text, sizeof text, file) != NULL) {
		struct span line = {text, strcspn(text, "\n")};
		uint64_t limit = UINT64_MAX;

		span_take_until(&line, ":");
		if (span_take(&line, "::"))
			limit = least_limit(folder, "", line, "memory.max");
		else if (span_take(&line, ":memory:"))
			limit = least_limit(folder, "/memory", line, "memory.limit_in_bytes");
		least = MIN(least, limit);
	}
	fclose(file);
	return least;
}

uint64_t memory_usable(void)
{
	const uint64_t machine =
	    (uint64_t)sysconf(_SC_PHYS_PAGES) * (uint64_t)sysconf(_SC_PAGESIZE);
	const uint64_t container = memory_group_limit("/proc/self/cgroup", "/sys/fs/cgroup");
	struct rlimit limit = {RLIM_INFINITY, RLIM_INFINITY};

	getrlimit(RLIMIT_AS, &limit);
	return MIN(MIN(machine, container), (uint64_t)limit.rlim_cur);
}
