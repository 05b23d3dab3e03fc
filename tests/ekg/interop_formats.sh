#!/bin/bash
# shellcheck disable=SC2016 # the code in single quotes is run by check and expect
# Device exports with known answers, and other programs' view of ekg's JSON and SVG.
# shellcheck source=../lib.sh
. "$(dirname "$0")/../lib.sh"

# is_read_right FILE HZ BEATS BPM
is_read_right() {
	ekg -j "$1" 2>warnings | tee /dev/stderr | jq -e --argjson hz "$2" --argjson beats "$3" --argjson bpm "$4" \
		'.beats == $beats and (.rate_hz / $hz - 1 | fabs) <= 0.005 and (.bpm - $bpm | fabs) <= 0.2'
	[[ ! -s warnings ]]
}

formats=$shared/ekg/formats
if [[ -r $formats/expected.tsv ]]; then
	while IFS=, read -r file _ hz beats bpm; do
		check "$file" "is_read_right \"\$formats/$file\" $hz $beats $bpm"
		[[ $file == *.hea ]] || check "$file through a pipe" \
			"dd if=\"\$formats/$file\" bs=100 status=none | is_read_right - $hz $beats $bpm"
	done < <(tail -n +2 "$formats/expected.tsv" | tr '\t' ,)
else
	skip 'device exports' '../shared is absent'
fi

name=$'<a> & "b"\\\n\e ż.txt'
tool_synth -y steady -p 60 >"$name"
tool_synth -y steady -p 90 >fast.txt

expect 'jq reads the heart rates' '60
90' 'ekg -j "$name" fast.txt | jq ".bpm | round"'
expect 'and gets a file name back' "$name" 'ekg -j "$name" | jq -r .file'

# pixels COLOUR: how many in the picture are near it.
pixels() {
	convert picture.png -fuzz 12% -fill black +opaque "$1" -fill white -opaque "$1" \
		-format '%[fx:round(mean * w * h)]' info:
}

check 'librsvg renders the SVG' 'ekg --svg picture.svg "$name"; rsvg-convert --zoom 2 picture.svg >picture.png'
check 'with its marks and its threshold' '(($(pixels "#1560bd") > 1500 && $(pixels "#d95f02") > 1500))'

# The manual's examples, with a record of our own for 101 and a file for the sensor board.
cp "$top/ekg/EKG.txt" .
rm -- "$name"
tool_synth -r 250 -s 130 >board
awk '{ printf "%c", 64 + $1 / 32 }' board >101.dat
printf '101 1 250\n101.dat 80 32 8 0 0 0 0 V1\n' >101.hea
examples=$(sed -n "s/\\\\(aq/'/g; s,/dev/ttyACM0,board,; /^\.Sh EXAMPLES/,/^\.Ed/{/^ekg/p}" "$top/ekg/ekg.1")
while read -r example; do
	check "the manual's example: $example" '
		rm -f nn.txt windows.tsv
		eval "$example" >printed
		[[ -s printed || -s nn.txt || -s windows.tsv ]]'
done <<<"$examples"
