"""Reviews the solutions that a push or a pull request has changed, as a step of GitHub Actions.

It runs at the root of the checkout, and writes annotations, the job's summary and a page. Options
that it does not know go to `puli review`. It exits with 1 where a solution fails or two differ.

File names and what programs print are other people's text. They reach the log only inside an
escaped workflow command, and the summary only as escaped HTML.
"""

from __future__ import annotations

import argparse
import html
import json
import os
import subprocess
import sys
from pathlib import Path
from typing import Any

Json = dict[str, Any]

JUDGED = ".c .cpp .cc .cxx .py .py3 .python3 .pypy .java .kt .js .cjs .mjs .rs .go"
# The sites take these too. They are listed as not judged, so that nobody takes them as passed.
NOT_JUDGED = ".swift .cs .ts .rb .scala .sql"
LEVELS = {"error": "error", "warning": "warning", "note": "notice"}
# GitHub drops a summary of over 1 MiB.
LARGEST_SUMMARY = 900_000
WORDS = {
    "en": {
        "heading": "{} passed, {} failed, {} not settled",
        "accepted": "Accepted",
        "nothing": "No solution was changed.",
        "more": "The rest is in the review artifact.",
    },
    "ko": {
        "heading": "통과 {}, 실패 {}, 판정 보류 {}",
        "accepted": "맞았습니다",
        "nothing": "바뀐 풀이가 없습니다.",
        "more": "나머지는 review 아티팩트에 있습니다.",
    },
}


def git(*arguments: str) -> str:
    return os.fsdecode(subprocess.check_output(["git", *arguments]))


def is_commit(name: str) -> bool:
    command = ["git", "cat-file", "-e", "--end-of-options", f"{name}^{{commit}}"]
    return subprocess.run(command, stderr=subprocess.DEVNULL, check=False).returncode == 0


def base_of(event: Json) -> str | None:
    """The commit to compare with; or None where every solution is to be judged."""
    if "pull_request" in event:
        return "HEAD^"  # The checkout is the request, merged into its base.
    if "before" not in event:
        return None
    default = event["repository"]["default_branch"]
    is_default = event["ref"] == f"refs/heads/{default}"
    if is_default and event.get("created"):
        return None
    # A new branch has no commit before it, and a forced push has left that one behind.
    candidates = [event["before"], *(f"{one['id']}^" for one in event.get("commits", [])[:1])]
    if not is_default:
        candidates.append(f"refs/remotes/origin/{default}")
    return next((name for name in candidates if is_commit(name)), None)


def changed_solutions(base: str | None) -> list[str]:
    if base is None:
        names = git("ls-files", "-z")
    else:
        names = git("diff", "--name-only", "-z", "--no-renames", "--diff-filter=d", base, "HEAD")
    return [name for name in names.split("\0") if is_solution(Path(name))]


def is_solution(file: Path) -> bool:
    """A link could make puli quote a file from outside the repository."""
    return (
        file.suffix.lower() in f"{JUDGED} {NOT_JUDGED}".split()
        and not any(part.startswith(".") for part in file.parts)
        and file.is_file()
        and not file.is_symlink()
    )


def escaped(text: str, signs: str) -> str:
    return "".join(f"%{ord(sign):02X}" if sign in signs else sign for sign in text)


def annotate(level: str, text: str, **properties: object) -> None:
    listed = ",".join(key + "=" + escaped(str(v), "%\r\n:,") for key, v in properties.items())
    print(f"::{level} {listed}::" + escaped(text, "%\r\n"), flush=True)


def sign_of(row: Json) -> str:
    severities = {mark["severity"] for mark in row["diagnostics"]}
    return "❌" if "error" in severities else "⚠️" if "warning" in severities else "✅"


def as_html(text: str) -> str:
    """An empty line would end the table, and let Markdown in."""
    return html.escape(text).replace("\r", "&#13;").replace("\n", "&#10;")


def summary_of(rows: list[Json], words: dict[str, str]) -> str:
    signs = [sign_of(row) for row in rows]
    heading = words["heading"].format(*map(signs.count, ["✅", "❌", "⚠️"]))
    table, size, ending = [], 0, ""
    for row in sorted(rows, key=lambda row: ["❌", "⚠️", "✅"].index(sign_of(row))):
        texts = [words["accepted"]] if sign_of(row) == "✅" else []
        texts += [mark["text"] for mark in row["diagnostics"]]
        cells = [sign_of(row), as_html(row["source"]), as_html(row.get("problem", ""))]
        cells.append("<br>".join(map(as_html, texts)))
        line = "<tr>" + "".join(f"<td>{cell}</td>" for cell in cells) + "</tr>\n"
        size += len(line.encode())
        if size > LARGEST_SUMMARY:
            ending = f"\n{words['more']}\n"
            break
        table.append(line)
    return f"### {heading}\n\n<table>\n{''.join(table)}</table>\n{ending}"


def add_to_summary(text: str) -> None:
    with open(os.environ["GITHUB_STEP_SUMMARY"], "a", encoding="utf-8") as summary:
        summary.write(text)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--puli", default="puli")
    parser.add_argument("--lang", choices=list(WORDS), default="en")
    options, others = parser.parse_known_args()
    event = json.loads(Path(os.environ["GITHUB_EVENT_PATH"]).read_bytes())
    files = changed_solutions(base_of(event))
    if not files:
        add_to_summary(WORDS[options.lang]["nothing"] + "\n")
        return 0

    command = [options.puli, "review", "--json", "--lang", options.lang, *others, "--", *files]
    review = subprocess.run(command, capture_output=True, check=False)
    rows = [json.loads(line) for line in review.stdout.splitlines()]
    for row in rows:
        for mark in row["diagnostics"]:
            place = {"file": row["source"], "line": mark["line"]}
            annotate(LEVELS[mark["severity"]], mark["text"], title="puli", **place)
    if rows:
        add_to_summary(summary_of(rows, WORDS[options.lang]))
    # Solutions that puli cannot judge are nobody's fault, but a review that broke off must show.
    if len(rows) < len(files) or review.returncode not in (0, 1, 3):
        annotate("error", review.stderr.decode(errors="replace").strip(), title="puli")
        return 3
    return int(review.returncode == 1)


if __name__ == "__main__":
    sys.exit(main())
