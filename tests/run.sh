#!/bin/bash
# Runs the given unit test programs and test scripts, and counts their "ok" and "not ok" lines.
# A file that fails without saying so, or that reports nothing, counts as a failure.
set -u

declare -i passed=0 failed=0 skipped=0 good bad skips status
log=$(mktemp) || exit
trap 'rm -f "$log"' EXIT

for file in "$@"; do
	case $file in
	*.sh) bash "$file" ;;
	*) ${EMULATOR-} "$file" ;;
	esac </dev/null >"$log" 2>&1
	status=$?
	good=$(grep -ac '^ok ' "$log")
	bad=$(grep -ac '^not ok ' "$log")
	skips=$(grep -ac '^skip ' "$log")
	if ((bad == 0 && (status != 0 || good + skips == 0))); then
		echo "not ok - ended with status $status after $good tests" >>"$log"
		bad=1
	fi
	printf '%-44s %4d ok\n' "${file##*/tests/}" "$good"
	grep -avE '^(ok |1\.\.[0-9]+$)' "$log"
	passed+=good failed+=bad skipped+=skips
done

if ((skipped > 0)); then
	echo "$passed passed, $failed failed, $skipped skipped"
else
	echo "$passed passed, $failed failed"
fi
((passed > 0 && failed == 0))
