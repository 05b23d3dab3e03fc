#!/bin/sh
# deps.sh list LIBRARY...     prints the Debian packages that a build with those libraries lacks
# deps.sh install LIBRARY...  installs them, or names them where there is no apt-get
# A LIBRARY is libbsd-overlay or check, as pkg-config calls them.
set -eu

cc=${CC:-cc}
pkg_config=${PKG_CONFIG:-pkg-config}

have() {
	command -v "$1" >/dev/null 2>&1
}

# Without pkg-config to ask, a header shows whether a library is there.
have_library() {
	if have "${pkg_config%% *}"; then
		$pkg_config --exists "$1"
	else
		[ -e "/usr/include/$2" ]
	fi
}

list_missing() {
	compiler=${cc%% *}
	if ! have "$compiler"; then
		if [ "$compiler" = cc ]; then echo gcc; else echo "$compiler"; fi
		[ -e /usr/include/stdio.h ] || echo libc6-dev
	elif ! echo '#include <stdio.h>' | $cc -E -x c - >/dev/null 2>&1; then
		echo libc6-dev
	fi
	[ $# -eq 0 ] || have "${pkg_config%% *}" || echo pkg-config
	for library; do
		case $library in
		check) have_library check check.h || echo check ;;
		*) have_library "$library" bsd/bsd.h || echo libbsd-dev ;;
		esac
	done
}

install_missing() {
	packages=$(list_missing "$@" | tr '\n' ' ')
	[ -n "$packages" ] || return 0
	if ! have apt-get; then
		echo "Install what Debian calls: $packages" >&2
		exit 1
	fi
	sudo=
	[ "$(id -u)" -eq 0 ] || sudo=sudo
	$sudo apt-get update
	# shellcheck disable=SC2086 # one word for each package
	$sudo env DEBIAN_FRONTEND=noninteractive \
		apt-get install -y --no-install-recommends $packages
}

case ${1-} in
list) shift && list_missing "$@" ;;
install) shift && install_missing "$@" ;;
*)
	echo "usage: deps.sh list|install LIBRARY..." >&2
	exit 2
	;;
esac
