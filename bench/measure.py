"""Whole-process timing, and the files and programs that the benchmarks need."""

import os
import statistics
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
WORK = ROOT / "build/bench"
PULI = os.environ.get("PULI", str(ROOT / "build/release/bin/puli"))

sys.path.append(str(ROOT / "bench/yardsticks"))
import workloads  # noqa: E402


@dataclass
class Job:
    command: list[str]
    stdin: Path = Path(os.devnull)

    def seconds(self) -> float:
        """One run's wall time, with the output discarded."""
        actions = [
            (os.POSIX_SPAWN_OPEN, 0, str(self.stdin), os.O_RDONLY, 0),
            (os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0),
        ]
        settings = {"PATH": os.environ["PATH"], "XDG_CACHE_HOME": str(WORK)}
        start = time.perf_counter()
        pid = os.posix_spawnp(self.command[0], self.command, settings, file_actions=actions)
        status = os.waitpid(pid, 0)[1]
        elapsed = time.perf_counter() - start
        if status != 0:
            sys.exit(f"failed: {self.command}")
        return elapsed

    def output_and_cost(self) -> tuple[bytes, float, float]:
        """The output, seconds and peak MB. GNU time starts it, since a child of this large process
        would be charged with its parent's memory."""
        report = WORK / "cost"
        with self.stdin.open("rb") as stdin:
            command = ["/usr/bin/time", "-f", "%e %M", "-o", str(report), *self.command]
            output = subprocess.run(command, stdin=stdin, stdout=subprocess.PIPE, check=True).stdout
        seconds, kilobytes = report.read_text().split()
        return output, float(seconds), int(kilobytes) / 1024


def medians(*jobs: Job, seconds: float = 1.5, least: int = 3) -> list[float]:
    """The median time of each job, over runs in turn."""
    rounds: list[list[float]] = []
    while len(rounds) < least or (
        sum(sum(times) for times in rounds) < seconds and len(rounds) < 301
    ):
        rounds.append([job.seconds() for job in jobs])
    return [statistics.median(times) for times in zip(*rounds)]


def compiled(source: Path, *flags: str) -> str:
    program = WORK / source.stem
    if not program.exists() or program.stat().st_mtime < source.stat().st_mtime:
        subprocess.run(["g++", "-O2", "-std=c++20", *flags, "-o", program, source], check=True)
    return str(program)


def workload(name: str, seed: int) -> Path:
    path = WORK / f"{name}.{seed}.txt"
    if not path.exists():
        path.with_suffix(".part").write_text(workloads.make(name, seed))
        path.with_suffix(".part").rename(path)
    return path


def solver(problem: str, path: Path, *options: str) -> Job:
    return Job([PULI, "solve", problem, str(path), *options])


def yardstick(problem: str, path: Path) -> Job:
    return Job([compiled(ROOT / f"bench/yardsticks/{problem}.cpp")], path)


def duration(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds >= 1 else f"{seconds * 1000:.3g} ms"


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def header(*cells: str) -> None:
    print()
    row(*cells)
    print("|---" * len(cells) + "|")
