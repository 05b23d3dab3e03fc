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

check 'the scorer runs' 'for set in mitdb noise strips; do
	python3 "$shared/ekg/score.py" ekg "$shared/ekg/$set" >$set; done'

# The limits lie between today's results and the targets of tests/bench/ekg_accuracy.sh.
check 'mitdb: at most 104 errors' 'holds mitdb total "errors <= 104"'
check 'mitdb: no record under 99 % F1' 'holds mitdb . "f1 >= 99"'
check 'mitdb: timing within 2.7 ms' 'holds mitdb total "ms <= 2.7"'
check 'noise: F1 of 96 % or more' 'holds noise total "f1 >= 96"'
check 'strips: at most 365 errors, 95 of them false' 'holds strips total "errors <= 365 && \$3 <= 95"'

check 'each lead of three databases: at most 960 errors' '
	python3 "$shared/ekg/score.py" --each-lead ekg "$shared"/ekg/{leads,ludb,qtdb} 2>/dev/null |
		awk "\$1 == \"total\" { sets++; sum += \$5 } END { print sum; exit sets != 3 || sum > 960 }"'

check 'RMSSD is within 10 % in 14 records, and never 1.5 times too high' '
	tail -n +2 "$shared/ekg/rmssd.tsv" | while read -r record annotated; do
		xz -dc "$shared/ekg/mitdb/$record.txt.xz" | ekg -j | jq ".rmssd_ms / $annotated"
	done | awk "{ print; near += \$1 >= 0.9 && \$1 <= 1.1; high += \$1 > 1.5 } END { exit near < 14 || high }"'
