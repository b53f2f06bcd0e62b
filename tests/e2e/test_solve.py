"""list, solve, compare, check and gen."""

import hashlib
import json
import math
import os
import random
import re
import subprocess
import sys

from support import PROBLEMS, PULI, ROOT, SANITIZED, Case, environment, example, puli

sys.path.append(str(ROOT / "bench/yardsticks"))
import workloads  # noqa: E402

METHODS = {
    "interleave": ["merge", "backtrack", "permutations"],
    "wordmath": ["greedy", "permutations"],
    "cardmatch": ["astar", "permutations", "memo", "dp", "keys"],
    "domino": ["bfs", "relax", "zero-one"],
}


class Solve(Case):
    def test_stored_cases_by_every_method(self):
        for problem in PROBLEMS:
            cases = sorted((ROOT / "tests/cases" / problem).glob("*.in"))
            self.assertTrue(cases)
            for case in cases:
                answer = case.with_suffix(".out")
                self.run_puli(0, "check", problem, case, answer, answer)
                for method in METHODS[problem]:
                    output = self.run_puli(0, "solve", problem, case, "--method", method).stdout
                    self.run_puli(0, "check", problem, case, "-", stdin=output)
                    if problem != "domino":
                        self.assertEqual(output, answer.read_text())

    def test_json_has_one_object_a_case(self):
        text = "[[1,1]], 0, 0\n" + '{"c": 2, "board": [[7,0,7]], "r": 0}\n'
        lines = self.run_puli(0, "solve", "72415", "--json", stdin=text).stdout.splitlines()
        first, second = map(json.loads, lines)
        self.assertEqual((first["problem"], first["method"]), ("cardmatch", "astar"))
        self.assertIn("states", first["stats"])
        self.assertEqual((first["answer"], second["witness"]), (3, ["enter", "ctrl+left", "enter"]))

    def test_counts_of_many_orders_are_exact(self):
        solved = self.json_of(0, "solve", "interleave", stdin=workloads.make("interleave-twins"))
        counts = {entry["result"]: int(entry["count"]) for entry in solved["witness"]}
        self.assertEqual(sum(counts.values()), math.factorial(121) // 2**60)
        self.assertEqual(counts["b"], math.factorial(120) // 2**60 * 121 - counts["a"])
        for hands in ([12, 12, 12, 10], [20, 20, 20, 20, 2], [40, 40, 40, 9]):
            text = workloads.interleave(
                [[f"ADD a,DEL 0,ADD {'abcde'[p]},DEL 0"] * n for p, n in enumerate(hands)]
            )
            orders = math.factorial(sum(hands)) // math.prod(map(math.factorial, hands))
            self.assertEqual(
                self.json_of(0, "solve", "interleave", stdin=text)["witness"][0]["count"],
                str(orders),
            )

    def test_many_results_are_sorted_and_distinct(self):
        rng = random.Random(1)
        for text in (
            workloads.interleave([[f"ADD {c}"] for c in "zebraic"] + [["DEL 2"]]),
            workloads.interleave([[f"ADD {c},ADD {d}"] for c, d in zip("abcdefg", "tuvwxyz")]),
            workloads.interleave_churn(rng, [5, 4, 3]),
        ):
            plain = self.run_puli(0, "solve", "interleave", "--method", "permutations", stdin=text)
            self.assertEqual(
                self.run_puli(0, "solve", "interleave", stdin=text).stdout, plain.stdout
            )

    def test_sums_of_long_words_are_exact(self):
        text = "30000\n" + "A" * 3000 + "\n" + "AAAAAAAAAAAAAAAAB\n" * 29999
        expected = 10**3000 - 1 + 29999 * (10**17 - 2)
        self.assertEqual(self.run_puli(0, "solve", "wordmath", stdin=text).stdout, f"{expected}\n")

    def test_large_boards_agree_between_methods(self):
        for shape in ["random", "maze", "island", "snake", "equal"]:
            board = self.write(
                "board", puli("gen", "domino", "--shape", shape, "--size", 300).stdout
            )
            output = self.run_puli(0, "solve", "domino", board, "--method", "zero-one").stdout
            self.run_puli(0, "check", "domino", board, "-", stdin=output)


class Budget(Case):
    SLOW = ["solve", "interleave", "--method", "backtrack"]
    WIDE = workloads.interleave([[f"ADD {c}"] for c in "abcdefghijklmnop"])

    def test_time(self):
        result = self.run_puli(3, *self.SLOW, "--max-seconds", 0.2, stdin=self.WIDE)
        self.assertRegex(result.stderr, r"gave up after [\d,]+ states.*--max-seconds 0.2")
        self.assertEqual(result.stdout, "")

    def test_memory(self):
        limit = 400 if SANITIZED else 40
        result = self.run_puli(3, "solve", "interleave", "--max-memory", limit, stdin=self.WIDE)
        self.assertRegex(result.stderr, r"gave up after [\d,]+ states.*out of memory")
        self.assertEqual(result.stdout, "")

    def test_an_unproved_answer_is_marked(self):
        board = workloads.cardmatch(random.Random(1), 16, 64)
        arguments = ["solve", "cardmatch", "--max-seconds", 0.3]
        self.assertIn("not proved optimal", self.run_puli(3, *arguments, stdin=board).stdout)
        solved = self.json_of(3, *arguments, stdin=board)
        self.assertFalse(solved["optimal"])
        self.assertLess(solved["lower_bound"], solved["answer"])
        self.assertEqual(len(solved["witness"]), solved["answer"])

    def test_a_full_disk_is_an_error(self):
        with open("/dev/full", "wb") as full:
            result = self.run_puli(3, "solve", "domino", stdin=example("domino"), stdout=full)
        self.assertIn("no space left", result.stderr)

    def test_a_closed_pipe_is_quiet(self):
        reading, writing = os.pipe()
        os.close(reading)
        result = self.run_puli(0, "gen", "domino", "--size", 500, stdout=writing)
        os.close(writing)
        self.assertEqual(result.stderr, "")

    def test_progress_on_a_terminal_and_ctrl_c(self):
        ours, theirs = os.openpty()
        process = subprocess.Popen(
            [PULI, *self.SLOW, self.write("wide", self.WIDE)], stderr=theirs, env=environment()
        )
        os.close(theirs)
        shown = b""
        while b"searching" not in shown:
            shown += os.read(ours, 999)
        process.send_signal(2)
        while b"interrupted" not in shown:
            shown += os.read(ours, 999)
        self.assertEqual(process.wait(), 130)
        os.close(ours)


class Compare(Case):
    def test_every_method_runs_and_agrees(self):
        for problem in PROBLEMS:
            table = self.json_of(0, "compare", problem, stdin=example(problem))
            self.assertEqual([row["method"] for row in table["methods"]], METHODS[problem])
            self.assertEqual(len({row["answer"] for row in table["methods"]}), 1)
            self.assertTrue(all(row["states"] and row["memory_mb"] for row in table["methods"]))

    def test_hopeless_methods_are_skipped_or_stopped(self):
        text = workloads.interleave([["ADD a", "DEL 0"]] * 12)
        table = self.run_puli(0, "compare", "interleave", "--max-seconds", 1, stdin=text).stdout
        self.assertRegex(table, r"merge +1 result")
        self.assertRegex(table, r"backtrack +stopped.*\n.*out of time")
        self.assertRegex(table, r"permutations +skipped: at least 10\^20 orders")


class Check(Case):
    def test_the_first_thing_wrong_is_named(self):
        open_board = "3\n" + "1 1\n" * 8
        for problem, text, output, reason in [
            ("domino", "2\n1 4\n6 1\n1 1\n", "3\n1 2 3", "step 1: tiles 1 and 2 touch on 4 and 6"),
            ("domino", open_board, "5\n1 2 3 5 8", "a path of 4 tiles exists; yours has 5"),
            ("domino", open_board, "2\n1 8", "tiles 1 and 8 do not touch"),
            ("domino", open_board, "2\n1 2", "tile 8 can be reached"),
            ("domino", open_board, "3\n1 2 5 8", "says 3"),
            ("domino", open_board, "4\n1 2 5 8\n1\n1", "more output follows the answer"),
            ("domino", open_board, "2\n1 9", "there is no tile 9"),
            ("domino", "1\n1 1\n", "2\n1 1", "stands twice"),
            ("interleave", "2 2\n1 1\n1 2\nDEL 0\nADD a\n", "ERROR\n", "missing: EMPTY"),
            ("interleave", "2 2\n1 1\n1 2\nDEL 0\nADD a\n", "ERROR\nEMPTY\n", "must come before"),
            ("wordmath", "1\nAB\n", "89", "98 is possible"),
            ("cardmatch", "[[1,1]],0,0\n[[1,1]],0,1\n", "3\n2\n", "case 2: the board needs 3"),
        ]:
            result = self.run_puli(1, "check", problem, self.write("in", text), "-", stdin=output)
            self.assertIn(reason, result.stdout)

    def test_any_shortest_path_in_any_line_ends(self):
        board = self.write("in", "3\n" + "1 1\n" * 8)
        for output in ["4\n1 2 5 8", "4 \r\n1 4 7 8 \r\n\r\n".encode("utf-16"), "4\r1 4 5 8\r"]:
            self.run_puli(0, "check", "domino", board, "-", stdin=output)


class Usage(Case):
    def test_generated_bytes_never_change(self):
        digest = hashlib.sha256()
        for problem in PROBLEMS:
            listing = self.run_puli(0, "list", problem).stdout.split("Shapes")[1]
            for shape in re.findall(r"^  (\S+)", listing, re.M):
                arguments = ["gen", problem, "--shape", shape, "--size", 6, "--seed", 42]
                digest.update(self.run_puli(0, *arguments).stdout.encode())
        self.assertEqual(digest.hexdigest()[:16], "04738bdc9f37105f")

    def test_near_names_are_suggested(self):
        for arguments, hint in [
            (["solve", "dominoe"], "did you mean domino?"),
            (["solve", "domino", "--method", "zeroone"], "did you mean zero-one?"),
            (["gen", "domino", "--shape", "snek"], "did you mean snake?"),
            (["slove"], "did you mean solve?"),
            (["solve", "domino", "--jso"], "did you mean --json?"),
            (["solve", "domino", "--method"], "a value is missing"),
            (["solve"], "PROBLEM is missing"),
            (["gen", "domino", "--size", 501], "from 1 to 500"),
            (["gen", "domino", "--seed", "-1"], "whole number"),
            (["solve", "domino", "nowhere.txt"], "no such file"),
            (["solve", "domino", self.folder], "it is a folder"),
        ]:
            self.assertIn(hint, self.run_puli(2, *arguments).stderr)

    def test_help_fits_the_screen_and_has_an_example(self):
        commands = re.findall(r"^  ([a-z]+) ", self.run_puli(0, "--help").stdout, re.M)
        self.assertIn("solve", commands)
        for command in commands:
            text = self.run_puli(0, command, "--help").stdout
            self.assertIn(f"Example: puli {command}", text)
            self.assertLessEqual(max(map(len, text.splitlines())), 80)

    def test_the_language_follows_the_flag_then_the_locale(self):
        korean = {"LANG": "ko_KR.UTF-8"}
        self.assertIn("사용법", puli("--help", env=korean).stdout)
        self.assertIn("Usage", puli("--help", "--lang", "en", env=korean).stdout)
        self.assertIn("Usage", puli("--help", env={**korean, "LC_ALL": "C"}).stdout)
        self.assertIn("혹시 domino", puli("--lang=ko", "solve", "dominoe").stderr)
