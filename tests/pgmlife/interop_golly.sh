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
# random_rule KIND: sets $rule to one without B0, at random.
random_rule() {
	local -a letters=('' ce aceikn aceijknqry aceijknqrtwyz aceijknqry aceikn ce '')
	local -A most=([life-like]=8 [isotropic]=8 [H]=6 [V]=4)
	local -i count place
	local half
	rule=
	for half in B /S; do
		rule+=$half
		for ((count = 0; count <= ${most[$1]}; count++)); do
			if [[ $half$count == B0 ]] || ((RANDOM % 2)); then
				continue
			fi
			rule+=$count
			for ((place = 0; place < ${#letters[count]}; place++)); do
				if [[ $1 == isotropic ]] && ((RANDOM % 2)); then
					rule+=${letters[count]:place:1}
				fi
			done
		done
	done
	if [[ $1 == [HV] ]]; then rule+=$1; fi
}

RANDOM=1
for seed in {1..12}; do
	for kind in life-like isotropic isotropic H V; do
		random_rule $kind
		shape=('-r 70 -c 131' '-r 45 -c 200 -t')
		if ((seed % 3 == 0)); then export LIFE_KERNEL=portable; else unset LIFE_KERNEL; fi
		check "a soup in $rule, on a grid and on the plane" "
			pgmlife -s $seed -R $rule ${shape[seed % 2]} -f 0 grid.rle
			agree_on_grid 50 grid.rle
			pgmlife -s $seed -R $rule -n 40 -u -f 0 open.rle
			agree 101 open.rle mc"
	done
done
unset LIFE_KERNEL
check 'Golly opens our plaintext' '
	pgmlife 0 soup.rle soup.cells
	golly 0 soup.cells theirs.rle
	golly 0 soup.rle ours.rle
	cmp <(tail -n +2 theirs.rle) <(tail -n +2 ours.rle)'

half='[BS]?([0-8][-aceijknqrtwyz]*)*'
while read -r path; do
	name=$(basename "$path" .gz)
	zcat -f "$path" | tr '\r' '\n' >lines
	zcat -f "$path" >"$name"
	rule=$(sed -n -E 's/^x *=.*rule *= *//p; s/^#R +//p' lines | head -n 1 | tr -d ' ')
	if [[ ! ${rule:-Life} =~ ^(Life|LifeHistory|${half}[/_]${half}[HV]?|B[0-8]*)(:[TP]([1-9][0-9]*(,[1-9][0-9]*)?|0(,0)?))?$ ]]; then
		refuse "$name is refused" 1 "${rule%%:*}" 'pgmlife -F count 0 <"$name"'
	elif [[ $rule == B0* && $rule != *:[TP][1-9]* ]]; then
		refuse "$name needs a field" 1 ' -t' 'pgmlife -F count 0 <"$name"'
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
