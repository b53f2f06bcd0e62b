"""--diagnostics, as the problem matcher that is shipped for VS Code reads it."""

import json
import re
import shutil
import subprocess
from itertools import takewhile

from support import PULI, RIGHT_BOATS, ROOT, Case, environment

TASKS = json.loads((ROOT / "integrations/vscode/tasks.json").read_text())["tasks"]
JUDGE, WHY, WATCH = TASKS
WRONG_BOATS = "import sys\n\n" + (ROOT / "examples/programs/42885.py").read_text()

# The file's name, the tool that it needs, and a source in which "@" marks each line with an error.
NOT_COMPILING = [
    ("a.c", "gcc", "int main() {\n  return x; @\n}\n"),
    (
        "a.cpp",
        "g++",
        "#include <utility>\nint main() {\n  std::pair<int, void> p; @\n  return y; @\n}\n",
    ),
    ("linked.c", "gcc", "int g(void);\nint main() { @\n  return g();\n}\n"),
    ("a.py", "python3", "x = 1\nif x @\n    pass\n"),
    ("indented.py", "python3", "x = 1\n  y = 2 @\n"),
    ("A.java", "javac", "class A {\n  int a = x; @\n  int b = y; @\n}\n"),
    ("a.js", "node", "let a;\nlet b = (; @\n"),
    ("a.go", "go", "package main\nfunc main() {\n  foo() @\n}\n"),
    ("a.rs", "rustc", 'fn main() {\n  let x: i32 = "a"; @\n  foo(); @\n}\n'),
    ("a.sh", "bash", "read a\nif a; then\nfi @\n"),
]
CRASHING = [
    ("a.c", "gcc", "int main() {\n  volatile int *p = 0;\n  *p = 3; @\n}\n"),
    ("a.py", "python3", "def f():\n    return [][1] @\n\nf()\n"),
    ("n.py", "python3", "import json\n\njson.loads('{') @\n"),
    (
        "List.java",
        "javac",
        "class A {\n  public static void main(String[] a) {\n"
        "    new java.util.ArrayList<Integer>().get(0); @\n  }\n}\n",
    ),
    ("a.js", "node", "function f(a) {\n  return a.b; @\n}\nf();\n"),
    ("a.rs", "rustc", "fn main() {\n  let v = vec![1];\n  print!(\"{}\", v[v[0]]); @\n}\n"),
    ("a.sh", "bash", "read a\nno_such_command @\n"),
]


def matched(task, line):
    pattern = task["problemMatcher"]["pattern"]
    found = re.fullmatch(pattern["regexp"], line)
    return found and {key: found[pattern[key]] for key in ("file", "line", "severity", "message")}


class Diagnostics(Case):
    def setUp(self):
        super().setUp()
        self.write("echo/1.in", "7\n")
        self.write("echo/1.out", "7\n")

    def problems(self, code, *arguments, task=JUDGE, **options):
        """Insists that the matcher takes every line of the output."""
        arguments += () if "--diagnostics" in arguments else ("--diagnostics",)
        lines = self.run_puli(code, *arguments, cwd=self.folder, **options).stdout.splitlines()
        found = [matched(task, line) for line in lines]
        self.assertNotIn(None, found, lines)
        return found

    def places(self, *arguments, **options):
        found = self.problems(*arguments, **options)
        return [(one["file"], int(one["line"]), one["severity"]) for one in found]

    def assert_errors_at_marked_lines(self, programs):
        for name, tool, source in programs:
            with self.subTest(name=name):
                self.need(shutil.which(tool), tool)
                self.write(f"src/{name}", source.replace("@", ""))
                lines = [n for n, line in enumerate(source.split("\n"), 1) if "@" in line]
                self.assertEqual(
                    sorted(self.places(1, "judge", "echo", f"./src/{name}")),
                    [(f"./src/{name}", line, "error") for line in lines],
                )

    def test_compile_errors_are_at_their_lines(self):
        self.assert_errors_at_marked_lines(NOT_COMPILING)

    def test_a_crash_is_at_the_innermost_line_of_the_source(self):
        self.assert_errors_at_marked_lines(CRASHING)

    def test_a_wrong_answer_is_at_the_functions_first_line(self):
        for name, source, line in [
            ("a.py", "def helper(): pass\n# solution(a, b)\ndef solution(a, b): return 0\n", 3),
            ("cr.py", "# old Mac\r\rdef solution(a, b):\r    return 0\r", 3),
            ("a.js", "/* function solution(\n*/\nconst solution = (a, b) => 0;\n", 3),
            (
                "a.java",
                "class Solution {\n  int test() { return solution(null, 0); }\n\n"
                "  public int solution(int[] people, int limit) { return 0; }\n}\n",
                4,
            ),
        ]:
            self.write(name, source)
            found = self.places(1, "judge", 42885, name, "--samples")
            self.assertEqual(found, [(name, line, "error")])

    def test_the_tasks_show_the_counterexample_and_then_the_fix(self):
        file = str(self.write("내 풀이: 42885 구명보트.py", WRONG_BOATS))
        for task in (JUDGE, WHY):
            arguments = [word.replace("${file}", file) for word in task["args"]]
            found = self.problems(1, *arguments, "--size", 4, "--count", 20, task=task)
            self.assertEqual({one["file"] for one in found}, {file})
            self.assertRegex(found[0]["message"], r"^Wrong answer: .*= 80.*Expected: 1.*Got: 2")
        places = [(one["line"], one["severity"]) for one in found]
        self.assertEqual(places[:3], [("3", "error"), ("7", "warning"), ("7", "note")])
        self.assertIn("<= limit", found[2]["message"])

    def test_the_watching_task_marks_where_a_round_begins_and_ends(self):
        background = WATCH["problemMatcher"]["background"]
        for language in ("en", "ko"):
            file = self.write("42885.py", WRONG_BOATS)
            arguments = [word.replace("${file}", str(file)) for word in WATCH["args"]]
            command = [PULI, *arguments, "--size", "4", "--lang", language]
            streams = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
            watcher = self.enter(subprocess.Popen(command, env=environment(), text=True, **streams))

            def until(pattern):
                lines = (line.rstrip("\n") for line in watcher.stdout)
                before = takewhile(lambda line: not re.search(background[pattern], line), lines)
                return [found["line"] for line in before if (found := matched(WATCH, line))]

            self.assertEqual(until("endsPattern"), ["3"])
            self.write("new", "\n" + WRONG_BOATS).replace(file)
            self.assertEqual(until("beginsPattern"), [])
            self.assertEqual(until("endsPattern"), ["4"])
            watcher.terminate()

    def test_a_pass_is_silent_and_anything_less_is_not(self):
        self.write("a.py", "\n" + RIGHT_BOATS)
        self.assertEqual(self.places(0, "judge", 42885, "a.py", "--count", 20), [])
        self.assertIn(("a.py", 2, "warning"), self.places(0, "judge", 42885, "a.py", "--samples"))
        self.assertEqual(self.places(2, "judge", 99999, "a.py"), [("a.py", 2, "error")])
        self.write("a.swift", "print(7)\n")
        self.assertEqual(self.places(3, "judge", "echo", "a.swift"), [("a.swift", 1, "warning")])
        clash = self.run_puli(2, "why", 42885, "a.py", "--diagnostics", "--json")
        self.assertIn("cannot be given together", clash.stderr)

    def test_no_name_and_no_output_makes_a_second_line(self):
        name = "a\nb.py:9: error: \x1b[2J\u2028.py"
        self.write(name, "raise ValueError('x\\ny.py:5: error: z\\r\\x1b\\x85' * 9999)\n")
        (found,) = self.run_puli(
            1, "judge", "echo", name, "--diagnostics", cwd=self.folder
        ).stdout.splitlines()
        self.assertTrue(found.startswith(r"a\nb.py:9: error: \x1b[2J\u2028.py:1: error: "), found)
        self.assertTrue(found.isprintable() and len(found) < 1100, found)

    def test_a_folder_is_marked_in_its_main_file(self):
        self.write("program/main.py", "import part\n\npart.f()\n")
        self.write("program/part.py", "def f(): return 1 / 0\n")
        found = self.places(1, "judge", "echo", "program")
        self.assertEqual(found, [("program/main.py", 3, "error")])

    def test_a_review_marks_each_file(self):
        self.write("study/a/42885.py", WRONG_BOATS)
        self.write("study/b/42885.py", RIGHT_BOATS)
        self.write("study/c/unknown.py", "\ndef solution(x): return x\n")
        self.assertEqual(
            sorted(self.places(1, "review", "study", "--count", 20)),
            [("study/a/42885.py", 3, "error"), ("study/c/unknown.py", 2, "warning")],
        )
