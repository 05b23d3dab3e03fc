#!/bin/bash
# shellcheck disable=SC2016 # the code in single quotes is run by check, expect and refuse
# The plot in the terminal, and the SVG.
# shellcheck source=results.sh
. "$(dirname "$0")/results.sh"

tool_synth -y steady -p 60 -s 30 >steady.txt
{ yes 0 | head -n 3000 && cat steady.txt; } >late.txt
{ head -n 400 steady.txt && yes NaN | head -n 200 && tail -n +601 steady.txt; } >gap.txt

# The marks in the row above the trace.
marks() {
	grep -A 1 '^ECG' | tail -n 1 | grep -o "$1" | wc -l
}

# curve NAME: the points of that curve in the picture on stdin, as "x y", with M where a stroke starts.
curve() {
	sed -n "/class=\"$1\"/,/\/>/p" | grep -oE 'M|[0-9.]+,[0-9.]+' | tr , ' '
}

check '-p starts with the report' '[[ $(ekg -p steady.txt) == "$(ekg steady.txt)"* ]]'
expect 'ten seconds have ten beats' 10 'ekg -p steady.txt | marks ▼'
expect '--from and --to choose others' 4 'ekg -p --from 20 --to 24 steady.txt | marks ▼'
expect '--to alone starts at 0' 20 'ekg -p --to 20 steady.txt | marks ▼'
expect 'the stretch ends with the recording' 5 'ekg -p --from 25 --to 9999 steady.txt | marks ▼'
check 'the default skips an unreadable start' '(($(ekg -p late.txt | marks ▼) >= 9))'
check 'a gap is shaded' '(($(ekg -p gap.txt | marks ░) >= 14))'
check 'ectopic beats have their own mark' '(($(tool_synth -y ectopic | ekg -p --from 20 --to 40 | marks ▽) == 2))'
check 'each R peak stands under its mark' '
	ekg -p steady.txt | grep -A 3 "^ECG" >top
	above=$(sed -n 2p top)
	peaks=$(sed -n 4p top)
	for ((i = 9; i < ${#above}; i++)); do
		[[ ${above:i:1} == " " || ${peaks:i-1:3} == *[!\ ]* ]]
	done
	(($(tr -d " \n" <<<"${peaks:9}" | wc -m) <= 20))'
expect 'it fills 80 columns' 80 'ekg -p steady.txt | wc -L'
expect 'or the terminal' 120 'NO_COLOR=1 on_terminal "stty cols 120 rows 40; ekg -p steady.txt" | wc -L'
expect 'the report, the plot and a prompt fit 24 rows' '23 23' '{
	on_terminal "stty cols 80 rows 24; ekg -p steady.txt" | wc -l
	on_terminal "stty cols 80 rows 24; sed s/^/0,/ steady.txt | ekg -p -c 2" | wc -l
} | xargs'
check 'a spike does not flatten the beats' \
	'top=$(sed 1s/.*/20000/ steady.txt | ekg -p | sed -nE "15s/┤.*//p"); ((top > 900 && top < 3000))'
expect 'the score goes from 0 to 1' '1 0' \
	'ekg -p steady.txt | sed -nE "/^Detection score/,\$s/┤.*//p" | xargs'
expect 'a short stretch is plotted whole' 25 'ekg -p --start 2 --end 27 steady.txt | marks ▼'
check 'a tiny terminal does no harm' 'on_terminal "stty cols 3 rows 3; ekg -p steady.txt"'
check 'colour is for a terminal' '[[ $(on_terminal "ekg -p steady.txt") == *$'"'\\e[31m'"'* ]]'
expect 'and for nothing else' 0 '{
	ekg -p steady.txt
	NO_COLOR=1 on_terminal "ekg -p steady.txt"
	TERM=dumb on_terminal "ekg -p steady.txt"
} | tr -dc "\033" | wc -c'
refuse 'a stretch past the end' 1 'the recording ends at 30.0 s' 'ekg -p --from 31 steady.txt'
check 'a flat line is plotted too' 'head -n 2000 late.txt | fails ekg -p | grep "^ECG"'

check '--svg keeps the report' '[[ $(ekg --svg a.svg steady.txt) == "$(ekg steady.txt)" ]]'
expect 'the picture marks the beats' 10 'grep -c "class=\"beat\"" a.svg'
expect 'and has each curve' 'trace signal threshold rate trend' \
	'grep "fill=\"none\" stroke=.* d=" a.svg | cut -d\" -f 2 | xargs'
expect 'the score is one stroke, which passes the threshold once at each mark' '1 10 10' '
	curve signal <a.svg | awk -v limit="$(curve threshold <a.svg | awk "END { print \$2 }")" \
		-v marks="$(sed -nE "s/.*\"beat\" d=\"M([0-9]+).*/\1/p" a.svg | xargs)" "
		BEGIN { split(marks, mark) }
		/M/ { strokes++; next }
		\$2 < limit && !high { near += (\$1 - mark[++rises]) ^ 2 < 15 ^ 2 }
		{ high = \$2 < limit }
		END { print strokes, rises, near }"'
check 'the curves of the rate lie on the line of 60 bpm' '
	line=$(sed -nE "s/.*\"M60,([0-9]+).*>60<.*/\1/p" a.svg)
	{ curve rate <a.svg; curve trend <a.svg; } |
		awk -v line="$line" "/ / { n++; off += (\$2 - line) ^ 2 > 16 } END { exit n < 50 || off }"'
expect 'ectopic beats have their own colour' 2 \
	'tool_synth -y ectopic | ekg --svg - --from 20 --to 40 | grep -c "class=\"beat\".*#d95f02"'
check 'the marks are a second, or 100 pixels, apart' '
	mapfile -t places < <(sed -nE "s/.*\"beat\" d=\"M([0-9]+).*/\1/p" a.svg)
	((places[9] - places[0] >= 899 && places[9] - places[0] <= 901))'
check 'any stretch fills the paper: 12 s make the marks 83 pixels apart' '
	mapfile -t places < <(ekg --svg - --to 12 steady.txt | sed -nE "s/.*\"beat\" d=\"M([0-9]+).*/\1/p")
	((places[9] - places[0] >= 749 && places[9] - places[0] <= 751))'
check '--svg - is the picture alone' 'ekg --svg - steady.txt | cmp - a.svg'
expect 'a gap is shaded in each panel' 3 'ekg --svg - gap.txt | grep -c "class=\"unreadable\""'
expect 'and breaks the trace' 2 \
	'ekg --svg - gap.txt | curve trace | grep -c M'
check 'a jump in time is the same gap' '
	{ cat steady.txt; seq 30000 | sed s/.*/NaN/; cat steady.txt; } >away.txt
	seq 0 10 359999 | paste - away.txt | grep -v NaN | ekg --svg - --from 335 | curve trace >jumped
	ekg --svg - --from 335 away.txt | curve trace | cmp - jumped'
check 'a name stays text' \
	'name=$(printf "<a>&\1\377"); cp steady.txt "$name"; ekg --svg - "$name" | grep -F "&lt;a&gt;&amp;��:"'
check 'the unit is shown' '{ echo "ecg (mV)"; cat steady.txt; } | ekg --svg - | grep "by [0-9]* mV"'
expect 'no heartbeat leaves the file as it was' old \
	'echo old >old.svg; head -n 2000 late.txt | fails ekg --svg old.svg; cat old.svg'
check 'but a chosen stretch is drawn' \
	'fails ekg --svg flat.svg --start 5 --end 20 late.txt; grep "No heart rate" flat.svg; ! grep -w nan flat.svg'
refuse 'a full disk' 1 'No space left' 'ekg --svg /dev/full steady.txt'
