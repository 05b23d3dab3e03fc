#!/bin/bash
# Runs the given unit test programs and test scripts, JOBS at a time, and counts their "ok" and
# "not ok" lines.  A file that fails without saying so, or that reports nothing, counts as a failure.
# What was skipped, and why, is listed above the total.
set -u

results=$(mktemp -d) || exit
trap 'rm -rf "$results"' EXIT

# Prints a line with the file's seconds of processor time, and whatever it said besides "ok".
run_file() {
	local -r name=${1##*/tests/} TIMEFORMAT='%U %S'
	local -a runner
	local -i status good
	local log seconds

	log=$(mktemp "$results/log.XXXXXX") || return
	read -ra runner <<<"${EMULATOR-}"
	[[ $1 != *.sh ]] || runner=(bash)
	# A test that hangs fails.  timeout also gives back the signals that a background job ignores.
	seconds=$({ time timeout --foreground --kill-after=10 1800 "${runner[@]}" "$1" \
		</dev/null >"$log" 2>&1; } 2>&1)
	status=$?
	good=$(grep -ac '^ok ' "$log")
	if ! grep -aq '^not ok ' "$log" && { ((status != 0)) || ! grep -aqE '^(ok|skip) ' "$log"; }; then
		printf '\nnot ok - ended with status %d after %d tests\n' "$status" "$good" >>"$log"
	fi
	seconds=$(awk 'END { printf "%.1f", $1 + $2 }' <<<"${seconds//,/.}")
	sed -n "s|^skip -|skipped: $name:|p" "$log" >>"$results/skips"
	# In one piece, so that those of two files do not mingle.
	printf '%s\n' "$(printf '%-44s %4d ok %6s s\n' "$name" "$good" "$seconds"
		grep -avE '^(ok |skip |1\.\.[0-9]+$|$)' "$log")"
}

count() {
	grep -ah "" "$results"/log.* | grep -ac "^$1 "
}

(($# > 0)) || { echo 'run.sh: there is no test to run' >&2 && exit 1; }
printf '%s\0' "$@" |
	xargs -0 -n 1 -P "${JOBS:-1}" bash -c "$(declare -p results; declare -f run_file)"'
		run_file "$1"' - || exit

declare -i passed failed skipped
passed=$(count ok) failed=$(count 'not ok') skipped=$(count skip)
if ((skipped > 0)); then
	sort "$results/skips"
	echo "$passed passed, $failed failed, $skipped skipped"
else
	echo "$passed passed, $failed failed"
fi
((passed > 0 && failed == 0))
