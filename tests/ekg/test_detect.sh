#!/bin/bash
# shellcheck disable=SC2016 # the code in single quotes is run by check
# The recording that comes with the source.
# shellcheck source=../lib.sh
. "$(dirname "$0")/../lib.sh"

check 'EKG.txt is what the generator gives' 'tool_synth --label | cmp - "$top/ekg/EKG.txt"'
check 'and ekg finds each of its beats within 2 ms' \
	'paste <(tool_synth --beats) <(ekg -b "$top/ekg/EKG.txt") |
		awk "NF != 2 || (\$1 - \$2) ^ 2 > 0.002 ^ 2 { bad = 1 } END { exit bad || NR < 60 }"'
