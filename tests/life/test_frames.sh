#!/bin/bash
# life and modlife as text.
# shellcheck source=../lib.sh
. "$(dirname "$0")/../lib.sh"

# The start is the first 60 bits of SplitMix64 from the seed 7.  None of these may ever change.
expect 'a seed gives a frozen matrix' 'Generation 0: 30 alive
.OO...OOOO..O.OOOOO.
...OOOO..O...O.OO..O
..OO..O.....OO.OOO.O

Generation 1: 38 alive
..O..OOOOOO...OOOOOO
...OOOO.OOOOOOO..O.O
..OOOOOO....OOOOOO..' 'modlife -s 7 -r 3 -c 20 1'
expect 'the default run is frozen' \
	'd6c18a7a88015fa6f8b1c691aa064af750eef7f155ee61c5449dca83f64b8dc0  -' 'modlife -s 7 | sha256sum'
expect 'another density is frozen' \
	'22b5a51234e8e637144870a9d0974ec6747163165f89ea74faf15b0d1103092e  -' \
	'modlife -s 18446744073709551615 -d 12.5 -r 9 -c 77 3 | sha256sum'

expect 'modlife prints 101 frames of 10 by 20' '101 1010 1211' \
	'modlife >out; echo $(grep -c ^Gen out) $(grep -cx "[.O]\{20\}" out) $(wc -l <out)'
expect 'life prints 101 frames of 20 by 20' '101 2020 2221' \
	'life >out; echo $(grep -c ^Gen out) $(grep -cx "[XO]\{20\}" out) $(wc -l <out)'
expect 'a blinker blinks' 'Generation 0: 3 alive
OOO
XXX
OOO

Generation 1: 3 alive
OXO
OXO
OXO' 'printf "OOO\nXXX\nOOO\n" | life -i - 1'
expect 'a torus wraps' 'Generation 1: 3 alive
XXOX
OOOO
OOOO
OOOO' 'printf "XOOO\nXOOO\nOOOO\nXOOO\n" | life -t -i - 1 | tail -n 5'
check 'the two programs differ only in rule and glyphs' \
	'cmp <(life -s 3 -n 9 -R b2468/s234 | tr OX .O) <(modlife -s 3 -n 9)'
check 'a rule may be spelled in three ways' '
	life -s 1 -R B36/S23 >one
	life -s 1 -R s23/b36 | cmp - one
	life -s 1 -R 23/36 | cmp - one
	[[ $(life -s 1) != "$(<one)" ]]'
expect 'B0 fills an empty board' $'Generation 1: 4 alive\nXX\nXX' \
	'life -n 2 -d 0 -R B0/S 1 | tail -n 3'
expect 'density 100 fills it' 'Generation 0: 4900 alive' 'life -n 70 -d 100 0 | sed -n 1p'
check 'density 10 gives a tenth' \
	'read -r _ _ alive _ <<<"$(life -s 1 -n 1000 -d 10 0)"; ((alive > 99000 && alive < 101000))'
check 'fresh seeds differ' '[[ $(modlife 0) != "$(modlife 0)" ]]'
expect 'a fresh seed is not shown off a terminal' '' 'modlife 0 2>&1 >/dev/null'
check 'the seed shown on a terminal gives the same board' '
	seed=$(on_terminal "modlife >first" | sed "s/^modlife: seed //")
	modlife -s "$seed" | cmp - first'
check 'modlife never animates' 'cmp <(on_terminal "modlife -s 7") <(modlife -s 7)'
check 'life does not animate on a dumb terminal' 'cmp <(TERM=dumb on_terminal "life -s 7") <(life -s 7)'
expect 'a glider from a file flies' 'Generation 100: 5 alive' \
	'life -i "$top/pgmlife/glider.rle" | grep "^Generation 100"'
pgmlife 1000 "$top/pgmlife/glider.rle" 2c5.rle
for command in 'life 2c5.rle' 'life - <2c5.rle' 'modlife 2c5.rle'; do
	expect "$command counts on from the file" $'Generation 1000: 5 alive\nGeneration 1100: 5 alive' \
		"$command | grep ^Gen | sed -n '1p;\$p'"
done
expect '... also from a frame, of any age' '18446744073709551001 4' \
	'printf "Generation 18446744073709551000: 4 alive\nXX\nXX" | life -i - 0 | pgmlife -F count 1'
refuse '... but not past the limit' 1 '2^64' \
	'printf "#CXRLE Gen=18446744073709551610\nx=2,y=2\n2o\$2o!" | life -'
expect 'frames of the plane have one size, and every cell' '110 5' \
	'life -i 2c5.rle 300 >film; echo $(grep -x "[XO]*[XO]" film | awk "{ print length }" | uniq) \
		$(pgmlife -F count 0 <film | cut -d" " -f2 | uniq)'
expect 'frames shrink' $'Generation 0: 2 alive\nXOO\nOOX' \
	'printf "OXOOO\nOOOOO\nOOOOX" | life -z 1/2 -i - 0'
expect "an oscillator's endless film starts at once" 'Generation 0: 3 alive' \
	'echo "3o!" | timeout 60 life -i - 9223372036854775807 | head -n 1 || :'
refuse "a glider's is refused" 1 '-z 1/N' 'timeout 60 life -i 2c5.rle 9223372036854775807'
check 'a range of seeds prints each in turn' \
	'cmp <(modlife -s 8-9 2) <(modlife -s 8 2; echo; modlife -s 9 2)'
expect 'each board of a stream is played' 4 'modlife -s 7 1 | modlife -i - 1 | grep -c ^Gen'
check 'the portable kernel gives the same frames' \
	'cmp <(LIFE_KERNEL=portable modlife -s 5 -n 99) <(modlife -s 5 -n 99)'
refuse 'an unknown kernel' 1 "'mmx' is not a kernel" 'LIFE_KERNEL=mmx modlife'

for arguments in '-n 0' '-r 10x' '-c ""' '-s 18446744073709551616' '-s -1' '-s 5-4' '-s 5-' '-s 1-2-3' \
	'-z 0' '-z 1/0' '-z 2/3' '-d 101' '-d 1e1' '-j 0' \
	9223372036854775808 '-- -3'; do
	refuse "life $arguments" 2 'must be a' "life $arguments"
done
refuse 'a mistyped number is no file' 2 'STEPS must be' 'life 1e6'
refuse 'a file with STEPS needs -i' 2 '-i gun.rle' 'life gun.rle 30'
refuse '-i with FILE' 2 'both name' 'life -i a b'
for rule in B9/S23 B3/B2 B3/S2/S3 23 3/23/4 ''; do
	refuse "the rule '$rule'" 2 "the rule $rule is" "life -R '$rule'"
done
refuse '-i with IN' 2 'both name' 'life -i a 1 b c'
refuse '-s with a start board' 2 'start board' 'life -s 1 1 a b'
refuse '-d with a start board' 2 'start board' 'modlife -d 1 -i a'
refuse '-n with another -r' 2 contradicts 'life -n 5 -r 6'
refuse '-F without OUT' 2 'need OUT' 'life -F rle'
refuse 'a board past the limit' 2 '2^34' 'life -n 131073'
refuse 'a file for modlife' 2 "extra operand 'x'" 'modlife 1 x'
refuse 'no memory' 1 'memory' 'limit_memory 100; life -n 100000 0'
if [[ ${VARIANT-} == sanitized || ${VARIANT-} == threaded ]]; then
	skip 'a field is held to ulimit -v' 'the sanitizers need vast address space'
else
	refuse 'a field is held to ulimit -v' 1 'does not fit in 102400 KiB' \
		'limit_memory 100; life -n 20000 0'
fi
refuse 'a full disk ends an endless run' 1 'No space' 'modlife 9223372036854775807 >/dev/full'
