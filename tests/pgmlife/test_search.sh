#!/bin/bash
# Ranges of seeds, and what -v finds.  The lifespans and periods are those of the Life Lexicon.
# shellcheck source=../lib.sh
. "$(dirname "$0")/../lib.sh"
cp "$top"/pgmlife/{acorn,glider,gun}.rle .
printf 'x = 9, y = 5\nbo5bo$obo3bobo$o2bobo2bo$2bo3bo$2b2ob2o!\n' >tumbler.rle
printf 'x = 3, y = 3\nb2o$2o$bo!\n' >r.rle

for options in '-u -n 16 -F count 2000' '-u -n 9 -F rle 300' '-u -n 9 -F mc 70' '-u -n 9 -a 9' '-t -n 20 50'; do
	check "a range of seeds is a stream of boards: $options" \
		"cmp <(pgmlife -s 5-8 $options -) <(for seed in 5 6 7 8; do pgmlife -s \$seed $options -; done)"
done
expect '... up to the last seed' 2 \
	'pgmlife -s 18446744073709551614-18446744073709551615 -F count 0 - | wc -l'
expect '... each of which a file notes' $'seed 1\nseed 2' 'pgmlife -s 1-2 0 two.rle; grep -o "seed.*" two.rle'
expect '... as -v does' $'seed: 1\nseed: 2' 'pgmlife -v -s 1-2 0 - 2>&1 >/dev/null | grep seed'

# fate [OPTION...]: what -v says of it.
fate() {
	pgmlife -v -F count "$@" 2>&1 >/dev/null | sed -En '/^(period|settled|pgmlife):/p' | paste -sd/
}
expect 'a period on the plane' 'period: 14' 'fate 0 <tumbler.rle'
expect '... and on a field' 'period: 14' 'fate -n 30 3 <tumbler.rle'
expect 'a spaceship' 'period: 4, moves: 1,1' 'fate 1 <glider.rle'
expect '... going west' 'period: 4, moves: -2,0' 'echo "bo2bo\$o\$o3bo\$4o!" | fate 8'
expect '... and round a torus' 'period: 996' 'fate -t -n 249 0 <glider.rle'
expect '... whose edge is no leap' '' \
	'printf "#CXRLE Pos=147,0\nx=3,y=3,rule=B3/S23:T300,301\nbo\$2bo\$3o!" | fate 0'
expect 'a shuttle between walls' 'period: 14' 'fate -s 0 -R B2/S -r 2 -c 8 40 - | cut -d/ -f1'

expect 'a methuselah settles although gliders leave it' 'settled: 1103' 'fate 3000 <r.rle'
expect '... however long the run' 'settled: 1103' 'fate 1000000000000 <r.rle'
expect '... or short' 'settled: 1103' 'fate 1103 <r.rle'
expect '... but not before it has' '' 'fate 1102 <r.rle'
expect '... counted from the generation of the file' 'settled: 1103' \
	'pgmlife -F rle 1000 <r.rle | fate 200'
expect '... which may be too late to tell' '' 'pgmlife -F rle 1103 <r.rle | fate 200'
expect '... also after a film' 'period: 2/settled: 173' \
	'echo "3o\$obo\$obo!" | pgmlife -v -a 180 2>&1 >/dev/null | grep -E "^(per|set)" | paste -sd/'
expect 'dying out is settling' 'period: 1/settled: 130' 'echo "6bo\$2o\$bo3b3o!" | fate 500'
expect 'a field settles' 'period: 2/settled: 173' 'echo "3o\$obo\$obo!" | fate -n 80 9000'
# Mike Playle's Snark has the same population before and after.
printf '%s\n' '6b2o3b2o$6b2o2bob3o$10bo4bo$6b4ob2o2bo$6bo2bobobob2o$9bobobobo$10b2obobo$14bo2$' \
	'2o$bo7b2o$bobo5b2o$2b2o7$12b2o$3b2o7bo$2bobo8b3o$4bo10bo!' >snark.rle
expect 'a glider that is turned aside settles only then' 'settled: 55' 'fate 1000 <snark.rle'
printf 'bo$2bo$3o100000$100003b2o$100003b2o!\n' >aimed.rle
expect 'a glider on course for a far block has not settled' '' 'fate 100 <aimed.rle'
expect '... until both are gone' 'period: 1/settled: 400001' 'fate 1000000 <aimed.rle'

expect "a gun's period and growth" 'period: 30, grows: 5' 'fate 90 <gun.rle'
expect '... at any age' 'period: 30, grows: 5' 'fate 300000000000 <gun.rle'
expect "Simkin's gun, whose population repeats in half its period" 'period: 120, grows: 10' \
	'echo "2o5b2o\$2o5b2o2\$4b2o\$4b2o5\$22b2ob2o\$21bo5bo\$21bo6bo2b2o\$21b3o3bo3b2o\$26bo!" | fate 500'
expect 'a puffer has the period of its population' 'period: 144, grows: 16' \
	'echo "6bo\$4bob2o\$4bobo\$4bo\$2bo\$obo!" | fate 3000'
expect 'what grows ever faster has none' '' 'echo "o!" | fate -R B1234/S01234V 5'
