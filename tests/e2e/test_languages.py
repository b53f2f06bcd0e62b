"""Programs as learners write them run unchanged."""

import os
import shutil

from support import ROOT, EchoCase

TRAITS = ROOT / "tests/programs/traits"
ECHO = {
    "c": '#include <stdio.h>\nint main() { int n; scanf("%d", &n); printf("%d\\n", n); }',
    "cpp": "#include <iostream>\nint main() { int n; std::cin >> n; std::cout << n; }",
    "py": "print(input())",
    "js": 'console.log(require("fs").readFileSync(0, "utf8").trim());',
    "java": "class Echo { public static void main(String[] a) {\n"
    "System.out.println(new java.util.Scanner(System.in).next()); } }",
}


class Languages(EchoCase):
    def test_whole_programs_and_functions(self):
        sources = sorted(TRAITS.iterdir())
        self.assertEqual(len(sources), 8)
        for source in sources:
            with self.subTest(source=source.name):
                report = self.json_of(0, "judge", source.stem, source, "--count", 5)
                self.assertEqual(report["verdict"], "accepted")
        self.assertEqual(sorted(TRAITS.iterdir()), sources)

    def function(self, code, name, source):
        self.write("one/puli.yaml", "function: solution\nparameters: grid integer integer")
        self.write("one/1.in", "[[1,1]], 0, 1\n")
        self.write("one/1.out", "3\n")
        return self.json_of(code, "judge", self.folder / "one", self.write(name, source))

    def test_a_function_may_be_wrapped_or_stand_among_test_code(self):
        script = "function solution(board, r, c) { return board[0].length + c; }\n"
        python = "def solution(board, r, c): return len(board[0]) + c\n"
        cpp = "int solution(std::vector<std::vector<int>> b, int, int c) { return 2 + c; }"
        for name, source in [
            ("a.mjs", f"import fs from 'fs';\nexport {script}console.log(solution([], 0, 0));"),
            ("a.mjs", script + "export default solution;"),
            ("a.js", script + 'require("fs").readFileSync("input.txt");'),
            ("a.py", "class Solution:\n    " + python.replace("(board,", "(self, board,")),
            ("a.py", "import sys\nsys.stdin = open('input.txt')\n" + python),
            ("a.py", python + "r, c = map(int, input().split())\nprint(solution([], r, c))"),
            ("a.cpp", "#include <vector>\nclass Solution { public: " + cpp + " };"),
        ]:
            with self.subTest(source=source):
                self.function(0, name, source)

    def test_names_and_test_code_mislead_nobody(self):
        python = "def solution(board, r, c): return len(board[0]) + D\n"
        script = "const D = 1;\nfunction solution(board, r, c) { return board[0].length + D; }\n"
        call = "solution([[1, 1]], 0, 1)"
        cpp = "#include <vector>\n#include <cstdio>\n"
        for name, source in [
            ("a.py", "solution = 3\nprint(solution)"),
            ("a.py", "def solution(n): return n\nprint(solution(3))"),
            ("a.py", "def open(k): return k\nD = open(1)\n" + python),
            ("a.py", python + f"try:\n    print({call})\n    D = 1\nexcept Exception: pass"),
            ("a.py", python + f"D = 1\nif {call} != 3: exit(1)\nexit(0)"),
            ("a.py", python + f"D = 1\nseen = []\nseen.append({call})\nprint(seen[0])"),
            ("a.py", python + "D = 1\nn = int(open(0).read())\nprint(n)"),
            ("a.py", "import sys\nsys.stdin.reconfigure(encoding='utf-8')\nD = 1\n" + python),
            ("a.py", python + "D = 1\nrows = []\nrows.append(input())\nprint(rows[0])"),
            ("a.py", "class S:\n def solution(self, a, b): return 3\nprint(S().solution(1, 2))"),
            ("a.js", 'const rows = require("fs").readFileSync("input.txt");\n' + script),
            ("a.js", "function solution(s) { return 3; }\nconsole.log(solution(process.stdin));"),
            ("a.js", "class Solution { solution(board, r, c) { return 3; } }"),
            ("a.js", "exports.solution = (board, r, c) => 3;"),
            (
                "a.java",
                "class A { int n = 3; class Solution { Solution(int k) {} Solution() {}\n"
                "int solution(int[][] b, int r, int c) { return n; } } }",
            ),
            ("a.js", script + f"if ({call} !== 3) process.exit(1);"),
            ("a.js", script + f"console.log({call}); process.exit(0);"),
            ("a.js", script + f"require('assert').strictEqual({call}, 3);"),
            ("a.js", "const solution = (board, r, c) => 3n;"),
            ("a.js", "const solution = Math.abs(-3);\nconsole.log(solution);"),
            ("a.cpp", cpp + 'int solution = 3; int main() { printf("%d", solution); }'),
            (
                "a.cpp",
                cpp + "struct Mine { int solution(std::vector<std::vector<int>>, int, int) "
                "{ return 3; } };\nint main() {}",
            ),
            (
                "a.java",
                "class A { static int solution(int n) { return n; }\n"
                "public static void main(String[] a) { System.out.print(solution(3)); } }",
            ),
        ]:
            with self.subTest(source=source):
                self.function(0, name, source)

    def test_no_error_of_a_function_is_swallowed(self):
        python = "def solution(board, r, c): return 3\n"
        script = "function solution(board, r, c) { return 3; }\n"
        cpp = "#include <vector>\ndouble solution(std::vector<std::vector<int>>, int, int)"
        java = 'class Solution { String solution(int[][] b, int r, int c) { return "3"; } }'
        for name, source, verdict, reason in [
            ("a.py", python + "print(solution(0, 0, 0))\nA = typo", "runtime-error", "'typo'"),
            ("a.js", script + "solution(0, 0, 0);\ntypo;", "runtime-error", "typo is not"),
            ("a.py", python.replace("3", "'3'"), "wrong-answer", "returned the string"),
            ("a.js", script.replace("3", "'3'"), "wrong-answer", "returned the string"),
            ("a.js", script.replace("3", "[3]"), "wrong-answer", '"[3]"'),
            ("a.js", f'// a\n"use strict";\n{script}a = 1;', "runtime-error", "a is not defined"),
            ("a.cpp", cpp + "{ return 3.5; }", "wrong-answer", '"3.5"'),
            ("a.java", java, "wrong-answer", "returned the string"),
        ]:
            with self.subTest(source=source):
                failure = self.function(1, name, source)["failures"][0]
                self.assertEqual(failure["verdict"], verdict)
                self.assertIn(reason, failure["reason"])

    def test_a_function_in_another_language_is_not_blamed(self):
        source = self.write(
            "a.go", "package a\nfunc solution(b [][]int, r, c int) int { return 3 }"
        )
        self.assertIn(
            "cannot call a function in Go", self.run_puli(3, "judge", "cardmatch", source).stderr
        )

    def test_an_old_toolchain_gives_no_verdict_on_a_newer_feature(self):
        node = shutil.which("node")
        refusal = 'case "$*" in *--check*) grep -h "??\\|||=" "${@: -1}" >&2 && exit 1;; esac'
        self.write("bin/node", f'#!/bin/bash\n{refusal}\nexec {node} "$@"').chmod(0o755)
        env = {"PATH": f"{self.folder}/bin:{os.environ['PATH']}"}
        newer = self.write("a.js", "console.log(null ?? 1);")
        self.assertIn("older", self.run_puli(3, "judge", "wordmath", newer, env=env).stderr)
        self.run_puli(1, "judge", "wordmath", self.write("a.js", "console.log(;"), env=env)

    def test_a_functions_prints_survive_its_crash(self):
        source = "#include <vector>\n#include <cstdio>\n#include <cstdlib>\n"
        source += 'int solution(std::vector<std::vector<int>>, int, int) { puts("here"); abort(); }'
        self.assertEqual(self.function(1, "a.cpp", source)["failures"][0]["debug"], "here\n")

    def test_a_missing_function_or_value_is_named(self):
        for name, source, reason in [
            ("a.py", "def Solution(board, r, c): return 3", "no function called solution"),
            ("a.py", "def solution(board, r, c): print(3)", "returned None: return the answer"),
            ("a.mjs", "\nexport function solution(b) { return b.x.y; }", "a.mjs:2:"),
        ]:
            self.assertIn(reason, self.function(1, name, source)["failures"][0]["reason"])

    def test_a_crash_in_a_thread_is_shown(self):
        source = "import threading\nthreading.Thread(target=lambda: print([][0])).start()"
        self.assertIn("a thread crashed: IndexError", self.reason("wrong-answer", "a.py", source))

    def test_korean_windows_files(self):
        for extension, source in ECHO.items():
            comment = "# " if extension == "py" else "// "
            text = f"{comment}똠방각하 풀이\n{source}\n".replace("\n", "\r\n")
            for encoding in ["cp949", "utf-8-sig", "utf-16"]:
                with self.subTest(extension=extension, encoding=encoding):
                    self.verdict("accepted", f"-내 풀이.{extension}", text.encode(encoding))

    def test_an_older_dialect_is_tried(self):
        source = "#include <variant>\n#include <cstdio>\nusing namespace std;\nint visit;\n"
        self.verdict(
            "accepted", "old.cpp", source + 'int main() { visit = 7; printf("%d", visit); }'
        )

    def test_a_header_beside_the_source_is_part_of_the_build(self):
        source = '#include <stdio.h>\n#include "value.h"\nint main() { printf("%d", VALUE); }'
        for value, verdict in [(7, "accepted"), (8, "wrong-answer")]:
            self.write("value.h", f"#define VALUE {value}")
            self.verdict(verdict, "uses.c", source)

    def test_compile_errors_name_the_users_file(self):
        for extension, source in ECHO.items():
            reason = self.reason("compile-error", f"broken.{extension}", source + "\n)(")
            self.assertIn(f"broken.{extension}", reason)

    def test_a_missing_main_is_named(self):
        self.assertIn("no main function", self.reason("compile-error", "a.cpp", "// nothing"))

    def test_reading_a_file_is_named(self):
        for name, source in [
            ("a.py", 'import sys\nsys.stdin = open("input.txt")\nprint(input())'),
            ("a.c", ECHO["c"].replace("int n;", 'int n = 0; freopen("input.txt", "r", stdin);')),
        ]:
            report = self.json_of(1, *self.arguments(name, source))
            self.assertIn('reads the file "input.txt"', report["failures"][0]["reason"])

    def test_choosing_the_language(self):
        self.verdict("accepted", "echo.txt", ECHO["py"], "--language", "python")
        self.verdict("accepted", "echo.txt", "7", "--command", "cat")
        self.verdict("accepted", "echo.txt", ECHO["py"], "--command", "python3 -S {}")
        self.assertIn("--language", self.run_puli(2, *self.arguments("echo.txt", "")).stderr)

    def test_a_missing_toolchain_is_named(self):
        result = self.run_puli(3, *self.arguments("echo.kt", ""), env={"PATH": self.scratch})
        self.assertIn("apt install kotlin", result.stderr)

    def test_slower_languages_get_the_contests_allowance(self):
        report = self.verdict("accepted", "echo.py", ECHO["py"])
        self.assertEqual((report["time_limit"], report["memory_limit"]), (8, 544))
