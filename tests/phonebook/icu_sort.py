"""Sort lines of "Name Surname Number" by ICU's Polish collation, with case ignored."""

import functools
import sys

import icu

COLLATOR = icu.Collator.createInstance(icu.Locale("pl"))
COLLATOR.setStrength(icu.Collator.SECONDARY)
word_key = functools.cache(COLLATOR.getSortKey)


def line_key(line: str) -> list[bytes]:
    name, surname = line.split()[:2]
    return [word_key(word) for word in ((name, surname) if sys.argv[1] == "-n" else (surname, name))]


sys.stdout.writelines(sorted(sys.stdin, key=line_key))
