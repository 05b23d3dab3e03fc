#!/bin/bash
# The engine alone, against lifealg's avx23 if LIFEALG names its binary; and modlife's printing.
# shellcheck source=lib.sh
. "$(dirname "$0")/lib.sh"

# race COMMAND COMMAND: sets $first and $second to the most that each prints in nine runs.  They
# run by turns, so that a spell of load on the machine slows both.
race() {
	local command
	for _ in {1..9}; do
		for command; do $command; done | xargs
	done >speeds
	read -r first second < <(awk '{ if ($1 > a) a = $1; if ($2 > b) b = $2 } END { print a, b }' speeds)
}

# lifealg SIZE STEPS.  With -i it counts the population only once.  It starts its clock with a
# slow first write, which would swamp a small board, so it is given many more steps there.
lifealg() {
	local -i steps=$(($1 < 1000 ? 300000 : $2))
	"$LIFEALG" -r -w "$1" -h "$1" -i "$steps" -m "$steps" avx23 | awk '/^Final/ { print $NF / 1e9 }'
}

echo "life: stepping only, $(pgmlife -v -s 1 0 - 2>&1 >/dev/null | grep kernel)"
while read -r size steps boards target; do
	race "tool_steptime $size $steps $boards 1 B3/S23" "${LIFEALG:+lifealg $size $steps}"
	report "$size by $size, $steps steps" "$first" G/s
	if [[ -n ${LIFEALG-} ]]; then
		report '  lifealg avx23' "$second" G/s
		report '  against lifealg' "$first / $second" x '>=' "$target"
	fi
done <<'END'
100 300 3000 2
1024 1000 3 2
4096 1000 1 2
16384 100 1 3
END
[[ -n ${LIFEALG-} ]] || echo '  skipped lifealg: LIFEALG is not set'

race 'tool_steptime 16384 100 1 2 B3/S23' 'tool_steptime 16384 100 1 1 B3/S23'
report '16384 by 16384, two threads against one' "$first / $second" x '>=' 1.7

while read -r rule target; do
	race "tool_steptime 4096 1000 1 1 $rule" 'tool_steptime 4096 1000 1 1 B3/S23'
	report "$rule against B3/S23" "100 * $first / $second" % '>=' "$target"
done <<'END'
B2468/S234 60
B36/S23 47
B3/S2-i34q 8
B2/S34H 8
END
report 'text from modlife -n 1000' "$(modlife -n 1000 | wc -c) / $(seconds 20 'modlife -n 1000') / 1e9" GB/s '>' 3
