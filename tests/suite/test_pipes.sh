#!/bin/bash
# The pipelines of etudes(7), with no other programs; interop_examples.sh runs them as typed.
# shellcheck source=../lib.sh
. "$(dirname "$0")/../lib.sh"
cp "$top/phonebook/phonebook.txt" book.txt

check 'pgmlife in stages' 'cmp <(pgmlife -s 7 10 - | pgmlife 20) <(pgmlife -s 7 30 -)'
expect 'modlife into wave' 120 'modlife -s 7 0 | wave | grep -c $'"'\\f'"
expect '... keeps the text' "$(modlife -s 7 0)" 'modlife -s 7 0 | wave -a 0 -n 1 | sed "s/ *$//; \$d"'
check 'passgen into tee' 'passgen -e | tee pw.txt | grep -Ex "[a-z]{7,10}" >shown; cmp shown pw.txt'
check 'phonebook into phonebook' \
	'phonebook -f lukasz book.txt | phonebook -s -F vcard | grep -c "^N:Kac;Łukasz;"'
expect 'moves into tictactoe' 'Player 1 (kółko) wins!' 'echo 1 4 2 5 3 | tictactoe | tail -n 1'
