#!/bin/bash
# These draw real random numbers, but none can fail by chance more often than once in 10^30 runs.
# shellcheck disable=SC2016 # the code is expanded when it runs
# shellcheck source=../lib.sh
. "$(dirname "$0")/../lib.sh"
export LC_ALL=C

printable=$(printf '%b' "$(printf '\\x%x' {33..126})")

lengths() {
	passgen -n 1000 "$@" | while read -r line; do echo "${#line}"; done | sort -nu | xargs
}

alphabet() {
	passgen -n 2000 "$@" | fold -w 1 | sort -u | tr -d '\n'
}

entropy() {
	{ passgen -v "$@" >/dev/null; } 2>&1
}

expect 'one line and nothing else' 1 'passgen -e 2>&1 | tee pw.txt | wc -l'
expect 'a count' 100000 'passgen -n 100000 | wc -l'
expect 'runs differ' 2 '{ passgen -l 30; passgen -l 30; } | sort -u | wc -l'
expect 'hard lengths' '7 8 9 10' lengths
expect 'easy lengths' '7 8 9 10' 'lengths -e'
expect 'a range' '3 4 5' 'lengths -H -l 3-5'
expect 'the longest' $((40 * 4097)) 'passgen -l 4096 -n 40 | wc -c'
expect 'all 94 characters' "$printable" alphabet
expect 'all 26 letters' abcdefghijklmnopqrstuvwxyz 'alphabet -e'
expect 'every class' 5000 \
	'passgen -l 3 -n 5000 | grep "[[:alpha:]]" | grep "[0-9]" | grep -c "[[:punct:]]"'
expect 'letters alternate' 5000 'passgen -e -n 5000 | grep -cvE "[aeiou]{2}|[^aeiou]{2}"'
expect 'either kind starts' cv \
	'passgen -e -l 7 -n 1000 | sed "s/^[^aeiou].*/c/; t; s/.*/v/" | sort -u | tr -d "\n"'
expect '-x adds up' bcdfghjklmnpqrstuvw 'alphabet -e -x aeio -x xyzżB'
expect '... has ranges of digits and of one case' '09AZaz' 'alphabet -o a-zA-Z0-9 -x 1-8b-yB-Y 2>&1'
expect '... which leave the dash in' '-0' 'alphabet -o 0-9- -x 1-9'
expect '... and takes any other dash as itself' ',.' 'alphabet -o +,./- -x +-/ 2>&1'
expect '... also before a range, or last' '09 0' 'echo $(alphabet -o 0-9+- -x +-1-8) $(alphabet -o 01- -x 1-)'
expect '... with a warning between two kinds' BY \
	'alphabet -o ABYz- -x A-z 2>said; grep -q "A-z is read as 3 characters" said'
expect 'a class left out is not required' 2 'lengths -l 2 -x "${printable//[[:alnum:]]/}"'
expect '-m' 5000 \
	'passgen -m -l 4 -n 5000 | grep "[A-Z]" | grep "[a-z]" | grep "[0-9]" | grep -c "[[:punct:]]"'
expect '-o has ranges, adds up, and yields to -x' '0124ACab' 'alphabet -o a-b0-4 -o ACAa -x 3 2>&1'
expect '... a dash at either end is itself' '-_a -_a -' 'echo $(alphabet -o -a_) $(alphabet -o a_-) $(alphabet -o -)'
expect '... requires each class that it has' '1a a1' 'passgen -o a1 -l 2 -n 500 | sort -u | xargs'
expect '... with -m' 'Ba aB' 'passgen -m -o aB -l 2 -n 500 | sort -u | xargs'
expect '... with -e' abcdef 'alphabet -e -o a-f'
expect '... warns of a range that may not be meant' '*+,-.' \
	'alphabet -o "*-." 2>said; grep -qF "*-. is read as a range of 5" said'
expect '... and of brackets' '[]abc' 'alphabet -o "[a-c]" 2>said; grep -q brackets said'
expect '... but not of a list of them' '[]{}' 'alphabet -o "[]" -o "{}[]" 2>&1'

expect 'the entropy of -m' 'entropy: 22.31 bits, min-entropy: 22.31 bits' 'entropy -m -l 4'
expect '... and of a PIN' 'entropy: 19.93 bits, min-entropy: 19.93 bits' 'entropy -o 0-9 -l 6'
expect '-b with -o and -m' '10 4' 'echo $(lengths -o 0-7 -b 30) $(lengths -m -b 1)'
expect 'the default entropy' 'entropy: 56.94 bits, min-entropy: 46.89 bits' entropy
expect 'the easy entropy' 'entropy: 31.71 bits, min-entropy: 26.84 bits' 'entropy -e'
expect 'no overflow' 'entropy: 26847.60 bits, min-entropy: 26847.60 bits' 'entropy -l 4096'
expect 'no choice' 'entropy: 0.00 bits, min-entropy: 0.00 bits' 'entropy -l 5 -x "${printable/a/}"'
expect '-b' '13 24 3' 'echo $(lengths -b 80) $(lengths -e -b 80) $(lengths -b 1)'
expect '-b met exactly' 2 'lengths -b 4 -x "$(tr -d ab1234 <<<"$printable")"'
expect '... also where the sum rounds down' 2 'lengths -b 5 -o a-p1'

refuse 'nothing left' 2 'every character' 'passgen -b 9 -x "$printable"'
refuse 'no vowels' 2 'vowels and consonants' 'passgen -e -x aeiou'
refuse 'too short' 2 'too short' 'passgen -l 2-9'
refuse 'too short for -m' 2 'too short' 'passgen -m -l 3'
for set in a-z A-Z0-9 a1 1!; do
	refuse "-m with only $set" 2 'both upper and lower' "passgen -m -o '$set'"
done
refuse 'an empty set' 2 'every character' 'passgen -o ""'
refuse 'a backward range' 2 'z-a runs backwards' 'passgen -o z-a'
refuse '... in -x' 2 '9-0 runs backwards' 'passgen -x 9-0'
refuse 'a set beyond ASCII' 2 'printable ASCII' 'passgen -o a-ż'
refuse 'a set with a control' 2 'printable ASCII' 'passgen -o a$(printf "\x7f")'
refuse 'a set with a space' 2 'without spaces' 'passgen -o "a b"'
refuse 'digits in an easy password' 2 'only a to z' 'passgen -e -o a-z0-9'
refuse 'too many bits' 2 'cannot be reached' 'passgen -b 26848'
refuse 'bits from one character' 2 'cannot be reached' 'passgen -b 1 -x "${printable/a/}"'
for options in '-e -H' '-e -m' '-l 8 -b 40' '-l 0' '-l 4097' '-l 9-7' '-l 7-' '-l -7' '-l 7-8-9' '-b 0' \
	'-b nan' '-b 1.2.3' '-n 1e3' '-s 1' 12; do
	refuse "passgen $options" 2 'passgen --help' "passgen $options"
done
refuse 'a full disk' 1 'No space left' 'passgen >/dev/full'
refuse 'a full disk ends a long run' 1 'No space left' 'passgen -n 9000000000000 >/dev/full'
refuse 'a closed stdout' 1 'stdout' 'passgen >&-'
