#!/bin/bash
# shellcheck disable=SC2016 # the code in single quotes is run by check
# The program on synthetic recordings, first the one that comes with the source.
# shellcheck source=../lib.sh
. "$(dirname "$0")/../lib.sh"

check 'EKG.txt is what the generator gives' 'tool_synth --label | cmp - "$top/ekg/EKG.txt"'
check 'and ekg finds each of its beats within 2 ms' \
	'paste <(tool_synth --beats) <(ekg -b "$top/ekg/EKG.txt") |
		awk "NF != 2 || (\$1 - \$2) ^ 2 > 0.002 ^ 2 { bad = 1 } END { exit bad || NR < 60 }"'

# A space before a number keeps its line from the quick reader, which remembers lines.
check 'the quick way through plain lines gives the same beats as the general one' '
	tool_synth -n 100 >whole
	awk "{ printf \"%.2f\\n\", \$1 / 100 }" whole >points
	awk "{ printf \"%.0f\\r\\n\", \$1 * 5000 }" whole >long
	for file in whole points long; do
		ekg -b $file >quick && sed "s/^/ /" $file | ekg -b | cmp - quick || exit
	done'
