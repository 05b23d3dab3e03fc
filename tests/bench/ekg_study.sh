#!/bin/bash
# The figures by window, against one report; and their memory over ten days.
# shellcheck source=lib.sh
. "$(dirname "$0")/lib.sh"

tool_synth -s 86400 >day.txt

whole=$(seconds 5 'ekg day.txt')
windows=$(seconds 5 'ekg --every 5:00 day.txt')

echo 'ekg --every: 24 hours at 100 Hz'
report 'by five minutes, against the report' "$windows / $whole" x '<=' 1.1
report 'memory for ten days by the minute' \
	"$(peak_megabytes "cat $(printf 'day.txt %.0s' {1..10}) | ekg --every 1:00")" MB '<' 16
