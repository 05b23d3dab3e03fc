#!/bin/bash
# pgmlife's options, and boards as people write them.
# shellcheck source=../lib.sh
. "$(dirname "$0")/../lib.sh"
pgmlife -s 7 0 - >soup.pgm

check 'steps add up' 'cmp <(pgmlife 10 <soup.pgm | pgmlife 20) <(pgmlife 30 <soup.pgm)'
check 'frames become images' \
	'cmp <(modlife -s 7 | pgmlife 0) <(pgmlife -a -s 7 -r 10 -c 20 -R B2468/S234 100 -)'
for format in pgm pbm rle cells mc; do
	check "a stream of $format reads back" \
		"cmp <(pgmlife -a -F $format 3 <soup.pgm | pgmlife 0) <(pgmlife -a 3 <soup.pgm)"
done
for format in rle cells mc; do
	check "$format keeps the rule and the border" "
		pgmlife -t -R B36/S23 5 soup.pgm saved.${format^^}
		cmp <(pgmlife 20 <saved.${format^^}) <(pgmlife -t -R B36/S23 25 <soup.pgm)"
done
for format in rle cells mc; do
	for rule in B2-a/S12 B2/S34H B13/S012V; do
		check "$format keeps $rule, on a field and on the plane" "
			for world in -t -u; do
				pgmlife \$world -R $rule -F $format 5 <soup.pgm >saved
				grep -q $rule saved
				cmp <(pgmlife -F cells 6 <saved) <(pgmlife \$world -R $rule -F cells 11 <soup.pgm)
			done"
	done
done
for format in rle mc; do
	expect "$format of a field keeps the generation" 15 \
		"pgmlife -F $format 10 <soup.pgm | pgmlife -F count 5 | cut -d' ' -f1"
done
refuse 'plaintext with fewer rows than its field' 0 'fewer rows' \
	'pgmlife -F cells 0 <soup.pgm | sed \$d | pgmlife 0'
expect '... but an empty line is a row' '' \
	'printf "!etudes rule B3/S23:P2,3\nOO\n\n\n" | pgmlife 0 2>&1 >/dev/null'
for command in '-s 1 -n 40000 1 -' '-u -s 1 -n 40000 1 -' '-n 40000 1 <soup.pgm' \
	'1 < <(echo P4 40000 40000; cat /dev/zero)'; do
	refuse "a field past --memory is refused before it is made: $command" 1 '--memory=585938K' \
		"limit_memory 100; pgmlife --memory=10M -F count $command"
done
for command in '-z 4096 -s 1 -n 16 0 -' '-F cells 0 <<<"o65534bo65535\$o!"'; do
	refuse "so is a huge picture: $command" 1 '--memory=524288K' \
		"limit_memory 100; pgmlife --memory=10M $command"
done
expect '... but not a usual one' '16384 16384' \
	'pgmlife --memory=64K -z 4096 -s 1 -n 4 -F pbm 0 - | sed -n 2p'
expect '-F overrides the extension' P4 'pgmlife -F pbm 0 soup.pgm x.rle; head -n 1 x.rle'
expect '-R overrides the file, but not its grid' 'x = 4, y = 4, rule = B2/S:T4,4' \
	'printf "x=1,y=1,rule=Odd:t4\no!" | pgmlife -R B2/S -F rle 0 | grep rule'
expect '-z magnifies' $'OOO...\nOOO...\nOOO...' 'echo O. | pgmlife -z 3 -F cells 0 | tail -n +2'
check '-z magnifies each generation afresh' \
	'cmp <(pgmlife -a -z 3 9 <soup.pgm) <(pgmlife -a 9 <soup.pgm | pgmlife -z 3 0)'
refuse '-z has a limit, which is checked before any step' 1 '2^34' \
	'timeout 60 pgmlife -z 4096 -R B2468/S234 9000000000000000000 <soup.pgm'
expect '-v reports' $'population: 3\nperiod: 2\nkernel: portable' \
	'printf "...\nOOO\n..." | LIFE_KERNEL=portable pgmlife -v 5 2>&1 >/dev/null | sed -n 1,3p'
check 'the most steps are jumped over' \
	'cmp <(pgmlife 9223372036854775807 <soup.pgm) <(pgmlife 100007 <soup.pgm)'
refuse 'STEPS is needed' 2 'STEPS is missing' pgmlife
refuse 'a filter takes no seed' 2 'give OUT alone' 'pgmlife -s 7 10'
refuse 'an unknown format' 2 'pgm, pbm, rle, cells, mc or count' 'pgmlife -F png 1'
expect 'no binary on a terminal' 1 'on_terminal "pgmlife 1 <soup.pgm" | grep -c "not written to a terminal" || :'

# shows INPUT [OPTION...]: the board, as one line.
shows() {
	printf '%b' "$1" | modlife "${@:2}" -i - 0 | tail -n +2 | paste -sd/
}
glider=.O./..O/OOO
for input in 'OXO\nOOX\nXXX' 'oxo\r\noox\r\nxxx\r\n\r\n' '\xef\xbb\xbf.*.\n..*\n***' \
	'0,1,0\n0,0,1\n1,1,1' 'My glider\n\n. O .\n. . O\nO O O' '# note\n\t.O.\n\t..O\n\tOOO' \
	'generation 4: 5 alive\n\n.O.\n\n..O\nOOO' '\nP1 3 3 010001111 # end' \
	'P1 3 3 010001111\nPainted by me, 2026' '######\n# Glider\n######\n.O.\n#\n..O\nOOO' \
	'Glider\n======\n.O.\n..O\nOOO' 'Lot\n.O.\n..O\nOOO' '3 3\n.O.\n# ż\n..O\nOOO'; do
	expect "$input" "$glider" 'shows "$input"'
done
for input in 'bo$2bo$3o!' 'A glider\nX = 3; Y = 3; RULE = Life\nBO$2BO$3O!' '.O\n..O\nOOO' \
	'x=3,y=3\n.A$2.A$\n#C note\n3\nA!' '#r 23/3\nx=0,y=0\n5$9bo$10bo$8b3o!' \
	'#r by me\n###\n#.#\nx=3,y=3,rule=B3/S23,\nbo$2bo$3o!' 'x=3,y=3\nbx$2bZ$ypC!' \
	'x=3,y=3\nbB$2bB$3B!' 'x=3,y=3\nbB$2bo$oBo!' 'x=3,y=3\n\n$\n3B$\nBO$2BO$\n3O! by me' \
	'x=3,y=3,rule=B2-a/S12\n.B$2.X$3A!' 'x=3,y=3,rule=LifeSuper\nXO$2BpA$M2pAN!' \
	'x=3,y=3,rule=b36/s23history\nBA$.DC$2EA!' '[M2]\n#R LifeSuper\n1 2 25 0 0\n1 0 0 3 24\n1 1 9 0 0\n1 7 0 0 0\n2 1 2 3 4'; do
	expect "$input" "$glider" 'shows "$input" -n 3'
done
expect 'B is alive, unless it stands for b beside O' OOO 'shows "x=3,y=1\n3B!" -r 1 -c 3'
expect '... as it does not beside other letters' OOO 'shows "x=3,y=1\nBAB!" -r 1 -c 3'
refuse '-R takes no grid' 2 '-t for a torus' 'pgmlife -R B3/S23:T9,9 1'
expect '-R gives the states to a file with no rule' "$glider" \
	'shows "x=3,y=3\nDA\$2BC\$3E!" -n 3 -R LifeHistory'
refuse '... but not to one with another' 1 "'B' is not" \
	'shows "x=2,y=1,rule=BriansBrain\nAB!" -R B3/S23'
expect 'a pattern is centred' '...../..O../...O./.OOO./.....' 'shows "bo\$2bo\$3o!" -n 5'
expect 'an image is centred whole' '..../.O../..../....' 'shows "P1 2 2 1000" -n 4'
expect 'a pattern gets room' '67 67' 'pgmlife 0 <"$here/patterns/glider.cells" | sed -n 2p'
expect '... also with no comment, by its name' '67 65' 'echo OOO >a.cells; pgmlife 0 a.cells - | sed -n 2p'
expect 'an old rule line applies, with its grid' $'x = 8, y = 6, rule = B36/S23:T8,6\n3$4bo!' \
	'printf "#r  23/36:T8,6\nx=1,y=1\no!" | pgmlife -F rle 0 | tail -n 2'

while IFS='|' read -r input message; do
	refuse "$input" 1 "$message" 'shows "$input"'
done <<'END'
OXO\nOX\nXXX|stdin:2: this row is not as long
OXO\n\nXXX|stdin:2: this row is not as long
.O.\n.Q.|stdin:2: 'Q' is not a cell
..Q.\n.O..|stdin:1: 'Q' is not a cell
#..#\n.##.|stdin:1: '#' is not a cell
...\n###\n...|stdin:2: '#' is not a cell
. . .\n# # #\n. . .|stdin:2: '#' is not a cell
###\n...\n...|stdin:1: '#' is not a cell
--X--\nXXXXX|stdin:1: '-' is not a cell
███\n...\n...|stdin:1: '█' (U+2588) is not a cell
##\n##|every line is a comment
.O.\n..\xd0\x9e|(U+041E) is not a cell
.O.\n  O\nOOO|stdin:2: this row is not as long
.O.\n.X.|three kinds
 O\n  O\nOOO|white space is not a cell
000\n000|zeros alone
Generation 0: 5 alive\n.O.\n..O|the heading says 5 alive, but the frame has 2
Generation 0: 5 alive\n|no rows
x = 3\no!|the header is not like
y=3,x=3,rule=B36/S23\n3o!|stdin:1: the header is not like
#C a typing error\n2o$2p$\n3o!|stdin:2: the header is not like
#r B2-z/S12\nx=3,y=1\n3o!|stdin:1: the rule B2-z/S12 is not
x=3,y=3\n|only a header
x=3,y=3\n2o$2|ends in a count
x=3,y=3\n2o*!|stdin:2: '*' is not b, o
x=3,y=3,rule=B3/S23:T0,68\no!|the grid of B3/S23:T0,68
x=3,y=3,rule=B3/S23:T8+1,6\no!|the grid of B3/S23:T8+1,6
x=1,y=1,rule=B3/S23:P3,3\n3o!|outside the grid
x=3,y=3\n9999999999o!|2^28
x=3,y=3\n99999999999999999999b!|2^63
x=3,y=3,rule=B3/S23:P999999,999999\no!|2^34
#Life 1.06\n0 0 1|stdin:2: a place must be two whole numbers
#Life 1.05\n#P 0 0\n.*x|stdin:3: 'x' is not a cell
#Life 1.05\n#R 23/3/4\n*|stdin:2: the rule 23/3/4 is a Generations
[M2]\n$*$\n4 0 1 0|stdin:3: a node needs four quarters
[M2]\n$*$\n4 0 2 0 0|stdin:3: 2 is not an earlier node
[M2]\n$*$\n5 0 1 0 0|stdin:3: 1 is not an earlier node of half the size
[M2]\n$*$\n**$|truncated
[M2]\n*********$|larger than 8 by 8
[M2]\n#R WireWorld\n1 0 1 2 3|stdin:2: the rule WireWorld would need a rule table
[M2]\n#R B3/S23\n1 0 1 2 0|stdin:3: the rule has no state 2
x=1,y=1,rule=LifeHistory\nG!|'G' is not a state
x=1,y=1,rule=LifeHistory\npA!|'A' is not a state
x=1,y=1,rule=LifeSuper\npB!|'B' is not a state
x=1,y=1,rule=LifeSuper\nAp$A!|'$' is not a state
x=1,y=1,rule=LifeSuper\nAp|truncated
.*.\n#P 5 5\n***|stdin:2: #P places a block
#R 23/3/4\n#P 0 0\n***|stdin:1: the rule 23/3/4
#CXRLE Pos=4611686018427387904,0\nx=1,y=1\no!|2^62
\x89PNG|pngtopam -mix -background=white
P5 1 1 255\r\n\xff|line ends were converted
P1 2 1 10\n01|the size is wrong
P1 2 1 10x|the size is wrong
P2 2 1 1 1 0 junk|the size is wrong
Dear reader|this is not a PBM
END
refuse 'an endless line' 1 'longer than the limit' 'limit_memory 100; pgmlife 1 </dev/zero'
