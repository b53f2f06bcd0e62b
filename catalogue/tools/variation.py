"""Programs and legal inputs that differ a little from known ones."""

from __future__ import annotations

import io
import json
import random
import tokenize
from collections.abc import Iterator
from typing import Any

from entries import Entry, Test
from in_process import arguments_of
from slips import IN_ANY_LANGUAGE

SWAPS = IN_ANY_LANGUAGE | {"-=": "+=", "*": "+", "//": "/", "%": "//"}
SWAPS |= {"True": "False", "False": "True", "break": "continue"}


def changes_of(source: str) -> Iterator[tuple[str, str]]:
    """Each changed source, with its changed line."""
    lines = source.split("\n")
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        news = [SWAPS[token.string]] if token.string in SWAPS else []
        if token.string.isdigit():
            news = [str(int(token.string) + step) for step in (1, -1)]
        (row, start), (_, end) = token.start, token.end
        for new in news:
            line = lines[row - 1][:start] + new + lines[row - 1][end:]
            changed = "\n".join([*lines[:row - 1], line, *lines[row:]])
            yield changed, f"line {row}: {lines[row - 1].strip()}  =>  {line.strip()}"


def varied(value: Any, marks: list[int], dice: random.Random) -> Any:
    """With one number, letter or item changed. A number may become one of `marks`."""
    if isinstance(value, (bool, float)):
        return value
    if isinstance(value, int):
        return dice.choice([*marks, value, value]) + dice.choice([-1, 0, 0, 1])
    if not value:
        return value
    at, other = dice.randrange(len(value)), dice.randrange(len(value))
    copy = value[other:other + 1]
    deeper = copy if isinstance(value, str) else [varied(value[at], marks, dice)]
    new = dice.choice([deeper, deeper, deeper, copy, copy * 2, copy[:0]])
    return value[:at] + new + value[at + 1:]


def inputs_near(
    entry: Entry, tests: list[Test], marks: list[int], tries: int, dice: random.Random
) -> list[Test]:
    """None for a problem that reads standard input."""
    inputs = set()
    for test in dice.choices(tests, k=tries) if entry.is_function else []:
        values = arguments_of(test.input)
        at = dice.randrange(len(values))
        values[at] = varied(values[at], marks, dice)
        texts = (json.dumps(value, separators=(",", ":"), ensure_ascii=False) for value in values)
        inputs.add(", ".join(texts) + "\n")
    return entry.legal(sorted(inputs))
