#!/bin/bash
# run.sh SECONDS TARGET...: replays each target's seeds, then fuzzes it for SECONDS, if above 0.
# Seeds are in fuzz/seeds/TARGET/.  The corpus, the log and any findings stay beside the binary.
set -u

declare -i seconds=$1 passed=0 failed=0
shift
for target; do
	limit=(-runs=0)
	((seconds == 0)) || limit=(-max_total_time="$seconds")
	mkdir -p "$target.corpus"
	if "$target" "${limit[@]}" -timeout=20 -malloc_limit_mb=1024 -artifact_prefix="$target-" \
		"$target.corpus" "fuzz/seeds/${target##*/}" >"$target.log" 2>&1; then
		echo "${target##*/}: $(tail -n 1 "$target.log")"
		passed+=1
	else
		tail -n 40 "$target.log"
		failed+=1
	fi
done
echo "$passed passed, $failed failed"
((passed > 0 && failed == 0))
