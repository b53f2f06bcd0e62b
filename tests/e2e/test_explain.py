"""`puli explain` in a terminal. PULI_UPDATE_SNAPSHOTS=1 rewrites the snapshots."""

import json
import os
import random
import unicodedata

from support import PROBLEMS, ROOT, Case, example, puli

SNAPSHOTS = ROOT / "tests/e2e/snapshots"
MAZE = ("domino", "--shape", "maze", "--size", 4, "--seed", 3)
# A teaching method and a wrong output for each snapshot.
TELLINGS = {
    "interleave": ("backtrack", "ERROR\npli\nuli\n"),
    "wordmath": ("greedy", "116003\n"),
    "cardmatch": ("memo", "12\n"),
    "domino": ("relax", "3\n1 2 3\n"),
}
GARBAGE = [
    b"",
    b"\n\n \n",
    b"-5",
    b"0 0",
    b"9" * 100_000,
    b"-9223372036854775808",
    b"\x1b[2J\x00\xff\xfe\x07 \xe2\x80\xae",
    "가나다".encode() * 200,
    b"1 " * 50_000,
    b"x\n" * 50_000,
]


def generated(*args):
    return puli("gen", *args).stdout


def width(line):
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in line)


class Explaining(Case):
    def explain(self, code, problem, text, *flags, against=None):
        """Insists on the limits that hold for every explanation."""
        if against is not None:
            flags += ("--against", self.write("output", against))
        shown = self.run_puli(code, "explain", problem, *flags, stdin=text).stdout
        lines = shown.splitlines()
        self.assertLess(len(lines), 299, "only the renderer's last resort gives 299 lines")
        self.assertEqual([line for line in lines if width(line) > 80], [])
        self.assertEqual({c for c in shown if unicodedata.category(c)[0] == "C"}, {"\n"})
        return shown

    def assert_says(self, words, shown):
        self.assertIn(words, " ".join(shown.split()))


class Snapshots(Explaining):
    def test_each_problem_in_each_language(self):
        for problem, (method, wrong) in TELLINGS.items():
            text = generated(*MAZE) if problem == "domino" else example(problem)
            for language in "en", "ko":
                with self.subTest(problem=problem, language=language):
                    flags = "--method", method, "--lang", language
                    shown = self.explain(1, problem, text, *flags, against=wrong)
                    snapshot = SNAPSHOTS / f"{problem}.{language}.txt"
                    if os.environ.get("PULI_UPDATE_SNAPSHOTS"):
                        snapshot.write_bytes(shown.encode())
                    self.assertMultiLineEqual(shown, snapshot.read_bytes().decode())


class Against(Explaining):
    def test_a_right_output_gets_no_mark(self):
        for problem in PROBLEMS:
            right = puli("solve", problem, stdin=example(problem)).stdout
            shown = self.explain(0, problem, example(problem), against=right)
            self.assertIn("✓ Your output is right.", shown)
            self.assertNotIn("first wrong place", shown)
            self.assertNotIn("✗ ", shown)

    def test_garbage_is_wrong_and_harmless(self):
        for problem in PROBLEMS:
            for garbage in GARBAGE:
                with self.subTest(problem=problem, garbage=garbage[:20]):
                    shown = self.explain(1, problem, example(problem), against=garbage)
                    self.assertIn("✗ Your output is wrong", shown)

    def test_a_detour_is_marked_where_it_leaves_every_shortest_path(self):
        board = "3\n" + "1 1\n" * 8
        shown = self.explain(1, "domino", board, against="5\n1 2 3 5 8\n")
        self.assert_says("Place 3 of your path, tile 3", shown)

    def test_only_what_is_wrong_is_marked(self):
        board = "3\n" + "1 1\n" * 8
        shown = self.explain(1, "domino", board, against="4\n1 2 99\n")
        self.assert_says('Yours: 1 2 ✗ "99"', shown)
        self.assertNotIn("first wrong place", shown)
        shown = self.explain(1, "domino", board, against="5\n1 2 5 8\n")
        self.assert_says('✗ counted as "5"', shown)
        self.assertNotIn("✓", self.explain(1, "cardmatch", "[[1,1]], 0, 0", against="03"))

    def test_interleave_marks_the_fault_that_check_names(self):
        for output, row in [
            ("ERROR\npli\nzz\n", "3 zz ✗ no order gives it"),
            ("ERROR\npiu\npli\n", "uli ✗ missing"),
            ("ERROR\npiu\npiu\npli\nuli\n", "3 piu ✗ repeated"),
            ("ERROR\npli\npiu\nuli\n", "piu belongs here pli 2 pli 3 piu ✗ out of order"),
            ("ERROR\n\npiu\npli\nuli\n", "2 ✗ blank line"),
        ]:
            shown = self.explain(1, "interleave", example("interleave"), against=output)
            self.assert_says(row, shown)

    def test_a_batch_explains_its_first_wrong_case_or_the_one_asked_for(self):
        boards = "".join(generated("cardmatch", "--seed", seed) for seed in range(12))
        answers = puli("solve", "cardmatch", stdin=boards).stdout.split()
        output = "\n".join(answers[:9] + ["1"] + answers[10:])
        shown = self.explain(1, "cardmatch", boards, "--method", "dp", against=output)
        self.assert_says("explains case 10;", shown)
        self.assert_says(f"Answer: {answers[9]} keys", shown)
        shown = self.explain(1, "cardmatch", boards, "--case", 2, against=output)
        self.assert_says(f"Answer: {answers[1]} keys", shown)
        self.run_puli(2, "explain", "cardmatch", "--case", 13, stdin=boards)


class Methods(Explaining):
    def test_each_search_has_the_states_that_solve_counts(self):
        for problem in PROBLEMS:
            text = example(problem)
            for trial in self.json_of(0, "compare", problem, stdin=text)["methods"]:
                with self.subTest(problem=problem, method=trial["method"]):
                    shown = self.explain(0, problem, text, "--method", trial["method"])
                    self.assertIn(f"How {trial['method']} searched", shown)
                    # These two also record states that they look at without counting them.
                    if trial["method"] not in ("astar", "bfs"):
                        self.assert_says(f"It expanded {trial['states']:,} state", shown)

    def test_counters_do_not_depend_on_how_they_are_asked_for(self):
        for problem, key, phrase in [
            ("interleave", "revisited", "known state {} times"),
            ("cardmatch", "cut", "cut off {} branches"),
        ]:
            text = example(problem)
            report = self.json_of(0, "solve", problem, stdin=text)
            count = report["stats"][key]
            self.assertIn(f" {count} {key}", puli("solve", problem, "--stats", stdin=text).stderr)
            shown = self.explain(0, problem, text, "--method", report["method"])
            self.assert_says(phrase.format(count), shown)

    def test_a_search_is_told_in_its_own_methods_words(self):
        shown = self.explain(0, "cardmatch", example("cardmatch"), "--method", "dp")
        self.assertIn("Keys still needed", shown)
        self.assertNotIn("Keys so far", shown)
        shown = self.explain(0, "wordmath", "1\nAB\n", "--method", "permutations")
        self.assert_says("[ A=9 B=8 → 98* ]", shown)

    def test_the_smallest_inputs(self):
        for problem, text, answer in [
            ("interleave", "1 1\n1 1\nDEL 0\n", "1 result, from 1 order"),
            ("wordmath", "1\nA\n", "9, with A=9"),
            ("cardmatch", "[[0]], 0, 0", "0 keys"),
            ("domino", "1\n1 2\n", "1 tile,"),
        ]:
            for trial in self.json_of(0, "compare", problem, stdin=text)["methods"]:
                shown = self.explain(1, problem, text, "--method", trial["method"], against="7")
                self.assertIn(f"Answer: {answer}", shown)


class Page(Explaining):
    def test_it_never_replaces_what_it_reads(self):
        board = self.write("board.txt", example("domino"))
        output = self.write("mine.txt", "1\n1\n")
        (self.folder / "link").symlink_to(board)
        for page in board, output, self.folder / "link":
            self.run_puli(2, "explain", "domino", board, "--against", output, "--html", page)
        self.assertEqual((board.read_text(), output.read_text()), (example("domino"), "1\n1\n"))

    def test_it_is_written_through_a_link(self):
        (self.folder / "link").symlink_to("page.html")
        self.explain(0, "domino", example("domino"), "--html", self.folder / "link")
        self.assertIn("<html", (self.folder / "page.html").read_text())
        self.run_puli(2, "explain", "domino", "--html", "-", stdin=example("domino"))

    def test_a_failure_leaves_the_old_page_and_nothing_else(self):
        page = self.write("page.html", "old")
        self.run_puli(2, "explain", "domino", "--html", page, stdin="2\n1 1\n")
        missing = self.folder / "no" / "page.html"
        self.run_puli(3, "explain", "domino", "--html", missing, stdin=example("domino"))
        self.assertEqual((list(self.folder.iterdir()), page.read_text()), ([page], "old"))


class Large(Explaining):
    def explain_large(self, problem, text, method, wrong, left_out):
        page = self.folder / "page.html"
        self.assert_says(left_out, self.explain(0, problem, text))
        flags = "--method", method, "--lang", "ko", "--html", page
        self.explain(1, problem, text, *flags, against=wrong)
        self.assertLess(page.stat().st_size, 3_000_000)

    def test_500_rows(self):
        for shape, method in ("snake", "bfs"), ("equal", "zero-one"):
            text = generated("domino", "--shape", shape, "--size", 500)
            wrong = puli("solve", "domino", stdin=text).stdout.split()
            wrong[len(wrong) // 2] = "7"
            self.explain_large("domino", text, method, " ".join(wrong), "tiles are left out")

    def test_the_largest_board_that_is_drawn_whole(self):
        text = generated("domino", "--shape", "snake", "--size", 10)
        shown = self.explain(1, "domino", text, "--method", "zero-one", against="2\n1 95")
        self.assertNotIn("left out", shown)

    def test_362880_results(self):
        text = generated("interleave", "--shape", "distinct", "--size", 9)
        lines = puli("solve", "interleave", stdin=text).stdout.splitlines()
        del lines[200_000]
        self.explain_large("interleave", text, "merge", "\n".join(lines), "of 362,880 results")

    def test_1000_cards(self):
        hands = [range(player + 1, 1001, 2) for player in range(2)]
        text = "2 1000\n" + "".join(f"500 {' '.join(map(str, hand))}\n" for hand in hands)
        text += "ADD a,ADD a,ADD a,DEL 0\n" * 1000
        self.explain_large("interleave", text, "merge", "a" * 1999, "497 more")

    def test_million_letter_words(self):
        chance = random.Random(1)
        words = ["".join(chance.choices("ABCDEFGHIJ", k=10**6 - cut)) for cut in (0, 0, 3, 500)]
        text = "4\n" + "\n".join(words)
        right = puli("solve", "wordmath", stdin=text).stdout
        wrong = right[:600_000] + str(9 - int(right[600_000])) + right[600_001:]
        self.explain_large("wordmath", text, "greedy", wrong, "of 1,000,000 columns")
        self.assert_says("at digit 600,001", self.explain(1, "wordmath", text, against=wrong))

    def test_a_board_that_is_not_proved_says_so_and_judges_nothing(self):
        cells = [10**12 + pair for pair in range(64)] * 2 + [0] * 128
        random.Random(1).shuffle(cells)
        text = json.dumps([cells[at:][:16] for at in range(0, 256, 16)]) + ", 0, 0"
        page = self.folder / "page.html"
        flags = "--max-seconds", 0.2, "--method", "astar", "--html", page
        shown = self.explain(3, "cardmatch", text, *flags, against="1")
        self.assertIn("Not proved", shown)
        self.assertNotIn("Your answer", shown)
        self.assertIn("stopped unfinished", page.read_text(encoding="utf-8"))
        self.assertLess(page.stat().st_size, 3_000_000)
