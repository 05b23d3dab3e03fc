#!/bin/bash
# Against Netpbm.
# shellcheck source=../lib.sh
. "$(dirname "$0")/../lib.sh"
pgmlife -s 7 -r 67 -c 131 0 - >soup.pgm

check 'Netpbm reads both our formats as the same pixels' \
	'cmp <(pgmlife -F pbm 0 <soup.pgm | pamdepth 255) soup.pgm'
for convert in pnmtoplainpnm 'pamdepth 65535' 'pamdepth 3' ppmtoppm 'ppmtoppm | pnmtoplainpnm' \
	'pgmtopbm -threshold' 'pgmtopbm -threshold | pnmtoplainpnm'; do
	check "we read $convert" "<soup.pgm $convert | pgmlife 0 | cmp - soup.pgm"
done
check 'pbmlife agrees, once inverted' '
	pgmlife -F pbm 0 <soup.pgm | pnminvert | pbmlife | pnminvert >theirs.pbm
	pgmlife -F pbm 1 <soup.pgm | cmp - theirs.pbm'
check '-z is pamenlarge' 'cmp <(pgmlife -z 5 0 <soup.pgm) <(pamenlarge 5 soup.pgm)'
check '-z 1/N undoes it' \
	'cmp <(pamenlarge 5 soup.pgm | pgmlife -z 1/5 0) soup.pgm'
check 'the examples that open the manuals run' '
	cp "$top"/pgmlife/*.rle "$top/life/start.pgm" .
	for manual in "$top"/{life,pgmlife}/*.1; do
		sed -n "/^\.Bd/,/^\.Ed/{/^\./!p}; /^\.Ed/q" "$manual" | bash -e -o pipefail >printed
	done
	pamfile letters.pgm gun.pgm run.pgm end.pgm
	test "$(pgmlife -F count 0 <later.rle)" = "5206 633"'
expect '-a is a stream of images' 11 'pgmlife -a 10 <soup.pgm | pamfile -allimages | wc -l'
expect "the manual's recipe makes an animated GIF" 1 '
	cp "$top/pgmlife/gun.rle" .
	eval "$(sed -n "s/^\.Dl \(.*life\.gif\)$/\1/p" "$top/pgmlife/pgmlife.1")"
	gifsicle --info life.gif | grep -c " 60 images"'

if [[ -d $shared/life ]]; then
	for path in "$shared"/life/images/viewer-*; do
		expect "${path##*/}" "$(awk -v file="${path##*/}" '$1 == file { print $5 }' \
			"$shared/life/images/expected.tsv")" 'life -i "$path" 10 | awk "/^Generation 10/ { print \$3 }"'
	done
else
	skip 'public images' '../shared is absent'
fi
