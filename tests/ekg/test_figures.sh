#!/bin/bash
# shellcheck disable=SC2016 # the code in single quotes is run by check, expect and refuse
# What a study needs: the table of intervals, a stretch, what the figures rest on, and Ctrl-C.
# shellcheck source=results.sh
. "$(dirname "$0")/results.sh"

tool_synth -s 60 >rest.txt
{ head -n 3000 rest.txt && yes NaN | head -n 800 && tool_synth -y bigeminy -s 30; } >mixed.txt

# Computes the figures again from the table on stdin, and fails unless they are those given.
gives() {
	awk -F '\t' -v said="$1" '
		NR == 1 { next }
		{ beats++; ectopic += $3 == "ectopic" }
		$2 == "NA" { run = last = 0; next }
		{
			count++; total += $2; sums[++run] = sums[run - 1] + $2
			if (!shortest || $2 < shortest) shortest = $2
			if ($2 > longest) longest = $2
			if (run >= 8 && (!least || sums[run] - sums[run - 8] < least)) least = sums[run] - sums[run - 8]
			if (run >= 8 && sums[run] - sums[run - 8] > most) most = sums[run] - sums[run - 8]
			if ($4) { n++; sum += $2; squares += $2 * $2 }
			if ($4 && last) { steps++; step_squares += ($2 - last) ^ 2; large += ($2 - last) ^ 2 > 2500 }
			last = $4 * $2
		}
		END {
			split(said, value, " ")
			split(beats " " ectopic " " 6e4 * count / total " " 6e4 / longest " " 6e4 / shortest " " \
				48e4 / most " " 48e4 / least " " sqrt((squares - sum * sum / n) / (n - 1)) " " \
				sqrt(step_squares / steps) " " 100 * large / steps " " 100 * n / count, found, " ")
			for (i = 1; i <= 11; i++)
				if ((found[i] - value[i]) ^ 2 > 4e-6) { print i, found[i], value[i]; exit 1 }
		}'
}
names='beats ectopic_beats bpm min_bpm max_bpm sustained_min_bpm sustained_max_bpm sdnn_ms rmssd_ms pnn50_percent nn_percent'

expect 'the header of -i' $'time_s\trr_ms\tbeat\tnn' 'ekg -i rest.txt | sed -n 1p'
check 'its times are those of -b' '[[ $(ekg -i mixed.txt | tail -n +2 | cut -f 1) == "$(ekg -b mixed.txt)" ]]'
expect 'no interval ends at the first beat, or after a gap' 2 'ekg -i mixed.txt | grep -c "	NA	.*	0$"'
expect 'ectopic beats end no normal interval' $'ectopic\t0' 'ekg -i mixed.txt | cut -f 3,4 | grep ectopic | sort -u'
for options in '' '--start 12.5 --end 55'; do
	check "every figure follows from it: $options" \
		"ekg -i $options mixed.txt | gives \"\$(ekg -j $options mixed.txt | members $names)\""
done
expect 'several files have a column for the name' $'file\nrest.txt\nmixed.txt' \
	'ekg -i rest.txt mixed.txt | cut -f 5 | uniq'
expect 'which is no formula' './=1+1' 'cp rest.txt =1+1; ekg -i rest.txt =1+1 | tail -n 1 | cut -f 5'
check 'the report has the sustained rates' \
	'(($(ekg rest.txt | grep -cE "^(Slowest|Fastest): [0-9.]+ bpm, sustained [0-9.]+ bpm$") == 2))'

expect 'the source of the rate, and the name' '"header" "ecg\"2"
"times" null
"option" null' '
	{ printf "fs=100\necg\"2\n"; cat rest.txt; } | ekg -j | members rate_source signal
	paste <(seq 0 10 59999) rest.txt | ekg -j | members rate_source signal
	ekg -j -r 100 rest.txt | members rate_source signal'

check 'a stretch has the beats of the whole, at the same times' \
	'[[ $(ekg -b --start 10 --end 20 rest.txt) == "$(ekg -b rest.txt | grep "^1[0-9]\.")" ]]'
expect 'and its own length and unreadable time' '3 3' \
	'fails ekg -j --start 33 --end 36 mixed.txt | members duration_s unreadable_s'
expect 'a stretch between two beats is not unreadable' '0 0' \
	'fails ekg -j --start 10 --end 10.001 rest.txt | members beats unreadable_s'
expect 'a stretch ends where it is told to' 12 'ekg -j --end 32 --start 20 mixed.txt | members duration_s'
expect 'and ends with the recording' '20 0' 'ekg -j --start 40 --end 99 rest.txt | members duration_s unreadable_s'
refuse 'a start past the end' 1 'ends at 60.0 s, before --start' 'ekg --start 60 rest.txt'
check 'the plots keep to the stretch' '
	ekg --svg - --start 40 --end 46 rest.txt | grep -oE ">[0-9.]+ s<" | tr -d "<> s" | sort -n >times
	(($(head -n 1 times) == 40 && $(tail -n 1 times) == 46))'
expect '--end ends an endless input' 9 \
	'ekg -j --end 9 < <(cat rest.txt; yes 0) | members duration_s'
expect 'and waits for little more than the next beat' 20 '
	mkfifo open
	exec 3<>open
	head -n 4500 rest.txt >&3
	timeout 20 ekg -j --end 20 open | members end_s'
expect 'it ends also where no beat follows' 70 'ekg -j --end 70 < <(cat rest.txt; yes 0) | members duration_s'

refuse 'mostly unreadable is a warning' 0 's of 160.0 s are unreadable' \
	'ekg -j < <(cat rest.txt; yes NaN | head -n 10000)'
expect 'a little is not' '' 'ekg -j mixed.txt 2>&1 >/dev/null'
refuse 'a magnitude out of range' 1 'out of range; scale it so that it swings by 1e-12 to 1e+12' \
	'sed "s/$/e16/" rest.txt | ekg'
refuse 'also in unnamed columns' 1 'out of range' 'sed "s/.*/&e-20,&e-20/" rest.txt | ekg'

# Starts ekg on a pipe that stays open, and waits until it has read the recording.
start_live() {
	mkfifo live
	set -m
	ekg "$@" live >out &
	exec 3>live
	rm live
	cat rest.txt >&3
	# More than a pipe holds, so that the write ends only after the samples were read.
	head -c 300000 /dev/zero | tr '\0' '\n' >&3
}

expect 'Ctrl-C ends a live input, and the report follows' 60 \
	'start_live -j; kill -INT $!; wait $!; members duration_s <out'
# Nobody reads the picture, so the program waits there.
expect 'a second one ends the program' 130 '
	mkfifo picture
	start_live --svg picture
	kill -INT $!
	until [[ -s out ]]; do sleep 0.1; done
	sleep 0.2
	kill -INT $!
	wait $! || echo $?'
