#!/bin/bash
# Runs the given unit test programs and test scripts, and counts their "ok" and "not ok" lines.
# A file that fails without saying so, or that reports nothing, counts as a failure.
# What was skipped, and why, is listed above the total.
set -u

declare -i passed=0 failed=0 skipped=0 good bad skips status
skip_list=
read -ra emulator <<<"${EMULATOR-}"
log=$(mktemp) || exit
trap 'rm -f "$log"' EXIT

# A test that hangs fails.  timeout also gives back the signals that a background job ignores.
limited=(timeout --foreground --kill-after=10 1800)

for file in "$@"; do
	case $file in
	*.sh) "${limited[@]}" bash "$file" ;;
	*) "${limited[@]}" "${emulator[@]}" "$file" ;;
	esac </dev/null >"$log" 2>&1
	status=$?
	good=$(grep -ac '^ok ' "$log")
	bad=$(grep -ac '^not ok ' "$log")
	skips=$(grep -ac '^skip ' "$log")
	if ((bad == 0 && (status != 0 || good + skips == 0))); then
		echo "not ok - ended with status $status after $good tests" >>"$log"
		bad=1
	fi
	name=${file##*/tests/}
	printf '%-44s %4d ok\n' "$name" "$good"
	((skips == 0)) || skip_list+=$(sed -n "s|^skip -|skipped: $name:|p" "$log")$'\n'
	grep -avE '^(ok |skip |1\.\.[0-9]+$)' "$log"
	passed+=good failed+=bad skipped+=skips
done

if ((skipped > 0)); then
	printf '%s' "$skip_list"
	echo "$passed passed, $failed failed, $skipped skipped"
else
	echo "$passed passed, $failed failed"
fi
((passed > 0 && failed == 0))
