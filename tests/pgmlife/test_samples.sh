#!/bin/bash
# One small file for each way to misread a board.  Netpbm and Golly agree with the tables.
# shellcheck source=../lib.sh
. "$(dirname "$0")/../lib.sh"

# Prints the width, the height and the population of each frame.
measure() {
	awk '/^Gen/ { if (rows) print width, rows, alive; rows = 0; alive = $3; next }
	    NF { rows++; width = length }
	    END { print width, rows, alive }'
}

for path in "$here"/images/*.p?m; do
	file=${path##*/}
	if [[ $file == bad-* ]]; then
		refuse "$file" 1 "pgmlife: $path:" 'pgmlife 1 "$path" out.pgm'
		continue
	fi
	for steps in 0 10; do
		expect "$file after $steps" \
			"$(awk -v file="$file" -v column=$((4 + steps / 10)) \
				'$1 == file { print $2, $3, $column }' "$here/images/expected.tsv")" \
			'pgmlife $steps <"$path" | life -i - 0 | measure'
	done
done
check 'no refused image leaves a file' 'test ! -e out.pgm'
refuse 'a PNG is named' 1 'PNG image; convert it with pngtopam' 'pgmlife 1 <"$here"/images/bad-really-a-png.pgm'
refuse 'a JPEG is named' 1 'JPEG image; convert it with jpegtopnm' 'pgmlife 1 <"$here"/images/bad-really-a-jpeg.pgm'
refuse 'a huge header on a pipe allocates nothing' 1 truncated \
	'limit_memory 50; cat "$here"/images/bad-huge-header.pgm | pgmlife 1'

while read -r file rule width height alive_0 alive_10; do
	path=$here/patterns/$file
	if [[ $file == bad-* ]]; then
		refuse "$file" 1 "$rule" 'pgmlife 1 <"$path"'
		continue
	fi
	field='-n 64'
	[[ $rule != *:* ]] || field=
	expect "$file" "$alive_0 $alive_10" \
		"life $field"' -i "$path" 10 | measure | cut -d" " -f3 | sed -n "1p;\$p" | xargs'
	check "$file has its rule" "pgmlife $field"' -F rle 0 <"$path" | grep -c "rule = $rule"'
	((width > 1)) || continue
	check "$file fits its bounds" 'life -r "$height" -c "$width" -i "$path" 0'
	refuse "$file fits no less" 1 "need $height rows and $width columns" \
		'life -r "$height" -c $((width - 1)) -i "$path" 0'
done < <(tail -n +2 "$here/patterns/expected.tsv")
