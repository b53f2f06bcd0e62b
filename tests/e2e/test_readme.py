"""The commands that the READMEs and the docs show, run as they stand."""

import re
import shlex
import shutil

from support import ROOT, Case, puli
from test_finding import PAGE, RIGHT_BOATS

PAGES = [ROOT / "README.md", ROOT / "README.ko.md", *sorted((ROOT / "docs").rglob("*.md"))]

# The files that commands name in passing. mine.py and mine.cpp are wrong on purpose.
PROGRAM_FILES = {
    "mine.py": "print(int(input()) % 2)\n",
    "mine.cpp": '#include <cstdio>\nint main() { std::puts("1"); }\n',
    "friend.cpp": "#include <cstdio>\nint main() { std::putchar(std::getchar()); }\n",
    "brute.py": "print(input())\n",
    "slow.py": "print(input())\n",
    "gen.py": "import sys\nprint(int(sys.argv[1]) % 9)\n",
    "valid.py": "assert int(input()) < 9\n",
    "check.py": "import sys\na, b = (open(f).read().split() for f in"
    " sys.argv[2:4])\nsys.exit(a != b)\n",
    **{
        f"{folder}/1.{end}": "3\n"
        for folder in ("samples", "testcase/boj/1260", "testcase/boj/1931")
        for end in ("in", "out")
    },
}
BOATS_PAGE = re.sub(r"(?s)<h5>.*", "", PAGE.replace("99999", "42885")) + (
    "<h5>입출력 예</h5><table><tr><th>people</th><th>limit</th><th>return</th></tr>"
    "<tr><td>[60, 60]</td><td>120</td><td>1</td></tr></table>"
)
FUNCTION_FILES = {
    **PROGRAM_FILES,
    "mine.py": (ROOT / "examples/programs/42885.py").read_text(),
    "brute.py": RIGHT_BOATS,
    "README.md": BOATS_PAGE,
    "my-repository/42885.py": "def solution(people, limit): return 1\n",
    "friend.java": "class Solution { int solution(int[] people, int limit) { return 1; } }\n",
    "yours.js": "function solution(people, limit) { return 1; }\n",
    **{f"{folder}/1.in": "[60, 60], 120\n" for folder in ("samples", "found")},
    **{f"{folder}/1.out": "1\n" for folder in ("samples", "found")},
}


def exit_code(arguments):
    """Every program and output that the docs judge is wrong, and every other command succeeds."""
    return int(arguments[0] in ("judge", "stress", "why", "review") or "--against" in arguments)


class Readme(Case):
    def folder_for(self, page):
        folder = self.folder / page.parent.name / page.name
        return shutil.copytree(ROOT / "examples", folder / "examples").parent

    def test_each_shown_command_prints_what_is_shown(self):
        for page in PAGES:
            # In a folder of its own, a page has no counterexample of another's to remember.
            folder = self.folder_for(page)
            blocks = "".join(re.findall(r"```console\n(.*?)```", page.read_text(), re.S))
            shown = re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", blocks, re.M)
            self.assertTrue(shown or page.parent != ROOT)
            for line, expected in shown:
                with self.subTest(page=page.name, line=line):
                    output = ""
                    for command in line.split(" | "):
                        program, *arguments = shlex.split(command, comments=True)
                        self.assertIn(program, ["puli", "scripts/run"])
                        result = puli(*arguments, stdin=output, cwd=folder)
                        self.assertEqual(result.returncode, exit_code(arguments), result.stderr)
                        output = result.stdout
                    if expected:
                        self.assertEqual(self.steady(output), self.steady(expected))

    def test_each_command_that_is_only_named_runs(self):
        done = set()
        for page in PAGES:
            text = page.read_text()
            blocks = "".join(re.findall(r"```sh\n(.*?)```", text, re.S))
            lines = re.findall(r"^(?:echo .*\| )?puli .*", blocks, re.M) + re.findall(
                r"`(puli [a-z]+ [^`]*)`", text
            )
            # Words in capitals stand for any, and --watch, which never ends, has its own test.
            lines = [
                line.replace(" --watch", "").partition("#")[0].strip()
                for line in lines
                if not re.search(r"[A-Z]{3}\b(?!\.md)|폴더", line)
            ]
            folder = self.folder_for(page)
            is_of_programs = page.name.startswith(("formats", "folders", "brute-force"))
            for name, content in (PROGRAM_FILES if is_of_programs else FUNCTION_FILES).items():
                self.write(folder / name, content)
            for line in sorted(set(lines) - done, key=lines.index):
                with self.subTest(page=page.name, line=line):
                    command, _, target = line.partition(" > ")
                    echo, _, command = command.rpartition("| ")
                    arguments = shlex.split(command)[1:]
                    result = puli(
                        *arguments,
                        stdin=echo[5:] or "[40], 50",
                        cwd=folder,
                        env={"PULI_PROBLEM_PATH": folder},
                    )
                    self.assertEqual(result.returncode, exit_code(arguments), result.stderr)
                    self.assertNotIn("Compile error", result.stdout)
                    if target:
                        self.write(folder / target.strip(), result.stdout)
            done.update(line for line in lines if " > " not in line)

    @staticmethod
    def steady(text):
        """Without times and memory, which vary."""
        return re.sub(r" *[\d.]+ (ms|s|MB)\b", "", text)

    def test_links_lead_somewhere(self):
        self.assert_links_lead_somewhere(PAGES)
