#!/bin/bash
# shellcheck disable=SC2016 # the code is expanded when it runs
# shellcheck source=../lib.sh
. "$(dirname "$0")/../lib.sh"

one='Player 1 (kółko)'
two='Player 2 (krzyżyk)'

# play ENTRIES [OPTION...]
play() {
	printf '%b' "$1" | tictactoe "${@:2}"
}

# reply ENTRIES [OPTION...]: the line that answers the last entry, if the same player is asked again.
reply() {
	local lines
	mapfile -t lines < <(play "$1 q" "${@:2}" | tail -n 5)
	[[ ${lines[0]} == "${lines[3]}" ]] && echo "${lines[2]}"
}

expect 'the board and the prompt' "$(<"$here/board.txt")" 'play "6 8 q" | tail -n 14'
expect 'player 1 wins' "$one wins!" 'play "1 4 2 5 3" | tail -n 1'
expect 'player 2 wins' "$two wins!" 'play "1 4 2 5 9 6" | tail -n 1'
expect 'a draw' Draw. 'play "1 2 3 5 4 6 8 7 9" | tail -n 1'
expect 'a win with the last field' "$one wins!" 'play "2 5 3 6 4 8 7 9 1" | tail -n 1'
expect 'the final board' $' O | O | O\n X | X | 6\n 7 | 8 | 9' \
	'play "1 4 2 5 3 9" | grep "^ [^ ]" | tail -n 3'
expect 'any white space, a BOM, any locale' "$(play '1 4 2 5 3')" \
	'LC_ALL=C play "\xef\xbb\xbf 1\t4\r\n\r\n2\f5\v03\n"'

expect 'a taken field' 'Field 5 is already taken.' 'reply "5 5"'
for entry in 0 10 -1 4294967297 99999999999999999999999; do
	check "$entry is out of range" "reply $entry | grep 'no such field'"
done
for entry in five 5x 1,2 1.5 - qq 'q\0' '5\0' '\0' '\033[A' ż; do
	check "$entry is no field" "reply '$entry' | grep 'not a field'"
done
check 'an entry may have 64 bytes' "reply $(printf %064d 0) | grep 'no such field'"
check '... but not 65' "reply $(printf %065d 0) | grep 'too long'"
expect 'an endless word gets one reason' $'That is too long: enter one number from 1 to 9.\n'"$one wins!" \
	'limit_memory 32; { head -c 40000000 /dev/zero; echo " 1 4 2 5 3"; } | tictactoe | grep -E "That|wins"'
refuse 'input that ends early' 1 'ended before the game' 'play "1 4"'
refuse 'input that cannot be read' 1 'stdin: Bad file' 'tictactoe 0>/dev/null'
refuse 'a full disk' 1 'No space left' 'tictactoe -c 1 -c 2 >/dev/full'
check 'q and its spellings' 'play q; play "5 Q"; play Quit'

expect 'undo' "$(<"$here/board.txt")" 'play "6 1 2 u U 8 q" | tail -n 14'
expect 'undo against the computer' "$(play q)" 'play "5 u q" -c 2 | tail -n 14'
expect 'nothing to undo' 'There is no move to undo.' 'reply u'
expect "nor only the computer's opening" 'There is no move to undo.' 'reply u -c 1'
expect 'a hint to a win' 'Hint: take field 3; with best play you win.' 'reply "1 4 2 5 h"'
expect 'a hint to a draw' 'Hint: take field 5; with best play it is a draw.' 'reply "1 h" -l easy'
expect 'a hint to a loss' 'Hint: take field 9; with best play you lose.' 'reply "1 2 5 hint"'

expect 'the computer announces its move' "$two takes field 5." 'play "1 q" -c 2 | grep takes'
expect 'perfect against perfect needs no input' Draw. 'tictactoe -c 1 -c 2 <&- | tail -n 1'
check 'a seed repeats a game' 'cmp <(tictactoe -c1 -c2 -s 7) <(tictactoe -c1 -c2 -s 7)'
# answers ENTRIES OPTION...: the fields that the computer takes last, over many seeds.
answers() {
	for seed in {1..50}; do
		play "$1 q" -c 2 -s "$seed" "${@:2}" | grep -o 'takes field .' | tail -n 1
	done | sort -u | tr -dc 1-9
}

expect 'the default and perfect answer a corner with the centre' '5 5' 'echo $(answers 1) $(answers 1 -l Perfect)'
expect 'medium does not see why' 23456789 'answers 1 -l medium'
check 'easy plays otherwise than medium' '
	games() { for seed in {1..9}; do tictactoe -c1 -c2 -l $1 -s $seed; done; }
	[[ $(games easy) != "$(games medium)" ]]'
check 'without a seed, games differ' '
	(($(for _ in {1..20}; do tictactoe -c1 -c2 -l easy | cksum; done | sort -u | wc -l) > 1))'
for level in easy medium; do
	expect "$level games end in every way" 3 \
		"for seed in {1..40}; do tictactoe -c1 -c2 -l $level -s \$seed | tail -n 1; done | sort -u | wc -l"
done
expect 'NO_COLOR' "$(tictactoe -c1 -c2 -s 1)" 'NO_COLOR=1 on_terminal "tictactoe -c1 -c2 -s 1"'
check 'a level with no computer' 'play q -l easy 2>said; grep "no computer is playing" said'
expect '... and with one' '' 'play q -l easy -c 2 2>&1 >/dev/null'
for options in '-c 0' '-c 3' '-l hard' '-s -1' 5; do
	refuse "tictactoe $options" 2 'tictactoe --help' "tictactoe $options"
done
refuse 'appending to the moves' 2 'also stdout' 'echo 1 4 2 5 3 >moves; tictactoe <moves >>moves'
