#!/bin/bash
# shellcheck disable=SC2016 # the code in single quotes is run by check, expect and refuse
# What the program reads: files of each format, limits, and pipes.
# shellcheck source=../lib.sh
. "$(dirname "$0")/../lib.sh"

tool_synth -y steady -p 75 -s 30 >steady.txt
{ head -n 1500 steady.txt && yes NaN | head -n 800 && tail -n +1501 steady.txt; } >gap.txt

# member NAME: its value in each JSON object on stdin.
member() {
	sed -E "s/.*\"$1\":([^,}]*).*/\1/"
}

refuse 'a compressed file is named' 1 'zcat' 'gzip <steady.txt | ekg'
refuse 'and so is UTF-16' 1 'UTF-16' 'iconv -t UTF-16 steady.txt | ekg'
refuse 'BDF is known by its content' 1 'the BDF header is truncated' 'printf "\377BIOSEMI" | ekg'
refuse 'a name in .edf means EDF' 1 'EDF header' 'cp steady.txt x.EDF; ekg x.EDF'
check 'a WFDB signal file lies beside its header' '
	mkdir record
	printf "r 1 100\nr.dat 16\n" >record/r.hea
	while read -r sample; do
		printf -v bytes "\\\\x%02x" $((sample & 255)) $((sample >> 8 & 255))
		printf %b "$bytes"
	done <steady.txt >record/r.dat
	[[ $(ekg -b record/r.hea) == "$(ekg -b steady.txt)" ]]'
refuse 'which is what to give' 1 'give record/r.hea' 'ekg record/r.dat'
check "a record's name stands for its header" '[[ $(ekg -b record/r) == "$(ekg -b steady.txt)" ]]'
cp record/r.dat kept.dat
ln record/r.dat link.dat
for line in '--svg record/r.dat record/r.hea' '--svg link.dat record/r' '--svg record/r.hea record/r' \
	'-b steady.txt record/r >>record/r.dat' '-j <gap.txt >>gap.txt' '--svg - gap.txt >>gap.txt'; do
	refuse "no output harms an input: $line" 2 'the recording' "ekg $line"
done
check 'and nothing is touched' 'cmp kept.dat record/r.dat; (($(wc -l <gap.txt) == 3800))'
refuse 'a missing signal file is named' 1 'signal file gone.dat: No such' 'printf "r 1\ngone.dat 16\n" >r.hea; ekg r.hea'
printf 'r 3 100\na.dat 16 200 12 0 0 0 0 I\nb.dat 16 200 12 0 0 0 0 II\nr.dat 16 200 12 0 0 0 0 V1\n' >record/lost.hea
refuse 'also where another can be read' 0 'record/a.dat: No such file' 'ekg record/lost.hea'
refuse 'and the others are counted' 0 '2 signal files are left out' 'ekg -c V1 record/lost.hea'

# advised FILE: runs the command with which the refusal of the file ends.
advised() {
	local said
	said=$(ekg "$1" 2>&1) && return 1
	said=${said##*as in: }
	eval "${said/FILE/$1}"
}

tool_synth -y steady -p 75 -r 300 -s 30 | paste -s -d , - |
	sed 's/.*/date,type,frequency,signal\n"2020-01-01 10:00:00",1,300,"&"/' >signal.csv
expect "the advice for Withings's export works" 'Heart rate: 75.0 bpm' 'advised signal.csv | sed -n 1p'
refuse 'stdin is no signal file' 1 'not supported' 'printf "r 1\n- 16\n" >r.hea; ekg r.hea'

refuse 'an endless line is refused' 1 'longer than the limit' 'limit_memory 64; tr "\0" x </dev/zero | ekg'
refuse 'also among the samples' 1 'stdin:3001: the line is longer' \
	'limit_memory 64; { cat steady.txt; tr "\0" 1 </dev/zero; } | ekg'
refuse 'and an endless sample' 1 'longer than the limit' \
	'limit_memory 64; { tr "\n" " " <steady.txt; tr "\0" 1 </dev/zero; } | ekg'
refuse 'and endless text' 1 'no samples within the limit of 40000 lines' 'limit_memory 64; yes word | ekg'

# is_live FILE: with 20 s of the 30 in the file, and the pipe still open, the first 2 s are out.
is_live() {
	local due line
	due=$(ekg -b "$1" | grep -c '^[01]\.')
	((due > 0))
	coproc ekg -b
	head -c $(($(wc -c <"$1") * 20 / 30)) "$1" >&"${COPROC[1]}"
	for (( ; due > 0; due--)); do
		read -r -t 20 line <&"${COPROC[0]}"
		[[ $line == [01].* ]]
	done
}

{ head -n 400 steady.txt && yes '!!!' | head -n 1000 && tail -n 1600 steady.txt; } >leads_off.txt
check 'junk holds back no beat' 'is_live leads_off.txt'

paste -d , <(seq -w 0 0.01 29.99) steady.txt >table.csv
tr '\n' ' ' <steady.txt >line.txt
tr '\n' '\r' <steady.txt >mac.txt
sed 's/$/e0\r/' steady.txt >windows.txt
expect 'a jump in the time is a gap' 90 \
	'{ head -n 1500 table.csv; paste -d , <(seq 75 0.01 89.99) <(tail -n +1501 steady.txt); } | ekg -j | member duration_s'
expect 'no interval spans a join' 2 '{ echo fs=100; cat steady.txt; echo fs=100; cat steady.txt; } | ekg -i | grep -c NA'
paste -d , <(tool_synth -p 0 -n 100 -s 30) steady.txt >unnamed.csv
{ echo I,II && paste -d , steady.txt <(tool_synth -s 30); } >leads.csv
for file in steady.txt table.csv unnamed.csv leads.csv line.txt mac.txt windows.txt; do
	check "beats come while the pipe is open: $file" "is_live $file"
	check "and a pipe in dribs gives the same: $file" \
		"[[ \$(dd if=$file bs=7 status=none | ekg -b) == \"\$(ekg -b steady.txt)\" ]]"
done
