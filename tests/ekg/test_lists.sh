#!/bin/bash
# shellcheck disable=SC2016 # the code in single quotes is run by check, expect and refuse
# Lists of RR intervals: how --rr reads them, and that they are refused without it.
# shellcheck source=results.sh
. "$(dirname "$0")/results.sh"

# intervals COUNT MEAN SPREAD [EVERY [EARLY]]: whole milliseconds, with so many early beats (1) in
# every so many.
intervals() {
	awk -v count="$1" -v mean="$2" -v spread="$3" -v every="${4-0}" -v early="${5-1}" 'BEGIN {
		for (i = 1; i <= count; i++) {
			dice = (75 * dice + 74) % 65537
			rr = mean + 25 * sin(1.3 * i) + spread * (dice / 65537 - 0.5)
			if (every && i % every > 10 - early && i % every <= 10) rr *= 0.6
			if (every && i % every == 11) rr *= 1.4
			printf "%d\n", rr
		}
	}'
}

# export_as HEADER ROW: writes the intervals on stdin by an awk statement, which has the interval in
# ms and s, its end in t, and a clock and a Unix time that are up to a second late.
export_as() {
	printf %b "$1"
	awk '{
		ms = $1; s = ms / 1000; t += s; late = int(t) + 1.25; unix = 1700000000 + late
		clock = sprintf("%02d:%02d:%06.3f", (late + 86380) / 3600 % 24, (late + 86380) / 60 % 60, (late + 86380) % 60)
		'"$2"'
	}'
}

figures() {
	ekg --rr -j "$@" | members beats bpm duration_s sdnn_ms rmssd_ms pnn50_percent hf_ms2 unreadable_s
}

intervals 100 990 20 >plain.txt
intervals 6000 820 20 83 >long.txt
expected=$(figures plain.txt)

expect 'the figures of a list' '5 66.667 3.6 90.921 100 66.667 null 0' \
	'printf "%s\n" 800 900 880 1020 | figures'
expect 'and its report' 'Heart rate: 60.0 bpm
Beats: 11
Duration: 10.0 s
Read as: a list of RR intervals, in ms
Slowest: 56.6 bpm, sustained 59.1 bpm
Fastest: 63.8 bpm, sustained 60.9 bpm
SDNN: 40.0 ms
RMSSD: 28.3 ms
pNN50: 22.2 %
Ectopic beats: 0; the variability rests on 100.0 % of the intervals
Pauses: 0
Unreadable: 0.0 s' 'printf "%s\n" 1060 1060 1000{,,,,,} 940 940 | ekg --rr'
expect 'it has no sample rate' 'null null "RR"' \
	'{ echo RR; cat plain.txt; } | ekg --rr -j | members rate_hz rate_source signal'
expect 'the report says how it was read' $'Read as: a list of RR intervals, in seconds\nSignal: ibi, column 2' \
	'export_as "n,ibi\n" "print NR \",\" s" <plain.txt | ekg --rr | grep -E "^(Read|Signal)"'

while IFS='~' read -r name header row; do
	export_as "$header" "$row" <plain.txt >short
	export_as "$header" "$row" <long.txt >long
	expect "read: $name" "$expected" 'figures short 2>&1'
	for file in short long; do
		refuse "refused without --rr: $name, $file" 1 '--rr' "ekg $file"
	done
done <<'END'
milliseconds~~print ms
seconds~~print s
decimal commas~~printf "%d,%03d\n", s, ms % 1000
Windows, with a title~\xef\xbb\xbfMorning, 12 March 2024\r\nAge,45\r\n\r\nRR (ms)\r\n~printf "%d\r\n\r\n", ms
NumPy~# rr\n~printf "%.6e\n", s
Polar Sensor Logger~Phone timestamp;RR-interval [ms]\n~print "2024-03-01T" clock ";" ms
Polar Flow~duration,offline\n~print ms ",false"
Polar .hrm~[Params]\nInterval=238\n[Trip]\n1200\n0\n[HRData]\n~print ms
HRV Logger~timestamp, rr, since_start\n~printf "%.0f, %d, %.0f\n", 1000 * unix, ms, 1000 * (t - s)
Empatica~1700000000.000000, IBI\n~printf "%f,%f\n", t + 30, s
times in seconds~~printf "%.3f %.3f\n", t, s
times in ms~~printf "%.0f\t%d\n", 1000 * t, ms
a clock~~print clock "," ms
a clock without colons~time,rr\n~gsub(":", "", clock); print clock "," ms
a counter and a rate~beat,hr,x\n~print NR "," int(60 / s) "," ms
a spreadsheet~"n";"RR [s]"\n;\n~printf "%d;\"%d,%03d\"\n", NR, s, ms % 1000
units in the cells~n,x\n~print NR "," ms " ms"
one line~~printf "%s%d", (NR > 1 ? ", " : ""), ms
END
expect 'thousands may be marked' "$expected" 'sed -E "s/^(.)(...)$/\1,\2/" plain.txt | figures'
expect 'intervals among samples' "$expected" \
	'export_as "ecg,rr\n" "for (i = 0; i < 130; i++) print \"5,\"; print \"900,\" ms" <plain.txt | figures'
refuse 'but not if each sample repeats one' 1 'no RR intervals' \
	'export_as "ecg,rr\n" "for (i = 0; i < 130; i++) print \"5,\" ms" <plain.txt | figures'

paste <(intervals 100 600 20) plain.txt >two.txt
refuse 'two lists' 1 '-c chooses one' 'ekg --rr two.txt'
expect '-c takes one' "$expected"$'\n'"$expected" \
	'figures -c 2 two.txt; { printf "Ann\tBob (ms)\n"; cat two.txt; } | figures -c bob'
for between in ' ' '|' ';'; do
	for every in 2 9; do
		export_as 'hr;rr\n' "printf (NR % $every ? \"\\n60;%d\" : \"$between%d\"), ms" <long.txt >crowded
		refuse "two in a row: '$between', one in $every" 1 'several intervals' 'ekg --rr crowded'
	done
done
refuse 'a column that has none' 1 'in column 3' 'ekg --rr -c 3 two.txt'
refuse 'heart rates are no intervals' 1 'no RR intervals' 'intervals 100 70 5 | ekg --rr'
refuse 'nor is an ECG' 1 'no RR intervals' 'tool_synth | ekg --rr'
refuse 'nor nothing' 1 'no RR intervals' 'ekg --rr /dev/null'
refuse 'units do not mix' 1 'stdin:101: 0.812 is not in ms' '{ cat plain.txt; echo 0.812; } | ekg --rr'
refuse 'a vast interval' 1 'limit of 7 days' '{ cat plain.txt; echo 1e15; } | ekg --rr --every 1'
refuse 'endless text' 1 'no RR intervals' 'limit_memory 64; ekg --rr < <(yes word)'
refuse 'a compressed list is named' 1 zcat 'gzip <plain.txt | ekg --rr'

for break in NA NaN lost 0; do
	expect "a break: $break" '6 60 0' \
		"printf '%s\n' NA 900 900 $break 1100 1100 NA | ekg --rr -j | members beats bpm rmssd_ms"
done
refuse 'other text is told of' 0 "stdin:7: 'lost' is not an interval" 'sed 7s/.*/lost/ plain.txt | ekg --rr'
refuse 'also right below the heading' 0 "stdin:2: '8l2' is not" '{ printf "rr\n8l2\n"; cat plain.txt; } | ekg --rr'
expect 'a footer is no interval' "$expected" \
	'{ export_as "" "print NR \",\" ms" <plain.txt; echo Mean,990; } | figures'
expect 'a Polar strap that is offline' '0 7.5' \
	'export_as "duration,offline\n" "print (NR == 50 ? \"7500,true\" : ms \",false\")" <plain.txt |
		ekg --rr -j | members pauses unreadable_s'
expect 'exact times tell of one lost beat' "$(sed -n 50p plain.txt) 1" '
	export_as "" "if (NR != 50) printf \"%.3f,%d\\n\", t, ms" <plain.txt | ekg --rr -e |
		awk "/unreadable/ { print int(1000 * (\$2 - \$1) + 0.5), ++n }"'
check 'and times of arrival of many' '
	export_as "" "if (NR < 40 || NR >= 60) print clock \",\" ms" <plain.txt >lost.csv
	[[ $(ekg --rr -j lost.csv | members unreadable_s) =~ ^(19|20)\. ]]'
expect 'a time that goes back is a break' 202 \
	'for _ in 1 2; do export_as "" "print t \",\" ms" <plain.txt; done | ekg --rr -j | members beats'

tool_synth -s 130 >rest.txt
{ cat rest.txt && yes NaN | head -n 800 && tool_synth -y ectopic -s 130; } >mixed.txt
variability=(beats ectopic_beats bpm sdnn_ms rmssd_ms pnn50_percent nn_percent)
expect 'early beats are ectopic' 73 'ekg --rr -j long.txt | members ectopic_beats'
expect 'also at the very start' 'normal ectopic ectopic ectopic normal' \
	'{ printf "%s\n" 450 450 450 1400; cat plain.txt; } | ekg --rr -i | sed -n 2,6p | cut -f 3 | xargs'
expect 'and a few in a row are a run' $'run\t4' \
	'{ cat plain.txt; printf "%s\n" 450 450 450 450 1400; cat plain.txt; } | ekg --rr -e | grep -o "run.*"'
expect 'an ECG and its intervals agree on them' "$(ekg -j mixed.txt | members "${variability[@]}")" \
	'ekg -i mixed.txt | cut -f 2 | ekg --rr -j | members "${variability[@]}"'
expect 'its own intervals give the same variability' "$(ekg -j rest.txt | members rmssd_ms lf_ms2 hf_ms2)" \
	'ekg -i rest.txt | cut -f 2 | ekg --rr -j | members rmssd_ms lf_ms2 hf_ms2'
check 'the whole table gives the same beats' \
	'ekg -i mixed.txt >table; cmp <(ekg --rr -i table | cut -f 2-) <(cut -f 2- table)'
check 'beats come while the pipe is open' '
	coproc ekg --rr -b
	cat plain.txt >&"${COPROC[1]}"
	read -r -t 20 line <&"${COPROC[0]}"
	[[ $line == 0.0000 ]]'
expect '--end ends an endless list' 60 'ekg --rr -j --end 60 < <(yes 1000) | members beats'

for recipe in '12 800 20' '3000 1000 0' '3000 700 500' '3000 450 4 70' '3000 900 6 100' '3000 800 10 20' \
	'3000 900 6 60 2' '1000 600 20 75 2'; do
	refuse "refused without --rr: $recipe" 1 '--rr' "intervals $recipe | ekg"
done
for options in '' '-y fibrillation' '-y bigeminy' '-y paced' '-n 100' '-m 200 -f 60' '-p 40'; do
	expect "an ECG in counts is not: $options" '' \
		"tool_synth $options | awk '{ print int(450 + \$1 / 5) }' | ekg 2>&1 >/dev/null"
done
check 'nor one in volts, though mostly off' '
	{ awk "{ print 1.65 + \$1 / 2000 }" rest.txt; yes 3.3 | head -n 40000 || (($? == 141)); } >volts.txt
	ekg volts.txt'
