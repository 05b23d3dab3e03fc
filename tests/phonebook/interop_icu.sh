#!/bin/bash
# The order, against ICU's pl collation.
# shellcheck source=../lib.sh
. "$(dirname "$0")/../lib.sh"

python=/usr/bin/python3
if ! $python -c 'import icu' 2>/dev/null; then
	skip 'the order of ICU' 'python3-icu is not installed'
	exit
fi

agrees() {
	phonebook "$1" book | cmp - <($python "$here/icu_sort.py" "$1" <book)
}

# Latin-1, Latin Extended-A, the Vietnamese and Romanian letters, and those of Africa and Azerbaijan,
# composed and decomposed.  The manual says why each has a surname of its own.  The obsolete ŉ
# is left out.
$python - >book <<'END'
import itertools, unicodedata
points = itertools.chain(range(0x41, 0x7B), range(0xC0, 0x180), range(0x218, 0x21C), range(0x1EA0, 0x1EFA))
letters = [c for c in [*map(chr, points), *"ơưƠƯəƏɓɗɛɔƙƴ-'"] if c in "-'" or c.isalpha() and c != "ŉ"]
endings = ("".join(ending) for ending in itertools.product("abmz", "aemsz", "abcdefghijklmnopqrstuvwxyz"))
for letter, ending in zip(letters, itertools.islice(itertools.cycle(endings), 0, None, 7)):
    for form in "NFD", "NFC":
        print("Jan", unicodedata.normalize(form, f"K{letter}{ending}"), 1)
        print("Jan", unicodedata.normalize("NFC", f"K{letter}{ending}"), 2)
END
check 'every letter' '(($(wc -l <book) > 1000)); agrees -s'

if [[ -x $shared/phonebook/generate.py ]]; then
	$python "$shared/phonebook/generate.py" 100000 >book
	check 'a generated book by surname' 'agrees -s'
	check 'a generated book by name' 'agrees -n'
else
	skip 'a generated book' 'there is no generate.py'
fi
