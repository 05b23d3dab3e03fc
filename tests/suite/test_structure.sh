#!/bin/bash
# Each of lint's checks of structure passes a sound tree, and fails a broken one.
# shellcheck source=../lib.sh
. "$(dirname "$0")/../lib.sh"

# module PATH INCLUDE...: writes a source file and its header.
module() {
	mkdir -p "${1%/*}"
	: >"$1.h"
	printf '#include "%s.h"\n' "${1#common/}" "${@:2}" >"$1.c"
}

# after CHANGE CHECK: runs the check on a changed copy of the tree.
after() {
	rm -rf copy
	cp -R sound copy
	cd copy || return
	eval "$1"
	find -- * -type f | sort | xargs bash "$top/common/structure.sh" "$2"
}

mkdir sound
(
	cd sound || exit
	module common/error/error
	module common/text/source error/error portable
	module common/life/board/board error/error
	module common/life/field/engine life/board/board
	module ekg/read/text/cell text/source
	module ekg/read/text/row cell
	module ekg/report ekg/read/text/row
	module wave/view life/field/engine
	: >common/portable.h
	: >common/life/field/kernel_avx2.c
	echo 'int main(void)' >ekg/ekg.c
)

for name in headers rings layers; do
	check "a sound tree passes: $name" "after : $name"
done
refuse 'no header' 123 'ekg/read/text/cell.c: has no header' 'after "rm ekg/read/text/cell.h" headers'
refuse 'a header that is not included' 123 'ekg/report.c: does not include' 'after ": >ekg/report.c" headers'
refuse 'a ring of two' 123 'ekg/read/text/row' 'after "module ekg/read/text/cell row" rings'
refuse 'a ring across folders, through a header' 123 'ekg/report' \
	'after "echo \#include \\\"ekg/report.h\\\" >ekg/read/text/cell.h" rings'
refuse 'a folder that looks upwards' 123 'common/life/board/board.c: may not include common/life/field/engine.h' \
	'after "module common/life/board/board life/field/engine" layers'
refuse 'a folder that is not in the table' 123 'common/util/util.c: may not' 'after "module common/util/util" layers'
refuse 'common/ uses a program' 123 'may not include wave/view.h' 'after "module common/text/source wave/view" layers'
refuse 'a program uses another' 123 'may not include wave/view.h' 'after "module ekg/report wave/view" layers'

echo 'int lines_next(void); static int own; int main(void) { return lines_next() + own; }' >user.c
echo 'static int own; int lines_next(void) { return own; } int main(void) { return 0; }' >first.c
echo 'const int lines_next = 1;' >second.c
cc -c user.c first.c second.c
check 'a symbol that is used, static or main may recur' 'bash "$top/common/structure.sh" symbols user.o first.o'
refuse 'a symbol that is exported twice' 1 'lines_next, and so does first.o' \
	'bash "$top/common/structure.sh" symbols user.o first.o second.o'
refuse 'a missing object' 1 'failed' 'bash "$top/common/structure.sh" symbols first.o none.o'
