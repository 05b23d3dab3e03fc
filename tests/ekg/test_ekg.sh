#!/bin/bash
# shellcheck disable=SC2016 # the code in single quotes is run by check, expect and refuse
# The command line: its outputs, messages and statuses.
# shellcheck source=results.sh
. "$(dirname "$0")/results.sh"

tool_synth -y steady -p 75 -s 30 >steady.txt
tool_synth -p 0 -n 100 -s 30 >noise.txt
yes 0 | head -n 2000 >flat.txt
{ head -n 1500 steady.txt && yes NaN | head -n 800 && tail -n +1501 steady.txt; } >gap.txt

expect 'the report' 'Heart rate: 75.0 bpm
Beats
Duration: 30.0 s
Sample rate: 100 Hz, assumed (-r sets it)
Slowest
Fastest
SDNN
RMSSD
pNN50: 0.0 %
Ectopic beats: 0; the variability rests on 100.0 % of the intervals
Pauses: 0
Unreadable: 0.0 s' 'ekg <steady.txt | sed -E "/^(Beats|Slowest|Fastest|SDNN|RMSSD)/s/:.*//"'
expect 'a blank line parts two reports' $'Unreadable: 0.0 s\n\nHeart rate: 75.0 bpm' \
	'ekg steady.txt steady.txt | grep -C 1 "^$"'
expect 'a long duration is also a clock time' 'Duration: 200.0 s (0:03:20)' \
	'tool_synth -s 200 | ekg | grep Duration'
expect '-r scales time' 'Heart rate: 93.8 bpm' 'tool_synth -y steady -p 75.04 | ekg -r 125 | sed -n 1p'
check 'a terminal on stdin means EKG.txt' \
	'cp steady.txt EKG.txt; [[ $(on_terminal ekg) == "$(ekg steady.txt)" ]]'
expect 'and says what to do where that is missing' \
	'ekg: EKG.txt: No such file or directory; name a recording, or pipe one in' \
	'rm EKG.txt; fails on_terminal ekg'
check 'the shipped recording is labelled, and has a pulse' \
	'grep -qi "^#.*synthetic" "$top/ekg/EKG.txt"; ekg "$top/ekg/EKG.txt" | grep "^Heart rate: [5-8]"'
expect 'and it draws no warning' '' 'ekg <"$top/ekg/EKG.txt" 2>&1 >/dev/null'

check '-b gives each true beat within 10 ms' '
	mapfile -t found < <(ekg -b steady.txt)
	mapfile -t truth < <(tool_synth -y steady -p 75 -s 30 -b | xargs printf "%.4f\n")
	((${#found[@]} == ${#truth[@]}))
	for i in "${!truth[@]}"; do
		[[ ${found[i]} =~ ^[0-9]+\.[0-9]{4}$ ]]
		off=$((10#${found[i]/./} - 10#${truth[i]/./}))
		((off * off < 100 * 100))
	done'
expect '-b names each of several files' 'steady.txt
gap.txt' 'ekg -b steady.txt gap.txt | cut -f 2 | uniq'
refuse '-b tells what it left out' 0 's of 38.0 s are unreadable' 'ekg -b gap.txt'
expect 'a gap does not change the heart rate' 'Heart rate: 75.0 bpm' 'ekg gap.txt | sed -n 1p'
check 'a gap is unreadable time' '[[ $(ekg -j gap.txt | members unreadable_s) == 8* ]]'

expect 'the members of -j' \
	'{"file":"-","start_s":,"end_s":,"bpm":,"beats":,"duration_s":,"rate_hz":,"unreadable_s":,"min_bpm":,"max_bpm":,"sdnn_ms":,"rmssd_ms":,"pnn50_percent":,"sustained_min_bpm":,"sustained_max_bpm":,"ectopic_beats":,"nn_percent":,"pauses":,"lf_ms2":null,"hf_ms2":null,"lf_hf":null,"rate_source":"assumed","signal":null}' \
	'ekg -j <steady.txt | sed -E "s/:[0-9.]+/:/g"'
expect 'JSON escapes a file name' '"a\"\\\u001b\u000a�ż"' \
	'name=$(printf "a\"\\\\\033\n\377ż"); cp steady.txt "$name"; ekg -j "$name" | members file'
expect 'JSON has null without beats' 'null' 'fails ekg -j flat.txt | members bpm'
expect 'the report spells out control characters' 'Signal: ecg \x1b[2J, column 2 of 2' \
	'{ printf "a,ecg \033[2J\n"; sed "s/^/1,/" steady.txt; } | ekg | grep Signal'

refuse 'noise has no heartbeat' 1 'noise.txt: no heartbeat found: the signal is only noise' 'ekg noise.txt'
refuse 'unless the assumed rate is wrong' 1 'assumed 100 Hz, -r sets it' 'ekg noise.txt'
expect 'which a stated one is not' 'ekg: noise.txt: no heartbeat found: the signal is only noise' \
	'fails ekg -r 100 noise.txt 2>&1'
refuse 'a flat line has none' 1 'stdin: no heartbeat found: the signal is a flat line' 'ekg <flat.txt'
refuse 'nor one second' 1 'too short' 'head -n 100 steady.txt | ekg'
refuse 'nor an empty file' 1 'no heartbeat found: there are no samples' 'ekg /dev/null'
expect 'and stdout stays empty' '' 'fails ekg -b noise.txt; fails ekg noise.txt'
tool_synth -r 500 -s 30 >fast.txt
refuse 'a wrong rate is refused' 1 '-r sets the true rate' 'ekg fast.txt'
for recipe in '-r 250' '-r 250 -p 95' '-r 360 -p 110' '-r 1000 -s 10'; do
	refuse "as is this one: $recipe" 1 '-r sets the true rate' "tool_synth $recipe | ekg"
done
for bpm in 30 38 45; do
	expect "but not a slow heart: $bpm" "$bpm" \
		"tool_synth -y steady -p $bpm | ekg -j | members bpm | xargs printf %.0f"
done
for output in '' -j -p -b -i -e '--every 10' '-j --every 10' '--svg -'; do
	expect "with no figures: $output" '' "fails ekg $output fast.txt"
done
cat steady.txt steady.txt fast.txt fast.txt >late.txt
expect 'nor with rows, where it shows late' '' 'fails ekg -b late.txt'
expect 'but not if the user states it' 100 'ekg -j -r 100 <(tool_synth -r 150 -s 30) | members rate_hz'
tool_synth -y steady -r 250 -p 170 -s 40 >racing.txt
refuse 'a heart at 340 bpm is told of' 0 'too fast to follow' \
	'{ tool_synth -r 500 -s 30; cat racing.txt; } | ekg -r 500'
check 'also where there is nothing else' \
	'ekg -r 500 racing.txt 2>said || (($? == 1)); grep "too fast to follow" said'
refuse 'junk is told by line' 0 "stdin:700: 'oops' is not a sample" 'sed 700s/.*/oops/ steady.txt | ekg'
refuse 'a bad file makes the status 1' 1 'missing.txt: No such file' 'ekg steady.txt missing.txt'
expect 'but does not stop the others' 'File: steady.txt
File: gap.txt' 'fails ekg missing.txt steady.txt noise.txt gap.txt | grep File'

for options in '-r 49' '-r 10001' '-r 100x' '-c 0' '-b -j' '--from 1' '-p --from 5 --to 5' '-p --to 0' \
	'--svg a.svg gap.txt' '--svg steady.txt' '-j --svg -' '-i -b' '--start 5 --end 5' '--end 0' \
	'-p --start 9 --to 8' '-p --end 8 --from 9' '-e -j' '--every 0' '--every 9 -i' '--every 9 -e' \
	'--every 9 -p' '--every 9 --svg -' '--rr -p' '--rr --svg a.svg' '--rr -r 100'; do
	refuse "usage: $options" 2 'ekg --help' "ekg $options steady.txt"
done
for time in '' . 1: :30 1:5 1:60 1:005 1:60:00 1:00:00:00 1.5:00 1:30x 1e2 0x10 ' 5' 1.2.3 1000000001; do
	refuse "no time: '$time'" 2 'seconds, m:ss or h:mm:ss' "ekg --start '$time' steady.txt"
done
refuse '--svg spares an input on stdin' 2 'overwrite the recording' 'ekg --svg steady.txt <steady.txt'
refuse 'a full disk' 1 'No space left' 'ekg -b steady.txt >/dev/full'
expect 'hours of signal and their plots take little memory' 'Duration: 18000.0 s (5:00:00)' \
	'tool_synth -s 18000 >long.txt; limit_memory 20; ekg -p --svg long.svg --to 18000 long.txt | grep Duration'
