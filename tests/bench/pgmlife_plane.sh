#!/bin/bash
# Whole runs on the infinite plane, against the better of bgolly's two algorithms.
# shellcheck source=lib.sh
. "$(dirname "$0")/lib.sh"

echo 'pgmlife: the plane, whole process, one thread'
printf 'x = 3, y = 3, rule = B3/S23:T251,257\nbo$2bo$3o!\n' >torus.rle
report 'a glider on a torus of 251 by 257, 10^12 steps' \
	"$(seconds 3 'pgmlife -F count 1000000000000 <torus.rle')" s

pgmlife -s 1-1000 -n 16 -F pbm 0 - >soups.pbm
ours=$(seconds 5 'pgmlife -j 1 -s 1-1000 -n 16 -u -F count 100000 -')
report 'a soup of 16 by 16, 10^5 steps, the mean of 1000' "$ours" ms
if [[ -n ${PGMLIFE_1_1-} ]]; then
	report '  against release 1.1' \
		"$(seconds 5 "$PGMLIFE_1_1 -j 1 -u -F count 100000 <soups.pbm") / $ours" x '>=' 2
else
	echo '  skipped release 1.1: PGMLIFE_1_1 is not set'
fi
have bgolly || exit 0

# race TARGET: for each row of stdin, a file, the steps, and the algorithms that can read the file
# and end within ten seconds or so.  The target is for the geometric mean.
race() {
	local file wanted algorithms algorithm last population ours theirs name best taken command
	local logarithms=0
	local -i rows=0 steps
	while read -r file wanted algorithms; do
		steps=${wanted/^/**}
		[[ -e $file ]] || zcat -f "$(find /usr/share/golly/Patterns -name "$file*")" >"$file"
		read -r last population < <(pgmlife -F count $steps <"$file")
		ours="pgmlife -j 1 -F count $steps <$file"
		best=1e9
		for algorithm in $algorithms; do
			command="timeout 60 bgolly -q -a $algorithm -M 2000 -i $steps -m $last $file"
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
		report "$file, $wanted steps" "$taken" s
		report "  against $name" "$best / $taken" x '>=' 1
		report '  peak memory' "$(peak_megabytes "$ours")" MB '<=' \
			"$(calculate "int($(peak_megabytes "$theirs 2>&1") + 32)")"
		logarithms=$(calculate "$logarithms + log($best / $taken)")
		rows+=1
	done
	report 'the geometric mean of those ratios' "exp($logarithms / $rows)" x '>=' "$1"
}

pgmlife -s 1 -n 512 -u 0 soup-512.rle
pgmlife -s 1 -n 4096 -u 0 soup-4096.rle
race 3 <<'END'
lidka-predecessor.rle 2^15 HashLife QuickLife
ark1.rle 2^20 HashLife
2c5-spaceship-gun-p416.rle 2^20 HashLife
metacatacryst.mc 2^30 HashLife
jagged.mc 2^18 HashLife
gotts-dots.mc 2^30 HashLife
metapixel-galaxy.mc 2^18 HashLife
soup-512.rle 2^12 HashLife QuickLife
soup-4096.rle 2^10 QuickLife
END

echo 'pgmlife: the plane under other rules'
pgmlife -s 1 -n 512 -u -R B3/S2-i34q 0 isotropic-soup.rle
pgmlife -s 1 -n 512 -u -R B2/S34H 0 hexagonal-soup.rle
pgmlife -s 1 -n 512 -u -R B2/S013V 0 von-neumann-soup.rle
race 2 <<'END'
white-whale.rle 10^6 QuickLife
isotropic-soup.rle 10^6 HashLife
hexagonal-soup.rle 2^12 HashLife QuickLife
von-neumann-soup.rle 2^12 HashLife QuickLife
pondpuffer-spaceship.rle 2^13 HashLife QuickLife
horiship-guns.rle 2^18 HashLife
p8256c4dirtyrake.rle 2^18 HashLife
rr14gun.rle 2^14 HashLife QuickLife
limited-spacefiller.rle 2^14 HashLife QuickLife
Sierpinski-builder.rle 2^18 HashLife
END
field=$(seconds 5 'pgmlife -j 1 -n 64 -F count 1000000 <white-whale.rle')
report 'chaos in a small box, white-whale: its time against a field' \
	"$(seconds 5 'pgmlife -j 1 -F count 1000000 <white-whale.rle') / $field" x '<=' 3
