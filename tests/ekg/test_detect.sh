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

# At 360 Hz: a rhythm label with a note, beats at 1 s and 2 s, a signal's number, a noise label,
# a skip of 70,000 samples to a beat at 197.5 s, and a flutter from 198.5 s to 200.5 s with a beat.
printf '\x12\x70\x03\xfc(N\0\0\x56\x05\x68\x15\x01\xf8\x14\x38\0\xec\x01\0\x70\x11\x68\x05' >r.atr
printf '\x68\x81\x68\x05\x68\x85\0\0' >>r.atr
expect 'the scorer reads annotations, pairs the nearest, and leaves out flutter' '2 2 1 0.0300' \
	'printf "%s\n" 0.9 1.01 2.2 197.52 200 | tool_score r.atr 360'
refuse 'and refuses a file that is cut short' 1 'cut short' \
	'head -c 9 r.atr >cut.atr; tool_score cut.atr 360 </dev/null'
