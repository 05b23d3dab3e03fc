#!/bin/bash
# Passwords a second against pwgen, both at pwgen's default length of 8.
# shellcheck source=lib.sh
. "$(dirname "$0")/lib.sh"
have pwgen || exit 0

ours=5000000
theirs=20000

# compare OUR-OPTION THEIR-OPTIONS TARGET
compare() {
	local our_seconds their_seconds
	our_seconds=$(seconds 5 "passgen $1 -l 8 -n $ours")
	their_seconds=$(seconds 5 "pwgen $2 8 $theirs")
	report "passgen $1, millions a second" "$ours / $our_seconds / 1e6" M/s
	report "against pwgen $2" "$ours / $our_seconds / ($theirs / $their_seconds)" x '>=' "$3"
}

echo 'passgen'
compare -e -1 150
compare -H -1sy 50
report 'memory for 20 million, less that for one' \
	"$(peak_megabytes 'passgen -n 20000000') - $(peak_megabytes passgen)" MB '<' 1
