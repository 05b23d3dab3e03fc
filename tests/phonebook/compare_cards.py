"""Fails unless every property of the cards in one file is in those of another, as vobject reads them.

usage: compare_cards.py INPUT OUTPUT
"""

import base64
import re
import sys
from pathlib import Path
from typing import Any

import vobject

# These say how a value is written down, and not what it is.
SPELLING = {"CHARSET", "ENCODING", "VALUE"}

Property = tuple[str, str, str, frozenset[tuple[str, str]]]


def value_of(line: Any) -> str:
    value = line.value
    if isinstance(value, bytes):
        return base64.b64encode(value).decode()
    if not isinstance(value, str):
        return repr(vars(value)) if hasattr(value, "__dict__") else repr(value)
    return re.sub(r"^tel:|^data:[^,]*,", "", value).replace("\r\n", "\n")


def property_of(line: Any) -> Property:
    pairs = [(name, value) for name, values in line.params.items() for value in values]
    pairs += [("TYPE", value) for value in line.singletonparams if value != "QUOTED-PRINTABLE"]
    parameters = frozenset(
        (name, part.lower())
        for name, value in pairs
        if name not in SPELLING
        for part in (value.split(",") if name == "TYPE" else [value])
    )
    return line.group or "", line.name, value_of(line), parameters


def read(path: str, strictly: bool) -> list[list[Property]]:
    # vobject knows no data: URI, and would end one at its comma.
    text = Path(path).read_text("utf-8").replace(";base64,", ";base64\\,")
    cards = vobject.readComponents(text, validate=strictly, allowQP=not strictly)
    return [[property_of(line) for line in card.getChildren() if line.name != "VERSION"] for card in cards]


def main() -> None:
    before, after = read(sys.argv[1], False), read(sys.argv[2], True)
    if not before or len(before) != len(after):
        sys.exit(f"{len(before)} cards became {len(after)}")
    for old, new in zip(before, after):
        for wanted in old:
            if not any(found[:3] == wanted[:3] and found[3] >= wanted[3] for found in new):
                sys.exit(f"{wanted} is not among {new}")
        added = {found[1] for found in new} - {wanted[1] for wanted in old}
        if not added <= {"N", "FN", "UID"}:
            sys.exit(f"{added} came from nowhere")


if __name__ == "__main__":
    main()
