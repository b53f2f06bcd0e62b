"""Programs as learners write them run unchanged."""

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
OPTIONAL = {
    "rustc": (
        "rs",
        "fn main() { let mut s = String::new(); "
        'std::io::stdin().read_line(&mut s).unwrap(); print!("{}", s); }',
    ),
    "go": (
        "go",
        'package main\nimport "fmt"\nfunc main() { var n int; fmt.Scan(&n); fmt.Println(n) }',
    ),
    "pypy3": ("pypy", "print(input())"),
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

    def test_other_languages_where_they_are_installed(self):
        installed = {tool: entry for tool, entry in OPTIONAL.items() if shutil.which(tool)}
        if not installed:
            self.skipTest("none is installed")
        for extension, source in installed.values():
            self.verdict("accepted", f"echo.{extension}", source)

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
