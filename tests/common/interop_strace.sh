#!/bin/bash
# shellcheck source=../lib.sh
. "$(dirname "$0")/../lib.sh"

expect 'a file is written, synced and only then renamed' 'write fsync rename' '
	echo new | strace -o calls -e trace=write,fsync,/^rename tool_replace file
	grep -oE "^(write|fsync|rename)" calls | xargs'
refuse 'a failed sync is reported' 1 'file: Input/output error' \
	'echo newer | strace -o calls -e inject=fsync:error=EIO tool_replace file'
expect '... and leaves the old file' new 'cat file'
refuse 'a share that fails only at the last close is reported' 1 'stdout: Input/output error' \
	'strace -o calls -P "$PWD/printed" -e inject=close:error=EIO passgen >printed'

for error in EPERM EACCES EINVAL ENOSYS EOPNOTSUPP; do
	expect "a file system that answers owners and modes with $error" "$error $error" '
		for name in file $error; do
			echo $error | strace -o calls -e inject=/^fch\(mod\|own\):error=$error tool_replace $name
		done
		cat file $error | xargs'
done
refuse 'but a broken disk is reported' 1 'file: Input/output error' \
	'strace -o calls -e inject=fchmod:error=EIO tool_replace file'

# strace sends each signal as the program enters that call.
for signal in TERM INT; do
	expect "SIG$signal during the clean-up after SIGTERM leaves no file" '' '
		strace -o calls -e inject=fsync:signal=TERM -e inject=/^unlink:signal=$signal \
			tool_replace never || :
		grep -q "killed by SIG" calls
		find . -name ".etudes-*" -o -name never'
done
expect 'nor does a signal as the file is made' '' '
	strace -o calls -e trace=openat tool_replace file
	strace -o calls -e inject=openat:signal=TERM:when=$(grep -n etudes- calls | cut -d: -f1) \
		tool_replace never || :
	grep -q "killed by SIGTERM" calls
	find . -name ".etudes-*" -o -name never'
# Another thread would die of a second signal once the handler is reset.
check 'the handler stays until the file is gone' '
	strace -o calls -e inject=fsync:signal=TERM tool_replace never || :
	[[ $(<calls) != *SA_RESETHAND*unlink* && $(<calls) == *unlink*SIGTERM*SIG_DFL* ]]'
