#!/bin/bash
# False and missed beats on annotated public recordings: PhysioNet's own files in the folder $MITDB,
# and the sets in ../shared/ekg.
# shellcheck source=lib.sh
. "$(dirname "$0")/lib.sh"
# shellcheck source=../ekg/accuracy.sh
. "$top/tests/ekg/accuracy.sh"

# The detector was trained or tuned on these records, de Chazal's DS1, and has not seen the others.
seen='101 106 108 109 112 114 115 116 118 119 122 124 201 203 205 207 208 209 215 220 223 230'

# score_record HEADER: a row with the name and what tool_score says of the first signal.
score_record() {
	local rate
	rate=$(awk '!/^#/ && NF { print (NF > 2 ? $3 + 0 : 250); exit }' "$1")
	ekg -b -c 1 "$1" >beats 2>warnings || grep -q 'no heartbeat' warnings ||
		{ cat warnings >&2 && return 1; }
	tool_score "${1%.hea}.atr" "$rate" <beats >counts
	echo "$(basename "$1" .hea) $(<counts)"
}

score_physionet() {
	local header
	for header in "$MITDB"/*.hea; do
		if [[ -r ${header%.hea}.atr ]]; then score_record "$header"; fi
	done >records
	if [[ ! -s records ]]; then
		echo "MITDB must be the absolute path of a folder of .hea, .dat and .atr files" >&2
		return 1
	fi
	echo "ekg: $MITDB, beats paired with their annotations within 150 ms"
	awk -v seen=" $seen " '
		function add(set, i) { for (i = 2; i <= 5; i++) sum[set, i] += $i; records[set]++ }
		function show(set, paired, errors) {
			paired = sum[set, 2]; errors = sum[set, 3] + sum[set, 4]
			printf "  %-14s%7d%6d%6d%8d%8.2f%7.2f\n", set, paired, sum[set, 3], sum[set, 4], errors,
				paired ? 200 * paired / (2 * paired + errors) : 0, paired ? 1000 * sum[set, 5] / paired : 0
		}
		BEGIN { printf "  %-14s%7s%6s%6s%8s%8s%7s\n", "record", "TP", "FP", "FN", "errors", "F1 %", "ms" }
		{ add($1); show($1); add(index(seen, " " $1 " ") ? "DS1" : "others"); add("total") }
		END { if (records["DS1"]) show("DS1"); if (records["others"]) show("others"); show("total") }
	' records
}

score_shared() {
	local set
	score_sets
	echo 'ekg: patients that the network was not trained on, each lead at 100 Hz'
	for set in held-{leads,qtdb,ludb,strips}; do
		report "${set#held-}: errors in $(($(total "$set" 2) + $(total "$set" 4))) beats" \
			"$(total "$set" 5)" ''
	done
	report 'their first leads in MIT-BIH: errors' "$(total held-mitdb 5)" ''
	echo 'ekg: whole sets, which are mostly training data'
	report 'mitdb: errors' "$(total mitdb 5)" '' '<=' 60
	report 'mitdb: mean timing error' "$(total mitdb 7)" ms '<=' 2.52
	report 'mitdb: records with RMSSD within 10 %' "$(rmssd_ratios | grep -cE '^(0\.9|1\.0|1$)')" '' '>=' 15
	report 'strips: errors' "$(total strips 5)" '' '<=' 240
	report 'noise: F1' "$(total noise 6)" % '>=' 97.3
	report 'electrode motion alone: half-minutes with a pulse, of 60' "$(count_pulses em)" '' '<=' 1
	report 'muscle noise alone: the same' "$(count_pulses ma)" '' '<=' 0
}

if [[ -n ${MITDB-} ]]; then
	score_physionet
elif [[ ! -r $shared/ekg/score.py ]]; then
	echo "skipped: set MITDB to a folder of the MIT-BIH Arrhythmia Database for the accuracy table"
elif have python3; then
	score_shared
fi
