#!/bin/bash
# Checks the structure of the sources for `make lint`, from the top folder.
#   structure.sh headers FILE...    each source file has, and includes, a header of its own name
#   structure.sh rings FILE...      the includes of modules form no ring; x.c and x.h are one module
#   structure.sh layers FILE...     each folder includes only those that it may
#   structure.sh symbols OBJECT...  no symbol is exported twice
set -euo pipefail

# What each folder of common/ may include, besides itself and portable.h.
readonly layers='
error
random
text         error
term         error text
cli          error text
life/board   error random text
life/field   error random life/board
life/plane   error random life/board life/field
life/world   error random life/board life/field life/plane
life/format  error random text life/board life/field life/plane life/world
life/command error random text term cli life/board life/field life/plane life/world life/format'

# Prints "FILE HEADER" for each include in quotes, found as the compiler finds it.
includes() {
	local file name path
	awk -F '"' '/^# *include "/ { print FILENAME, $2 }' "$@" </dev/null | while read -r file name; do
		for path in "${file%/*}/$name" "common/$name" "$name"; do
			[[ ! -e $path ]] || break
		done
		echo "$file $path"
	done
}

# Tests and fuzz targets are mains in all but name, and the kernels share one header.
needs_header() {
	case $1 in
	tests/*/test_*.c | tests/fuzz/*.c | */kernel_*.c | tests/*/emulated_*.c) false ;;
	*) [[ $1 == *.c ]] && ! grep -q '^int main(' "$1" ;;
	esac
}

headers() {
	local file
	for file; do
		if ! needs_header "$file"; then
			continue
		elif [[ ! -e ${file%.c}.h ]]; then
			echo "$file: has no header of its own name"
		elif ! grep -qxF "$file ${file%.c}.h" <<<"$(includes "$file")"; then
			echo "$file: does not include its own header"
		fi
	done
}

rings() {
	{ includes "$@" | sed -E 's/\.[ch]( |$)/\1/g' | tsort >/dev/null; } 2>&1
}

layers() {
	includes "$@" | LAYERS=$layers awk '
		# A program, or a folder of common/ or of common/life/.
		function layer(path,    part) {
			split(path, part, "/")
			return part[1] != "common" ? part[1] : part[2] == "life" ? "life/" part[3] : part[2]
		}
		BEGIN {
			for (rows = split(ENVIRON["LAYERS"], row, "\n"); rows > 0; rows--)
				for (i = split(row[rows], word, " "); i > 0; i--)
					allowed[word[1], word[i]] = 1
		}
		$1 ~ /^tests\// || $2 == "common/portable.h" { next }
		$1 ~ /^common\// ? $2 !~ /^common\// || !allowed[layer($1), layer($2)] \
		                 : $2 !~ /^common\// && layer($1) != layer($2) {
			print $1 ": may not include " $2
		}'
}

# Every program, test and fuzz target has its entry point.  Two underscores mark a compiler's own.
symbols() {
	nm -A -P -g "$@" | awk '
		$3 ~ /^[Uvw]$/ || $2 ~ /^(__|_?(main|add_tests|LLVMFuzzer[A-Za-z]*)$)/ { next }
		$2 in first { print $1 " exports " $2 ", and so does " first[$2] }
		{ first[$2] = substr($1, 1, length($1) - 1) }'
}

case ${1-} in
headers | rings | layers | symbols) ;;
*) echo 'usage: structure.sh headers|rings|layers|symbols FILE...' >&2 && exit 2 ;;
esac
faults=$("$@") || faults+=$'\n'"structure.sh: the check of $1 failed"
[[ -z $faults ]] || { echo "$faults" >&2 && exit 1; }
