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

phonebook -F csv book >table
ours=$(seconds 7 'phonebook -f lukasz table >out')
theirs=$(seconds 7 'LC_ALL=C.UTF-8 grep -i lukasz table >out || test $? = 1')
report 'the same book as CSV: search for lukasz' "$ours" s
report '  against grep -i' "$ours / $theirs" x '<' 10
report '  sort by surname' "$(seconds 3 'phonebook -s table >out')" s

phonebook -F vcard book >cards
report 'the same book as vCard: search for lukasz' "$(seconds 3 'phonebook -f lukasz cards >out')" s
report '  sort by surname' "$(seconds 3 'phonebook -s cards >out')" s

megabytes=$(calculate "$(wc -c <book) / 1e6")
report 'memory of sorting, against the size of the file' \
	"$(peak_megabytes 'phonebook -s book') / $megabytes" x '<' 4
report 'memory of a search, likewise' \
	"$(peak_megabytes 'phonebook -f lukasz book') / $megabytes" x '<' 4

# with_photos COUNT: cards of the book's first people, each with a photo of 3 kB.
with_photos() {
	head -n "$1" book | phonebook -F vcard | awk '/^UID/ {
		printf "PHOTO;ENCODING=b;TYPE=JPEG:\r\n"
		for (i = 0; i < 55; i++)
			printf " %072d\r\n", NR * 55 + i
	} { print }'
}
with_photos 10000 >few
with_photos 100000 >many
megabytes=$(calculate "$(wc -c <many) / 1e6")
for options in '' '-u -s'; do
	ours=$(seconds 3 "phonebook $options -F vcard many >out")
	report "100,000 cards with photos, to cards $options" "$ours" s
	report '  against 10,000' "$ours / $(seconds 3 "phonebook $options -F vcard few >out")" x '<' 15
	report '  memory, against the size of the file' \
		"$(peak_megabytes "phonebook $options -F vcard many") / $megabytes" x '<=' 2
done
