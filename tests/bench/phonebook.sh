#!/bin/bash
# phonebook on a million records, against sort and grep.
# shellcheck source=lib.sh
. "$(dirname "$0")/lib.sh"

echo 'phonebook: a million records'
if [[ ! -f $shared/phonebook/generate.py ]]; then
	echo 'skipped: there is no ../shared/phonebook/generate.py'
	exit
fi
have python3 || exit 0
python3 "$shared/phonebook/generate.py" 1000000 >book

# All output goes to a file, because grep stops at the first match when it writes to /dev/null.
ours=$(seconds 7 'phonebook -s book >out')
theirs=$(seconds 7 'LC_ALL=C sort -k2,2 book >out')
report 'sort by surname' "$ours" s
report '  against LC_ALL=C sort -k2,2' "$ours / $theirs" x '<' 1
report '  against LC_ALL=C sort' "$ours / $(seconds 7 'LC_ALL=C sort book >out')" x '<' 1
report 'merge the book with itself' "$(seconds 3 'phonebook -u book book >out')" s

for text in lukasz nowak anna 5551 555123456; do
	ours=$(seconds 20 "phonebook -f $text book >out || test \$? = 1")
	theirs=$(seconds 20 "LC_ALL=C.UTF-8 grep -i $text book >out || test \$? = 1")
	report "search for $text" "$ours" s
	report '  against grep -i' "$ours / $theirs" x '<=' 1
done

for format in csv vcard; do
	phonebook -F $format book >saved
	report "the same book as $format: sort by surname" "$(seconds 3 'phonebook -s saved >out')" s
	report '  search for lukasz' "$(seconds 3 'phonebook -f lukasz saved >out')" s
done

megabytes=$(calculate "$(wc -c <book) / 1e6")
report 'memory of sorting, against the size of the file' \
	"$(peak_megabytes 'phonebook -s book') / $megabytes" x '<' 4
report 'memory of a search, likewise' \
	"$(peak_megabytes 'phonebook -f lukasz book') / $megabytes" x '<' 4
