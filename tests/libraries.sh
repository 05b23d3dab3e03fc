#!/bin/bash
# libraries.sh PREFIX COMPILER: builds libbsd and Check for another C library or processor, from
# Debian's source packages.  It needs no root, and leaves apt's own lists as they are.
set -euo pipefail

mkdir -p "$1"
prefix=$(cd "$1" && pwd)
export CC=$2 CFLAGS='-O1 -fPIC' CPPFLAGS=-I$prefix/include LDFLAGS=-L$prefix/lib
unset MAKEFLAGS
work=$(mktemp -d)
trap '(($? == 0)) || tail -n 30 "$work/log"; rm -rf "$work"' EXIT
cd "$work"

fetch() {
	local -a apt=(apt-get -o Dir::Etc::SourceList="$work/sources.list" -o Dir::Etc::SourceParts=-
		-o Dir::State::Lists="$work/lists" -o Dir::Cache="$work")
	mkdir -p lists/partial
	apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) main' \
		'Identifier: Packages' 'Component: main' \
		"Release: $(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)" | sort -u >sources.list
	"${apt[@]}" update
	"${apt[@]}" source --download-only "$@"
}

# build PACKAGE FOLDER: installs only from that folder, to leave out the manuals and tests.
build() (
	tar -xf "$1"_*.orig.tar.?z
	cd "$1"-*/
	./configure --prefix="$prefix" --disable-shared --disable-dependency-tracking "${@:3}"
	make -j"$(nproc)" install SUBDIRS="$2"
)

echo "  libraries for $CC"
(
	fetch libmd libbsd check
	build libmd 'include src'
	# Its configure looks for "true", and else builds a getentropy that needs Linux's headers.
	build libbsd 'include src' ac_cv_func_getentropy=true
	rm "$prefix/lib/libbsd.so" # it points at the shared library, which was not built
	build check 'lib src' --disable-subunit
) >log 2>&1
