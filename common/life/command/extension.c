#include "life/command/extension.h"

#include "cli/cli.h"

#include <limits.h>

/* The name of OUT follows each command. */
static const struct {
	const char *extensions;
	const char *format; /* to feed it; NULL for the one that the rest of the name gives */
	const char *command;
} foreign[] = {
    {"png|gif|jpg|jpeg|bmp|tif|tiff|webp|avif|heic|ico|svg|pdf|ps|eps|mp4|webm", "pbm",
     "convert pnm:- "},
    {"lif|life", "cells",
     "awk -F '[ :]' 'NR == 1 { $0 = \"#Life 1.05\\n#R \" $3 \"\\n#P 0 0\" } { gsub(/O/, \"*\") } 1' > "},
    {"gz", NULL, "gzip > "},
    {"bz2", NULL, "bzip2 > "},
    {"xz", NULL, "xz > "},
    {"zst", NULL, "zstd > "},
    {"zip", NULL, "zip > "},
};

bool extension_find_format(const char *path, enum writer_format *format)
{
	const char *const dot = strrchr(path, '.');

	return dot != NULL && writer_find_format(dot + 1, format);
}

static enum writer_format inner_format(const char *path, const char *dot)
{
	enum writer_format format = WRITER_RLE;
	char inner[PATH_MAX];

	snprintf(inner, sizeof inner, "%.*s", (int)(dot - path), path);
	extension_find_format(inner, &format);
	return format;
}

/* The pipe is there to be pasted, so it has no name that a shell would not take as it is. */
static const char shell_marks[] = " \t\n\"'`$&|;<>()[]{}*?!#\\";

void extension_refuse_foreign(const char *path, const enum writer_format *asked)
{
	const char *const dot = strrchr(path, '.');

	for (size_t i = 0; dot != NULL && i < sizeof foreign / sizeof foreign[0]; i++) {
		if (!span_is_listed(span_of(dot + 1), foreign[i].extensions))
			continue;

		const char *const inner =
		    writer_format_name(asked != NULL ? *asked : inner_format(path, dot));
		const bool is_plain = strpbrk(path, shell_marks) == NULL;

		cli_usage_error("%s files are not written; in place of %s, give: -F %s - | %s%s%s",
		                dot, path, foreign[i].format != NULL ? foreign[i].format : inner,
		                foreign[i].command, is_plain ? "" : "out", is_plain ? path : dot);
	}
}
