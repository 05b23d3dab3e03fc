#!/bin/bash
# Whole contacts: what reaches a card from a card, a row or a line, and what a merge makes of them.
# shellcheck disable=SC2034 # the quoted code uses the variables
# shellcheck source=../lib.sh
. "$(dirname "$0")/../lib.sh"

lines() { printf '%s\n' "$@"; }
card() { lines BEGIN:VCARD "$@" END:VCARD; }

# Unfolds cards, and drops their bounds and the UIDs that were made.  An empty line parts two.
bare() {
	tr -d '\r' | sed -z 's/\n //g' | grep -avxE 'BEGIN:VCARD|VERSION:3.0|UID:[0-9a-f-]{14}8[0-9a-f-]{21}' |
		sed 's/^END:VCARD$//'
}

# gives NAME OPTIONS BOOKS PROPERTIES...: BOOKS is code that writes files named book*.  There is no
# warning, and a second trip changes no byte.
gives() {
	local options=$2 books=$3
	expect "$1" "$(lines "${@:4}")" '
		rm -f book*; eval "$books"
		phonebook $options -F vcard book* >once 2>warnings
		phonebook $options -F vcard once | cmp - once
		cat warnings; bare <once'
}

# upgrades NAME VERSION PROPERTY RESULT: the property is a printf format.
upgrades() {
	local version=$2 property=$3
	gives "$1" '' 'card "VERSION:$version" "N:Lis;;;;" FN:Lis "$(printf -- "$property")" >book' 'N:Lis;;;;' FN:Lis "$4"
}

for sample in "$here"/samples/*; do
	[[ $sample != *.expected && $sample != */cp1250.txt ]] || continue
	check "${sample##*/} goes through twice unchanged, and each card has a UID" '
		phonebook -u -F vcard "$sample" >once
		phonebook -F vcard once | cmp - once
		phonebook -u -F vcard once once | cmp - once
		[[ $(grep -c ^UID: once) == $(grep -c ^BEGIN: once) ]]'
done

expect 'version 3.0 passes as it is' "$(bare <"$here/samples/iphone-3.0.vcf")" \
	'phonebook -F vcard "$here/samples/iphone-3.0.vcf" | bare'
for property in 'item1.X-Odd;x-a="b:c;d",e:f\,g;h\\n ' 'NOTE:a	b  c' 'X-EMPTY:' 'URL:http://a/b,c;d' \
	'TEL;VALUE=text:tel:%%41' 'TEL:\u202a555\u202c' 'AGENT;VALUE=uri:CID:a' 'N;ALTID=1:Лис;;;;'; do
	# shellcheck disable=SC2059 # it is a format
	upgrades "so does $property" 3.0 "$property" "$(printf "$property")"
done
upgrades 'bare types' 2.1 'tel;CELL; PREF;8BIT:555,1' 'TEL;TYPE=CELL;TYPE=PREF:555\,1'
upgrades 'quoted-printable' 2.1 'NOTE;CHARSET=cp1250;ENCODING=QUOTED-PRINTABLE:=A3=0D=0Aa,=\nb;c\\d' 'NOTE:Ł\na\,b\;c\\d'
upgrades 'the parts of an address' 2.1 'ADR;HOME:;;Polna 3, m. 4\\;5;Brno' 'ADR;TYPE=HOME:;;Polna 3\, m. 4\;5;Brno'
upgrades 'a list' 2.1 'CATEGORIES:a,b' 'CATEGORIES:a,b'
upgrades 'a photo that is indented' 2.1 'PHOTO;JPEG;ENCODING=BASE64:\n  AAAA\n  BB==\n' 'PHOTO;TYPE=JPEG;ENCODING=b:AAAABB=='
upgrades 'and one that is not' 2.1 'PHOTO;BASE64:AAAA\nBBBB\nCC==\n' 'PHOTO;ENCODING=b:AAAABBBBCC=='
upgrades 'a link to one' 2.1 'PHOTO;VALUE=URL:http://a/b,c' 'PHOTO;VALUE=uri:http://a/b,c'
upgrades 'a place' 2.1 'GEO:52.2,-21' 'GEO:52.2;-21'
upgrades "Android's own label" 2.1 'TEL;X-CUSTOM(CHARSET=UTF-8,ENCODING=QUOTED-PRINTABLE,=C5=81=\n=2C):1' 'TEL;TYPE="X-Ł,":1'
upgrades 'a label in the character set of its value' 2.1 'TEL;CHARSET=cp1252;X-B\xfcro:1' 'TEL;TYPE=X-Büro:1'
upgrades 'a lone quote in one' 2.1 'TEL;X-5":1' "TEL;TYPE=\"X-5'\":1"
upgrades 'and in a type' 3.0 'TEL;TYPE=a"b:1' "TEL;TYPE=\"a'b\":1"
upgrades "an agent's card" 2.1 'AGENT:\nBEGIN:VCARD\nN:Kot;Ewa\nTEL;WORK:2\nEND:VCARD' \
	'AGENT:BEGIN:VCARD\nVERSION:3.0\nN:Kot\;Ewa\nFN:Ewa Kot\nTEL\;TYPE=WORK:2\nEND:VCARD\n'
upgrades 'a tel: URI' 4.0 'TEL;VALUE=uri;TYPE="voice,cell";PREF=1:tel:+1-555;ext=4' 'TEL;TYPE=voice,cell;PREF=1;TYPE=PREF:+1-555\;ext=4'
upgrades 'a data: URI' 4.0 'PHOTO:data:image/png;base64,AAAA' 'PHOTO;ENCODING=b;TYPE=PNG:AAAA'
upgrades 'another URI' 4.0 'LOGO:http://a/b' 'LOGO;VALUE=uri:http://a/b'
upgrades 'a geo: URI' 4.0 'GEO:geo:52.2,21' 'GEO:52.2;21'
upgrades 'a bare semicolon' 4.0 'NOTE:a;b\\,c' 'NOTE:a\;b\,c'
upgrades 'what 3.0 does not know' 4.0 'GENDER:F;x' 'GENDER:F;x'

gives 'a card with no name and no number' '' 'card NOTE:x >book' 'N:;;;;' FN: NOTE:x
gives 'N and FN are added, and claim no surname' '' \
	'{ card "FN:Jan Lis"; card FN:Mama; card "ORG:Oak Ltd"; card "N:Lis;Jan;;Dr.;Jr."; } >book' \
	'N:Lis;Jan;;;' 'FN:Jan Lis' '' 'N:;;;;' FN:Mama '' 'N:;;;;' 'FN:Oak Ltd' 'ORG:Oak Ltd' '' 'N:Lis;Jan;;Dr.;Jr.' 'FN:Dr. Jan Lis Jr.'
expect 'a UID depends on the content alone' "UID:own
$(lines 'Jan Lis 1' | phonebook -F vcard | tr -d '\r' | grep ^UID)" \
	'{ card UID:own FN:Kot; card "N:Lis;Jan;;;" "FN:Jan Lis" TEL:1 UID:; } | phonebook -F vcard | tr -d "\r" | grep ^UID'
expect 'and differs with it' 1000 'seq -f "Jan Lis %g" 1000 | phonebook -F vcard | grep ^UID | sort -u | wc -l'
expect 'and is the same on every machine' UID:8e14b9b4-7bad-80b3-97c3-ecb153e4c544 \
	'card "N:a\;b;Jan;;;" "FN:Jan a\;b" TEL:1 "TEL;TYPE=FAX:2" | phonebook -F vcard | tr -d "\r" | grep ^UID'
gives 'a search keeps the whole card' '-f 102' 'card FN:Lis TEL:101 TEL:102 BDAY:1980-01-02 >book; card FN:Kot TEL:103 >>book' \
	'N:;;;;' FN:Lis TEL:101 TEL:102 BDAY:1980-01-02
for text in mum plumbing mickey pipes; do
	expect "a search finds $text" 'Mike Dale 1' '{ card "N:Dale;Mike" FN:Mum "ORG:Ace;Plumbing" NICKNAME:Mickey TEL:1 \
		"X-ANDROID-CUSTOM:vnd.android.cursor.item/nickname;Pipes;1"; card FN:Kot "NOTE:$text"; } | phonebook -f $text'
done
expect 'and a Chinese name of three parts' '小 明 王 1' 'card "N:王;小;明" TEL:1 | phonebook -f 王小明'
expect "and a number after Australia's exit code" 'Lis +44 20 7946 0958' 'card FN:Lis "TEL:+44 20 7946 0958" | phonebook -f "0011 44 20 7946 0958"'

gives 'the labels of lines' '' 'lines "Dan Eve mobile 555 0100 / 555 0101" "Jan Lis - tel. praca: 555" "Bo (fax) 556" >book' \
	'N:Eve;Dan;;;' 'FN:Dan Eve' 'TEL;TYPE=CELL:555 0100' 'TEL;TYPE=CELL:555 0101' '' \
	'N:Lis;Jan;;;' 'FN:Jan Lis' 'TEL;TYPE=WORK:555' '' 'N:Bo;;;;' FN:Bo 'TEL;TYPE=FAX:556'
gives 'the columns of Outlook' '' 'lines \
	"Title,First Name,Middle Name,Last Name,Suffix,Company,Department,Job Title,Business Fax,Mobile Phone,Assistant'\''s Phone,E-mail Address,E-mail 2 Address,Birthday,Notes,Web Page" \
	"Dr.,Ann,B,Lee,Jr.,\"Oak, Ltd\",Sales,Chief,1,2,3,a@example.org,b@example.org,0/0/00,\"x;" "y\",http://a/b" >book' \
	'N:Lee;Ann;B;Dr.;Jr.' 'FN:Dr. Ann B Lee Jr.' 'ORG:Oak\, Ltd;Sales' TITLE:Chief 'TEL;TYPE=WORK;TYPE=FAX:1' 'TEL;TYPE=CELL:2' \
	"TEL;TYPE=X-Assistant's Phone:3" EMAIL:a@example.org EMAIL:b@example.org 'NOTE:x\;\ny' URL:http://a/b
gives 'those of Google' '' 'lines \
	"First Name,Last Name,Nickname,Birthday,E-mail 1 - Label,E-mail 1 - Value,Phone 1 - Label,Phone 1 - Value,Phone 2 - Label,Phone 2 - Value" \
	"Mama,,Mum,--07-21,* Home,a@example.org ::: b@example.org,Home Fax,1 ::: 2,Działka,3" >book' \
	'N:;Mama;;;' FN:Mama NICKNAME:Mum BDAY:--07-21 'EMAIL;TYPE=PREF;TYPE=HOME:'{a,b}@example.org 'TEL;TYPE=HOME;TYPE=FAX:'{1,2} 'TEL;TYPE=X-Działka:3'
gives 'labels beside the numbers' '' 'lines "Al Ek Cell Phone: 555 0100, work: 555 0101" "Bo Ek work fax 556" "Cy Ek (h) 557" "Di Ek 555 0158 (work)" >book1
	lines Name,Home "Ed Ek,M: 555 0102 W: 555 0103" "Jo Ek,555 0104 (fax) 555 0105" >book2' \
	'N:Ek;Al;;;' 'FN:Al Ek' 'TEL;TYPE=CELL:555 0100' 'TEL;TYPE=WORK:555 0101' '' 'N:Ek;Bo;;;' 'FN:Bo Ek' 'TEL;TYPE=WORK;TYPE=FAX:556' '' \
	'N:Ek;Cy;;;' 'FN:Cy Ek' 'TEL;TYPE=HOME:557' '' 'N:Ek;Di;;;' 'FN:Di Ek' 'TEL;TYPE=WORK:555 0158' '' \
	'N:Ek;Ed;;;' 'FN:Ed Ek' 'TEL;TYPE=CELL:555 0102' 'TEL;TYPE=WORK:555 0103' '' 'N:Ek;Jo;;;' 'FN:Jo Ek' 'TEL;TYPE=FAX:555 0104' 'TEL;TYPE=HOME:555 0105'
gives "Outlook's addresses" '' 'lines \
	"Name,Business Street,Business Street 2,Business City,Business State,Business Postal Code,Business Country/Region,Home City,Company Main Phone,Home Address PO Box,Notes" \
	"Al Ek,\"2 Elm St, rear\",Suite 4,Boston,MA,02101,USA,Salem,1,7,\"" \" "Bo Ek,,,,,,,Troy,2,," >book' \
	'N:Ek;Al;;;' 'FN:Al Ek' 'TEL;TYPE=WORK;TYPE=MAIN:1' 'ADR;TYPE=HOME:7;;;Salem;;;' 'ADR;TYPE=WORK:;;2 Elm St\, rear\nSuite 4;Boston;MA;02101;USA' '' \
	'N:Ek;Bo;;;' 'FN:Bo Ek' 'TEL;TYPE=WORK;TYPE=MAIN:2' 'ADR;TYPE=HOME:;;;Troy;;;'
gives "Google's" '' 'lines "Name,Phone,Address 1 - Label,Address 1 - Street,Address 1 - City,Address 2 - Label,Address 2 - Formatted,Address 2 - Extended Address" \
	"Al Ek,1,Home,1 Oak ::: 2 Elm,::: Troy,Farm,Barn 3,Barn" >book' 'N:Ek;Al;;;' 'FN:Al Ek' TEL:1 \
	'ADR;TYPE=HOME:;;1 Oak;;;;' 'ADR;TYPE=HOME:;;2 Elm;Troy;;;' 'ADR;TYPE=X-Farm:;Barn;;;;;' 'LABEL;TYPE=X-Farm:Barn 3'
expect "a row's label is not that of the next" $'ADR;TYPE=HOME:;;;Troy;;;\nADR;TYPE=WORK:;;;Salem;;;' \
	'lines "Name,Phone,Address 1 - Type,Address 1 - City" Al,1,Home,Troy Bo,2,Work,Salem | phonebook -F vcard | bare | grep ^ADR'
gives 'those in other languages' '' 'lines "Name;Telefon;Straße privat;Privat: PLZ;Miasto (praca);Rue (bureau);Kod pocztowy" "Al Ek;1;Weg 2;10115;Radom;Polna;00-950" >book' \
	'N:Ek;Al;;;' 'FN:Al Ek' TEL:1 'ADR:;;;;;00-950;' 'ADR;TYPE=HOME:;;Weg 2;;;10115;' 'ADR;TYPE=WORK:;;Polna;Radom;;;'
gives 'an address that is an e-mail address' '' 'lines Name,Address,Phone "Al Ek,al@example.org,1" >book' 'N:Ek;Al;;;' 'FN:Al Ek' EMAIL:al@example.org TEL:1
expect 'what only sounds like an address is named' 'phonebook: these are left out: IP Address; Country of birth; Town' \
	'lines "Name,Phone,IP Address,Country of birth,City,Town" "Al Ek,1,a,b,c,d" | phonebook -F vcard 2>&1 >/dev/null'
expect 'birthdays whose day is certain' "$(lines BDAY:{1980-01-02,--07-21,1975-03-24,1975-03-24,1975-03-04,1975-05-05,--02-01})" \
	'lines Name,Phone,Birthday Al,1,{1980-01-02,--07-21,3/24/1975,24/3/1975,4.3.1975,5/5/1975,3/4/1975,3/24/75,1980-13-02,1980-01-32,1.2.} |
		phonebook -F vcard 2>/dev/null | bare | grep ^BDAY'
gives "Thunderbird's, and a given name that is shown with more" '' \
	'lines "First Name,Last Name,Display Name,Birth Year,Birth Month,Birth Day,Phone" "Tom,,Tom (plumber),1975,3,04,1" ",Ek,,,12,31,2" >book' \
	'N:;Tom;;;' 'FN:Tom (plumber)' BDAY:1975-03-04 TEL:1 '' 'N:Ek;;;;' FN:Ek BDAY:--12-31 TEL:2
gives 'a label after its number, and a name that is shown' '' \
	'lines "Vorname;Nachname;Anzeigename;Telefon;Typ;Handy" "Ute;Kranz;Mutti;1;privat;2" >book' \
	'N:Kranz;Ute;;;' FN:Mutti 'TEL;TYPE=HOME:1' 'TEL;TYPE=CELL:2'
gives 'a whole name beside a company' '' 'lines Name,Company,Phone "\"Nowak, Anna\",Oak,1" ",Elm Ltd,2" >book' \
	'N:Nowak;Anna;;;' 'FN:Anna Nowak' ORG:Oak TEL:1 '' 'N:;;;;' 'FN:Elm Ltd' 'ORG:Elm Ltd' TEL:2
gives 'labels with no header' '' 'lines "Al Ek,Mobile,555 0101,fax,555 0102" Bo,Ek,555\ 0103,home,555\ 0104,work >book' \
	'N:Ek;Al;;;' 'FN:Al Ek' 'TEL;TYPE=CELL:555 0101' 'TEL;TYPE=FAX:555 0102' '' 'N:Ek;Bo;;;' 'FN:Bo Ek' 'TEL;TYPE=HOME:555 0103' 'TEL;TYPE=WORK:555 0104'
gives 'an e-mail address with no header' '' 'lines Jan,Lis,555123,jan@example.org >book' \
	'N:Lis;Jan;;;' 'FN:Jan Lis' TEL:555123 EMAIL:jan@example.org
expect 'a given name stays one in a table' $'Anna Maria,,1\nAnna Maria\t\t1' \
	'card "N:;Anna Maria;;;" TEL:1 >book; phonebook -F csv book | tail -n 1; phonebook -F tsv book'
expect 'one warning names what a card cannot carry' 'phonebook: these are left out: Hobby; Birthday; columns with no heading; control characters' \
	'printf "Name,Hobby,Spouse,Birthday,Phone,\nE\033wa Lis,chess,,1/2/80,2,x\n" | phonebook -F vcard 2>&1 >/dev/null'
expect 'and what a table cannot' 'Miasto; titles in names; labels (TYPE); BDAY; X-SKYPE; display names; company names; departments; other names; nicknames; e-mail addresses' '
	{ card "N:Lis;Jan;;dr;" "TEL;CELL:1" BDAY:1980 "ADR:;;;" X-SKYPE:x UID:1 FN:Dad "ORG:a;b" "N:Лис;"; card FN:Kot NOTE:x; } >one
	lines Name,Miasto,Phone,Nick,E-mail "Ewa Lis,Radom,2,Ewka,e@example.org" >table
	phonebook -f lis -F csv one table 2>&1 >/dev/null | sed -n "s/.*are left out: //p"'

# people NAME COUNT BOOKS: so many cards are left by a merge.
people() {
	local books=$3
	expect "$1" "$2" 'rm -f book*; eval "$books"; phonebook -u -F vcard book* 2>/dev/null | grep -c ^BEGIN'
}
jan() { card 'N:Lis;Jan;;;' "$@"; }
people 'cards that only share a name stay apart' 2 '{ jan TEL:555100101; jan TEL:555100102; } >book'
people 'also with no number' 2 '{ jan BDAY:1950-01-01; jan BDAY:1980-01-01; } >book'
people 'a card and a line too' 2 'jan TEL:555100101 >book1; lines "Jan Lis 555100102" >book2'
people 'and lines do not join them' 2 '{ jan TEL:555100101; jan TEL:555100102; } >book1; lines "Jan Lis 55510010"{1,2,3} >book2'
people 'a father and a son who share a number' 2 'for suffix in Jr. Sr.; do card "N:Lis;Jan;;;$suffix" TEL:555100101; done >book'
people 'also where only FN tells them apart' 2 'for suffix in Jr. Sr.; do jan "FN:Jan Lis $suffix" TEL:555100101; done >book'
people 'but a son is himself' 1 '{ jan "FN:Jan Lis, Jr." TEL:1; card "N:Lis;Jan;;;Jr." TEL:1; card "FN:Jan Lis Jr" TEL:1; } >book'
people 'also in a table' 2 'lines "First Name,Last Name,Suffix,Phone" Jan,Lis,Jr.,1 Jan,Lis,Sr.,1 >book'
people 'two names that share a number' 2 '{ jan TEL:555100101; card "N:Lis;Ewa" TEL:555100101; } >book'
people 'a town is no address' 2 '{ jan "ADR:;;;Radom" TEL:1; jan "ADR:;;;Radom" TEL:2; } >book'
people 'nor is a word in the place of an e-mail address' 2 '{ jan EMAIL:none TEL:1; jan EMAIL:none TEL:2; } >book'
people 'a word in the place of a number is none in common' 2 '{ jan TEL:none TEL:1; jan TEL:none TEL:2; } >book'
people 'a number with no country joins no two countries' 2 '{ jan TEL:555100101; jan TEL:+48555100101; jan TEL:+49555100101; } >book'
people 'a number in common' 1 '{ jan TEL:555100101 UID:a; jan TEL:+48555100101 UID:b; } >book'
people 'an e-mail address in common' 1 'jan EMAIL:Jan@example.org >book1; lines Name,E-mail "JAN LIS,jan@example.org" >book2'
people 'a street in common' 1 '{ jan "ADR:;;Polna 3;Radom" TEL:1; jan "ADR:;;Polna 3;Radom" TEL:2; } >book'
people 'also with its last parts omitted' 1 '{ jan "ADR:;;Polna 3;Radom" TEL:1; jan "ADR:;;Polna 3;Radom;;;" TEL:2; } >book'
people 'also with a row' 1 'jan "ADR:;;Polna 3;Radom;;;" TEL:1 >book1; lines Name,Street,City,Phone "Jan Lis,Polna 3,Radom,2" >book2'
people 'a number that has its label beside it' 1 'jan TEL:5550101 >book1; lines "Jan Lis 555 0100, work: 555 0101" >book2'
people 'a chain of them' 1 '{ jan TEL:1; jan TEL:2; jan TEL:2 TEL:1; } >book'
people 'a card and its copy' 1 'jan BDAY:1980-01-01 >book1; phonebook -F vcard book1 >book2'
people 'a UID, and then a number under the new name' 1 '{ jan UID:a; card FN:Dad UID:urn:uuid:a TEL:1; jan TEL:1; } >book'
people 'rows and lines of one name' 1 'lines Name,Fax "Jan Lis,1" >book1; lines "jan lis 2" >book2'
people 'names that differ in a control character' 1 'printf "Ala\nA\023la\n" >book'

gives 'a control character in a parameter leaves no encoding behind' '' \
	'card "N:Lis;Jan;;;" FN:Jan "$(printf "NOTE;ENCODING=QUOTED-\037PRINTABLE;X=a\302\205b:=C5")" >book' \
	'N:Lis;Jan;;;' FN:Jan 'NOTE;ENCODING=QUOTED-?PRINTABLE;X=a?b:=C5'

gives 'a merge keeps the union' -u '
	jan "FN:Jan Lis" PRODID:a REV:2020 UID:a "TEL;TYPE=CELL:555 100 101" EMAIL:jan@example.org BDAY:1980-01-02 "ORG:Oak;" >book1
	card "N:Lis;Jan;;Dr.;" "FN:Dr. Jan Lis" PRODID:b REV:2024 UID:b "TEL;TYPE=cell,pref:+48555100101" \
		"EMAIL;TYPE=WORK:JAN@example.org" BDAY:19800102 ORG:Oak NOTE:x >book2
	lines "Jan Lis work 555100101" "Jan Lis 112" >book3' \
	'N:Lis;Jan;;Dr.;' 'FN:Dr. Jan Lis' PRODID:a REV:2024 UID:a 'TEL;TYPE=CELL;TYPE=pref;TYPE=WORK:+48555100101' \
	'EMAIL;TYPE=WORK:jan@example.org' BDAY:1980-01-02 'ORG:Oak;' X-MERGED-ID:b NOTE:x TEL:112
gives 'and another name' -u '{ card "N:Kot;Ewa" "FN:Ewa Kot" UID:a; card "N:Lis;Ewa" "FN:Ewa Lis" UID:a; } >book' \
	'N:Kot;Ewa' 'FN:Ewa Kot' UID:a 'X-MERGED-N:Lis;Ewa' 'NICKNAME:Ewa Lis'
gives 'the name with its accents, and the parts that a card knows' -u \
	'lines "Joost de Vries 1" "Lukasz Kac 2" >book1; { card "N:de Vries;Joost" TEL:1; card "N:Kac;Łukasz" TEL:2; } >book2' \
	'N:de Vries;Joost' 'FN:Joost de Vries' TEL:1 '' 'N:Kac;Łukasz' 'FN:Łukasz Kac' TEL:2
gives 'a telephone that is also a fax' -u 'jan "TEL;HOME:1" "TEL;FAX:1" TEL:1 "TEL;FAX:1" >book' \
	'N:Lis;Jan;;;' 'FN:Jan Lis' 'TEL;TYPE=HOME:1' 'TEL;TYPE=FAX:1'
gives 'one name on two services' -u 'jan "IMPP;X-SERVICE-TYPE="{Skype,ICQ,"ICQ;TYPE=pref"}:jan "X-SOCIALPROFILE;TYPE="{twitter,flickr}:jan >book' \
	'N:Lis;Jan;;;' 'FN:Jan Lis' 'IMPP;X-SERVICE-TYPE='{Skype,'ICQ;TYPE=pref'}:jan 'X-SOCIALPROFILE;TYPE='{twitter,flickr}:jan
gives 'each label stays with its number' -u '{
	jan item1.TEL:1 item1.X-ABLabel:boat TEL:3 item2.TEL:4 item2.X-ABLabel:old
	jan item1.TEL:2 item1.X-ABLabel:farm item2.X-ABLabel:boat item2.TEL:1 item3.TEL:3 item3.X-ABLabel:car item4.TEL:4 item4.X-ABLabel:new
	} >book' 'N:Lis;Jan;;;' 'FN:Jan Lis' item1.TEL:1 item1.X-ABLabel:boat item3.TEL:3 item2.TEL:4 item2.X-ABLabel:old \
	item4.TEL:2 item4.X-ABLabel:farm item3.X-ABLabel:car item5.TEL:4 item5.X-ABLabel:new
expect 'a search finds the merged person by what either book says' $'Jan Lis 1\nJan Lis 2' \
	'{ jan ORG:Oak TEL:1; jan TEL:1 TEL:2; } | phonebook -u -f oak'

ewa=$(card VERSION:3.0 'N:Lis;Ewa' TEL:555333444)
kac=$(lines BEGIN:VCARD VERSION:2.1 'N:Kac;Jan' TEL:555111222 'NOTE;QUOTED-PRINTABLE:a=' b 'PHOTO;BASE64:AAAA' ' BBBB' CCCC '' END:VCARD)
check 'wherever a card is cut, the next keeps its name and its number' '
	for ((length = 12; length <= ${#kac}; length++)); do
		printf "%s%s\n" "${kac:0:length}" "$ewa" | phonebook -f 555333444 >found 2>warnings
		[[ $(<found) == "Ewa Lis 555333444" && (-s warnings || $length == "${#kac}") ]]
	done'
for name in 'FN:Aż😀' 'FN;QUOTED-PRINTABLE:A=C5=BC=F0=9F=98=80' "$(printf 'FN;CHARSET=gb2312:A\xd6\xa3')"; do
	check "a cut within a character of ${name%%:*} costs only that" '
		for ((length = 1; length < $(printf %s "${name#*:}" | wc -c); length++)); do
			for next in "" "$ewa"; do
				{ printf "BEGIN:VCARD\nTEL:1\n%s:" "${name%%:*}"; printf %s "${name#*:}" | head -c $length; echo "$next"; } |
					phonebook -F text 2>warnings | xargs | grep -xE "A(ż)? 1${next:+ Ewa Lis 555333444}"
				grep "cut short" warnings
			done
		done'
done
expect 'also one with no VERSION' 'Lis 2' '{ printf "BEGIN:VCARD\nFN:Kac\nNOTE:a\ufeff"; card FN:Lis TEL:2; } | phonebook -f 2'
expect 'and one that starts with its number' $'Kac 1\nLis 2' \
	'{ printf "BEGIN:VCARD\nFN:Kac\nTEL:1"; card TEL:2 FN:Lis; } | phonebook -F text 2>/dev/null'
gives 'a name that looks like that reads back' '' 'lines Name,Phone "Al BEGIN:VCARD,1" >book' 'N:BEGIN:VCARD;Al;;;' 'FN:Al BEGIN:VCARD' TEL:1
refuse 'a note that only looks like that' 0 ':3: this line ends in BEGIN:VCARD' 'card FN:Lis NOTE:BEGIN:VCARD TEL:1 | phonebook -s'

expect 'a declared CHARSET counts where the bytes are UTF-8 by chance' '伟 郑' \
	'card "$(printf "N;CHARSET=gb2312:\xd6\xa3;\xce\xb0")" | phonebook -s'
expect '-E goes before it' 'Köhn' 'card "FN;CHARSET=cp1252:Köhn" | phonebook -s -E utf-8'
expect 'codes are converted once, and so are the letters beside them' 'Łucja Łoś' \
	'card "N;CHARSET=cp1250;QUOTED-PRINTABLE:=A3oś;Łucja" | iconv -f utf-8 -t utf-16 | phonebook -s -E utf-16'
expect 'codes with no CHARSET are in that of the file' 'Łoś' 'card "FN;QUOTED-PRINTABLE:=A3o=9C" | phonebook -s -E cp1250'
expect 'unless that is UTF-16' 'Łoś' \
	'card "FN;QUOTED-PRINTABLE:=C5=81o=C5=9B" | iconv -f utf-8 -t utf-16 | phonebook -s -E utf-16'
refuse 'a note that is not UTF-8 cannot go into a card' 1 'stdin:3: the text is not UTF-8' \
	'card FN:Lis "$(printf "NOTE:\xb3")" | phonebook -F vcard'
expect 'but does not hinder a list' Lis 'card FN:Lis "$(printf "NOTE:\xb3")" | phonebook -s'
