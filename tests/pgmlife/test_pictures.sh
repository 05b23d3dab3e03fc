#!/bin/bash
# Pictures of the plane, their scale, and the names that they may have.
# shellcheck source=../lib.sh
. "$(dirname "$0")/../lib.sh"
cp "$top"/pgmlife/{acorn,glider,gun}.rle .

# Prints the width, the height and the population of each image, without repeats.
measure() {
	modlife -i - 0 | awk '/^Gen/ { if (rows) print width, rows, alive; rows = 0; alive = $3; next }
	    NF { rows++; width = length }
	    END { print width, rows, alive }' | uniq
}

check 'an image is a window, where the field would be' \
	'cmp <(pgmlife 50 <acorn.rle) <(pgmlife 0 <acorn.rle | pgmlife 50)'
expect '... grown as far as it must' '285 285 5' 'pgmlife 1000 <glider.rle 2>&1 | measure'
expect '... on every side' '0 633' 'pgmlife -F pbm 5206 <acorn.rle | pgmlife -F count 0'
expect '... also past the size that -u is given' '36 20 36' 'pgmlife -u -n 20 0 <gun.rle | measure'
expect 'the frames of a film have one size' '135 135 5' 'pgmlife -a 400 <glider.rle | measure'
check '... which holds what only the middle of it has' '
	printf "x=0,y=0\nbo5bo\$obo3bobo\$o2bobo2bo\$2bo3bo\$2b2ob2o!" >tumbler.rle
	echo "6bo\$2o\$bo3b3o!" >diehard.rle
	for file in tumbler.rle diehard.rle; do
		cmp <(pgmlife -a -u -n 1 200 <$file | pgmlife -F count 0 | cut -d" " -f2) \
			<(pgmlife -a -F count 200 <$file | cut -d" " -f2)
	done'

expect 'the largest picture has 2^28 pixels' '16384 16384' \
	'pgmlife -u -n 16384 -F pbm 0 <glider.rle | sed -n 2p'
refuse 'a larger one is refused' 1 '-z 1/N' 'pgmlife -u -r 16385 -c 16384 -F pbm 0 <glider.rle'
refuse '... also if it is magnified' 1 '2^28' 'pgmlife -z 245 0 <glider.rle'
refuse '... with a scale that will do' 1 '-z 1/64,' 'pgmlife 1000000 gun.rle huge.pgm'
refuse '... and a film before its first frame' 1 '2^28' 'pgmlife -a 100000 <gun.rle >film.pgm'
check '... and nothing is written' 'test ! -e huge.pgm; test ! -s film.pgm'
expect 'a field is no larger than it was asked to be, and has no such limit' '16385 16385' \
	'pgmlife -n 16385 -F pbm 0 <glider.rle | sed -n 2p'

expect 'a pixel is black if any of its cells is alive' $'O..\n..O' \
	'printf ".O...\n.....\n....O" | pgmlife -z 1/2 -F cells 0 | tail -n +2'
for side in 3 32 77; do
	check "the plane shrinks by $side as its picture does" \
		"cmp <(pgmlife -z 1/$side 3000 <acorn.rle) <(pgmlife -F pbm 3000 <acorn.rle | pgmlife -z 1/$side 0)"
done
expect 'a vast plane shrinks at once' '251 251' \
	'timeout 60 pgmlife -z 1/1000000000000000 1000000000000000000 <gun.rle | sed -n 2p'
expect '... also where a row runs along the edge of a pixel' '1001 2 2002' \
	'echo "x=0,y=0
		999999999999999o999999999967\$999999999999999o\$999999999999999o!" |
		timeout 60 pgmlife -z 1/1000000000000 0 | measure'
expect 'a shrunk pattern stays on the plane' $'x = 3, y = 1, rule = B3/S23\nobo!' \
	'echo "2o18bo!" | pgmlife -z 1/10 -F rle 0 | tail -n 2'
expect '... and its place is rounded down' 'Pos=-2,' \
	'printf "#CXRLE Pos=-3,0\nx=1,y=1\no!" | pgmlife -z 1/2 -F rle 0 | grep -o "Pos=.*,"'
expect 'the count has no scale' '0 5' 'pgmlife -z 1/9 -F count 0 <glider.rle'

while read -r name pipe; do
	refuse "$name is not written" 2 "$pipe" "pgmlife 4 glider.rle $name"
	check '... not even empty' "test ! -e $name"
done <<'END'
out.png -F pbm - | convert pnm:- out.png
OUT.JPG | convert pnm:- OUT.JPG
out.mc.gz -F mc - | gzip > out.mc.gz
out.gz -F rle - | gzip > out.gz
out.lif -F cells - | awk
END
refuse '... whatever -F says' 2 convert 'life -F pbm 4 glider.rle out.gif'
refuse '... but what is compressed is as -F says' 2 '-F mc - | gzip' 'life -F mc 4 glider.rle out.gz'
refuse '... and the pipe is safe to paste' 2 'pnm:- out.png' 'life 4 glider.rle "a b;c.png"'
for world in -u '-n 99'; do
	check "the pipe for Life 1.05 keeps the cells and the rule: $world" '
		pipe=$(pgmlife 0 gun.rle out.lif 2>&1 | sed -n "s/.*give: //p") || :
		eval "pgmlife $world -R B36/S23 0 gun.rle $pipe"
		cmp <(pgmlife -F cells 9 <out.lif) <(pgmlife -R B36/S23 -F cells 9 <gun.rle)'
done
