#!/bin/bash
# Runs the examples of the manuals and the README, taken from those files.
# shellcheck source=../lib.sh
. "$(dirname "$0")/../lib.sh"

# prints FRAGMENT TEXT: the example in etudes(7) that has the fragment prints the text.
prints() {
	example=$(sed -n 's/^\.Dl //p' "$top/common/etudes.7" | grep -F -- "$1")
	export wanted=$2
	check "$example" 'eval "$example" >printed; grep -aF -- "$wanted" printed'
}

cp "$top/ekg/EKG.txt" .
prints jq "$(ekg EKG.txt | sed -nE '1s/Heart rate: ([0-9]+).*/\1./p')"
cp "$top/phonebook/phonebook.txt" book.txt
prints less 'Generation 100:'
prints pamfile 'PGM raw, 100 by 100  maxval 255'
prints wave $'\f'
prints vcard 'FN:Łukasz Kac'
prints tictactoe wins!
check 'the other two leave their files' '
	eval "$(sed -n "s/^\.Dl //p" "$top/common/etudes.7" | grep -E "pbmtext|tee")"
	pamfile letters.pgm | grep PGM
	grep -Ex "[a-z]{7,10}" pw.txt'

# examples PROGRAM: those that open its manual, and any further ones.
examples() {
	sed -n "s/\\\\(aq/'/g"'; s/^\.Dl //p; /^\.Bd/,/^\.Ed/{/^\./!p}' "$top/$1/$1.1"
}

expect "passgen's examples" '13 7-10 6 13 16 entropy:' '
	examples passgen | bash -e -o pipefail 2>&1 |
		awk "{ print NR == 2 && /^[a-z]+\$/ ? \"7-10\" : NR == 6 ? \$1 : length }" | xargs'
expect "tictactoe's examples" 2 '
	examples tictactoe >games.sh
	{ bash -e <(sed 1q games.sh) <<<"1 4 2 5 3"; bash -e <(sed 1d games.sh) <<<q; } | grep -c wins!'
expect "wave's examples" '240 1' '
	bash -e -o pipefail <(examples wave) >frames
	grep -hc $'"'\\f'"' frames frame.txt | xargs'

cp "$top"/pgmlife/*.rle .
pbmtext LIFE | pnmtopng >in.png
sed -n '/^\.Sh EXAMPLES/,/^\.Sh/{s/^\.Dl //p; /^\.Bd/,/^\.Ed/{/^\./!p}}' "$top/pgmlife/pgmlife.1" >recipes.sh
check "pgmlife's recipes" '
	bash -e -o pipefail recipes.sh >printed
	grep -x "300000000000 50000000036" printed
	grep -F "***" printed
	test "$(grep -cE "^[0-9]+ 20000 [0-9]+$" printed)" = 3
	grep -x "$(pgmlife -F count 2000 <acorn.rle)" printed
	test "$(identify life.gif | wc -l)" = 60
	pngtopam out.png | pamfile'

# The README's commands run in a copy of the folders, with the programs not yet on PATH.
for program in life/life life/modlife passgen/passgen ekg/ekg; do
	mkdir -p "${program%/*}"
	ln -s "$(type -P "${program#*/}")" $program
done
cp "$top/life/start.pgm" life
cp "$top/ekg/EKG.txt" ekg
sed -n '/^    make /d; s/^    //p; /^## /q' "$top/README.md" >readme.sh
check "the README's commands" '
	PATH=/usr/bin:/bin bash -e readme.sh >printed
	grep "^Heart rate: " printed
	grep "^Generation 100: " printed
	pamfile life/end.pgm | grep PGM
	grep -Ex "[a-z]{7,10}" life/pw.txt'

sed -n '/^```console/,/^```/{/^```/!p}' "$top/README.md" >transcript
expect "the README's transcript" "$(grep -v '^\$ ' transcript)" \
	'sed -n "s/^\$ //p" transcript | (cd "$top"; bash -e)'
check "the README's links" '
	cd "$top"
	grep -oE "\]\([^)]+" README.md | cut -c3- | xargs ls'
