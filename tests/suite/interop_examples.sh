#!/bin/bash
# Runs the examples of etudes(7) and of the README, taken from those files.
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

# The README's commands start with ./ or cd, or are those that need an installed suite.
for folder in life passgen ekg; do
	mkdir $folder
	cp "$top/$folder"/*.{pgm,txt} $folder 2>/dev/null
done
for program in life/life life/modlife passgen/passgen ekg/ekg; do
	ln -s "$(type -P "${program#*/}")" $program
done
sed -nE 's/^    ((cd|\.\/|passgen|ekg).*)/\1/p' "$top/README.md" >readme.sh
check "the README's examples" '
	source readme.sh >printed
	grep "^Heart rate: " "$scratch/work/printed"
	grep "^Generation 100: " "$scratch/work/printed"
	[[ $(find "$scratch/work/life" -name end.pgm -size +1) && $(find "$scratch/work"/*/ -name pw.txt) ]]'
