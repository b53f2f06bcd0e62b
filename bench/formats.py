"""Measures the formats that puli finds, on folders drawn at random from a testcase-ac checkout.

    PULI=build/release/bin/puli bench/formats.py CHECKOUT [--seed K] [--count N]

Each folder's own validator, built with the real testlib.h, is the truth. See docs/performance.md.
"""

from __future__ import annotations

import argparse
import os
import random
import shutil
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

GUESSED_INPUTS = 10


@dataclass
class Row:
    folder: str
    has_small: bool = False
    # The validator's named values that no large input brought to their upper bound.
    short_of_bound: list[str] = field(default_factory=list)
    has_layout: bool = False
    guessed: int = 0
    legal: int = 0


def gen(*words: object) -> bytes | None:
    command = [os.environ["PULI"], "gen", *map(str, words)]
    result = subprocess.run(command, capture_output=True, check=False)
    # A note says that puli fell back from the validator on a guess.
    return result.stdout if result.returncode == 0 and not result.stderr else None


def bounds_hit(validator: Path, text: bytes) -> dict[str, bool] | None:
    """By name, whether a value was at its upper bound, as testlib logs it. None if illegal."""
    log = validator.with_name("log")
    command = [str(validator), "--testOverviewLogFileName", str(log)]
    if subprocess.run(command, input=text, capture_output=True, check=False).returncode != 0:
        return None
    lines = log.read_text(errors="replace").splitlines() if log.exists() else []
    return {line.split('"')[1]: "max-value-hit" in line for line in lines if line[:1] == '"'}


def measure_backwards(folder: Path, validator: Path, row: Row) -> None:
    row.has_small = gen(folder, "--shape", "random") is not None
    hits: dict[str, bool] = {}
    has_large = False
    for shape in ["largest", "maximum", "many", "reversed"] if row.has_small else []:
        text = gen(folder, "--shape", shape)
        found = None if text is None else bounds_hit(validator, text)
        has_large |= found is not None
        for name, is_hit in (found or {}).items():
            hits[name] = is_hit or hits.get(name, False)
        if has_large and all(hits.values()):
            return
    row.short_of_bound = [name for name, is_hit in hits.items() if not is_hit] or ["no input"]


def measure_guess(folder: Path, validator: Path, row: Row) -> None:
    samples = validator.with_name("samples")
    samples.mkdir()
    for number, sample in enumerate(sorted(folder.glob("sample*.in*"))):
        shutil.copy(sample, samples / f"{number}.in")
    for seed in range(1, GUESSED_INPUTS + 1):
        text = gen("--tests", samples, "--size", 2 + seed % 7, "--seed", seed)
        if text is not None:
            row.has_layout = True
            row.guessed += 1
            row.legal += bounds_hit(validator, text) is not None


def measure(folder: Path, testlib: Path, only: str | None) -> Row | None:
    with tempfile.TemporaryDirectory() as scratch:
        shutil.copy(testlib, scratch)
        shutil.copy(folder / "validator.cpp", scratch)
        build = ["g++", "-std=gnu++2b", "-O0", "-w", "-I.", "validator.cpp", "-o", "validator"]
        if subprocess.run(build, cwd=scratch, capture_output=True, check=False).returncode != 0:
            return None
        row = Row(folder.name)
        if only != "guess":
            measure_backwards(folder, Path(scratch, "validator"), row)
        if only != "backwards":
            measure_guess(folder, Path(scratch, "validator"), row)
        print(row, flush=True)
        return row


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=200)
    parser.add_argument("--only", choices=["backwards", "guess"])
    options = parser.parse_args()
    validators = sorted(options.checkout.glob("testcase/boj/*/validator.cpp"))
    folders = [file.parent for file in validators]
    if options.only != "backwards":
        folders = [folder for folder in folders if any(folder.glob("sample*.in*"))]
    drawn = random.Random(options.seed).sample(folders, options.count)
    testlib = options.checkout / "third_party/testlib/testlib.h"
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        rows = [r for r in pool.map(lambda one: measure(one, testlib, options.only), drawn) if r]
    print(f"{len(rows)} folders")
    if options.only != "guess":
        print(f"small inputs: {sum(row.has_small for row in rows)}")
        print(f"every upper bound reached: {sum(not row.short_of_bound for row in rows)}")
    if options.only != "backwards":
        print(f"a layout: {sum(row.has_layout for row in rows)}")
        print(f"legal guesses: {sum(r.legal for r in rows)} of {sum(r.guessed for r in rows)}")


if __name__ == "__main__":
    main()
