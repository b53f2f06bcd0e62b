"""Measures the static site in Chromium, on learners' repositories. Run scripts/site first.

    PULI=build/release/bin/puli bench/browser.py MEASURE REPOSITORY... [--seed K] [--count N]

MEASURE is one of:

    verdicts  the site's verdict beside the native one; every other solution has one token changed
    waits     from Judge to the whole report of a wrong answer, on a first visit and on a later one

See docs/performance.md.
"""

from __future__ import annotations

import argparse
import json
import random
import statistics
import subprocess
import tempfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

from formats import judge
from functions import catalogue_solutions, number_of, with_one_mistake

LANGUAGES = {".py": "python", ".js": "javascript", ".c": "c", ".cpp": "cpp"}
VERDICTS = "accepted wrong-answer time-limit memory-limit runtime-error compile-error".split()


@dataclass
class Solution:
    file: Path
    code: str
    change: str

    def native_verdict(self) -> str:
        with tempfile.TemporaryDirectory() as scratch:
            copy = Path(scratch, f"solution{self.file.suffix}")
            copy.write_text(self.code)
            verdict = judge(f"programmers:{number_of(self.file)}", copy)["verdict"]
        return str(verdict) if verdict in VERDICTS else "none"


class Site:
    def __init__(self) -> None:
        command = ["node", str(Path(__file__).with_suffix(".js"))]
        pipe = subprocess.PIPE
        self.driver = subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True)

    def judge(self, solution: Solution, is_first_visit: bool = False) -> Any:
        assert self.driver.stdin and self.driver.stdout
        request = {
            "problem": number_of(solution.file),
            "language": LANGUAGES[solution.file.suffix],
            "code": solution.code,
            "isFirstVisit": is_first_visit,
        }
        print(json.dumps(request), file=self.driver.stdin, flush=True)
        return json.loads(self.driver.stdout.readline())


def solutions_of(files: list[Path], every: int, dice: random.Random) -> Iterator[Solution]:
    """The languages take turns, each with one solution a problem. One in `every` is changed."""
    dice.shuffle(files)
    by_language = [
        {number_of(file): file for file in files if file.suffix == suffix}.values()
        for suffix in sorted({file.suffix for file in files})
    ]
    for turn, row in enumerate(zip(*by_language)):
        for file in row:
            code = file.read_text()
            code, change = with_one_mistake(code, dice) if turn % every == 0 else (code, "")
            yield Solution(file, code, change)


def compare_verdicts(site: Site, solutions: Iterator[Solution], count: int) -> None:
    pairs: Counter[tuple[str, str]] = Counter()
    for solution in islice(solutions, count):
        native, result = solution.native_verdict(), site.judge(solution)
        verdict = result["title"].lower().replace(" ", "-")
        verdict = verdict if verdict in VERDICTS else "none"
        pairs[native, verdict] += 1
        if verdict != native or result["seconds"] > 20:
            print(solution.file, solution.change, f"{native}, here {verdict}", sep="\n  ")
            print(f"  {result['seconds']:.0f} s: {result['text'][:500]!r}", flush=True)
    for (native, verdict), times in sorted(pairs.items()):
        print(f"{times:4} natively {native}, here {verdict}")


def time_waits(site: Site, solutions: Iterator[Solution], count: int) -> None:
    all_wrong = (one for one in solutions if one.native_verdict() == "wrong-answer")
    wrong = list(islice(all_wrong, count))
    cold = [site.judge(one, is_first_visit=True) for one in wrong[:5]]
    warm = [site.judge(one)["seconds"] for one in wrong[5:]]
    rows = {key: [one[key] for one in cold] for key in cold[0] if key not in ("title", "text")}
    for name, values in {**rows, "warm seconds": warm}.items():
        print(f"{name}: median {statistics.median(values):,.2f}, most {max(values):,.2f}")
    print(f"{sum(seconds <= 1 for seconds in warm)} of {len(warm)} warm ones within a second")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=["verdicts", "waits"])
    parser.add_argument("repositories", type=Path, nargs="+")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=200)
    parser.add_argument("--extensions", default=".py .js")
    options = parser.parse_args()
    files = catalogue_solutions(options.repositories, options.extensions)
    files = [file for file in files if number_of(file) != "72415"]  # It is listed as cardmatch.
    is_timing = options.measure == "waits"
    solutions = solutions_of(files, 1 if is_timing else 2, random.Random(options.seed))
    site = Site()
    (time_waits if is_timing else compare_verdicts)(site, solutions, options.count)
    site.driver.communicate()


if __name__ == "__main__":
    main()
