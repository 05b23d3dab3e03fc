#!/bin/bash
# shellcheck disable=SC2016 # the code is expanded when it runs
# shellcheck source=../lib.sh
. "$(dirname "$0")/../lib.sh"

# still FORMAT: the text as wave reads it.
still() {
	# shellcheck disable=SC2059 # the format is the text
	printf "$1" | wave -a 0 -n 1 | sed '$d'
}

expect 'the banner is built in' "$(sed 's/ *$//' "$here/banner.txt")" 'wave -a 0 -n 1 | sed \$d'
check 'empty stdin gives the banner' 'cmp <(: | wave) <(wave "$here/banner.txt")'
check 'so does blank text' 'cmp <(printf " \n\033[m" | wave) <(wave <&-)'
check 'stdin may be a file, and - names it' 'echo hi >hi; cmp <(wave <hi) <(echo hi | wave -)'
expect 'one period by default' 120 'wave | grep -c "^$(printf "\f")$"'
expect 'a period follows the rate' 14 'wave -f 7 | grep -c "^$(printf "\f")$"'
expect 'room above and below' $((5 * (7 + 2 * 4 + 1))) 'wave -a 4 -n 5 | wc -l'
check 'the defaults' 'cmp <(wave) <(wave -a 3 -w 40 -f 60)'
expect 'no frames' '' 'wave -n 0'
check 'the next period is the same' 'cmp <(wave; wave) <(wave -n 240)'
expect 'a sine that travels to the right' $' b\na c e\n   d\n\f\n  c\n b d\na   e\n\f' \
	'echo abcde | wave -a 1 -w 4 -f 2 -n 2'
expect 'TERM=dumb gives plain frames' "$(wave -n 2)" 'TERM=dumb on_terminal "wave -n 2"'

expect 'tabs keep their columns' '日本    é       x' 'still "日本\té\tx"'
expect 'marks stay with their letter' $' b\ne\u0301 c' \
	'printf "e\xcc\x81bc" | wave -a 1 -w 4 -n 1 | head -n 2'
expect 'in any locale' '日本    x' 'LC_ALL=C still "日本\tx"'
expect 'BOM, CRLF and CR' $'a\n\nb\nc' 'still "\xef\xbb\xbfa\r\n\r\nb\rc"'
expect 'colours are dropped' abc 'still "\033[1;38;5;9ma\033(B\033[mb\033[?25lc"'
expect 'strings are dropped' abc 'still "\033]0;tytuł\aa\033]8;;url\033\\\\b\033Pq#\xc2\x9cc"'
expect 'controls are dropped' abcd 'still "a\0\a\f\x7fb\xc2\x9b2Jc\xe2\x80\xaed\033c"'
expect 'a broken sequence takes no more' $'ała\nb' 'still "a\033[1ła\033]open\nb"'

refuse 'Latin-2' 1 'stdin:2: the text is not UTF-8' 'still "ok\nk\xf3\xb3ko"'
expect '1 MB is taken' 500007 '{ yes || :; } | head -c 1000000 | wave -n 1 | wc -l'
refuse 'one byte more is not' 1 'limit of 1 MB' 'head -c 1000001 /dev/zero | wave'
refuse 'nor an endless text' 1 'limit of 1 MB' 'limit_memory 64; wave /dev/zero'
check 'long and tall text needs little memory' \
	'{ printf "%0400000d" 0; printf "\nx%.0s" {1..200000}; } >ell
	limit_memory 128; wave -n 2 ell >/dev/null'
refuse 'out of memory' 1 'memory' 'printf "%0999999d" 0 >long; limit_memory 20; wave long'
echo hello >text
refuse 'a compressed text is named' 1 'pipe it through zcat' 'gzip <text | wave'
refuse 'appending to the input' 2 'also stdout' 'wave -n 1 text >>text'
refuse '... or to stdin' 2 'also stdout' 'wave -n 1 <text >>text'
expect '... leaves it as it was' hello 'cat text'
check 'a device may be both input and output' 'wave /dev/null >/dev/null'
refuse 'a missing file' 1 'absent: No such file' 'wave absent'
refuse 'a full disk ends it' 1 'No space left' 'wave -n 9000000000 >/dev/full'
for options in '-a 1001' '-a -1' '-w 0' '-f 0' '-n 1x' 'one two'; do
	refuse "wave $options" 2 'wave --help' "wave $options"
done
