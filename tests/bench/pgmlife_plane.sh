#!/bin/bash
# Whole runs on the infinite plane, against the better of bgolly's two algorithms.
# shellcheck source=lib.sh
. "$(dirname "$0")/lib.sh"

echo 'pgmlife: the plane, whole process, one thread'
printf 'x = 3, y = 3, rule = B3/S23:T251,257\nbo$2bo$3o!\n' >torus.rle
report 'a glider on a torus of 251 by 257, 10^12 steps' \
	"$(seconds 3 'pgmlife -F count 1000000000000 <torus.rle')" s
have bgolly || exit 0

pgmlife -s 1 -n 512 -u 0 soup-512.rle
pgmlife -s 1 -n 4096 -u 0 soup-4096.rle
logarithms=0
rows=0

# Each row names the algorithms that can read the file and end within ten seconds or so.
while read -r file power algorithms; do
	[[ -e $file ]] || zcat -f "$(find /usr/share/golly/Patterns -name "$file*")" >"$file"
	read -r last population < <(pgmlife -F count $((1 << power)) <"$file")
	ours="pgmlife -j 1 -F count $((1 << power)) <$file"
	best=1e9
	for algorithm in $algorithms; do
		command="timeout 60 bgolly -q -a $algorithm -M 2000 -i $((1 << power)) -m $last $file"
		taken=$(seconds 3 "$command")
		if (($(calculate "($taken < $best)"))); then
			best=$taken theirs=$command name=$algorithm
		fi
	done
	# With -q it does not count, which is to its advantage.
	if [[ $(${theirs/ -q / } 2>/dev/null | tail -n 1 | tr -d ,) != "$last: $population" ]]; then
		echo "$file: bgolly does not count $population cells" >&2
		exit 1
	fi
	taken=$(seconds 5 "$ours")
	report "$file, 2^$power steps" "$taken" s
	report "  against $name" "$best / $taken" x '>=' 1
	report '  peak memory' "$(peak_megabytes "$ours")" MB '<=' \
		"$(calculate "int($(peak_megabytes "$theirs 2>&1") + 32)")"
	logarithms=$(calculate "$logarithms + log($best / $taken)")
	rows=$((rows + 1))
done <<'END'
lidka-predecessor.rle 15 HashLife QuickLife
ark1.rle 20 HashLife
2c5-spaceship-gun-p416.rle 20 HashLife
metacatacryst.mc 30 HashLife
jagged.mc 18 HashLife
gotts-dots.mc 30 HashLife
metapixel-galaxy.mc 18 HashLife
soup-512.rle 12 HashLife QuickLife
soup-4096.rle 10 QuickLife
END
report 'the geometric mean of those ratios' "exp($logarithms / $rows)" x '>=' 3
