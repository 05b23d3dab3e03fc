#!/bin/bash
# shellcheck disable=SC2016 # the code in single quotes is run by check, or by awk
# Accuracy on annotated public recordings must not fall back.
# shellcheck source=../lib.sh
. "$(dirname "$0")/../lib.sh"

if [[ ! -r $shared/ekg/score.py ]]; then
	skip 'accuracy' '../shared is absent'
	exit
fi

# shellcheck source=accuracy.sh
. "$here/accuracy.sh"

# at_most VALUE LIMIT
at_most() {
	echo "$1"
	awk -v value="$1" -v limit="$2" 'BEGIN { exit value !~ /^[0-9.]+$/ || value > limit + 0 }'
}

check 'the scorer runs' score_sets

# The limits lie a little beyond the figures in tests/bench/README.md.
check 'held-out patients, each lead: at most 200 errors' \
	'at_most $(($(total held-leads 5) + $(total held-qtdb 5) + $(total held-ludb 5))) 200'
check 'mitdb: at most 60 errors' 'at_most "$(total mitdb 5)" 60'
check 'mitdb: timing within 2.52 ms' 'at_most "$(total mitdb 7)" 2.52'
check 'noise: F1 of 97.3 % or more' 'at_most 97.3 "$(total noise 6)"'
check 'strips: at most 240 errors' 'at_most "$(total strips 5)" 240'
check 'electrode motion alone: a pulse in one half-minute at most' 'at_most "$(count_pulses em)" 1'
check 'muscle noise alone: in none' 'at_most "$(count_pulses ma)" 0'
check 'RMSSD is within 10 % in 15 records, and never 1.5 times too high' '
	rmssd_ratios |
		awk "{ print; near += \$1 >= 0.9 && \$1 <= 1.1; high += \$1 > 1.5 } END { exit near < 15 || high }"'
