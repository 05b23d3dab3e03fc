# shellcheck shell=bash
# The helpers of lib.sh, and some for ekg's results.
# shellcheck source=../lib.sh
. "$(dirname "$0")/../lib.sh"

# members NAME...: their values, on a line for each JSON object on stdin.
members() {
	local json name values
	while read -r json; do
		values=()
		for name; do
			[[ $json =~ \"$name\":([^,}]*) ]] || return
			values+=("${BASH_REMATCH[1]}")
		done
		echo "${values[*]}"
	done
}

# fails COMMAND...: it ends with status 1, and no other.
fails() {
	local status=0
	"$@" || status=$?
	((status == 1))
}
