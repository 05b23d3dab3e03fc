#!/bin/bash
# shellcheck disable=SC2016 # the code in single quotes is run by check, or by awk
# Accuracy on annotated public recordings must not fall back.
# shellcheck source=../lib.sh
. "$(dirname "$0")/../lib.sh"

if [[ ! -r $shared/ekg/score.py ]]; then
	skip 'accuracy' '../shared is absent'
	exit
fi

# holds SET ROWS CONDITION: the table has rows whose name matches, and each meets the condition.
holds() {
	awk "{ errors = \$5; f1 = \$6; ms = \$7 }
		NR > 1 && \$1 ~ /$2/ { print; rows++; failed += !($3) }
		END { exit failed || !rows }" "$1"
}

check 'the scorer runs' 'for set in mitdb noise; do
	python3 "$shared/ekg/score.py" ekg "$shared/ekg/$set" >$set; done'

# The limits lie between today's results and the targets of tests/bench/ekg_accuracy.sh.
check 'mitdb: at most 125 errors' 'holds mitdb total "errors <= 125"'
check 'mitdb: no record under 98.5 % F1' 'holds mitdb . "f1 >= 98.5"'
check 'mitdb: timing within 2.7 ms' 'holds mitdb total "ms <= 2.7"'
check 'noise: F1 of 95.5 % or more' 'holds noise total "f1 >= 95.5"'
