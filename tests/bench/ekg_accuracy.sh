#!/bin/bash
# False and missed beats on annotated public recordings.  The marks for timing and for noise are
# those of the best open detectors on the same files.
# shellcheck source=lib.sh
. "$(dirname "$0")/lib.sh"

if [[ ! -r $shared/ekg/score.py ]]; then
	echo "skipped: the accuracy table needs the recordings in ../shared/ekg"
	exit
fi
have python3 || exit 0

# total SET COLUMN
total() {
	awk -v column="$2" '$1 == "total" { print $column }' "$1"
}

echo "ekg: beats paired with their annotations within 150 ms"
for set in mitdb noise; do
	python3 "$shared/ekg/score.py" ekg "$shared/ekg/$set" >$set 2>warnings ||
		{ cat warnings >&2 && exit 1; }
	sed 's/^/  /' $set
done
report 'mitdb: false and missed beats' "$(total mitdb 5)" '' '<=' 180
report 'mitdb: F1 of the worst record' \
	"$(awk 'NR == 2 || $6 < least { least = $6 } END { print least }' mitdb)" % '>=' 98
report 'mitdb: mean timing error' "$(total mitdb 7)" ms '<=' 4.15
report 'noise: F1' "$(total noise 6)" % '>' 93.38
