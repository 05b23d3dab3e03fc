# shellcheck shell=bash
#
# Helpers for benchmarks, which run in a scratch folder as test scripts do.

# shellcheck source=../lib.sh
. "$(dirname "$0")/../lib.sh"
set -eo pipefail
shopt -s inherit_errexit

# have PROGRAM...: whether all are installed; says so when one is not.
have() {
	local program
	for program; do
		if ! type -P "$program" >/dev/null; then
			echo "skipped: $program is not installed"
			return 1
		fi
	done
}

# seconds RUNS COMMAND: the least wall time of a shell command line.  Its stdout is /dev/null.
seconds() {
	hyperfine --runs "$1" --style none --export-csv "$scratch/times" "$2" 2>"$scratch/notes" ||
		{ cat "$scratch/notes" >&2 && return 1; }
	awk -F, 'END { print $(NF - 1) }' "$scratch/times"
}

# peak_megabytes COMMAND: the peak resident memory of a shell command line, in 10^6 bytes.
peak_megabytes() {
	command time -f %M -o "$scratch/peak" sh -c "$1" >/dev/null
	calculate "$(tail -n 1 "$scratch/peak") * 1024 / 1e6"
}

calculate() {
	awk "BEGIN { print $1 }"
}

# report WHAT EXPRESSION UNIT [COMPARISON TARGET]: one row, such as `report sort "$a / $b" x '>=' 2`.
report() {
	local outcome=
	if (($# > 3)); then
		outcome="target $4 $5: $(calculate "(($2) $4 $5 ? \"met\" : \"MISSED\")")"
	fi
	printf '  %-58s %9.3f %-5s %s\n' "$1" "$(calculate "$2")" "$3" "$outcome"
}

have hyperfine time || exit 0
