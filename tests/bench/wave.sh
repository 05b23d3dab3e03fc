#!/bin/bash
# What 600 frames of the banner cost on a pseudo-terminal of 80 by 24.
# shellcheck source=lib.sh
. "$(dirname "$0")/lib.sh"

# run VARIABLE=VALUE: leaves the output in "frames", and wall, user and system seconds in "spent".
run() {
	local timed="TIMEFORMAT='%3R %3U %3S'; { time $1 wave -n 600; } 2>spent"
	SHELL=/bin/bash script -qec "stty rows 24 cols 80; $timed" /dev/null </dev/null >frames
	read -r wall user system <spent
}

echo 'wave: 600 frames at 80 by 24'
run NO_COLOR=1
report 'error in the 10 seconds' "sqrt(($wall - 10) ^ 2) * 10" % '<' 1
report 'share of a core, NO_COLOR' "($user + $system) / $wall * 100" % '<' 2
report 'bytes a frame, NO_COLOR' "$(wc -c <frames) / 600" B '<' 500
run NO_COLOR=
report 'share of a core, in colour' "($user + $system) / $wall * 100" % '<' 2
report 'bytes a frame, in colour' "$(wc -c <frames) / 600" B
