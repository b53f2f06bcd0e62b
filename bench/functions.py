"""Measures function-style judging on learners' repositories, as BaekjoonHub or LeetHub keep them.

    PULI=build/release/bin/puli bench/functions.py MEASURE REPOSITORY... [--seed K] [--count N]

Every solution in them was accepted by its site. MEASURE is one of:

    examples    solutions on their README's examples
    catalogue   solutions of catalogue problems, on the default run
    cost        the time and memory of that run on all cores, for a problem each; use --jobs 1
    mistakes    one changed token in such a Python solution, where it still passes the examples
    pairs       two solutions of a problem, one as the other's reference, from the page alone

See docs/performance.md.
"""

from __future__ import annotations

import argparse
import json
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

from formats import Row, add_up, judge

sys.path.append(str(Path(__file__).resolve().parents[1] / "catalogue/tools"))
from slips import IN_ANY_LANGUAGE  # noqa: E402

SWAPS = IN_ANY_LANGUAGE | {"0": "1", "1": "2"}
# Comments and strings are matched whole, so that nothing in them is changed.
TOKENS = re.compile(
    r"""#.*|(?<=[;{}\n\t] )//.*|^\s*//.*|/\*[\s\S]*?\*/|("{3}|'{3})[\s\S]*?\1|".*?"|'.*?'"""
    r"|\w+|[<>=!+-]=|&&|\|\||\+\+|--|->|<<|>>|[-+<>]",
    re.M,
)


def number_of(solution: Path) -> str:
    return re.split(r"\D", solution.parent.name)[0]


def first_failure(report: Row) -> str:
    failures = [(f["input"][:200], f["reason"][:150]) for f in report["failures"]]
    return str(failures[0]) if failures else str(report.get("why", ""))


def page_alone(solution: Path, scratch: str) -> Path:
    """Its README under another number, so that a catalogue problem's own tests stay out of it."""
    page = Path(scratch, "README.md")
    page.write_text(solution.with_name("README.md").read_text().replace("lessons/", "lessons/9"))
    return page


def measure_examples(solution: Path) -> Row:
    with tempfile.TemporaryDirectory() as scratch:
        report = judge(page_alone(solution, scratch), solution)
    return {f"{solution.suffix} {report['verdict']}": True, "why": first_failure(report)}


def measure_catalogue(solution: Path) -> Row:
    start = time.perf_counter()
    report = judge(solution, "--first")
    seconds = [round(time.perf_counter() - start, 1)]
    return {report["verdict"]: True, "seconds": seconds, "why": first_failure(report)}


def measure_cost(solution: Path) -> Row:
    """The memory is that of puli or of the largest process that it started."""
    command = ["/usr/bin/time", "-qf", "%e %M", os.environ["PULI"], "judge", str(solution)]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    seconds, kilobytes = map(float, result.stderr.split()[-2:])
    costs = {"seconds": [seconds], "megabytes": [round(kilobytes / 1024)]}
    return costs if result.returncode == 0 else {"not accepted": True}


def with_one_mistake(source: str, dice: random.Random) -> tuple[str, str]:
    """The changed source, and its changed line."""
    tokens = [token for token in TOKENS.finditer(source) if token[0] in SWAPS]
    if not tokens:
        return source, ""
    token = dice.choice(tokens)
    start, end = token.span()
    changed = source[:start] + SWAPS[token[0]] + source[end:]
    row = source.count("\n", 0, start)
    old, new = (text.split("\n")[row].strip() for text in (source, changed))
    return changed, f"{row + 1}: {old} => {new}"


def measure_mistake(solution: Path) -> Row:
    """Whether a survivor changes the behaviour at all must be settled by reading its line."""
    if judge(solution, "--first")["verdict"] != "accepted":
        return {"wrong already": True}
    dice = random.Random(solution.name)
    with tempfile.TemporaryDirectory() as scratch:
        page = page_alone(solution, scratch)
        changed = Path(scratch, "changed.py")
        for _ in range(8):
            text, line = with_one_mistake(solution.read_text(), dice)
            changed.write_text(text)
            if line and judge(page, changed, "--time-limit", 1)["verdict"] == "accepted":
                report = judge(f"programmers:{number_of(solution)}", changed, "--time-limit", 5)
                sizes = [len(failure["input"].encode()) for failure in report["failures"][:1]]
                return {"caught" if sizes else "survived": True, "bytes": sizes, "line": line}
    return {"no mistake passes the examples": True}


def measure_pair(first: Path, second: Path) -> Row:
    """The catalogue is kept out of the judging, and then says whether a failing input is legal."""
    with tempfile.TemporaryDirectory() as scratch:
        report = judge(page_alone(first, scratch), second, "--reference", first, "--first")
    if not report["failures"] or report["verdict"] == "compile-error":
        return {"agree" if report["verdict"] == "accepted" else "no verdict": True}
    command = [os.environ["PULI"], "run", f"programmers:{number_of(first)}", str(first), "--json"]
    failing = report["failures"][0]["input"].encode()
    run = subprocess.run(command, input=failing, capture_output=True, check=False)
    is_legal = bool(run.stdout) and json.loads(run.stdout)["expected"] is not None
    kind = "differ on a legal input" if is_legal else "differ on an illegal input"
    return {kind: True, "why": first_failure(report)}


def catalogue_numbers() -> set[str]:
    listed = subprocess.check_output([os.environ["PULI"], "list", "--catalogue", "--json"])
    return {str(json.loads(line)["number"]) for line in listed.splitlines()}


def solutions_in(repositories: list[Path], extensions: str) -> list[Path]:
    return [
        file
        for repository in repositories
        for page in sorted(repository.rglob("README.md"))
        if page.parent.name[:1].isdigit() and re.search("/lessons/|leetcode", page.read_text())
        for file in sorted(page.parent.iterdir())
        if file.suffix in extensions.split()
    ]


def catalogue_solutions(repositories: list[Path], extensions: str) -> list[Path]:
    numbers = catalogue_numbers()
    return [file for file in solutions_in(repositories, extensions) if number_of(file) in numbers]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=["examples", "catalogue", "cost", "mistakes", "pairs"])
    parser.add_argument("repositories", type=Path, nargs="+")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=200)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--extensions", default=".py .java .cpp .js .kt .c")
    options = parser.parse_args()
    catalogue = catalogue_numbers()
    solutions = solutions_in(options.repositories, options.extensions)
    random.Random(options.seed).shuffle(solutions)
    known = [file for file in solutions if number_of(file) in catalogue]
    one_each = list({number_of(file): file for file in known}.values())
    if options.measure == "pairs":
        by_problem = defaultdict(list)
        for file in known:
            by_problem[number_of(file)].append(file)
        pairs = {files[0]: files[1] for files in by_problem.values() if len(files) > 1}
        add_up(
            list(pairs)[: options.count], lambda one: measure_pair(one, pairs[one]), options.jobs
        )
        return
    files, measure = {
        "examples": (solutions, measure_examples),
        "catalogue": (known, measure_catalogue),
        "cost": (one_each, measure_cost),
        "mistakes": ([file for file in known if file.suffix == ".py"], measure_mistake),
    }[options.measure]
    add_up(files[: options.count], measure, options.jobs)


if __name__ == "__main__":
    main()
