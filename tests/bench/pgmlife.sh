#!/bin/bash
# Whole runs of pgmlife, against Golly's bgolly and Netpbm's pnminvert.
# shellcheck source=lib.sh
. "$(dirname "$0")/lib.sh"

golly='bgolly -q -q -a QuickLife'

memory() {
	report '  peak memory' "$(peak_megabytes "$2")" MB '<' "$(calculate "int($1 * $1 / 2e6 + 16)")"
}

echo 'pgmlife: whole process'
pgmlife -s 1 -n 4096 0 soup.pgm
ours=$(seconds 5 'pgmlife -j 1 1000 soup.pgm out.pgm')
report '4096 by 4096, 1000 steps, one thread' "$ours" s
memory 4096 'pgmlife 10000 soup.pgm out.pgm'
if have bgolly; then
	pgmlife -u 0 soup.pgm unbounded.rle
	report '  against bgolly on an unbounded plane' \
		"$(seconds 3 "$golly -m 1000 unbounded.rle") / $ours" x '>=' 10

	printf 'x = 3, y = 3\nb2o$2o$bo!\n' >r.rle
	pgmlife -n 4096 0 r.rle r.pbm
	# The median of 20 turns, because a spell of load outlasts many such short runs.
	for _ in {1..20}; do
		seconds 20 'pgmlife -F pbm 5000 r.pbm -' >>our-times
		seconds 20 "$golly -m 5000 r.rle" >>their-times
	done
	ours=$(sort -g our-times | sed -n 10p)
	report 'an R-pentomino in 4096 by 4096, 5000 steps' "1000 * $ours" ms
	report '  against bgolly on an unbounded plane' "$(sort -g their-times | sed -n 10p) / $ours" x '>=' 1
fi

if [[ -n ${PGMLIFE_1_1-} ]]; then
	for kernel_target in avx512:1.5 avx2:1; do
		kernel=${kernel_target%:*}
		run='-j 1 -R B36/S23 -s 1 -n 4096 -F count 1000 -'
		LIFE_KERNEL=$kernel pgmlife -s 1 0 - >/dev/null 2>&1 || continue
		ours=$(seconds 5 "LIFE_KERNEL=$kernel pgmlife $run")
		report "B36/S23 in the $kernel kernel, against release 1.1" \
			"$(seconds 5 "LIFE_KERNEL=$kernel $PGMLIFE_1_1 $run") / $ours" x '>=' "${kernel_target#*:}"
	done
else
	echo '  skipped release 1.1: PGMLIFE_1_1 is not set'
fi

slowest=$(for seed in 1 2 3 4 5; do
	seconds 3 "pgmlife -s $seed -n 256 1000000000000 -"
	seconds 3 "pgmlife -s $seed -n 256 -t 1000000000000 -"
done | sort -g | tail -n 1)
report '256 by 256, 10^12 steps, the slowest of ten boards' "$slowest" s '<' 0.2

pgmlife -s 1 -n 16384 0 large.pgm
ours=$(seconds 10 'pgmlife 1 <large.pgm')
report 'one step of a 16384 by 16384 P5' "$ours" s
memory 16384 'pgmlife 1 <large.pgm'
if have pnminvert; then
	report '  against pnminvert' "$(seconds 3 'pnminvert large.pgm') / $ours" x '>=' 8
fi
