#!/bin/bash
# A day of signal at 100 Hz, against counting its words.
# shellcheck source=lib.sh
. "$(dirname "$0")/lib.sh"

tool_synth -s 86400 >day.txt
for _ in {1..10}; do cat day.txt; done >days.txt
awk 'BEGIN { print "time,I,II" } { printf "%.2f,%d,%d\n", (NR - 1) / 100, $1, $1 / 2 }' day.txt >table.csv

tool_synth -s 86400 -p 0 -n 200 >noise.txt
awk '{ print 512 }' day.txt >flat.txt
awk '{ print (NR <= 6000 ? $1 : "NaN") }' day.txt >missing.txt

words=$(seconds 10 'LC_ALL=C wc -w day.txt')
day=$(seconds 10 'ekg day.txt')
beats=$(seconds 10 'ekg -b <day.txt')
days=$(seconds 3 'ekg days.txt')
table_words=$(seconds 5 'LC_ALL=C wc -w table.csv')
table=$(seconds 5 'ekg table.csv')

echo "ekg: 24 hours at 100 Hz, $(wc -l <day.txt) lines"
report 'LC_ALL=C wc -w' "$words" s
report 'ekg' "$day" s
report 'ekg, against wc -w' "$day / $words" x '<=' 4
report 'ekg -b, against wc -w' "$beats / $words" x '<=' 4
report 'a table of time and two leads, against wc -w' "$table / $table_words" x '<=' 2
for kind in noise flat missing; do
	report "a day that is $kind, against a day of heart" "$(seconds 5 "ekg $kind.txt || true") / $day" x '<=' 1
done
report 'ten days, against one' "$days / $day" x '<=' 11
report 'memory for one day' "$(peak_megabytes 'ekg day.txt')" MB '<' 16
report 'memory for the table' "$(peak_megabytes 'ekg table.csv')" MB '<' 16
report 'memory for ten days, all plotted with -p and --svg' \
	"$(peak_megabytes 'ekg -p --svg days.svg --to 864000 days.txt')" MB '<' 16
