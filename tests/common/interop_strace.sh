#!/bin/bash
# shellcheck source=../lib.sh
. "$(dirname "$0")/../lib.sh"

expect 'a file is written, synced and only then renamed' 'write fsync rename' '
	echo new | strace -o calls -e trace=write,fsync,/^rename tool_replace file
	grep -oE "^(write|fsync|rename)" calls | xargs'
refuse 'a failed sync is reported' 1 'file: Input/output error' \
	'echo newer | strace -o calls -e inject=fsync:error=EIO tool_replace file'
expect '... and leaves the old file' new 'cat file'
