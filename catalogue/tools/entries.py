"""The catalogue's entries as puli has them, through entry_tool."""

from __future__ import annotations

import json
import os
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

CATALOGUE = Path(__file__).resolve().parents[1]
PULI = Path(os.environ.get("PULI", CATALOGUE.parent / "build/release/bin/puli"))
NUMBERS = sorted((path.name for path in CATALOGUE.iterdir() if path.name.isdigit()), key=int)


@dataclass(frozen=True)
class Test:
    input: str
    answer: str
    trap: str = ""


class Tool:
    """A process of entry_tool, which is started again if it has ended. Use it in a `with`."""

    def __init__(self, command: list[str] | None = None) -> None:
        self._command = command or [str(PULI.with_name("entry_tool"))]
        self._process: subprocess.Popen[str] | None = None

    def __enter__(self) -> Tool:
        return self

    def __exit__(self, *_: object) -> None:
        if self._process:
            self._process.communicate()

    def ask(self, question: dict[str, object]) -> Any:
        if not self._process or self._process.poll() is not None:
            pipe = subprocess.PIPE
            self._process = subprocess.Popen(self._command, stdin=pipe, stdout=pipe, text=True)
        process = self._process
        assert process.stdin and process.stdout
        process.stdin.write(json.dumps(question) + "\n")
        process.stdin.flush()
        reply = process.stdout.readline()
        assert reply, f"entry_tool ended with {process.wait()} on {str(question)[:60]}"
        return json.loads(reply)


class Entry:
    """Without a tool it has one of its own, and must then be used in a `with`."""

    def __init__(self, number: str, tool: Tool | None = None) -> None:
        self.number = number
        self.folder = CATALOGUE / number
        self.settings = (self.folder / "puli.yaml").read_text()
        self.is_function = "\nsignature:" in self.settings
        self._tool = tool or Tool()

    def __enter__(self) -> Entry:
        return self

    def __exit__(self, *_: object) -> None:
        self._tool.__exit__()

    def _ask(self, ask: str, **question: object) -> Any:
        return self._tool.ask({"ask": ask, "entry": self.number, **question})

    def tests(self, kind: str = "small", **options: int) -> list[Test]:
        """The "small" or the "large" ones, each once. The options are seed, count and size."""
        tests = self._ask(kind, **options)
        assert all(tests), f"{tests.count(None)} {kind} tests are illegal, or could not be made"
        return list({test["input"]: Test(**test) for test in reversed(tests)}.values())[::-1]

    def legal(self, inputs: list[str]) -> list[Test]:
        answers = self._ask("answer", items=[{"input": text} for text in inputs])
        return [Test(text, answer) for text, answer in zip(inputs, answers) if answer is not None]

    def is_right(self, test: Test, output: str) -> bool:
        item = {"input": test.input, "output": output}
        return output == test.answer or bool(self._ask("check", items=[item])[0])

    def witnesses(self, tests: list[Test]) -> list[dict[str, list[str] | None]]:
        """By language."""
        return list(self._ask("witness", items=[{"input": test.input} for test in tests]))

    def examples(self, page: Path) -> tuple[list[Test], list[str]]:
        """Those that the judge would run, and its sentences on the others."""
        reply = self._ask("examples", page=str(page))
        return [Test(**example) for example in reply["examples"]], reply["left_out"]

    def traps(self) -> dict[str, bool]:
        """By name, whether it is a large test. One without both its sentences is left out."""
        trap = r"^  ([a-z0-9-]+):\n +(input|shape):.*\n(?: +costly: true\n)? +en: .+\n +ko: ."
        found = re.findall(trap, self.settings.partition("\ntraps:\n")[2], re.M)
        return {name: kind == "shape" for name, kind in found}

    def tests_for_naive(self) -> list[Test]:
        size = re.match(r"# size: (\d+)\n", (self.folder / "naive.py").read_text())
        return self.tests(size=int(size[1])) if size else self.tests()
