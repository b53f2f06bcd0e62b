"""SOURCE "-": the source comes from standard input."""

import os
import subprocess

from support import PULI, RIGHT_BOATS, ROOT, Case, environment

WRONG = "# 구명보트\n" + (ROOT / "examples/programs/42885.py").read_text()
PIPED = [42885, "-", "--language", "python"]


class PipedSource(Case):
    def test_every_way_of_saving_it_gives_the_files_result(self):
        options = ["--size", 3, "--count", 5]
        expected = self.json_of(1, "judge", 42885, self.write("a.py", WRONG), *options)
        windows = WRONG.replace("\n", "\r\n")
        for saved in [WRONG.encode(), *map(windows.encode, ["utf-8-sig", "utf-16", "cp949"])]:
            report = self.json_of(1, "judge", *PIPED, *options, stdin=saved, cwd=self.folder)
            self.assertEqual(report["diagnostics"], expected["diagnostics"])
        self.assertEqual([path.name for path in self.folder.iterdir()], ["a.py"])

    def test_the_patch_applies_to_the_bytes_that_came(self):
        saved = WRONG.replace("\n", "\r\n").encode("utf-8-sig")
        options = ["--patch", "--size", 4, "--count", 20]
        patch = self.run_puli(1, "why", *PIPED, *options, stdin=saved).stdout
        file = self.write("stdin.py", saved)
        subprocess.run(["git", "apply", "-p0"], input=patch.encode(), cwd=self.folder, check=True)
        self.assertEqual(file.read_bytes(), saved.replace(b"< limit", b"<= limit"))

    def test_a_link_in_it_names_the_problem_and_the_folder_does_not(self):
        self.write("42885/1.in", "1\n")
        self.write("42885/1.out", "1\n")
        arguments = ["judge", "-", "--language", "python", "--samples"]
        said = self.run_puli(2, *arguments, stdin=RIGHT_BOATS, cwd=self.folder / "42885").stderr
        self.assertIn("give PROBLEM", said)
        link = "# https://school.programmers.co.kr/learn/courses/30/lessons/42885\n"
        self.assertIn("42885", self.json_of(0, *arguments, stdin=link + RIGHT_BOATS)["problem"])

    def test_its_saved_failures_judge_the_next_one(self):
        found = self.folder / "found"
        self.run_puli(1, "judge", *PIPED, "--size", 3, "--save", found, stdin=WRONG)
        again = ["judge", found, *PIPED[1:], "--samples", "--diagnostics"]
        self.assertRegex(self.run_puli(1, *again, stdin=WRONG).stdout, "^-:2: error: Wrong answer")

    def test_what_cannot_work_is_refused_with_its_cause(self):
        for cause, arguments, source in [
            ("needs --language", ["judge", 42885, "-"], WRONG),
            ("no source on standard input", ["judge", *PIPED], "\ufeff \r\n"),
            ("16,777,216 bytes", ["why", *PIPED], "#" * (17 << 20)),
            ("is not text", ["judge", *PIPED], b"\x80\xff\x00\xfe" * 99),
            ("--watch needs the source in a file", ["judge", *PIPED, "--watch"], WRONG),
            ("--command needs", ["judge", *PIPED, "--command", "cat"], WRONG),
            ("--input FILE", ["run", *PIPED], WRONG),
        ]:
            with self.subTest(cause=cause):
                self.assertIn(cause, self.run_puli(2, *arguments, stdin=source).stderr)

    def test_a_terminal_is_asked_for_it_and_may_not_cut_it(self):
        for code, source in [(0, RIGHT_BOATS), (2, f"# {'x' * 5000}\n{RIGHT_BOATS}")]:
            keyboard, terminal = os.openpty()
            self.addCleanup(os.close, keyboard)
            self.addCleanup(os.close, terminal)
            command = [PULI, "judge", *map(str, PIPED), "--samples"]
            streams = {"stdin": terminal, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
            judging = self.enter(subprocess.Popen(command, env=environment(), **streams))
            self.assertIn(b"Paste the source", judging.stderr.readline())
            os.write(keyboard, source.encode() + b"\x04")
            self.assertEqual(judging.wait(60), code)
