#!/bin/bash
# Against Golly's bgolly and its library of patterns.
# shellcheck source=../lib.sh
. "$(dirname "$0")/../lib.sh"

# golly STEPS IN OUT.  bgolly counts on from the generation that IN states.  Its RLE has only the
# box around the live cells, so compare it with another from here.
golly() {
	local -i first
	first=$(grep -a -o -m 1 -E '(^#CXRLE.* Gen=|^#G )[0-9]+' "$2" | grep -o '[0-9]*$' || echo 0)
	timeout 300 bgolly -q -q -a HashLife -M 2000 -i "$(($1 > 0 ? $1 : 1))" -m $((first + $1)) \
		-o "$3" "$2" >/dev/null 2>&1
}

# agree_on_grid STEPS FILE: Golly's result is ours, as Golly reads it from our RLE.
agree_on_grid() {
	golly "$1" "$2" theirs.rle
	pgmlife "$1" "$2" stepped.rle
	golly 0 stepped.rle ours.rle
	cmp theirs.rle ours.rle
}

# nodes FILE: a macrocell file without its comments.  Golly writes the same cells in the same place
# with the same nodes.
nodes() {
	golly 0 "$1" nodes.mc
	sed '/^[#[]/d' nodes.mc
}

# agree STEPS FILE FORMAT: on the plane, the cells agree and so does their place.
agree() {
	golly "$1" "$2" theirs.mc
	pgmlife "$1" "$2" "ours.$3"
	nodes theirs.mc >theirs
	nodes "ours.$3" >ours
	cmp theirs ours
}

for rule in B3/S23 B2468/S234 B36/S23 B1357/S02468; do
	for shape in '-r 65 -c 63' '-r 200 -c 513 -t' '-r 7 -c 9 -t' '-r 1100 -c 300'; do
		check "$rule $shape" "pgmlife -s 1 -R $rule $shape 0 soup.rle; agree_on_grid 130 soup.rle"
	done
	for format in rle mc; do
		check "$rule on the plane, as $format" \
			"pgmlife -s 1 -R $rule -n 77 -u 9 open.$format; agree 130 open.$format $format"
	done
done
check 'Golly opens our plaintext' '
	pgmlife 0 soup.rle soup.cells
	golly 0 soup.cells theirs.rle
	golly 0 soup.rle ours.rle
	cmp <(tail -n +2 theirs.rle) <(tail -n +2 ours.rle)'

while read -r path; do
	name=$(basename "$path" .gz)
	zcat -f "$path" | tr '\r' '\n' >lines
	zcat -f "$path" >"$name"
	rule=$(sed -n -E 's/^x *=.*rule *= *//p; s/^#R +//p' lines | head -n 1 | tr -d ' ')
	if [[ ! ${rule:-Life} =~ ^(Life|LifeHistory|[BS]?[0-8]*/[BS]?[0-8]*|B[0-8]*)(:[TP]([1-9][0-9]*(,[1-9][0-9]*)?|0(,0)?))?$ ]]; then
		refuse "$name is refused" 1 "$rule" 'pgmlife -F count 0 <"$name"'
	elif [[ $rule == B0* || $rule == LifeHistory* ]]; then
		check "$name loads" 'pgmlife -F count 0 <"$name"'
	elif [[ $rule == *:[TP][1-9]* ]]; then
		check "$name" 'agree_on_grid 1000 "$name"'
	else
		check "$name" 'agree 1000 "$name" mc'
	fi
	rm "$name"
done < <(find /usr/share/golly/Patterns -type f | grep -E '\.(rle|lif|mc)(\.gz)?$' | sort)
check "Golly's patterns are installed" 'test -n "${name-}"'
