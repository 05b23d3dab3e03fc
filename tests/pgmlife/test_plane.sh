#!/bin/bash
# Patterns on the infinite plane.  The populations are those that Golly gives.
# shellcheck source=../lib.sh
. "$(dirname "$0")/../lib.sh"
cp "$top"/pgmlife/{acorn,glider,gun}.rle .

# body: a pattern without its comments, as one line.
body() {
	grep -v '^[#!]' | paste -sd/
}

expect 'the gun has no wall' '300000000000 50000000036' 'pgmlife -F count 300000000000 <gun.rle'
expect 'nor has the acorn' '5206 633' 'pgmlife -F count 5206 <acorn.rle'
expect 'a size asks for a field' '1000 4' 'pgmlife -n 20 -F count 1000 <glider.rle'
expect '... also on one side alone' $':P9,67\n:P67,9' \
	'for side in -c -r; do pgmlife $side 9 -F rle 0 <glider.rle | grep -o ":P.*"; done'
expect '... and so does -t' 'x = 67, y = 67, rule = B3/S23:T67,67' \
	'pgmlife -t -F rle 0 <glider.rle | grep rule'
expect '-u takes the edges from an image' '5206 633' \
	'pgmlife 0 <acorn.rle | pgmlife -u -F count 5206'
expect '... and from a grid' '1000 5' 'pgmlife -n 9 -F rle 0 <glider.rle | pgmlife -u -F count 1000'
refuse '-u and -t contradict' 2 contradicts 'pgmlife -u -t 1 <glider.rle'
refuse '-u and B0 contradict' 2 B0 'pgmlife -u -R B03/S23 1 <glider.rle'
refuse 'B0 gets no wall unasked' 1 ' -t' 'pgmlife -R B03/S23 1 <glider.rle'
expect '... and runs on a torus' '1 4489' 'echo "o!" | pgmlife -t -r 67 -c 67 -R B01/S0 -F count 1'

expect 'RLE has the place and the generation' \
	$'#CXRLE Pos=250000000000,250000000000 Gen=1000000000000\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!' \
	'pgmlife -F rle 1000000000000 <glider.rle'
expect 'plaintext has the bounding box' .O./..O/OOO 'pgmlife -F cells 4000 <glider.rle | body'
for format in rle mc; do
	check "two runs through $format equal one" "
		pgmlife 700 acorn.rle half.$format
		cmp <(pgmlife -F rle 1301 <half.$format) <(pgmlife -F rle 2001 <acorn.rle)"
	expect "a stream of $format counts on" $'7 5\n8 5\n9 5' \
		"pgmlife -a -F $format 2 <glider.rle | pgmlife -F count 7"
done
for format in rle cells mc; do
	expect "an empty plane reads back from $format" 0 \
		"echo 'o!' | pgmlife -F $format 1 | pgmlife -F count 0 | cut -d' ' -f2"
done
check 'macrocell holds what RLE cannot' '
	pgmlife 300000000000 gun.rle far.mc
	test "$(pgmlife -F count 30 <far.mc)" = "300000000030 50000000041"'
refuse '... and RLE says so' 1 'use -F mc' 'pgmlife -F rle 0 <far.mc'
refuse '... as plaintext does' 1 'use -F rle or -F mc' 'pgmlife -F cells 0 <far.mc'
expect 'wide plaintext reads back' '0 2' \
	'printf "x=1,y=1,rule=B3/S23:P5000000,1\no7bo!" | pgmlife -F cells 0 | pgmlife -F count 0'
expect '-a counts every generation' $'0 7\n1 8\n2 10' 'pgmlife -a -F count 2 <acorn.rle'
expect '-z magnifies the plane' OO../OO../..OO/..OO 'echo "o\$bo!" | pgmlife -z 2 -F cells 0 | body'

refuse 'places that Golly would wrap' 0 macrocell 'pgmlife -F rle 8589934584 <glider.rle'
for place in -2147483649,0 0,-2147483649; do
	refuse "... or $place" 0 macrocell "printf '#CXRLE Pos=$place\nx=1,y=1\no!' | pgmlife -F rle 0"
done
expect '... are told of once, and no others are' 1 \
	'for steps in 8589934000 8589934580; do pgmlife -F mc $steps <glider.rle | pgmlife -a -F rle 20; done 2>&1 >/dev/null | wc -l'
refuse 'a full disk ends a long RLE' 1 'No space' 'timeout 60 pgmlife -F rle 25000000000 <gun.rle >/dev/full'
refuse 'an RLE with no end' 0 'cut short' 'tr -d ! <glider.rle | pgmlife 0'

while IFS='|' read -r name input; do
	expect "$name" '#CXRLE Pos=-1,-1 Gen=0/x = 3, y = 3, rule = B3/S23/bo$2bo$3o!' \
		"printf %b '$input' | pgmlife -F rle 0 | paste -sd/"
done <<'END'
Life 1.05|#Life 1.05\r\n#D A glider\r\n#N\r\n#P -1 -1\r\n.*\r\n..*\r\n#P -1 1\r\n***\r\n
a lone block|#D A glider\n#P -1 -1\n.*\n..*\n***\n
blocks with no header|#P -1 -1\n.*.\n..*\n#P -1 1\n***\n
RLE under #P and #R|#P 5 5\n#R 1/2\n#CXRLE Pos=-1,-1\nx = 3, y = 3\nbo$2bo$3o!
Life 1.06|#Life 1.06\n1 1\n0 -1\n\n1\t0\n-1 1\n0 1\n0 1
Life 1.05 with tight remarks|#LIFE 1.05\n#Rabbits\n#P-1 -1\n.*\n..*\n#p -1 1\n***
macrocell|[M2] (golly 3.3)\n#R B3/S23\n$$$$$$$$\n$$$$$$*$.*$\n.......*$\n**$\n4 0 2 3 4
LifeHistory|#CXRLE Pos=-1,-1\nx = 3, y = 3, rule = LifeHistory\nBAB$.DC$EAA2B!
a rule with no S|#CXRLE Pos=-1,-1\nx = 3, y = 3, rule = B3/23\nbo$2bo$3o!
an endless torus|#CXRLE Pos=-1,-1\nx = 3, y = 3, rule = B3/S23:T0,0\nbo$2bo$3o!
an endless grid|#CXRLE Pos=-1,-1\nx = 3, y = 3, rule = B3/S23:P0\nbo$2bo$3o!
END

for input in '#Life 1.05\n#R23/36\n*' '#Life 1.06\n#r b36/s23\n0 0' '[M2]\n#RB36/S23\n*$' \
	'#R 23/36\n#P 0 0\n*'; do
	expect "the rule of $input" B36/S23 "printf %b '$input' | pgmlife -F rle 0 | grep -o 'B3.*'"
done
refuse 'a boundary cell is told of' 0 'state 6' 'printf "x=2,y=1,rule=LifeHistory\nAF!" | pgmlife 0'
refuse 'a strange generation is no bar' 0 '0 is taken' \
	'printf "#CXRLE Gen=-5\nx=1,y=1,rule=B3/S23:P5,5\no!" | pgmlife 0'
refuse 'a frame under a comment needs rows' 1 'no rows' \
	'printf "!..O\nGeneration 1: 0 alive\n" | pgmlife 0'

check 'little memory gives the same cells' \
	'cmp <(pgmlife --memory=128K -F rle 6000 <acorn.rle) <(pgmlife -F rle 6000 <acorn.rle)'
refuse 'too little is an error' 1 'does not fit' \
	'cp glider.rle kept.rle; pgmlife --memory=64K -R B34/S34 -u -s 1 -n 60 -f 100000 kept.rle'
check '... and OUT stays' 'cmp glider.rle kept.rle'
refuse '--memory is a size' 2 'such as 64K' 'pgmlife --memory=lots 1 <glider.rle'
expect 'a long run costs no memory' '0 9000000000000' \
	'limit_memory 100; echo "9000000000000o!" | pgmlife -F count 0'
if [[ ${VARIANT-} == sanitized || ${VARIANT-} == threaded ]]; then
	skip 'nor does a long film' 'the sanitizers have memory of their own'
else
	check 'nor does a long film' '
		mkfifo film
		pgmlife -a -F count 1000000 glider.rle film &
		exec 3<film
		head -n 200000 <&3 >/dev/null
		kilobytes=$(ps -o rss= -p $!)
		kill $!
		((kilobytes < 48000))'
fi
refuse 'a glider does not wrap' 1 '2^62' \
	'pgmlife -F rle 9223372036854775807 <glider.rle | pgmlife -F rle 9223372036854775807 |
		sed s/Gen=.*// | pgmlife -F count 1000'
refuse 'nor does the generation' 1 '2^64' \
	'printf "#CXRLE Gen=18446744073709551610\nx=2,y=2\n2o\$2o!" | pgmlife -F count 9'

# A full square of 2^33 cells a side.
{
	printf '[M2]\n1 1 1 1 1\n'
	for n in {1..32}; do echo "$((n + 1)) $n $n $n $n"; done
} >full.mc
refuse 'nor the population' 1 '2^64' 'pgmlife -F count 0 <full.mc'
refuse '... which -v does not hide' 0 'population: at least' 'pgmlife -v -F mc 0 <full.mc'
refuse 'nor a place that comes back from out of reach' 1 '2^62' \
	'printf "#CXRLE Pos=-99999999999999999999,0\nx=1,y=1\n9223372036854775807bo!" | pgmlife 0'
