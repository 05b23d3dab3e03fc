#!/bin/bash
# shellcheck disable=SC2016 # the code in single quotes is run by check, expect and refuse
# Windows, times and events.  Lists of intervals give them exact answers.
# shellcheck source=results.sh
. "$(dirname "$0")/results.sh"

tool_synth -s 150 >rest.txt
{ head -n 5000 rest.txt && yes NaN | head -n 8000 && tool_synth -y ectopic -s 140; } >gap.txt

# repeat COUNT LINE
repeat() {
	seq "$1" | sed "s/.*/$2/"
}

expect 'the last window may be short' $'0 60\n60 120\n120 150' \
	'ekg -j --every 1:00 rest.txt | members start_s end_s'
expect 'or just fit' $'0 75\n75 150' 'ekg -j --every 75 rest.txt | members start_s end_s'
expect 'windows count from --start, up to --end' $'10.5 70.5\n70.5 100' \
	'ekg -j --every 60 --start 0:10.5 --end 0:01:40 rest.txt | members start_s end_s'
expect 'an hour has 3600 seconds' '3723.25 3729' \
	'repeat 4000 1000 | ekg --rr -j --start 1:02:03.25 --end 62:09 | members start_s end_s'
expect 'a window with no beats keeps its row' '60 null 0 60' \
	'ekg -j --every 60 gap.txt | sed -n 2p | members start_s bpm beats unreadable_s'
expect 'so do all where there is no heartbeat' $'4\n4\n2' \
	'repeat 1000 0 | fails ekg -j --every 4 | members unreadable_s'
for every in 45 130; do
	check "each is its stretch alone: $every" "
		ekg -j --every $every gap.txt >windows
		members start_s end_s <windows | while read -r start end; do
			ekg -j --start \$start --end \$end gap.txt || ((\$? == 1))
		done | cmp - windows"
done
check 'the table has the names and the values of the JSON' '
	ekg --every 100 rest.txt gap.txt >table
	read -ra names <table
	ekg -j --every 100 rest.txt gap.txt | members "${names[@]}" | sed "s/null/NA/g; s/\"//g" >values
	tail -n +2 table | tr "\t" " " | cmp - values
	((${#names[@]} == $(ekg -j rest.txt | tr -dc : | wc -c) && $(wc -l <table) == 6))'
expect 'its texts stay text' $'"./=a""\\x09b"\t\'@ecg' \
	'name=$(printf "=a\"\tb"); { echo @ecg; cat rest.txt; } >"$name"; ekg --every 999 "$name" | sed -n 2p | cut -f 1,23'
check 'a window is out while the pipe is open' '
	coproc ekg -j --every 60
	head -n 9000 rest.txt >&"${COPROC[1]}"
	read -r -t 20 line <&"${COPROC[0]}"
	[[ $(members end_s <<<"$line") == 60 ]]'
expect 'many windows take little memory' 15001 \
	'limit_memory 32; ekg --every 0.01 rest.txt | wc -l'

{ repeat 58 1000 && echo 4000 && repeat 58 1000; } >pause.txt
expect 'a pause across two windows counts where it ends, as does the last beat' $'0 60 59\n1 15 59' \
	'ekg --rr -j --every 60 pause.txt | members pauses min_bpm beats'
expect 'a beat on the border belongs to the later stretch' $'10\n10' \
	'for end in 10 20; do ekg --rr -j --start $((end - 10)) --end $end pause.txt; done | members beats'
expect 'the report has the pause' 'Pauses: 1, the longest 4.0 s' 'ekg --rr pause.txt | grep Pauses'

# stop SECONDS: a heart at 60 bpm that leaves out so many beats after 20 s, in a clean trace.
stop() {
	tool_synth -y steady -p 60 -w 0 -n 5 -s 40 >heart
	local -r cut=$(tool_synth -y steady -p 60 -s 40 -b | awk '$1 > 20 && !n++ { print int(100 * $1) + 60 }')
	head -n "$cut" heart
	tool_synth -p 0 -w 0 -n 5 -s "$1"
	tail -n +$((cut + 1)) heart
}

for seconds in 2 6 20; do
	expect "a pause in an ECG is an interval: $seconds beats" "pause $((seconds + 1)).0" "
		stop $seconds | ekg -e"' | awk "/pause|unreadable/ { printf \"%s %.1f\n\", \$3, \$2 - \$1 }"'
done
stop 70 >stop.txt
expect '--end within a pause does not make it unreadable' 0 'ekg -j --end 24 stop.txt | members unreadable_s'

# beats COUNT MS KIND: rows of a table such as -i prints.
beats() {
	repeat "$1" "$2,$3"
}

{
	echo rr_ms,beat
	beats 10 1000 normal && beats 1 1999 normal && beats 9 1001 normal && beats 1 2000 normal
	beats 2 500 ectopic && beats 9 1000 normal && beats 3 400 ectopic && beats 1 NA normal
	beats 4 1000 normal && beats 4 450 ectopic && beats 1 1100 normal
} >events.csv
expect 'the events' 'start_s end_s event beats
21.0080 23.0081 pause 0
33.4080 34.2081 run 3
34.2080 34.6080 unreadable 0
39.0580 40.4081 run 4
14.0010 23.0081 slowest 9
34.6080 40.4081 fastest 9' 'ekg --rr -e events.csv | tr "\t" " "'
expect 'a pause ends a run' 'run 3 pause 0 run 3' '
	{ echo rr_ms,beat; beats 3 500 ectopic; beats 1 3000 ectopic; beats 2 500 ectopic; } |
		ekg --rr -e | grep -oE "(run|pause).*" | xargs'
expect 'a dropped beat leaves no normal interval' $'1 1700.000\n0 1800.000' '
	for long in 1700 1800; do
		{ echo rr_ms,beat; beats 9 1000 normal; beats 1 $long normal; } | ekg --rr -i | awk "END { print \$4, \$2 }"
	done'
expect 'a short stretch has the extremes of one interval' $'slowest\t2\nfastest\t2' \
	'ekg --rr -e --start 8 --end 14 events.csv | tail -n +2 | cut -f 3,4'
expect 'several files have one heading, and a column for the name' $'file\nevents.csv\npause.txt' \
	'ekg --rr -e events.csv pause.txt | cut -f 5 | uniq'
check "an event's times take in its beats, and plot it" '
	{ cat gap.txt; tool_synth -y runs; } >all.txt
	ekg -e all.txt | tail -n +2 >events
	for kind in run unreadable slowest fastest; do
		read -r start end _ count < <(grep $kind events)
		ekg -p --start "$start" --end "$end" all.txt >plot || [[ $kind == unreadable ]]
		[[ $(grep -A 1 ^ECG plot | tail -n 1 | sed "s/[░ ]//g" | wc -m) == $((count + 1)) ]]
	done'

awk 'BEGIN { for (t = 0; t < 700; t += rr / 1000) print rr = 800 + 40 * sin(0.6283 * t) + 20 * sin(1.5708 * t) }' >bands.txt
check 'the report has the bands' \
	'ekg --rr bands.txt | grep -E "^LF/HF: (3\.9|4\.0)[0-9], from (79|80)[0-9]\.[0-9] and (19|20)[0-9]\.[0-9] ms²$"'
expect 'ectopic beats add no power' '0 0' '
	{ echo rr_ms,beat; for _ in {1..20}; do beats 9 800 normal; beats 1 500 ectopic; beats 1 1100 normal; done; } |
		ekg --rr -j | members lf_ms2 hf_ms2'
expect 'HF needs a minute, and LF two' $'null null null\nnull 1 null\n1 1 1' '
	for end in 45 60 120; do ekg --rr -j --end $end bands.txt; done |
		members lf_ms2 hf_ms2 lf_hf | sed -E "s/[0-9.]+/1/g"'
expect 'equal intervals have no ratio' '0 0 null' 'repeat 300 813 | ekg --rr -j | members lf_ms2 hf_ms2 lf_hf'
