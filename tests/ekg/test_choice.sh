#!/bin/bash
# shellcheck disable=SC2016 # the code in single quotes is run by check, expect and refuse
# Where names do not say which signal is the ECG, its heartbeat does.
# shellcheck source=results.sh
. "$(dirname "$0")/results.sh"

tool_synth -r 250 -p 75 -s 30 >ecg
tool_synth -r 250 -p 100 -s 30 >other
tool_synth -r 250 -p 0 -n 100 -s 30 >noise
yes 0 | head -n 7500 >flat
seq 0 0.004 29.999 >clock
awk '{ print int(900 * sin(1.5 * $1)) }' clock >breath
awk '{ print (int($1 * 2.5) % 2) }' clock >switch
awk '{ t = $1 % 0.8 / 0.1; print int(500 * t * t * exp(-t)) }' clock >pulse
awk '{ print ($1 % 0.6 < 0.02) * 5000 + NR * 7 % 5 }' clock >trigger
{ head -n 1500 noise && tail -n +1501 ecg; } >late

# chosen HEADER FILE...: the signal that the report names, and any message, for such a table.
chosen() {
	{ printf %b "$1" && paste "${@:2}"; } | ekg 2>&1 | sed -n 's/^Signal: //p; s/^ekg: stdin: //p'
}

expect 'breathing, noise and a switch have no heartbeat' 'column 5 of 5' 'chosen "" clock breath noise switch ecg'
expect 'a pulse wave is too wide' 'column 3 of 3' 'chosen "" clock pulse ecg'
expect "a trigger's pulses are too square" 'column 3 of 3' 'chosen "" clock trigger ecg'
expect 'a bad start does not hide it' 'column 3 of 3' 'chosen "" clock breath late'
expect 'nor does a unit on another' 'b, column 3 of 3' 'chosen "t\ta (V)\tb\n" clock breath ecg'
expect 'of two leads the first is taken' 'column 2 of 3' 'chosen "" clock ecg ecg'
expect 'two hearts are a warning' 'column 2 is taken for the ECG, but 3 beats too, at another rate; -c settles it
column 2 of 3' 'chosen "" clock ecg other'
expect 'a name wins' 'ecg, column 3 of 3' 'chosen "t\tx\tecg\n" clock other ecg'
for bad in noise flat; do
	expect "a first lead of $bad gives way" 'II, column 3 of 3' "chosen 't\tI\tII\n' clock $bad ecg"
done
expect 'but not for a bad start' 'I, column 2 of 3' 'chosen "t\tI\tII\n" clock late ecg'
expect 'AcqKnowledge' 'CH2, column 2 of 2' \
	'chosen "a.acq\n4 msec/sample\n2 channels\nRSP\nVolts\nECG\nmV\nCH1\tCH2\n7500\t7500\n" breath ecg'
expect 'OpenSignals' 'A2, column 3 of 3' \
	'chosen "# {\"sampling rate\": 250, \"column\": [\"I1\", \"A1\", \"A2\"]}\n# EndOfHeader\n" switch breath ecg'

expect 'without a heartbeat it asks' 'no heartbeat tells which is the ECG; choose with -c from columns 2, 3' \
	'fails chosen "" clock breath noise'
expect 'it advises -c where there is another signal' \
	'no heartbeat found: the signal is only noise (ecg, column 2 of 3; -c chooses another)' \
	'fails chosen "t\tecg\tx\n" clock noise ecg'
expect 'and not where there is none' 'no heartbeat found: the signal is only noise (column 2 of 2)' \
	'fails chosen "" clock noise'
expect 'or only switches' 'no heartbeat found: the signal is only noise (column 4 of 4)' \
	'fails chosen "" clock flat switch noise'
expect 'nor --rr, for what is named as an ECG' 'no heartbeat found: the signal is a flat line (ecg, column 2 of 2)' \
	'fails chosen "t\tecg\n" clock <(sed s/0/800/ flat)'
refuse 'pairs that may be one number are a warning' 0 "'5000,17' is taken for two columns; -c or --decimal-comma" \
	'{ echo 5000,17; awk "{ print \$1 + 5000 \",\" 10 + NR * 7 % 89 }" ecg; } | ekg -r 250'

# Two signals in WFDB's format 61, and the same bytes swapped as one record of EDF.
bytes() {
	xargs printf '%04x\n' | sed -E 's/.*(..)(..)$/\\\\x\1\\\\x\2/' | xargs printf %b
}
paste -d '\n' breath ecg | bytes >r.dat
printf 'r 2 250\nr.dat 61\nr.dat 61\n' >r.hea
{
	printf '%-168s01.01.2012.00.00%-52s%-8s%-8s%-4s' 0 768 1 30 2
	printf '%-16s%-192s' a b
	printf '%-8s' -9 -9 9 9 -9 -9 9 9
	printf '%160s%-8s%-72s' '' 7500 7500
	cat breath ecg | bytes | dd conv=swab status=none
} >r.edf
for file in r.hea r.edf; do
	check "a record is chosen from likewise: $file" "[[ \$(ekg -b $file) == \"\$(ekg -b -r 250 ecg)\" ]]"
	expect "and may be left early: $file" 'Duration: 5.0 s' "ekg --end 5 $file 2>&1 | grep -E 'Duration|ekg'"
done
