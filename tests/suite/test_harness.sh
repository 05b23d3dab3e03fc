#!/bin/bash
# The helpers of lib.sh can fail, and run.sh sees every kind of failure.
# shellcheck source=../lib.sh
. "$(dirname "$0")/../lib.sh"

# total FILE...: the last line of run.sh, and its status.
total() {
	local status=0
	EMULATOR='' bash "$top/tests/run.sh" "$@" >printed || status=$?
	echo "$(tail -n 1 printed): $status"
}

while IFS= read -r wrong; do
	printf '. "%s"\n%s\n' "$top/tests/lib.sh" "$wrong" >wrong.sh
	# Judged without the helpers, which may be what is broken.
	[[ $(bash wrong.sh) == 'not ok - '* ]] || printf 'not '
	echo "ok - this fails: $wrong"
done <<'END'
check name 'false; true'
check name 'false | true'
expect name a 'echo b'
expect name a 'echo a; false'
refuse name 1 why 'echo why >&2; exit 2'
refuse name 1 why 'echo why; exit 1'
END

echo 'echo "ok - a"; echo "ok - b"' >good.sh
echo 'echo "ok - a"; echo "not ok - b"' >bad.sh
echo 'printf "ok - a"; exit 3' >dies.sh
echo 'echo "skip - a: why"' >skips.sh
: >silent.sh

expect 'passes' '4 passed, 0 failed: 0' 'total good.sh good.sh'
expect 'a failed test' '3 passed, 1 failed: 1' 'JOBS=2 total good.sh bad.sh; grep -q "not ok - b" printed'
expect 'a file that dies' '1 passed, 1 failed: 1' 'total dies.sh'
expect 'a file that says nothing' '2 passed, 1 failed: 1' 'total silent.sh good.sh'
expect 'a program that is missing' '2 passed, 1 failed: 1' 'total ./none good.sh'
expect 'a skip is listed' '2 passed, 0 failed, 1 skipped: 0' \
	'total skips.sh good.sh; grep -qx "skipped: skips.sh: a: why" printed'
expect 'skips alone do not pass' '0 passed, 0 failed, 1 skipped: 1' 'total skips.sh'
