/*
 * What differs between C libraries.  The sources use C17, POSIX, the few extensions that Linux
 * with libbsd, macOS and the BSDs all have, and this.  config.mk has the differences in flags.
 */
#ifndef PORTABLE_H
#define PORTABLE_H

#include <locale.h>
#include <sched.h>
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>
#include <unistd.h>

/* Converts a word between this processor's byte order and the named one, in either direction. */
static inline uint64_t portable_big_endian(uint64_t word)
{
	return __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? word : __builtin_bswap64(word);
}

static inline uint64_t portable_little_endian(uint64_t word)
{
	return __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? word : __builtin_bswap64(word);
}

/* How many processors this process may run on: at least one. */
static inline int portable_usable_cores(void)
{
#ifdef __linux__
	cpu_set_t cores;

	/* A container or taskset may allow fewer than are online. */
	if (sched_getaffinity(0, sizeof cores, &cores) == 0)
		return CPU_COUNT(&cores);
#endif
	const long online = sysconf(_SC_NPROCESSORS_ONLN);

	return online < 1 ? 1 : (int)online;
}

/* Above every signal's number.  FreeBSD's NSIG leaves out its real-time signals. */
enum { portable_signal_limit = 129 };

/* Whether a signal ends a program that does not catch it.  The number need not be in use. */
static inline bool portable_signal_is_fatal(int number)
{
#ifndef __linux__
	if (number == SIGINFO || number == SIGIO)
		return false;
#endif
	return number != SIGCHLD && number != SIGURG && number != SIGWINCH && number != SIGCONT &&
	       number != SIGSTOP && number != SIGTSTP && number != SIGTTIN && number != SIGTTOU;
}

/* Makes the C library take text as UTF-8, whatever the user's locale is. */
static inline void portable_select_utf8(void)
{
#ifdef __APPLE__
	setlocale(LC_CTYPE, "UTF-8");
#else
	setlocale(LC_CTYPE, "C.UTF-8");
#endif
}

/* Zeroes a secret, which the compiler may not leave out as it may a last memset. */
static inline void portable_wipe(void *secret, size_t bytes)
{
#ifdef __APPLE__
	memset_s(secret, bytes, 0, bytes);
#else
	explicit_bzero(secret, bytes);
#endif
}

#endif
