#!/bin/bash
# Books as people have them, and what is written from them.
# shellcheck disable=SC2034 # the quoted code uses the variables
# shellcheck source=../lib.sh
. "$(dirname "$0")/../lib.sh"

# The samples named version-1 are what the first release wrote, and must never change.
for sample in "$here"/samples/*; do
	[[ $sample != *.expected ]] || continue
	charset=()
	[[ $sample != */cp1250.txt ]] || charset=(-E cp1250)
	check "${sample##*/} sorts as expected" \
		'phonebook "${charset[@]}" -s "$sample" | cmp - "${sample%.*}.expected"'
	for format in text csv vcard; do
		check "${sample##*/} reads back from $format" \
			'phonebook "${charset[@]}" -F $format <"$sample" | phonebook -s | cmp - "${sample%.*}.expected"'
	done
done

# reads NAME BOOK ROWS [WARNING]: the book, a printf format, holds these CSV rows and warns of that alone.
reads() {
	local book=$2 warning=${4-}
	expect "$1" "$3" '
		printf -- "$book" >book
		phonebook -F text book 2>warnings | phonebook -F csv 2>/dev/null | tail -n +2 | tr -d \\047
		if [[ $warning ]]; then grep -qF -- "$warning" warnings; else ! grep . warnings; fi'
}

reads 'a colon before the number' 'Jan Lis: 555 123\n' 'Jan,Lis,555 123'
reads 'a label, a remark and a comment' 'Jan Lis - tel. 555 123 wew. 4 # praca\n' 'Jan,Lis,555 123 wew. 4'
reads 'no space before the number' \
	'Jan Lis:555 123\nEwa Kot-555124\nOla Bo tel.22 555\nIga Kos- 555\nPolicja:997\nAla Rak,+48 555\n' \
	$'Jan,Lis,555 123\nEwa,Kot,555124\nOla,Bo,22 555\nIga,Kos,555\n,Policja,997\nAla,Rak,+48 555'
reads 'digits that belong to their word' 'MiG-29 555123\njan.12345@example.org 555\n' \
	$',MiG-29,555123\n,jan.12345@example.org,555'
reads 'an area code in slashes' 'Jan Lis /22/ 555\nEwa Kot [22] 555\n' $'Jan,Lis,/22/ 555\nEwa,Kot,[22] 555'
reads 'a hash that is no comment' 'Agent #x 555\n' 'Agent,"#x",555' ':1: the last word is taken'
reads 'the number first' '555 123 456 Ola Bąk\n' 'Ola,Bąk,555 123 456'
reads 'a number alone' '555 123\n' ',,555 123'
reads 'digits in a name' 'Szkoła nr 5 +48 555\nRadio 357 Kraków 555\n' $'Szkoła nr,5,+48 555\nRadio 357,Kraków,555'
reads 'a nickname in quotes' 'Jan "Kuba" Lis 555\n' '"Jan ""Kuba""",Lis,555'
reads 'pasted spaces and marks' 'Jan\u00a0Lis \u202a+48\u00a0555\u2011123\u202c\n' 'Jan,Lis,+48 555‑123'
reads 'old Mac line ends' 'Jan Lis 1\rEwa Kot 2\r' $'Jan,Lis,1\nEwa,Kot,2'
reads 'tabs for spaces' 'Anna\tMaria\tLis\t555123\nJan\tLis\t+48\t555\n' $'Anna Maria,Lis,555123\nJan,Lis,+48 555'
reads 'two records on a line' 'Jan Lis 555123 Ewa Kot 555124\n' 'Jan,Lis,555123 Ewa Kot 555124' ':1: the words after'
reads 'the marks of a list' '1. Zoe Gold 555\n12) Abe Hale 556\n(3) Bo 557\n4.Al Ek 558\n- Ann Lee 559\n\u2022 Di 560\n* 555 123 Ed\n8. 555 124 Jo\n' \
	$'Zoe,Gold,555\nAbe,Hale,556\n,Bo,557\nAl,Ek,558\nAnn,Lee,559\n,Di,560\n,Ed,555 123\n,Jo,555 124'
reads 'but not an area code' '(22) 555 123 Ed\n06.39.98.12.34 Jo\n' $',Ed,(22) 555 123\n,Jo,06.39.98.12.34'
reads 'the marks of a checklist' 'a) Al Ek 555\n- [x] Bo Ek 556\n[ ] Cy Ek 557\n> Di Ek 558\n' $'Al,Ek,555\nBo,Ek,556\nCy,Ek,557\nDi,Ek,558'
reads 'a bullet with no space' '-Al Ek 555\n' '-Al,Ek,555' ':1: the sign that starts this line'
reads 'a count with no dot' '1 Zoe Gold 555\n' '1 Zoe,Gold,555' ':1: the digits that start this line'
reads 'arrows, shapes and other marks' \
	'-> Al Ek 551\n➢ Bo Ek 552\n◆ Cy Ek 553\n\uf0b7\tDi Ek 554\n●Ed Ek 555\n[6] Jo Ek 556\n7.) Mo Ek 557\nH) Oz Ek 558\n(i) Vi Ek 559\n10、王伟 560\n' \
	"$(printf '%s,Ek,%d\n' Al 551 Bo 552 Cy 553 Di 554 Ed 555 Jo 556 Mo 557 Oz 558 Vi 559; echo ,王伟,560)"
for mark in ① ❤ a. @; do
	reads "$mark may be a mark" "$mark Al Ek 555\n" "$mark Al,Ek,555" ':1: the sign that starts this line'
done
for mark in 1: 1.1 1/ 1-; do
	reads "$mark may be a count" "$mark Al 555\n" "$mark,Al,555" ':1: the digits that start this line'
done
reads 'a count that is a comment' '#1 Al Ek 555 0100\n' '' ':1: this comment is skipped'
for filler in ' ..... ' ...... ' -> ' ' → ' ' / ' ' # ' ' 📱 ' – = ： '… '; do
	reads "'$filler' before the number" "Al Ek${filler}555 0100\n" 'Al,Ek,555 0100'
done
for label in '(mobile):' '[work]' 'Mobile :' 'Phone #:' 'tel. no.' '- Mobile Phone Number:' Tel/Fax: Business: tél.; do
	reads "the label $label" "Al Ek $label 555 0100\n" 'Al,Ek,555 0100'
done
for word in '(plumber)' тел. ❤ Tel; do
	reads "$word may be no surname" "Al Ek $word 555\n" "Al Ek,$word,555" ':1: the last word is taken for the surname'
done
reads 'an e-mail address after the number' 'Al Ek 555 0100 al@example.org\n' 'Al,Ek,555 0100 al@example.org' ':1: the words after'
reads 'the hyphens of a Japanese keyboard' 'ルー ０９０ー１２３４\n' ',ルー,０９０ー１２３４'
reads 'a bare label' 'Dan Eve mobile 555\nMama praca 556\nAl Ek Home: 557\nBo (work) 558\nfax 559\n' \
	$'Dan,Eve,555\n,Mama,556\nAl,Ek,557\n,Bo,558\n,fax,559'
reads 'one with a capital' 'Dan Eve Mobile 555\n' 'Dan Eve,Mobile,555' ':1: the last word is taken for the surname'
reads 'an unknown one' 'Dan Eve skype 555\n' 'Dan Eve,skype,555' ':1: the last word is taken for the surname; if it is a remark'
reads 'an initial' 'Dan Eve M: 555\n' 'Dan Eve,M,555' ':1: the last word is taken for the surname; if it is a remark'
reads 'but not a small word in a name' "Pizzeria roma 555\nAnna Maria d'Arc 556\nAnna M: 557\n" $'Pizzeria,roma,555\nAnna Maria,dArc,556\nAnna,M,557'
reads 'labels among the numbers' 'Al Ek 555 0100 home 555 0101 work\n' 'Al,Ek,555 0100 home 555 0101 work'
reads 'a surname like one' 'Jan Praca 555\n' 'Jan,Praca,555'
reads 'a digit that may end a name' 'Mama 2 555 100 101\n' ',Mama,2 555 100 101' ':1: the first digits are taken'
reads 'also before a dash' 'Mama 2 - 555 100 101\n' ',Mama,2 - 555 100 101' ':1: the first digits are taken'
reads 'several' 'Room 12 555 100 101\n' ',Room,12 555 100 101' ':1: the first digits are taken'
reads 'a year' 'Class 2024 555 100 101\n' ',Class,2024 555 100 101' ':1: the first digits are taken'
reads 'a digit in brackets' 'Mama (2) 555 100 101\n' ',Mama,(2) 555 100 101' ':1: the first digits are taken'
reads 'two that may be a country code' 'Studio 54 212-555-0100\n' ',Studio,54 212-555-0100' ':1: the first digits are taken for a country code'
reads 'a country code with no plus' 'Cy 48 555 100 101\n' ',Cy,48 555 100 101' ':1: the first digits are taken for a country code'
reads 'digits that may start the number' '王伟138 0013 8000\n' ',王伟138,0013 8000' ':1: the digits that end the name'
reads 'but not a prefix' 'Al 1 202 555 0100\nBo 8 916 555-01-01\nDi 0 555 100 101\nEd 22 555 01 02\n' \
	$',Al,1 202 555 0100\n,Bo,8 916 555-01-01\n,Di,0 555 100 101\n,Ed,22 555 01 02'
reads 'the digits of another script' 'Ali Nour \u2066٠٥٥٥ ١٠٠\u2069\n' 'Ali,Nour,٠٥٥٥ ١٠٠'
reads 'a comma in a name' 'Lis, Jan 555123\n' '"Lis,",Jan,555123' ':1: the last word of this name'
reads 'a heading in a text book' 'Pogotowie 112\nKontakt, praca\nJan Lis 555123\n' \
	$',Pogotowie,112\n"Kontakt,",praca,\nJan,Lis,555123' ':2: no number'

reads 'tabs with no header' 'Joost\tde Vries\t555123\n' 'Joost,de Vries,555123'
reads 'bars' 'Jan | Lis | 555123\n' 'Jan,Lis,555123'
reads 'a short number' 'Jan,Lis,12\n,van Dam,13\n' $'Jan,Lis,12\n,van Dam,13'
reads 'a whole name and two numbers' 'Jan Lis;555123;555124;jan@example.org\n' $'Jan,Lis,555123\nJan,Lis,555124'
reads 'counted rows' 'sep=;\n1.;Jan;Lis;555123;1984-03-09\n2.;Ewa;Kot;\n' $'Jan,Lis,555123\nEwa,Kot,' ':3: no number'
reads 'a third column of text' 'Jan;Lis;Kraków;555123\n' 'Jan,Lis,555123' ':1: the first two columns'
reads 'whole names and towns' 'Jan Lis,Kraków,555\nEwa Kot,Radom,556\n' $'Jan Lis,Kraków,555\nEwa Kot,Radom,556' ':2: the first two columns'
reads 'a number in a note' 'Name,Phone,Notes\nJan Lis,555,+48 555 999 999\n' 'Jan,Lis,555'
reads 'tables side by side' 'Name,Phone,Name,Phone\nLis,555,Kot,556\n' $',Lis,555\n,Lis,556' ':1: two columns hold'
reads 'a line added by hand' 'Name,Phone\nJan Lis,1\n# Praca\nEwa Kot 555124\n' $'Jan,Lis,1\nEwa,Kot,555124'
reads 'a row that starts with a hash' '#,Name,Phone\n#1,Jan Lis,555\n' 'Jan,Lis,555'
reads 'Name beside Surname' 'NAME,SURNAME,NUMBER\nAnna Maria,de Vries,555\n' 'Anna Maria,de Vries,555'
reads 'a middle name' 'Imię;Drugie imię;Nazwisko;Tel.\nAnna;Maria;Lis;555\n' 'Anna Maria,Lis,555'
reads 'the surname first, under dated titles' \
	'Lista 2024/2025;;\nStan na 01.09.2024\nNr;Nazwisko i imię ucznia;Tel. do rodzica;PESEL\n1;Lis Jan Paweł;555;90010112345\n' \
	'Jan Paweł,Lis,555'
reads 'a record above the header' 'Jan,Lis,555123\nName,Phone\nEwa Kot,555124\n' $'Jan,Lis,555123\nEwa,Kot,555124' ':1: this line above'
reads 'a title that is as full as the header' 'Nazwisko, imię, telefon\nNazwisko;Imię;Telefon\nLis;Jan;555\n' 'Jan,Lis,555'
reads 'a row that holds a fuller header' 'Name,Phone\n"Lis;Name;Surname;Phone;Fax",\n' ',"Lis;Name;Surname;Phone;Fax",' ':2: the last word'
reads 'a dated title and no header' 'Stan na 12.03.2024\nJan;Lis;555123\n' $'Stan na,12.03.2024,\nJan,Lis,555123' ':1: no number'
reads 'a header in a comment' '# Surname,Name,Phone\nLis,Jan,555\n' 'Lis,Jan,555' ':1: this comment is skipped'
reads 'a number is no heading' 'name:Jan,phone:555123\n' ',"name:Jan,phone",555123' ':1: the last word'
reads 'a table in Markdown' '| Name | Phone |\n|---|:--|\n| Jan Lis | 555 |\n' 'Jan,Lis,555'
reads 'a long name among tabs' 'Jan\tLis\t555\nAnna\tMaria\tKot\t556\n' $'Jan,Lis,555\nAnna Maria,Kot,556'
reads 'a remark in a heading' 'Name,Phone (with country code),Phone model,Work Number\nJan Lis,555,S24,12\n' $'Jan,Lis,555\nJan,Lis,12'
reads 'a short number in doubt' 'Name,Work,Mobile\nJan Lis,1234,555\n' 'Jan,Lis,555' ':2: column 2 is left out'
reads 'a second column in doubt' 'Name;Phone;Mama;Tata\nJan Lis;555;555333444;555333445\n' 'Jan,Lis,555' ':2: column 4 is left out'
reads 'a time of export' 'name,phone,created_at\nJan Lis,555,2024-01-01 12:00:00\n' 'Jan,Lis,555'
reads 'a high count' 'Nr;Nazwisko;Telefon\n9999;Lis;555\n10000;Kot;556\n' $',Lis,555\n,Kot,556'
reads 'a number that is no count' '1,Alarm,997\n546464,Kac,555\n' $',Alarm,997\n,Kac,546464\n,Kac,555'
reads 'a count from zero' '0,Jan,Lis,555\n1,Ewa,Kot,556\n' $'Jan,Lis,555\nEwa,Kot,556'
reads 'a row that lacks a column' 'Name,Surname,Phone\nEwa Kot,555124\n' 'Ewa Kot,555124,' ':2: a number stands'
reads 'a display name beside a first name' 'First Name,Last Name,Display Name,Phone\nJan,,Jan Lis,555\n' 'Jan,Lis,555'
reads 'joined tables' 'Name,Surname,Phone\nJan,Lis,555\n\ufeffTelefon,Nazwisko,Imię\n556,Kot,Ewa\n' $'Jan,Lis,555\nEwa,Kot,556'
reads 'numbers on two lines of a cell' 'Name,Phone\nJan Lis,"555\n556"\n' $'Jan,Lis,555\nJan,Lis,556'
reads 'two numbers side by side' 'Name,Phone\nOla Sowa,555 100 136 / 555 100 137\n' $'Ola,Sowa,555 100 136\nOla,Sowa,555 100 137'
reads 'a country code in a column' 'Name,Country Code,Phone,Fax\nBo,+46,070 555 0100,+47 555 0100\nAl,39,06 5550 1234,\nDi,SE,555,\n' \
	$',Bo,+46 70 555 0100\n,Bo,+47 555 0100\n,Al,+39 06 5550 1234\n,Di,555'
reads 'a trunk prefix after it' 'Name,Country,Phone\nAl,7,8 912 555 0123\nBo,7,812 555 0123\nCy,1,1-202-555-0100\nDi,36,06 20 555 0124\n' \
	$',Al,+7 912 555 0123\n,Bo,+7 812 555 0123\n,Cy,+1 202-555-0100\n,Di,+36 20 555 0124'
reads 'a number that may have it already' 'Name,Country Code,Phone\nAl,48,48555100101\n' ',Al,+48 48555100101' ':2: the country code is put before'
reads 'a code that may be dialled' 'Name,Code,Phone\nAl,48,555100101\n' ',Al,555100101' ':2: a code before the number is left out'
reads 'two numbers that may be one' 'Name,Phone\nAl,555100101 22 555 01 02\n' ',Al,555100101 22 555 01 02' ':2: this number is very long'
reads 'after the number, under any heading' 'Name,Phone,Land\nBo,70 555 0100,+46\n' ',Bo,+46 70 555 0100'
reads 'with no header' 'Bo,Ek,+46,70 555 0100\n' 'Bo,Ek,+46 70 555 0100'
reads 'an area code' 'Name,Vorwahl,Telefon,Handy\nUte,030,5550123,0171 555\n' $',Ute,030 5550123\n,Ute,0171 555'
reads 'one that is far from its number' 'Name,Phone,Area Code\nAl,555 0100,202\n' ',Al,555 0100' ':2: an area code is left out'
reads 'an extension in a column' 'Name,Phone,Mobile,Ext.\nAl,555 0100,556,21\nBo,,557,22\n' $',Al,555 0100 ext. 21\n,Al,556\n,Bo,557\n,Bo,22'
reads 'one before its number' 'Name,Ext,Phone,Ext\nAl,21,555 0100,22\n' $',Al,555 0100 ext. 21\n,Al,22'
reads 'nothing but extensions' 'Name,Ext\nAl,21\n' ',Al,21'
reads 'a surname, a comma and a name' 'Name,Phone\n"van der Berg, Anna Maria",555\n' 'Anna Maria,van der Berg,555'
reads 'the same with no header' '"Nowak, Anna",555123\n' 'Anna,Nowak,555123'
reads 'with a suffix' 'Name,Phone\n"Ek, Al Jr.",555\n' 'Al Jr.,Ek,555'
reads 'but not a suffix' 'Name,Phone\n"Al Ek, Jr.",555\n' '"Al Ek,",Jr.,555' ':2: the last word of this name'
reads 'an address with a postal code' 'Ann,Lee,5 Oak St IL 62701,555 0101\nBo Ek,7 Elm St IL 62701-1234,555 0102\n' $'Ann,Lee,555 0101\nBo,Ek,555 0102'
reads 'a postal code in a cell of its own' 'Ann,Lee,62701,555 0101\nJan,Lis,555 0102,00-950\n' $'Ann,Lee,555 0101\nJan,Lis,555 0102' ':1: a short number beside'
reads 'one of six digits' 'Al Ek,5 Oak St,110001,555 0101\nBo Ek,546464,555 0102\n' $'Al,Ek,555 0101\nBo,Ek,546464\nBo,Ek,555 0102' ':1: a short number beside'
reads 'one that stands first' '62701,Ann,Lee,555 0101\n' 'Ann,Lee,555 0101' ':1: a short number beside'
reads "Brazil's and Portugal's" 'Jo,Sá,01310-100,555 0101\nRui,Sá,1000-001,555 0102\n' $'Jo,Sá,555 0101\nRui,Sá,555 0102' ':1: a short number beside'
reads 'one in a row with no number' 'Ann,Lee,62701,555 0101\nBo,Ek,02101,\n' $'Ann,Lee,555 0101\nBo,Ek,' ':2: no number'
reads 'also in the first' 'Bo,Ek,02101,\n' 'Bo,Ek,02101' ':1: a number that may be a postal code'
reads 'six digits with no address' 'Bo,Ek,101000,555 0102\n' $'Bo,Ek,101000\nBo,Ek,555 0102' ':1: a number that may be a postal code'
reads 'a town after a surname and a name' '"Lee, Ann",Troy,555 0101\n' 'Ann,Lee,555 0101' ':1: a name with a comma'
reads 'a suffix after them' 'Name,Phone\n"Ek, Al, Jr.",555\n' 'Al,Ek Jr.,555'
reads 'a list with commas' '- Al Ek, 555 0101\n2. Bo Ek, 555 0102\nCy Ek, mobile 555 0103\n' $'Al,Ek,555 0101\nBo,Ek,555 0102\nCy,Ek,555 0103'
reads 'one with tabs' '1)\tAl Ek\t555 0101\n•\tBo Ek\t555 0102\n' $'Al,Ek,555 0101\nBo,Ek,555 0102'
reads 'a label that may be a surname' 'Mum,Home,555 0101\n' 'Mum,Home,555 0101' ':1: the first two columns'
for divider in ' - ' ' // ' ' \\ ' ， 、; do
	reads "'$divider' between two numbers" "Name,Phone\nAl,555 0100${divider}555 0101\n" $',Al,555 0100\n,Al,555 0101'
done
for cell in '555 0100 (mum) 555 0101' '555 0100 и 555 0101' '202-555-0100 555-0101'; do
	reads "$cell may be two" "Name,Phone\nAl,$cell\n" ",Al,$cell" ':2: this number is very long'
done
for heading in 'Dial Code' 'ISD Code' 'Phone Country' 'Intl. Prefix' 'Country Dialing Code'; do
	reads "a country code under $heading" "Name,$heading,Phone\nAl,44,07700 900123\nBo,+44,07700 900124\nCy,44.0,7700 900125\n" \
		$',Al,+44 7700 900123\n,Bo,+44 7700 900124\n,Cy,+44 7700 900125'
done
reads 'but an area code before half a number' 'Name,Dial Code,Phone\nAl,20,7946 0958\n' ',Al,20 7946 0958'
reads 'a country code before each number' 'Name,Country Code,Phone,Country Code 2,Phone 2\nAl,44,5550101,1,5550102\nBo,,5550103,1,5550104\nCy,44,5550105,,5550106\n' \
	$',Al,+44 5550101\n,Al,+1 5550102\n,Bo,5550103\n,Bo,+1 5550104\n,Cy,+44 5550105\n,Cy,5550106'
reads 'and after each' 'Name,Phone,Country Code,Phone 2,Country Code 2\nAl,5550101,44,5550102,1\nBo,5550103,44,5550104\n' \
	$',Al,+44 5550101\n,Al,+1 5550102\n,Bo,+44 5550103\n,Bo,5550104'
reads 'an extension at work' 'Name,Work Phone,Home Phone,Extn\nAl,555,556,21.0\n' $',Al,555 ext. 21\n,Al,556'
reads 'and one at home' 'Name,Work Phone,Home Phone,Home Ext\nAl,555,556,21\n' $',Al,555\n,Al,556 ext. 21'
reads 'a plain header above addresses' 'Name,Address,Phone\nAnn Lee,5 Oak St IL 62701,555\n' 'Ann,Lee,555'
reads 'a header alone' 'Name,Phone\n' ''
reads 'a number kept as a formula' 'Name,Phone\nJan Lis,"=""0555"""\n' 'Jan,Lis,0555'
reads 'only an e-mail address' 'Name,E-mail,Phone\n,jan@example.org,\n' ',jan@example.org,'
reads 'numbers under any heading' 'Nr;Imię;Nazwisko;Mama;Tata\n1;Jan;Lis;555111;555333\n' $'Jan,Lis,555111\nJan,Lis,555333' ':2: no heading is known to mean a number'
reads 'but not under a postal code' 'Vorname;Nachname;PLZ\nUte;Kranz;10115\n' 'Ute,Kranz,'
reads 'a heading that says more of its numbers' 'Name,Phone,Fax with area code\nJan Lis,555,555333444\n' 'Jan,Lis,555' ':2: column 3 is left out'
reads 'German compounds' 'Name,Mobilfunk,Mobiltel.,Faxnr.,Handynr.,Festnetznummer\nLis,1,2,3,4,5\n' "$(printf ',Lis,%d\n' {1..5})"
reads 'the companies of Google' 'Nom,Nom de l\u2019organisation,Portable\n,Nordlab,1\n' ',Nordlab,1'
reads 'a column in doubt' 'Name;Phone;Mama\nJan Lis;555;555333444\n' 'Jan,Lis,555' ':2: column 3 is left out'
reads 'a foreign header' 'Nombre;Apellido;Teléfono\nJan;Lis;555123\n' 'Jan,Lis,555123' ':1: no heading is known'
reads 'one with no known heading' 'Nome;Cognome;Recapito\nJan;Lis;555123\n' $'Nome,Cognome,\nJan,Lis,555123' 'Nazwisko, Vorname, Nachname, Prénom'
reads 'one that has only a company' 'Fornavn,Etternavn,Firma,Telefon\nJan,Lis,,555\n' ',,555' ':1: no heading is known'
reads 'headings match by whole words' 'Name,Automobile,Hotel,Headphones,Phone\nJan Lis,126,7,2,555\n' 'Jan,Lis,555'
reads 'words that are run together' 'firstName,LASTNAME,HomePhone,parentphone\nJan,Lis,12,555123\n' $'Jan,Lis,12\nJan,Lis,555123'
reads 'Name beside Vorname' 'Name;Vorname;Handy\nvon Berg;Ute;555\n' 'Ute,von Berg,555'
reads 'Nom beside Prénom' "Nom de l'élève;Prénom de l'élève;Portable\nLe Gall;;555\n" ',Le Gall,555'
reads 'Nom alone' 'Nom;Téléphone\nLise Roux;555\n' 'Lise,Roux,555'
reads 'Name beside First Name' 'Name,First Name,Phone\nLis,Jan,555\n' ',Lis,555' ':1: no column is known'
reads 'labels in the first row' 'Name,Type,Phone,Type,Label\nContact Name,Mobile,,Home Fax,Pager\nJan Lis,Work,555\n' $'Contact,Name,\nJan,Lis,555'
reads 'labels in a later row' 'Name,Type,Phone,Type,Label\nJan Lis,Work,555\nName,Mobile,,Fax,Pager\nEwa Kot,,556\n' $'Jan,Lis,555\n,Name,\nEwa,Kot,556'
reads 'headings beside a short number' 'Name,Surname,Phone\nFirst Name,Last Name,112,Fax\nJan,Lis,555\n' \
	$'First Name,Last Name,112\nJan,Lis,555' ':2: the row has more'
reads 'headings beside a label' 'Name,Surname,Phone Type,Phone\nFirst Name,Last Name,Mobile,\nJan,Lis,Work,555\n' $'First Name,Last Name,\nJan,Lis,555'
reads 'a seam in doubt' 'Name,Phone\nJan Lis,555\nSurname,Name,City,Phone\nKot,Ewa,Radom,556\n' $'Jan,Lis,555\nEwa,Kot,556' ':3: this row is taken for the header'
reads 'full rows that start with a hash' 'Name,Surname,Phone\n# 2,Pizza,555123\n# 3,Taxi,\n# Praca,,\n# saved, by me, today\n' $'"# 2",Pizza,555123\n"# 3",Taxi,'
reads 'a short one' 'Name,Phone,Notes\n# 2,555123\n' '' ':2: this comment is skipped'
# shellcheck disable=SC2016 # they are no commands
reads 'fences around a table' '```csv\nName,Phone\nJan Lis,555\n```\n' 'Jan,Lis,555'
# shellcheck disable=SC2016 # likewise
reads 'longer ones, and a name like one' '```` csv\nName,Phone\n~~~Ola~~~,\n````\n' ',~~~Ola~~~,'
reads 'in text a fence is a name' '~~~\nJan Lis 555\n' $',~~~,\nJan,Lis,555' ':1: no number'
reads 'a name that reads as a header' 'Vorname,Handy\nPolicja 112\n' ',Policja,112' ':1: this line is taken for a header'
reads 'also above a name with a comma' 'Nom,Portable\nLis, Jan 555123\n' ',Lis,Jan 555123' ':1: this line is taken for a header'
reads 'but not above an ordinary line' 'Vorname,Handy\nJan Lis 555123\n' $',"Vorname,Handy",\nJan,Lis,555123' ':1: no number'
reads 'a title that may be a name' 'Ewa Kot\nName,Phone\nJan Lis,555\n' 'Jan,Lis,555' ':1: this line above the header is skipped'
reads 'a short number above the header' 'Policja,997\nName,Phone\nJan Lis,555\n' 'Jan,Lis,555' ':1: this line above the header is skipped'
reads 'a name among rows above the header' 'Jan,Lis,555123\nEwa,Kot,\nName,Phone\nOla Bo,555\n' $'Jan,Lis,555123\nEwa,Kot,\nOla,Bo,555' ':2: this line above'

# Each export has a row with a value in every column: a name, a number, or what must not pass for one.
while IFS=$'\t' read -r program header; do
	IFS=, read -ra headings <<<"$header"
	row=() wanted=()
	for heading in "${headings[@]}"; do
		case $heading in
		'<'*) row+=(Anna) ;;
		'>'*) row+=('van Dam') ;;
		'+'*) wanted+=("Anna \"van Dam\" 5550${#row[@]}") row+=("5550${#row[@]}") ;;
		'='*) row+=('') ;;
		'%'*) row+=(90010112345) ;;
		*) row+=('Home 12') ;;
		esac
	done
	expect "the headings of $program" "$(printf '%s\n' "${wanted[@]}")" \
		'(IFS=,; tr -d "<>+=%" <<<"$header"; echo "${row[*]}") | phonebook -s 2>&1'
done < <(grep -v '^#' "$here/headings.tsv")
reads 'an unknown surname column' 'Imię;Ród;Telefon\nJan;Lis;555\n' ',Jan,555' ':1: no column is known'
reads 'a shifted row' 'Name,Phone\nLis,Jan,555123\n' $',Lis,Jan\n,Lis,555123' ':2: the row has more fields'
reads 'a number with a fraction' 'Name,Phone\nAl,555100101.0\nBo,030 555.0\n' $',Al,555100101\n,Bo,030 555.0'
reads 'a rounded number' 'Name;Phone\nJan Lis;4.86E+10\n' 'Jan,Lis,4.86E+10' ':2: a spreadsheet has rounded'
reads 'the same with no sign' 'Name;Phone\nJan Lis;4,86e10\n' 'Jan,Lis,"4,86e10"' ':2: a spreadsheet has rounded'
reads 'a row with only a note' 'Name,Phone,Note\n,,x\n' '' ':2: this contact is left out'

card='BEGIN:VCARD\n%s\nEND:VCARD\n'
# shellcheck disable=SC2059 # the card is a format
in_card() { printf "$card" "$1"; }
reads 'a fold within a letter' "$(in_card 'FN:\xc5\n \x81ucja\nTEL:1')" ',Łucja,1'
reads 'a stated character set' "$(in_card 'N;CHARSET=Windows-1250;QUOTED-PRINTABLE:=A3o=9C;Jan\nTEL:1')" 'Jan,Łoś,1'
reads 'soft breaks before a blank line and the end' "$(in_card 'FN;QUOTED-PRINTABLE:L= \nis=\n\nTEL;QUOTED-PRINTABLE:1=')" ',Lis,1'
reads 'further names' "$(in_card 'N:Lis;Jan;Adam,Piotr;dr;\nTEL:1')" 'Jan Adam Piotr,Lis,1'
reads 'a whole name as the given name' "$(in_card 'N:;Jan Lis;;;\nTEL:1')" 'Jan,Lis,1'
reads 'half a name in N' "$(in_card 'N:;Jan;;;\nFN:Jan Lis\nTEL:1')\n$(in_card 'N:de Vries;;;;\nFN:Joost de Vries\nTEL:2')" \
	$'Jan,Lis,1\nJoost,de Vries,2'
reads 'a surname that starts FN' "$(in_card 'N:Lis;;;;\nFN:Lis, Jan\nTEL:1')\n$(in_card 'N:Kot;;;;\nFN:Kot Ewa\nTEL:2')" $'Jan,Lis,1\nEwa,Kot,2'
reads 'a name in two scripts' "$(in_card 'N;ALTID=1:Іваненко;Іван;;;\nN;ALTID=1:Ivanenko;Ivan;Petrovych;;\nTEL:1')" 'Іван,Іваненко,1'
reads 'the nickname of Nokia' "$(in_card 'N:;;;;\nX-NICKNAME:Janek\nTEL:1')" ',Janek,1'
reads 'another name in FN' "$(in_card 'N:Lis;;;;\nFN:Wielki Lisek\nTEL:1')" ',Lis,1'
reads 'joined files with no final newline' \
	"$(in_card 'FN:Lis\nTEL:1')$(in_card 'FN:Kot\nTEL:2')\ufeff$(in_card 'FN:Bo\nTEL:3')" $',Lis,1\n,Kot,2\n,Bo,3'
reads 'a space before VCARD' 'BEGIN: VCARD\nFN:Lis\nTEL:1\nEND: VCARD\n' ',Lis,1'
reads 'a lone quote in a label' "$(in_card 'FN:Lis\nTEL;X-5":1')" ',Lis,1'
reads 'a photo that is not indented' "$(in_card 'FN:Lis\nPHOTO;BASE64:\nAAAA\n\nTEL:1')" ',Lis,1'
reads 'a broken property' "$(in_card 'FN:Lis\nTEL 555\nTEL:1')" ',Lis,1' ':3: this line is left out'
reads 'a piece of a photo before a colon' "$(in_card "FN:Lis\n$(printf 'A%.0s' {1..75}):x\nTEL:1")" ',Lis,1' ':3: this line is left out'
reads 'cards without an end' 'begin:vcard\nfn:Lis\ntel:1\nBEGIN:VCARD\nFN:Kot\nTEL:2' $',Lis,1\n,Kot,2' ':4: this card has no END'
reads 'a character set without quoted-printable' "$(in_card 'N;CHARSET=Windows-1252:K\xf6hn;J\xfcrgen\nTEL:1')" 'Jürgen,Köhn,1'
reads 'one whose bytes are UTF-8 by chance' "$(in_card 'N;CHARSET=Windows-1250:ZI\xd3\xa3KO;R\xd3\xafA\nTEL:1')" 'RÓŻA,ZIÓŁKO,1'
reads 'one whose bytes are ASCII' "$(in_card 'N;CHARSET=ISO-2022-JP:\x1b$B;3ED\x1b(B;\nTEL:1')" ',山田,1'
reads 'a space after a soft break' "$(in_card 'N;QUOTED-PRINTABLE:van=\n der=\n Berg;Anna=\n =C5=81ucja\nTEL;QUOTED-PRINTABLE:555=\n 123')" \
	'Anna Łucja,van der Berg,555 123'
reads 'an indent after one, within a letter' "$(in_card 'FN;QUOTED-PRINTABLE:=C5=\n =81ucja\nTEL:1')" ',Łucja,1'
reads 'and within a word' "$(in_card 'N;QUOTED-PRINTABLE:Kowal=\n czyk;Ma=\n =C5=82gosia\nTEL:1')" 'Małgosia,Kowalczyk,1' ':2: a space after a soft line break'
reads 'a small word after one, outside N' "$(in_card 'FN;QUOTED-PRINTABLE:Pizzeria=\n roma\nTEL:1')" 'Pizzeria,roma,1'
reads 'any small word within a surname' "$(in_card 'N;QUOTED-PRINTABLE:Silva=\n dos Santos;\nTEL:1')" ',Silva dos Santos,1'
reads 'a space before a letter of cp1250' \
	"$(in_card 'VERSION:2.1\nN;CHARSET=cp1250;QUOTED-PRINTABLE:Lis;Anna=\n =A3ucja\nTEL:1')\n$(in_card 'VERSION:2.1\nN;CHARSET=cp1250:Kot;Anna\n \xa3ucja\nTEL:2')" \
	$'Anna Łucja,Lis,1\nAnna Łucja,Kot,2'
reads 'the folds of 2.1 and 3.0' "$(in_card 'VERSION:2.1\nN:de\n Vries;\nTEL:1')\n$(in_card 'VERSION:3.0\nN:de\n Vries;\nTEL:2')" \
	$',de Vries,1\n,deVries,2'
reads 'the backslashes of 2.1' "$(in_card 'VERSION:2.1\nN:A\\nB\\;C;\nTEL:1')" ',"A\nB;C",1'
reads 'its loose parameters' "$(in_card 'VERSION:2.1\nN; CHARSET = "cp1250" ; QUOTED-PRINTABLE:=A3o=9C;\nTEL;HOME;8BIT:1')" ',Łoś,1'
reads 'N of one part' "$(in_card 'N:de Vries\nFN:Joost de Vries\nTEL:1')\n$(in_card 'N:Jan Lis\nTEL:2')" $'Joost,de Vries,1\nJan,Lis,2'
reads 'an agent in 2.1' "$(in_card "N:Lis;\nTEL:1\nAGENT:\n$(in_card 'N:Kot;\nTEL:2')\nTEL:3")" $',Kot,2\n,Lis,1\n,Lis,3'
reads 'an agent on the same line' "$(in_card "N:Lis;\nAGENT:$(in_card 'N:Kot;\nTEL:2')\nTEL:3")" $',Kot,2\n,Lis,3'
reads 'an indented agent' "$(in_card 'N:Lis;\nAGENT:\n  BEGIN:VCARD\n  N:Kot;\n  TEL:2\n  END:VCARD\nTEL:3')" $',Kot,2\n,Lis,3'
reads 'one that cannot be told from a fold' "$(in_card 'N:Lis;\nAGENT:BEGIN:VCARD\n TEL:2\n END:VCARD\nTEL:3')" ',Lis,3' ':3: this line is left out'
reads 'an agent in 3.0' "$(in_card 'N:Lis;\nAGENT:BEGIN:VCARD\\nN:Kot\\;Ewa\\nTEL:\n 2\\nEND:VCARD\\n\nTEL:3')" $'Ewa,Kot,2\n,Lis,3'
reads 'one with escaped colons' "$(in_card 'N:Lis;\nAGENT:BEGIN\\:VCARD\\nFN\\:Kot\\nTEL\\:2\\nEND\\:VCARD\nTEL:3')" $',Kot,2\n,Lis,3'
reads 'a tel: URI' "$(in_card 'FN:Lis\nTEL;VALUE=uri:tel:%%2B48%%20555;ext=4')" ',Lis,"+48 555;ext=4"'
reads 'a company with a person' "$(in_card 'N:Kranz;Ute\nORG:Nordlab AG;Sales\nX-ABShowAs:COMPANY\nTEL:1')" 'Ute Kranz,Nordlab AG,1'
reads 'one that FN shows' "$(in_card 'N:Kranz;Ute\nFN:Nordlab\nORG:Nordlab\nTEL:1')" 'Ute Kranz,Nordlab,1'
reads 'one with no ORG' "$(in_card 'KIND:org\nN:Kranz;Ute\nFN:Nordlab\nTEL:1')" 'Ute Kranz,Nordlab,1'
reads 'one that N repeats' "$(in_card 'N:AG;Nordlab\nFN:Nordlab AG\nORG:Nordlab AG\nTEL:1')" 'Nordlab,AG,1'
reads 'a person with a company' "$(in_card 'N:Kranz;Ute\nFN:Ute Kranz\nORG:Nordlab\nTEL:1')" 'Ute,Kranz,1'

expect 'a search in a table heeds headers and quotes' $'Jan Lis 555123\nOla Lis 555124' '{
	echo Name,Surname,Phone,Note; seq -f Ewa,Kot,555%g 1000 2000; printf "Ewa,Kot,555999,\"\nIga,Lis,555000\"\n"
	echo Jan,Lis,555123; echo Phone 1,Surname,Name; seq -f 555%g,Kot,Ewa 1000 2000; echo 555124,Lis,Ola
	} | phonebook -f lis'
refuse 'and a row that is not UTF-8' 1 'stdin:1002: the text is not UTF-8' \
	'{ seq -f Ewa,Kot,555%g 1000 2000; printf "Pawe\xb3,Kot,555123\n"; } | phonebook -f lis'

refuse 'a number outside any card' 1 'stdin:4: this line is outside any card' \
	'{ in_card FN:Lis; echo Ewa Kot 555; } | phonebook -s'
refuse 'a wrong CHARSET' 1 'stdin:2: the value cannot be read as x' \
	'in_card "FN;CHARSET=x;QUOTED-PRINTABLE:a" | phonebook -s'
refuse 'a name in base64' 1 'stdin:2: a name or a number in base64' 'in_card "FN;ENCODING=b:TGlz" | phonebook -s'
refuse 'an open quote' 1 'stdin:2: a quote that opens' 'printf "Name,Phone\n\"Jan,555\n" | phonebook -s'
refuse 'a stray quote' 1 'stdin:1: a quote that opens' \
	'printf "Jan,\"Lis,555\nEwa,\"Kot\",556\n" | phonebook -s'

refuse 'another character set' 1 'cp1250.txt:1: the text is not UTF-8; give its character set, such as -E cp1250' \
	'phonebook -s "$here/samples/cp1250.txt"'
refuse 'with advice for books that differ' 1 'iconv -f cp1250 -t utf-8 FILE | phonebook' 'phonebook -s "$here/samples/cp1250.txt"'
refuse 'a workbook' 1 'save it as CSV' 'printf "PK\3\4" | phonebook -s'
refuse 'the same in a line that a search passes' 1 'stdin:3: the text is not UTF-8' \
	'printf "Jan Lis 1\r\nEwa Kot 2\r\nPawe\xb3 Kot 3\r\n" | phonebook -f lis'
refuse 'the same in a long line' 1 'stdin:1: the text is not UTF-8' \
	'printf "Katarzyna Kowalska \xc5 555 123 456\n" | phonebook -s'
refuse 'UTF-16 with no mark' 1 '-E utf-16' 'printf "J\0a\0n\0" | phonebook -s'
refuse 'a wrong -E' 1 'stdin:2: the text is not ascii' 'printf "Jan Lis 1\nŁoś 2\n" | phonebook -s -E ascii'
expect '-E utf-8 for a book that is marked so' 'Józef Lis 1' 'printf "\ufeffJózef Lis 1\n" | phonebook -s -E utf8'
refuse 'UTF-16 cut short' 1 'is not utf-16le' 'printf "J\0a" | phonebook -s -E utf-16le'
check 'UTF-16 over many blocks' '
	seq -f "Łucja Łoś %g" 30000 >book
	sed "s/$/\r/" book | iconv -f utf-8 -t utf-16 | phonebook -E utf-16 -F text | cmp - book'

expect 'text has only the quotes that it needs' \
	$'Jan "van der Berg" 1\n"#1" Pizza 2\nTaxi "24" 3\n"Jan" "Lis" "1-800-TAXI"' \
	'printf "%s\n" Name,Surname,Phone "Jan,van der Berg,1" "#1,Pizza,2" Taxi,24,3 Jan,Lis,1-800-TAXI |
	phonebook -F text'
expect 'a surname of digits is not taken for a number that stands first' '"" "55555" "x1234"' \
	'printf "Name,Surname,Phone\n,55555,x1234\n" | phonebook -F text'
expect 'CSV keeps formulas and numbers as text' \
	"First Name,Last Name,Phone
'=A1,'@B,'+48 555
'-1,'t Hooft,'0555
'TRUE,''=x,
Jan,'Mar1,
Taxi 24,Radom,(202) 555-0113" \
	'printf "%s\n" "=A1 @B +48 555" "-1 \"'\''t Hooft\" 0555" "TRUE '\''=x" "Jan Mar1" "Taxi 24 Radom (202) 555-0113" | phonebook -F csv'
expect 'a card holds all the numbers of its contact, and no others' \
	"$(printf '%s\r\n' BEGIN:VCARD VERSION:3.0 'N:a\;b;Jan;;;' 'FN:Jan a\;b' TEL:1 TEL:2 END:VCARD \
		BEGIN:VCARD VERSION:3.0 'N:a\;b;Jan;;;' 'FN:Jan a\;b' TEL:3 END:VCARD)" \
	'printf "%s\n" "Name,Surname,Phone,Phone 2" "Jan,a;b,1,2" "Jan,a;b,3" | phonebook -s -F vcard | grep -v ^UID'
check 'long vCard lines are folded between letters' '
	echo "$(printf "ż%.0s" {1..99}) $(printf "李%.0s" {1..99}) 1" | phonebook -F vcard >cards
	[[ $(grep -cax ".*" cards) == $(wc -l <cards) && $(LC_ALL=C grep -cE "^.{77}" cards) == 0 ]]'
expect 'other fields get one warning' 1 \
	'phonebook -F csv "$here"/samples/{outlook.csv,iphone-3.0.vcf} 2>&1 >/dev/null | grep -c "are left out"'
check 'no control character goes into a card' '
	printf "E\033wa K\u009bot\177 1\n" | phonebook -F vcard | grep -x "FN:Ewa Kot."'
expect 'there is no warning when there are none' '' \
	'phonebook -F vcard "$here/samples/tabs.tsv" | phonebook -F csv 2>&1 >/dev/null'
