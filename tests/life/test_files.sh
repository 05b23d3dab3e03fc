#!/bin/bash
# life from file to file.
# shellcheck source=../lib.sh
. "$(dirname "$0")/../lib.sh"
cp "$top/life/start.pgm" .

check 'life and pgmlife write the same bytes' '
	life 30 start.pgm end.pgm
	pgmlife 30 <start.pgm | cmp - end.pgm
	life 30 - - <start.pgm | cmp - end.pgm
	life -i start.pgm 30 other.pgm
	cmp other.pgm end.pgm
	if cmp -s start.pgm end.pgm; then false; fi'
expect 'the output is P5 of the same size' $'P5\n120 84\n255' 'head -n 3 end.pgm'
check 'IN may be OUT' 'cp start.pgm both.pgm; life 30 both.pgm both.pgm; cmp both.pgm end.pgm'

expect 'one file gets a random board and its seed' \
	$'P5\n# etudes random board, seed 7\n100 100\n255' \
	'life -s 7 10 plansza_końcowa.pgm; head -n 4 plansza_końcowa.pgm'
expect 'stdout gets no comment' $'P5\n100 100\n255' 'life -s 7 10 - | sed -n 1,3p'
for format in pgm pbm rle cells; do
	check "a random board replaces another, as $format" \
		"life -s 1 0 random.$format; life -s 2 0 random.$format; grep -aq 'seed 2$' random.$format"
done
refuse 'one file that may be the input is kept' 1 'life 10 start.pgm OUT' 'life 10 start.pgm'
check '... unchanged' 'cmp start.pgm "$top/life/start.pgm"'
refuse 'so is the result of two files' 1 --force 'life 1 random.pgm result.pgm; life 1 result.pgm'
check '--force replaces it' 'life --force -s 3 10 result.pgm; grep -aq "seed 3" result.pgm'
check 'an empty file is replaced' ': >empty.pgm; life 1 empty.pgm; test -s empty.pgm'

mkdir safe
echo old >safe/out
untouched='[[ $(ls -A safe) == out && $(<safe/out) == old ]]'
refuse 'a bad second image fails' 1 truncated '{ cat start.pgm; echo P5; } | life 1 - safe/out'
check '... and leaves OUT' "$untouched"
refuse 'a failed write fails' 1 'safe/out: File too large' 'ulimit -f 1; life 1 start.pgm safe/out'
check '... and leaves OUT' "$untouched"
expect 'a signal ends the run' 143 '
	life -R B2468/S234 9000000000000000000 random.pgm safe/out &
	until [[ $(ls -A safe) != out ]]; do sleep 0.01; done
	kill $!
	wait $! || echo $?'
check '... and leaves OUT' "$untouched"

expect 'the mode and a symlink are kept' '640 symbolic link' '
	chmod 640 safe/out
	ln -s safe/out link
	life 30 start.pgm link
	cmp safe/out end.pgm
	echo $(stat -c %a safe/out) $(stat -c %F link)'
check 'a link to a new file is followed' \
	'ln -s new safe/link; life 30 start.pgm safe/link; cmp safe/new end.pgm'
expect 'a new file obeys the umask' 600 'umask 077; life 0 start.pgm private; stat -c %a private'
check 'a FIFO is written directly' \
	'mkfifo fifo; life 30 start.pgm fifo & cmp fifo end.pgm; wait $!; test -p fifo'
check '/dev/stdout is appended to' \
	'echo a >log; life 30 start.pgm /dev/stdout >>log; cmp log <(echo a; cat end.pgm)'
check 'a closed stream does not lead into OUT' '
	life -v 30 start.pgm closed.pgm <&- 2>&-
	life -v -s 1 0 closed-random.pgm 2>&-
	cmp closed.pgm end.pgm
	cmp <(life 0 closed-random.pgm -) <(life -s 1 0 -)'
check '... nor is IN taken for it' \
	'cp start.pgm both.pgm; life 30 both.pgm both.pgm >&-; cmp both.pgm end.pgm; life 1 /dev/null >&-'
refuse 'a closed stdout is still a failed write' 1 'stdout: Bad file' 'life 1 start.pgm - >&-'
for command in 'life 1 - - <both.pgm' 'life 1 both.pgm /dev/stdout' 'modlife -i both.pgm'; do
	refuse "$command does not read its own output" 2 'also stdout' \
		"ulimit -f 1000; $command >>both.pgm"
done
check '... and adds nothing' 'cmp both.pgm end.pgm'
refuse 'a full device' 1 '/dev/full: No space' 'life 1 start.pgm /dev/full'
refuse 'a missing folder' 1 'none/out: No such file' 'life 1 start.pgm none/out'
refuse 'a folder for OUT' 1 'safe: Is a directory' 'life 1 start.pgm safe'
check 'a long run shows progress on a terminal' '
	script -fqec "life -s 1 -R B2468/S234 9000000000000000000 /dev/null &
		until grep -qs years shown; do sleep 0.1; done; kill \$!" /dev/null >shown
	grep -q "life: step [0-9]* (0%), about [0-9]* years left" shown'
check '... also on a board that is still, and a message erases that line' '
	script -fqec "pgmlife -a -s 1 -d 0 -F rle 9000000000000000000 endless &
		until grep -qs years erased; do sleep 0.1; done
		prlimit --pid \$! --fsize=1; wait" /dev/null >erased
	tr -d "\r\033" <erased | grep -q "left\[Kpgmlife: endless: File too large"'
