# shellcheck shell=bash
# shellcheck disable=SC2154 # tests/lib.sh sets $top and $shared
#
# Scores ekg on the public recordings in ../shared/ekg, for `make interop` and `make bench`.

# Leaves a table for each set in the file SET, and for its held-out patients in held-SET.
score_sets() {
	local set
	for set in mitdb noise strips; do
		python3 "$shared/ekg/score.py" ekg "$shared/ekg/$set" >$set
	done
	mkdir -p held/{leads,qtdb,ludb,mitdb,strips}
	while IFS=/ read -r set record; do
		ln -s "$shared/ekg/$set/$record".* "held/$set"
		[[ $set != leads ]] || ln -s "$shared/ekg/mitdb/$record".* held/mitdb
		[[ $set != leads ]] || find "$shared/ekg/strips" -name "$record*" -exec ln -s {} held/strips \;
	done <"$top/ekg/train/held-out.txt"
	for set in leads qtdb ludb mitdb strips; do
		python3 "$shared/ekg/score.py" --each-lead ekg held/$set >held-$set
	done
} 2>warnings

# total TABLE COLUMN: true, false and missed beats are in 2 to 4; then come errors, F1 and timing.
total() {
	awk -v column="$2" '$1 == "total" { print $column }' "$1"
}

# count_pulses NOISE: in how many of its 60 half-minutes ekg finds a beat.
count_pulses() {
	local part
	xz -dc "$shared/ekg/pure-noise/$1.txt.xz" | split -l 3000 -d - "$1."
	for part in "$1".[0-5][0-9]; do
		# Status 1, no heartbeat, is the right answer.
		if ekg -b "$part" >beats 2>/dev/null || (($? == 1)); then wc -l <beats; fi
	done | awk '$1 > 0 { pulses++ } END { print NR == 60 ? pulses + 0 : "failed" }'
}

# For each record without fibrillation or flutter, ekg's RMSSD over that of the annotations.
rmssd_ratios() {
	local record annotated
	tail -n +2 "$shared/ekg/rmssd.tsv" | while read -r record annotated; do
		xz -dc "$shared/ekg/mitdb/$record.txt.xz" | ekg -j | jq ".rmssd_ms / $annotated"
	done
}
