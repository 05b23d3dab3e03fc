#!/bin/bash
# shellcheck source=../lib.sh
. "$(dirname "$0")/../lib.sh"
mkfifo feed
ulimit -c 0

# killed SIGNAL: prints what is in a folder after that signal has cut a replacement short.
killed() {
	mkdir "$1"
	echo old >"$1/file"
	tool_replace "$1/file" <feed &
	exec 3>feed
	# Once it takes more than a pipe holds, it has opened its output.
	head -c 200000 /dev/zero >&3
	kill -"$1" $!
	exec 3>&-
	wait $! || :
	cat "$1/file"
	find "$1" -name '.*' | sed 's/.*\///; s/-....../-XXXXXX/'
}

for signal in TERM HUP XCPU ALRM USR1 USR2 VTALRM; do
	expect "SIG$signal leaves the old file and no other" old "killed $signal"
done
expect 'SIGKILL leaves the old file and a hidden one' $'old\n.etudes-XXXXXX' 'killed KILL'
expect 'an ignored signal stays ignored' '' 'trap "" QUIT; killed QUIT | tr -d "\0"'

expect 'a chain of links is kept, also to a file that is yet to be made' $'new\nsecond\nreal' '
	mkdir links
	ln -s second links/first
	ln -s real links/second
	echo new | tool_replace links/first
	cat links/real
	readlink links/first links/second'
expect '/dev/stdout keeps to the shell'\''s >>' $'one\ntwo' \
	'echo one >log; echo two | tool_replace /dev/stdout >>log; cat log'
expect 'a FIFO is written directly' through '
	mkfifo pipe
	exec 4<>pipe
	echo through | tool_replace pipe
	test -p pipe
	head -n 1 <&4'
check 'a closed stdout does no harm' 'echo new | tool_replace closed >&-; grep -qx new closed'
refuse 'a limit on the size is a failed write' 1 'big: File too large' \
	'head -c 5000 /dev/zero >zeros; ulimit -f 1; tool_replace big <zeros'
expect '... which leaves nothing' '' 'find . -maxdepth 1 -name big -o -name ".etudes-*"'

mkdir locked
echo old >locked/file
ln -s locked/file link
chmod 555 locked
# Root may write anywhere, unless it gives that up.
plainly=()
((EUID != 0)) || plainly=(setpriv --bounding-set=-dac_override)
if "${plainly[@]}" test ! -w locked; then
	for path in locked/file locked/new link; do
		refuse "a folder that is not writable: $path" 1 "the folder 'locked' is not writable" \
			'"${plainly[@]}" tool_replace $path'
	done
	refuse 'a file that is not writable' 1 'Permission denied' \
		'echo old >kept; chmod 444 kept; "${plainly[@]}" tool_replace kept'
else
	skip 'a folder that is not writable' 'this user may write anywhere'
fi
chmod 755 locked

# replaced OWNERS MODE [PREFIX...]: prints what they become.
replaced() {
	echo old >owned
	chown "$1" owned
	chmod "$2" owned
	"${@:3}" tool_replace owned
	stat -c '%u:%g %a' owned
}

expect 'the mode is kept' "$(id -u):$(id -g) 604" 'replaced "$(id -u):$(id -g)" 604'
expect 'a new file has the mode that umask gives' 640 'umask 027; tool_replace fresh; stat -c %a fresh'
# Without that capability, root is like any user: it may choose only among its own groups.
user=(setpriv --bounding-set=-chown --groups 4000)
if ((EUID == 0)) && "${user[@]}" true; then
	expect 'root keeps the owner and the group' '3000:4000 6750' 'replaced 3000:4000 6750'
	expect 'a member keeps the group' '0:4000 2770' 'replaced 3000:4000 6770 "${user[@]}"'
	expect 'another group gets no more than anyone had' "0:$(id -g) 644" \
		'replaced 0:5000 2674 "${user[@]}"'
else
	skip 'owners and groups' 'only root can make files of others'
fi
