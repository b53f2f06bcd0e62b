"""Checks that the entries are the same problems in WebAssembly: check_wasm.py [--large] [NUMBER...]

There, `long` and sizes have 32 bits, the stack is small, and the standard library is another. So
the native puli must find legal each input that the WebAssembly one makes, and the two must accept
each other's answers. Run scripts/test and scripts/site first.
"""

from __future__ import annotations

import sys

from entries import CATALOGUE, NUMBERS, Entry, Tool

# A worker's stack in Chromium, in kilobytes.
IN_WASM = ["node", "--stack-size=480", str(CATALOGUE.parent / "build/wasm/bin/entry_tool.js")]


def check(native: Entry, wasm: Entry, with_large: bool) -> None:
    tests = wasm.tests(count=200 if with_large else 6)
    wasm.witnesses(tests[:3])
    tests += wasm.tests("large") if with_large else []
    confirmed = native.legal([test.input for test in tests])
    assert len(confirmed) == len(tests), "an input is illegal"
    for test, right in zip(tests, confirmed):
        assert native.is_right(right, test.answer), f"a wrong answer to {test.input[:200]}"
        assert wasm.is_right(test, right.answer), f"the right one is refused: {test.input[:200]}"


def main() -> int:
    numbers = [word for word in sys.argv[1:] if word.isdigit()] or NUMBERS
    failures = 0
    with Tool() as native, Tool(IN_WASM) as wasm:
        for number in numbers:
            try:
                check(Entry(number, native), Entry(number, wasm), "--large" in sys.argv)
            except AssertionError as error:
                print(f"{number}: {error}", flush=True)
                failures += 1
    print(f"{len(numbers) - failures} of {len(numbers)} entries are the same in WebAssembly")
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
