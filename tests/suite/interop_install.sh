#!/bin/bash
# The tarball builds and installs without git, and what it installs needs no source.
# shellcheck source=../lib.sh
. "$(dirname "$0")/../lib.sh"
unset VARIANT
export prefix="$PWD/a prefix"
# The changelog's first section names the release.
version=$(awk '$1 == "##" { print $2; exit }' "$top/common/CHANGELOG.md")
export version

# A repository of the files as they are now, whether or not they are committed or came from git.
mkdir checkout
git init -q checkout
git -C "$top" --git-dir="$PWD/checkout/.git" --work-tree=. add .
git -C checkout -c user.name=test -c user.email=test@example.org commit -qm test
git -C checkout checkout -q .

check 'the tarball has the tracked files and no other' '
	touch checkout/life/notes.txt
	make -C checkout dist
	mv "checkout/build/etudes-$version.tar.gz" first.tar.gz
	diff <(tar -tzf first.tar.gz | grep -v "/$" | cut -d/ -f2- | sort) <(git -C checkout ls-files | sort)'
check '... and the same bytes at another time' '
	sleep 1
	touch checkout/README.md
	(umask 077; TZ=Asia/Tokyo make -C checkout dist)
	cmp checkout/build/etudes-*.tar.gz first.tar.gz'
check 'it builds in parallel' '
	tar -xzf first.tar.gz
	mv "etudes-$version" source
	make -C source -j4 CFLAGS=-O0'
check 'a second make does nothing' '[[ -z $(make -s -C source CFLAGS=-O0) ]]'
expect 'a changed header rebuilds its users, from a program folder too' \
	'cc common/life/field/kernel_avx2.o cc common/life/field/kernel_avx512.o cc common/life/field/kernel_portable.o' '
	touch source/common/life/field/circuits.h
	make -s -C source/life CFLAGS=-O0 | grep " cc " | xargs'
refuse 'a missing library is named' 2 'missing libbsd-dev' \
	'PKG_CONFIG_LIBDIR=/nonexistent make -C source'
check 'uninstall removes what install put' '
	make -C source install DESTDIR="$PWD/stage" PREFIX=/opt
	test -x stage/opt/bin/life
	make -C source uninstall DESTDIR="$PWD/stage" PREFIX=/opt
	[[ -z $(find stage -type f) ]]'
check 'it links statically' '
	make -C source -j4 CFLAGS=-O0 LDFLAGS=-static CPPFLAGS="-DUNUSED=\"a #b\""
	for program in source/build/plain/bin/*; do
		[[ $(readelf -d "$program") == *"no dynamic section"* ]]
	done
	source/phonebook/phonebook -f lukasz source/phonebook/phonebook.txt | grep Łukasz'
check 'install keeps the flags of the build' '
	CFLAGS=-O3 make -s -C source install PREFIX="$prefix" >printed
	test ! -s printed
	cmp source/wave/wave "$prefix/bin/wave"
	rm -r source'

for manual in "$top"/*/*.1; do
	program=$(basename "$manual" .1)
	check "$program runs, and has a manual and completion" '
		[[ $("$prefix/bin/$program" --version) == "$program (etudes) $version" ]]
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
check 'so is the changelog' 'cmp "$top/common/CHANGELOG.md" "$prefix/share/doc/etudes/CHANGELOG.md"'

mandb -q "$prefix/share/man"
while IFS='|' read -r program words; do
	for word in $words; do
		check "man -k $word finds $program" 'man -M "$prefix/share/man" -k "$word" | grep "^$program "'
	done
done <<'END'
life|Conway game cellular automaton
modlife|Life seed
pgmlife|Life PGM RLE image
ekg|ECG electrocardiogram heart rate QRS
phonebook|phone contact address vCard sort search
passgen|password generator PIN random
tictactoe|tic-tac-toe noughts game
wave|banner animate ASCII
END
