#!/bin/bash
# Against Golly's bgolly and its library of patterns.
# shellcheck source=../lib.sh
. "$(dirname "$0")/../lib.sh"

# golly STEPS IN OUT.  OUT has only the box around the live cells, so compare files from here.
golly() {
	bgolly -q -q -m "$1" -o "$3" "$2" >/dev/null 2>&1
}

# agree STEPS FILE [OPTION...]: Golly's result is ours, as Golly reads it from our RLE.
agree() {
	golly "$1" "$2" theirs.rle
	pgmlife "${@:3}" "$1" "$2" stepped.rle
	golly 0 stepped.rle ours.rle
	cmp <(sed 's/:P.*//' theirs.rle) <(sed 's/:P.*//' ours.rle)
}

for rule in B3/S23 B2468/S234 B36/S23 B1357/S02468; do
	for shape in '-r 65 -c 63' '-r 200 -c 513 -t' '-r 7 -c 9 -t' '-r 1100 -c 300'; do
		check "$rule $shape" "pgmlife -s 1 -R $rule $shape 0 soup.rle; agree 130 soup.rle"
	done
done
check 'Golly opens our plaintext' '
	pgmlife 0 soup.rle soup.cells
	golly 0 soup.cells theirs.rle
	golly 0 soup.rle ours.rle
	cmp <(tail -n +2 theirs.rle) <(tail -n +2 ours.rle)'

while read -r path; do
	header=$(tr '\r' '\n' <"$path" | grep -a -m 1 '^x *=' | tr -d ' ')
	IFS='=,' read -r _ width _ height _ <<<"$header"
	rule=B3/S23
	[[ $header != *rule=* ]] || rule=${header#*rule=}
	if [[ ! $rule =~ ^[BS][0-8]*/[BS][0-8]*(:[TP][1-9][0-9]*,[1-9][0-9]*)?$ ]]; then
		refuse "${path##*/} is refused" 1 "$rule" 'pgmlife 0 "$path" /dev/null'
	elif [[ $rule == B0* ]]; then
		check "${path##*/} loads" 'pgmlife 0 "$path" /dev/null'
	elif [[ $rule == *:* ]]; then
		check "${path##*/}" 'agree 100 "$path"'
	elif ((width * height > 2 ** 34)); then
		refuse "${path##*/} is too large" 1 '2^34' 'pgmlife 0 "$path" /dev/null'
	else
		check "${path##*/}" 'agree 100 "$path" -c $((width + 202)) -r $((height + 202))'
	fi
done < <(find /usr/share/golly/Patterns -name '*.rle' | sort)
check "Golly's patterns are installed" 'test -n "${header-}"'
