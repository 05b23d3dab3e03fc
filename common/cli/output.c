#include "cli/output.h"

#include "cli/cli.h"
#include "portable.h"

#include <errno.h>
#include <libgen.h>
#include <limits.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Static, because a signal handler and an exit handler must find the temporary file. */
static struct {
	const char *name;
	FILE *stream;
	char target[PATH_MAX];
	char temporary[PATH_MAX];
	volatile sig_atomic_t pending;
} output;

static void require(bool succeeded)
{
	if (!succeeded)
		cli_fail("%s: %s", output.name, strerror(errno));
}

/* FAT and Windows shares have no owners or modes, and each driver says so in its own way. */
static void require_if_possible(bool succeeded)
{
	static const int excuses[] = {EPERM, EACCES, EINVAL, ENOSYS, ENOTSUP, EOPNOTSUPP};

	for (size_t i = 0; i < sizeof excuses / sizeof excuses[0]; i++)
		succeeded = succeeded || errno == excuses[i];
	require(succeeded);
}

static void discard(void)
{
	if (output.pending)
		unlink(output.temporary);
}

/* The handler stays until the file is gone, since another thread may get a second signal. */
static void discard_and_die(int number)
{
	discard();
	signal(number, SIG_DFL);
	raise(number);
}

static void discard_at_any_end(void)
{
	struct sigaction action = {.sa_handler = discard_and_die};

	sigfillset(&action.sa_mask);
	atexit(discard);
	for (int number = 1; number < portable_signal_limit; number++) {
		struct sigaction before;

		if (portable_signal_is_fatal(number) && sigaction(number, NULL, &before) == 0 &&
		    before.sa_handler == SIG_DFL)
			sigaction(number, &action, NULL);
	}
}

/* Replaces the last part of a path by a name, or all of it by an absolute one. */
static void go_beside(char path[PATH_MAX], const char *name)
{
	const char *const slash = strrchr(path, '/');
	const size_t kept = slash == NULL || name[0] == '/' ? 0 : (size_t)(slash - path) + 1;

	errno = ENAMETOOLONG;
	require(strlcpy(path + kept, name, PATH_MAX - kept) < PATH_MAX - kept);
}

/* realpath would refuse a link to a file that is yet to be made.  stat has ruled out a loop. */
static void find_target(const char *path)
{
	char link[PATH_MAX];
	ssize_t length;

	output.target[0] = '\0';
	go_beside(output.target, path);
	while ((length = readlink(output.target, link, sizeof link - 1)) != -1) {
		link[length] = '\0';
		go_beside(output.target, link);
	}
}

static mode_t new_file_mode(void)
{
	const mode_t mask = umask(0);

	umask(mask);
	return 0666 & ~mask;
}

/*
 * Gives the new file the old one's owner and group where it may, and returns the mode for it.
 * Only root may give a file away, and others may choose only among their own groups.
 */
static mode_t inherit(int descriptor, const struct stat *old)
{
	mode_t mode = old->st_mode & 07777;
	struct stat made;

	require_if_possible(fchown(descriptor, old->st_uid, old->st_gid) == 0 ||
	                    fchown(descriptor, (uid_t)-1, old->st_gid) == 0);
	require(fstat(descriptor, &made) == 0);
	/* What was granted to one owner or group must not pass to another. */
	if (made.st_uid != old->st_uid)
		mode &= (mode_t)~S_ISUID;
	if (made.st_gid != old->st_gid)
		mode &= (mode_t)(~(S_ISGID | S_IRWXG) | (int)(mode & S_IRWXO) << 3);
	return mode;
}

/* Signals wait meanwhile, or one could find a file that is not yet known to be pending. */
static int create_temporary(void)
{
	sigset_t all, usual;

	sigfillset(&all);
	pthread_sigmask(SIG_BLOCK, &all, &usual);

	const int descriptor = mkstemp(output.temporary);

	output.pending = descriptor != -1;
	pthread_sigmask(SIG_SETMASK, &usual, NULL);
	return descriptor;
}

/* `old` describes the file that is to be replaced, if there is one. */
static FILE *open_temporary(const char *path, const struct stat *old)
{
	require(old == NULL || access(path, W_OK) == 0);
	find_target(path);
	strlcpy(output.temporary, output.target, sizeof output.temporary);
	go_beside(output.temporary, ".etudes-XXXXXX");
	discard_at_any_end();

	const int descriptor = create_temporary();

	if (descriptor == -1 && (errno == EACCES || errno == EPERM || errno == EROFS))
		cli_fail("%s: %s: the folder '%s' is not writable", output.name, strerror(errno),
		         dirname(output.target));
	require(descriptor != -1);
	/* cppcheck-suppress invalidFunctionArg ; require has returned, so the descriptor is good.
	 */
	require_if_possible(fchmod(descriptor, old ? inherit(descriptor, old) : new_file_mode()) ==
	                    0);
	return fdopen(descriptor, "w");
}

static bool is_same(const struct stat *a, const struct stat *b)
{
	return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

static bool is_stdout(const struct stat *file)
{
	struct stat status;

	return fstat(STDOUT_FILENO, &status) == 0 && is_same(&status, file);
}

bool cli_output_is_input(const char *path, const char *input)
{
	struct stat in;
	struct stat out;

	if ((strcmp(input, "-") == 0 ? fstat(STDIN_FILENO, &in) : stat(input, &in)) != 0 ||
	    !S_ISREG(in.st_mode))
		return false;
	return path == NULL ? is_stdout(&in) : stat(path, &out) == 0 && is_same(&in, &out);
}

void cli_output_spare_input(const char *path, const char *input)
{
	const bool to_stdout = path == NULL || strcmp(path, "-") == 0;

	if (cli_output_is_input(to_stdout ? NULL : path, input))
		cli_usage_error("the input file is also %s; send the output to another file",
		                to_stdout ? "stdout" : path);
}

FILE *cli_output_open(const char *path)
{
	struct stat status;

	output.name = path;
	if (strcmp(path, "-") == 0) {
		output.name = "stdout";
		output.stream = stdout;
	} else if (stat(path, &status) == -1) {
		require(errno == ENOENT && path[0] != '\0');
		output.stream = open_temporary(path, NULL);
	} else if (!S_ISCHR(status.st_mode) && is_stdout(&status)) {
		/* Renaming over what /dev/stdout leads to would undo the shell's >>. */
		output.stream = stdout;
	} else {
		output.stream =
		    S_ISREG(status.st_mode) ? open_temporary(path, &status) : fopen(path, "w");
	}
	require(output.stream != NULL);
	return output.stream;
}

void cli_output_check(void)
{
	require(!ferror(output.stream));
}

void cli_output_commit(void)
{
	cli_output_check();
	require(fflush(output.stream) == 0);
	/* Or a power cut could leave an empty file.  Some file systems cannot sync. */
	require(!output.pending || fsync(fileno(output.stream)) == 0 || errno == EINVAL ||
	        errno == ENOTSUP);
	require(output.stream == stdout || fclose(output.stream) == 0);
	require(!output.pending || rename(output.temporary, output.target) == 0);
	output.pending = 0;
}
