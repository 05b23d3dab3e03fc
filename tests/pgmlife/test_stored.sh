#!/bin/bash
# Files that each release wrote open whole: with their cells, their rule and their edges.
# shellcheck source=../lib.sh
. "$(dirname "$0")/../lib.sh"
cp "$top"/pgmlife/{glider,gun}.rle .

# runs_on FILE STEPS OPTIONS: the file runs on as the board does that those options make today.
runs_on() {
	pgmlife -F cells "$2" <"$1" >stored 2>warnings
	eval "pgmlife $3" | pgmlife -F cells "$2" | cmp - stored
	test ! -s warnings
}

for release in "$here"/stored/*; do
	for path in "$release"/*; do
		name=${release##*/}/${path##*/}
		case $name in
		*/torus.p?m) options='-s 3 -r 7 -c 11 -t -R B36/S23 2 -' ;;
		*/torus.*) options='-s 3 -r 7 -c 11 -t -R B36/S23 -F mc 2 -' ;;
		*/b0.rle) options='-s 3 -n 6 -R B03/S23 -F mc 1 -' ;;
		1.0/gun.*) options='-r 73 -c 100 40 <gun.rle' ;;
		*/gun.*) options='-F mc 40 <gun.rle' ;;
		1.0/film.rle) options='-n 67 -a 2 <glider.rle' ;;
		*/film.rle) options='-F mc -a 2 <glider.rle' ;;
		*/life.txt) options='-s 3 -r 4 -c 9 -a 2 -' ;;
		*/modlife.txt) options='-s 3 -r 4 -c 9 -R B2468/S234 -a 2 -' ;;
		*) options=--unknown-file ;;
		esac
		check "$name" "for steps in 0 300; do runs_on \"\$path\" \$steps '$options'; done"
	done
done
expect 'RLE and macrocell keep their generation' $'40 53\n40 53' \
	'for format in rle mc; do pgmlife -F count 0 <"$here/stored/1.1/gun.$format"; done'
