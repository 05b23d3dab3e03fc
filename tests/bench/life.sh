#!/bin/bash
# The engine alone, against lifealg's avx23 if LIFEALG names its binary; and modlife's printing.
# shellcheck source=lib.sh
. "$(dirname "$0")/lib.sh"

# The most that five runs of a command print.
best() {
	for _ in 1 2 3 4 5; do "$@"; done | sort -g | tail -n 1
}

# lifealg SIZE STEPS.  With -i it counts the population only once.  It starts its clock with a
# slow first write, which would swamp a small board, so it is given many more steps there.
lifealg() {
	local -i steps=$(($1 < 1000 ? 300000 : $2))
	"$LIFEALG" -r -w "$1" -h "$1" -i "$steps" -m "$steps" avx23 | awk '/^Final/ { print $NF / 1e9 }'
}

echo "life: stepping only, $(pgmlife -v -s 1 0 - 2>&1 >/dev/null | grep kernel)"
while read -r size steps boards target; do
	ours=$(best tool_steptime "$size" "$steps" "$boards" 1 B3/S23)
	report "$size by $size, $steps steps" "$ours" G/s
	if [[ -n ${LIFEALG-} ]]; then
		theirs=$(best lifealg "$size" "$steps")
		report '  lifealg avx23' "$theirs" G/s
		report '  against lifealg' "$ours / $theirs" x '>=' "$target"
	fi
done <<'END'
100 300 3000 2
1024 1000 3 2
4096 1000 1 2
16384 100 1 3
END
[[ -n ${LIFEALG-} ]] || echo '  skipped lifealg: LIFEALG is not set'
report '16384 by 16384, two threads against one' "$(best tool_steptime 16384 100 1 2 B3/S23) / $ours" x '>=' 1.7

conway=$(best tool_steptime 4096 1000 1 1 B3/S23)
report 'B2468/S234 against B3/S23' "100 * $(best tool_steptime 4096 1000 1 1 B2468/S234) / $conway" % '>=' 60
report 'B36/S23 against B3/S23' "100 * $(best tool_steptime 4096 1000 1 1 B36/S23) / $conway" % '>=' 25
report 'text from modlife -n 1000' "$(modlife -n 1000 | wc -c) / $(seconds 20 'modlife -n 1000') / 1e9" GB/s '>' 3
