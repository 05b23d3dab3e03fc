# shellcheck shell=bash
# shellcheck disable=SC2034 # the variables are for the scripts that source this
#
# Helpers for test scripts.  A script runs in an empty scratch folder, with the programs and the
# test tools on PATH.  CODE is shell code; it runs in a subshell, with errexit and pipefail.

set -u
here=$(cd "$(dirname "$0")" && pwd)
top=$(cd "$here/../.." && pwd)
shared=$top/../shared
scratch=$(mktemp -d) || exit
trap 'rm -rf "$scratch"' EXIT
mkdir "$scratch/work" && cd "$scratch/work" || exit
export TERM=xterm LC_ALL=C.UTF-8
unset NO_COLOR LIFE_KERNEL MAKEFLAGS MAKELEVEL

# Runs CODE, and leaves its status in $ran_status and its streams in two files.
attempt() {
	(
		set -eo pipefail
		eval "$1"
	) </dev/null >"$scratch/stdout" 2>"$scratch/stderr"
	ran_status=$?
}

# verdict NAME STATUS WANTED
verdict() {
	if (($2 == 0)); then
		echo "ok - $1"
		return
	fi
	echo "not ok - $1"
	{
		echo "wanted $3"
		echo "got status $ran_status"
		head -c 2000 "$scratch/stdout" "$scratch/stderr"
		echo
	} | cat -v | sed 's/^/#   /'
}

# check NAME CODE: the code succeeds.  Errexit ignores `! command` and all but the end of `a && b`.
check() {
	attempt "$2"
	verdict "$1" "$ran_status" 'status 0'
}

# expect NAME OUTPUT CODE: the code succeeds and prints that.
expect() {
	attempt "$3"
	[[ $ran_status == 0 && $(<"$scratch/stdout") == "$2" ]]
	verdict "$1" $? "$2"
}

# refuse NAME STATUS TEXT CODE: the code ends with that status, and says that on stderr.
refuse() {
	attempt "$4"
	[[ $ran_status == "$2" && $(<"$scratch/stderr") == *"$3"* ]]
	verdict "$1" $? "status $2 and: $3"
}

# skip NAME REASON
skip() {
	echo "skip - $1: $2"
}

# on_terminal COMMAND: runs a command line with all three streams on a pseudo-terminal.
on_terminal() {
	SHELL=/bin/bash script -qec "$1" /dev/null | tr -d '\r'
}

# limit_memory MEGABYTES: for the rest of CODE.  The sanitizers need vast address space.
limit_memory() {
	if [[ ${VARIANT-} == sanitized || ${VARIANT-} == threaded ]]; then
		export ASAN_OPTIONS=$ASAN_OPTIONS:max_allocation_size_mb=$1
		export TSAN_OPTIONS=$TSAN_OPTIONS:max_allocation_size_mb=$1:allocator_may_return_null=1
	else
		ulimit -v $(($1 * 1024))
	fi
}
