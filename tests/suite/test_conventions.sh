#!/bin/bash
# Holds every program to the conventions of etudes(7).
# shellcheck source=../lib.sh
. "$(dirname "$0")/../lib.sh"
cp "$top/life/start.pgm" "$top/ekg/EKG.txt" "$top/phonebook/phonebook.txt" .
mkdir folder
echo 1 4 2 5 3 >moves
escape=$'\033'

# The program | arguments that print and end | an option that takes a number | what precedes a file
table='
life      | -s 7 1                 | -n | -i
modlife   | -s 7 1                 | -r | -i
pgmlife   | -F rle 1 <start.pgm    | -z | 1 -i
ekg       | -p EKG.txt             | -r | -b
phonebook | -f a phonebook.txt     |    | -s
passgen   | -l 9 -n 3              | -n |
tictactoe | <moves                 | -s |
wave      | -n 2                   | -a | -n 1'

# Prints each option of a help text or of a manual's list, as -x or --name.
options_in_help() {
	"$1" --help | sed -nE 's/^  (-[[:alnum:]])?,? +(--[a-z-]+).*/\1\n\2/p' | grep . | sort -u
}
options_in_manual() {
	sed -nE '/^\.It Xo/,/^\.Xc/p; /^\.It Fl/p' "$top"/*/"$1.1" | sed 's/\\//g' |
		grep -oE 'Fl -?[[:alnum:]-]+' | sed 's/Fl /-/' | sort -u
}

while IFS='|' read -r program arguments number reader; do
	program=${program// /} number=${number// /}
	run="$program $arguments"
	check "$program --help" '
		$program --help >help 2>errors
		$program -h | cmp - help
		test ! -s errors
		grep -q "^usage: $program" help
		grep -q "^example: .*$program" help
		(($(wc -l <help) <= 24 && $(wc -L <help) <= 80))'
	check "$program: --help and the manual list the same options" \
		'diff <(options_in_help $program) <(options_in_manual $program)'
	check "$program --version" '[[ $($program --version) == "$program (etudes) "[0-9]* ]]'
	refuse "$program: an unknown option" 2 "$program: unknown option -Y" '$program -Y'
	refuse "$program: an unknown long option" 2 'option --nonsense' '$program --nonsense'
	refuse "$program: a needless argument" 2 'takes no argument' '$program --help=me'
	if [[ -n $number ]]; then
		for text in 10x -3 '' 99999999999999999999999; do
			refuse "$program $number '$text'" 2 "$program: $number" '$program $number "$text"'
		done
		refuse "$program $number alone" 2 'needs an argument' '$program $number'
	fi
	if [[ -n $reader ]]; then
		refuse "$program: a missing file" 1 "$program: none: No such file" "$program $reader none"
		refuse "$program: a folder" 1 "$program: folder: Is a directory" "$program $reader folder"
		refuse "$program: writing into its input" 2 stdout "cp moves own; $program $reader own >>own"
		refuse "$program: ... or into stdin" 2 stdout "$program $reader - <own >>own"
		check "$program: ... leaves that as it was" 'cmp own moves'
		refuse "$program: a file name stays text" 1 'a\x1b[1m:' "$program $reader 'a${escape}[1m'"
	fi
	refuse "$program: a full disk" 1 'No space left' "$run >/dev/full"
	refuse "$program --help: a full disk" 1 'No space left' '$program --help >/dev/full'
	expect "$program: a closed pipe" 141 "
		exec 3> >(:)
		wait \$!
		trap '' PIPE
		$run 2>&1 >&3 || echo \$?"
	check "$program: no escape codes in a pipe" "$run >out; [[ -s out && \$(<out) != *\$escape* ]]"
	if [[ $program == passgen ]]; then
		expect "$program: LC_ALL=C" 30 "LC_ALL=C $run | wc -c"
	else
		check "$program: LC_ALL=C" "LC_ALL=C $run | cmp - out"
	fi
	check "$program: NO_COLOR" 'NO_COLOR=1 on_terminal "$run" >shown
		[[ -s shown && ! $(<shown) =~ $escape\[([0-9]+\;)*([349][0-9]|10[0-7])[\;m] ]]'
	check "$program: TERM=dumb" 'TERM=dumb on_terminal "$run" >shown
		[[ -s shown && $(<shown) != *$escape* ]]'
done < <(grep . <<<"$table")

check 'the table has every program' \
	'diff <(cd "$top"; basename -s .1 ./*/*.1 | sort) <(grep -o "^[a-z]\+" <<<"$table" | sort)'
