#!/bin/bash
# The options, the menu, the terminal and the limits.
# shellcheck source=../lib.sh
. "$(dirname "$0")/../lib.sh"

maria='Maria Konopnikca 5552225' ala='Ala Bohda 5552155'
jerzy='Jerzy Kiery 32325986' lukasz='Łukasz Kac 546464'
lines() { printf '%s\n' "$@"; }
lines "$maria" "$ala" "$jerzy" "$lukasz" >book
by_name=$(lines "$ala" "$jerzy" "$lukasz" "$maria")
by_surname=$(lines "$ala" "$lukasz" "$jerzy" "$maria")

expect 'by name' "$by_name" 'phonebook -n book'
expect 'by surname, from stdin' "$by_surname" 'phonebook --by-surname <book'
expect 'under the C locale' "$lukasz" 'LC_ALL=C phonebook -f ŁUKASZ book'
expect 'a search keeps the file order' "$(lines "$maria" "$ala")" 'phonebook -f 555-2 book'
expect 'a sorted search' "$(lines "$ala" "$maria")" 'phonebook -s -f 555-2 book'
expect 'several books' "$(lines "$lukasz" 'Ewa Kac 1')" 'echo Ewa,Kac,1 | phonebook -f kac book -'
expect 'an empty book' '' 'phonebook -s </dev/null'
expect 'the shipped book' "$lukasz" 'phonebook -f lukasz "$top/phonebook/phonebook.txt" 2>&1'
expect 'fields for a script' $'Jan\tde Vries\t+48 555\n\t=A1\t0555' 'lines "Jan \"de Vries\" +48 555" "=A1 0555" | phonebook -F tsv'
expect 'a search by number prints that number' 'Jan Lis 556' 'lines Name,Phone,Fax "Jan Lis,555,556" | phonebook -f 556'
refuse 'nothing found' 1 '' 'phonebook -f zofia book'
refuse 'a warning gives its line, also after a search has passed many' 0 'stdin:20001: no number' \
	'{ seq -f "Jan Lis %g" 20000; echo Ewa Kot; } | phonebook -f kot'
refuse 'also after a search for digits' 0 'stdin:20001: no number' \
	'{ seq -f "Łucja Lis %g" 20000 | sed "s/0$/&\r/"; echo x98765 Kot; } | phonebook -f 98765'

# merges NAME BOOK OUTPUT [REST]: the book is a printf format, and REST ends the command line.
merges() {
	expect "$1" "$3" "printf '$2' | phonebook -u ${4-}"
}
merges 'a number comes once, where it first was, with its country code' \
	'Jan Lis 020 7946 0958\nEwa Kot 1\nJan Lis 00442079460958\nJan Lis +44 20 7946 0958\nEwa Kot 1\n' \
	$'Jan Lis +44 20 7946 0958\nEwa Kot 1'
merges 'the fullest name' 'LUKASZ KAC 555123456\nŁukasz Kac 555-123-456\nłukasz kac 555123456\n' 'Łukasz Kac 555-123-456'
merges 'also for its other numbers' 'Lukasz Kac 1\nLukasz Kac 2\nŁukasz Kac 1\n' $'Łukasz Kac 1\nŁukasz Kac 2'
different='Jan Los 1\nJan Łoś 2\nEwa Los 1\nJan Lis +48 601 234 567\nJan Lis +49 601 234 567\nJan Lis 601 234 567 ext. 4\nJan Lis 112\nJan Lis 0112\nJan Lis *112#\n'
# shellcheck disable=SC2059 # it is a format
merges 'what differs stays' "$different" "$(printf "$different")"
merges 'the numbers of a name come together' 'Jan Lis 1\nEwa Kot 2\nJan Lis 3\n' $'Jan Lis 1\nJan Lis 3\nEwa Kot 2'
merges 'a number that only ends like another stays' 'Jan Lis 712 345 678\nJan Lis 12 345 678\n' $'Jan Lis 712 345 678\nJan Lis 12 345 678'
merges 'a repeat beside another country' 'Jan Lis +48555100101\nJan Lis +49555100101\nJan Lis 48555100101\n' \
	$'Jan Lis +48555100101\nJan Lis +49555100101'
merges 'no remark is lost' 'Bo 5550100\nBo 5550100 days\nBo 5550100 nights\nBo +3545550100\n' \
	$'Bo 5550100 days\nBo 5550100 nights\nBo +3545550100'
merges 'nor is a label' 'Bo 5550100\nBo home 555-0100\nBo fax 5550100\nBo fax 5550100\n' $'Bo home 555-0100\nBo fax 5550100'
merges 'a name alone goes' 'Jan Lis\nJan Lis 1\nEwa Kot\nEwa Kot\n' $'Jan Lis 1\nEwa Kot' '2>/dev/null'
merges 'also after the number 0' 'Hotel 0\nHotel\n' 'Hotel 0' '2>/dev/null'
merges 'a name has one card, but numbers alone have their own' \
	'Jan "de Vries" 1\n555123\nEwa Kot 2\nJAN de Vries 3\n555124\n' \
	'FN:Jan de Vries TEL:1 TEL:3 FN: TEL:555123 FN:Ewa Kot TEL:2 FN: TEL:555124' "-F vcard | grep -E '^(FN|TEL)' | tr -d '\r' | xargs"

expect 'the example of etudes(7) gives a person one card' 1 '
	lines "$lukasz" "$maria" "Łukasz Kac 555123456" >book.txt
	eval "$(sed -n "s/^\.Dl \(phonebook .*vcard\)/\1/p" "$top/common/etudes.7")" | grep -c BEGIN'

expect 'a search for digits among bare CRs' 'Jan Liss 198765' 'seq -f "Jan Liss %g" 100000 399999 | tr "\n" "\r" | phonebook -f 198765'

refuse 'appending to a book' 2 'also stdout' 'phonebook -s book >>book'
refuse 'or to stdin' 2 'also stdout' 'phonebook -s <book >>book'
refuse 'a wrong format' 2 'text, tsv, csv or vcard' 'phonebook -F xml book'
refuse 'a wrong character set' 2 'unknown character set' 'phonebook -s -E klingon book'
refuse 'two searches' 2 'twice' 'phonebook -f a -f b book'
refuse 'a search that is not UTF-8' 2 'not UTF-8' 'phonebook -f "$(printf "\xb3")" book'
refuse 'a missing book' 1 'phonebook: absent: No such file' 'phonebook -s book absent'
refuse 'a full disk' 1 'No space left' 'seq -f "Jan Lis %g" 20000 | phonebook -s >/dev/full'

expect 'a Chinese name with its surname first' '小雨 林 2' 'lines "Al Ek 1" "小雨 林 2" | phonebook -f 林小雨'
expect 'the start of a number, with a 0 that the book lacks' 'Bo Ek +49 30 5550123' \
	'lines "Al Ek 1" "Bo Ek +49 30 5550123" "Cy Ek "{1..9} | phonebook -f "030 555"'
expect 'the menu' "$(lines "$by_name" "$by_surname" "$maria" "$ala")" \
	'lines 1 " 2 " 3 5552 Q 1 >answers; phonebook book <answers'
expect 'the menu survives wrong answers' "$lukasz" \
	'{ printf "4\n\n\0\xff\n3\n\xff\n3\nzofia\n"; head -c 3000000 /dev/zero; printf "1\n3\r\nlukasz"; } |
	phonebook book'
expect 'the menu ends with its input' '' 'echo 3 | phonebook book'
refuse 'the hint for a piped book' 0 '-n or -s' 'cp book piped; phonebook book <piped'
refuse 'the menu without a book' 1 'phonebook.txt: No such file' 'phonebook <book'
refuse 'the menu with stdin for a book' 2 'answers from stdin' 'phonebook - <book'
cp book phonebook.txt
expect 'the menu opens phonebook.txt' "$lukasz" 'lines 3 lukasz q | phonebook'

red=$'\e[1;31m' plain=$'\e[m'
expect 'so does a filter on a terminal' "${red}Łuk${plain}asz  Kac  5${red}46464${plain}" \
	'on_terminal "phonebook -f \"luk 46-4\""'
expect 'no colour' 'Łukasz  Kac  546464' 'NO_COLOR=1 on_terminal "phonebook -f luk"'
printf '李 明明 1\nZoe\u0308 Łoś 2\nBabcia 3\nJan Lis\n' >wide
expect 'columns go by display width' $'李   明明    1\nZoe\u0308  Łoś     2\n     Babcia  3\nJan  Lis' \
	'on_terminal "phonebook -F text wide 2>/dev/null"'
expect 'a label follows its number there' 'Bo  555  work' 'echo Bo work 555 >labelled; on_terminal "phonebook -s labelled"'
printf 'E\033[2J K\u009bo\u202et 1\n' >controls
for format in text tsv csv; do
	check "no control character reaches the terminal in $format" '
		on_terminal "phonebook -F $format controls" >shown
		grep -qF "E\x1b[2J" shown
		grep -qF "K\xc2\x9bo\xe2\x80\xaet" shown'
done
check 'nor in a card' '
	on_terminal "phonebook -F vcard controls" >shown
	grep -qxF "FN:E[2J Ko\xe2\x80\xaet" shown'

repeated() { head -c "$1" /dev/zero | tr '\0' "$2"; }
expect 'a line at the limit' 1048577 '{ repeated 1048574 a; echo " 1"; } | phonebook -s | wc -c'
for options in '-s' '-f lis' '-s -E cp1250'; do
	refuse "an endless line with $options" 1 'stdin:2: the line is longer than the limit' \
		'limit_memory 40; phonebook $options < <(echo Jan Lis 1; tr "\0" a </dev/zero)'
done
refuse 'an endless quote' 1 'stdin:2: a quote makes this row longer' \
	'limit_memory 40; phonebook -s < <(lines Name,Phone \"; yes a)'
check 'a photo of 4 MB, on one line or on many' '
	lines BEGIN:VCARD "PHOTO;ENCODING=b:$(repeated 4000000 a)" END:VCARD | phonebook -F vcard >once
	phonebook -F vcard once | cmp - once
	[[ $(tr -d "\r\n " <once | tr -s a | grep -c b:aUID) == 1 && $(tr -cd a <once | wc -c) -ge 4000000 ]]'
refuse 'an endless photo' 1 'stdin:2: the property is longer than the limit of 33554432' \
	'limit_memory 100; phonebook -s < <(lines BEGIN:VCARD PHOTO:a; yes " $(repeated 9999 a)")'
refuse 'an endless card' 1 'the card is longer than the limit of 134217728' \
	'limit_memory 40; phonebook -s < <(echo BEGIN:VCARD; yes "NOTE:$(repeated 9999 a)")'
refuse 'an endless fold of short lines' 1 'or 5000000 lines' 'phonebook -s < <(lines BEGIN:VCARD NOTE:a; yes " a")'
crowded() { lines BEGIN:VCARD "FN:$(repeated 500000 a)"; seq -f TEL:%g 50000; lines END:VCARD; }
refuse 'a long name with many numbers' 1 'more than the limit of 1000000000' 'crowded | phonebook -s'
expect 'a merge of many numbers takes no longer than reading them' 50000 '
	{ seq -f "Jan Lis 555%06g" 50000; seq -f "Jan Lis +48 555%06g" 50000; } | phonebook -u | grep -c +48'
expect 'a search reads that name once' 1 'crowded | phonebook -f 49999 | wc -l'
refuse 'endless agents' 1 'nested deeper' 'phonebook -s < <(yes "$(lines BEGIN:VCARD AGENT:)")'
wide() { echo "Name,Phone$(repeated $(($1 - 2)) ,)"; echo Jan Lis,555; }
expect 'the widest header' 'Jan Lis 555' 'wide 16384 | phonebook -s'
refuse 'a wider one' 1 'stdin:1: the header is wider than the limit of 16384 columns' 'wide 16385 | phonebook -s'
refuse 'running out of memory' 1 'memory' 'limit_memory 20; phonebook -s < <(yes "$maria")'
expect 'a search does not hold the book' "$lukasz" \
	'limit_memory 20; phonebook -f lukasz < <(seq -f "Maria Konopnikca %.0f" 1500000; echo "$lukasz")'
check 'long equal names do not exhaust the stack' '
	name=$(repeated 100000 a)
	for i in {1..40}; do echo "$name $i"; done >equal
	phonebook -s equal | cmp - equal'
