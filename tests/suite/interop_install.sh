#!/bin/bash
# The tarball builds and installs without git, and what it installs needs no source.
# shellcheck source=../lib.sh
. "$(dirname "$0")/../lib.sh"
unset VARIANT
export prefix="$PWD/a prefix"

check 'the tarball builds in parallel' '
	make -C "$top" dist
	tar -xzf "$top"/build/etudes-*.tar.gz
	mv etudes-* source
	test ! -e source/life/life
	make -C source -j4 CFLAGS=-O1'
check 'a second make does nothing' '[[ -z $(make -s -C source CFLAGS=-O1) ]]'
expect 'a changed header rebuilds its users, from a program folder too' \
	'cc common/engine/kernel_avx2.o cc common/engine/kernel_avx512.o cc common/engine/kernel_portable.o' '
	touch source/common/engine/circuits.h
	make -s -C source/life CFLAGS=-O1 | grep " cc " | xargs'
refuse 'a missing library is named' 2 'missing libbsd-dev' \
	'PKG_CONFIG_LIBDIR=/nonexistent make -C source'
check 'uninstall removes what install put' '
	make -C source CFLAGS=-O1 install DESTDIR="$PWD/stage" PREFIX=/opt
	test -x stage/opt/bin/life
	make -C source uninstall DESTDIR="$PWD/stage" PREFIX=/opt
	[[ -z $(find stage -type f) ]]'
check 'it installs' 'make -C source CFLAGS=-O1 install PREFIX="$prefix"; rm -r source'

for manual in "$top"/*/*.1; do
	program=$(basename "$manual" .1)
	check "$program runs, and has a manual and completion" '
		"$prefix/bin/$program" --version
		grep -x ".Nm $program" "$(man -M "$prefix/share/man" -w "$program")"
		set +eu
		PATH=$prefix/bin:$PATH
		source /usr/share/bash-completion/bash_completion
		source "$prefix/share/bash-completion/completions/$program"
		COMP_WORDS=("$program" --vers) COMP_CWORD=1 COMP_LINE="$program --vers" COMP_POINT=${#COMP_LINE}
		"$(complete -p "$program" | cut -d" " -f3)" "$program"
		[[ ${COMPREPLY[*]} == --version ]]'
done
check 'the overview is installed' 'man -M "$prefix/share/man" -w 7 etudes'
