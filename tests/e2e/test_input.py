"""Input as people save it: the clean result, or a message with the place and the cause."""

import json
import re
import resource
import subprocess

from support import PROBLEMS, PULI, SANITIZED, Case, environment, example, puli

FORMS = {
    "crlf": lambda t: t.replace("\n", "\r\n"),
    "cr": lambda t: t.replace("\n", "\r"),
    "bom": lambda t: "\ufeff" + t,
    "utf-16": lambda t: t.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 big-endian": lambda t: ("\ufeff" + t).encode("utf-16-be"),
    "utf-16 unmarked": lambda t: t.encode("utf-16-le"),
    "no final newline": lambda t: t.rstrip(),
    "blank lines": lambda t: "\n \n" + t.replace("\n", "\n\n"),
    "blanks": lambda t: "  " + t.replace("\n", " \n  "),
    "tabs": lambda t: t.replace(" ", "\t"),
    "web spaces": lambda t: t.replace(" ", "\u00a0").replace("\n", "\u3000\n"),
    "commas": lambda t: re.sub(r"(?<=\d) (?=\d)", ", ", t),
    "semicolons": lambda t: re.sub(r"(?<=\d) (?=\d)", ";", t),
    "blanks round commas": lambda t: t.replace(",", " , "),
    "lower case": lambda t: t.lower(),
}


class Untidy(Case):
    def test_ordinary_forms_give_the_clean_result(self):
        texts = [(problem, example(problem)) for problem in PROBLEMS]
        texts.append(("domino", puli("gen", "domino", "--shape", "maze", "--size", 200).stdout))
        texts.append(("wordmath", "40000\n" + "SEOUL\nBUSAN\nE\nLOANSBASE\n" * 10000))
        for problem, text in texts:
            clean = self.run_puli(0, "solve", problem, stdin=text).stdout
            for name, form in FORMS.items():
                with self.subTest(problem=problem, form=name):
                    result = self.run_puli(0, "solve", problem, stdin=form(text))
                    self.assertEqual((result.stdout, result.stderr), (clean, ""))

    def test_a_file_that_ends_with_the_readers_window(self):
        for size in range(2**16 - 2, 2**16 + 3):
            for end in ["\n", " ", ""]:
                path = self.write("input", ("1\nAB" + end).rjust(size))
                self.assertEqual(self.run_puli(0, "solve", "wordmath", path).stdout, "98\n")

    def test_titles_are_skipped_with_a_note(self):
        for problem in PROBLEMS:
            clean = self.run_puli(0, "solve", problem, stdin=example(problem)).stdout
            titles = ["예제 입력 1 복사", "Sample Input 2\n", "[파이썬] 풀이", "1339번 문제"]
            for title in [*map(str.encode, titles), "예제 입력 1".encode("cp949")]:
                result = self.run_puli(
                    0, "solve", problem, stdin=title + b"\n" + example(problem).encode()
                )
                self.assertEqual(result.stdout, clean)
                self.assertIn("skipped line 1", result.stderr)

    def test_a_label_may_share_the_line_of_a_board(self):
        for label in ["입력값 〉\t", "테스트 1\n입력값 〉\u00a0", "board = "]:
            result = self.run_puli(0, "solve", "cardmatch", stdin=label + "[[1,0,1]], 0, 0")
            self.assertEqual(result.stdout, "3\n")
            self.assertIn("skipped the label", result.stderr)

    def test_all_forms_of_a_board(self):
        board, r, c = json.loads(f"[{example('cardmatch')}]")
        clean = puli("solve", "cardmatch", stdin=example("cardmatch")).stdout
        for text in [
            f"{board}\t{r}\t{c}",
            f"{json.dumps(board, indent=2)},\n{r},\n{c}\n",
            json.dumps({"r": r, "c": c, "board": board}, indent=1),
            "".join(" ".join(map(str, row)) + "\n" for row in board + [[r, c]]),
        ]:
            self.assertEqual(self.run_puli(0, "solve", "cardmatch", stdin=text).stdout, clean)


class Refused(Case):
    def refuses(self, problem, text, place, cause):
        with self.subTest(text=text[:60]):
            path = self.write("input.txt", text)
            result = self.run_puli(2, "solve", problem, path)
            self.assertEqual(result.stdout, "")
            self.assertIn(f"{path}:{place}", result.stderr)
            self.assertIn(cause, result.stderr)
            self.assertNotIn(", column ", result.stderr)

    def test_domino(self):
        self.refuses("domino", "2\n1 2\n3 4\n", "4:1", "tile 3 of 3")
        self.refuses("domino", "1\n1 2\n3 4\n", "3:1", "the end of the input")
        self.refuses("domino", "2\n1 2\n3\n4 5\n", "3:2", "the right half of tile 2")
        self.refuses("domino", "1\n1\u00a012\n", "2:3", '(0 to 9), found "12"')
        self.refuses("domino", "2x\n1 2\n", "1:1", '"2x"')
        self.refuses(
            "domino", "200\n" + "1 1\n" * 30000 + "1 :\n" + "1 1\n" * 9899, "30002:3", '":"'
        )
        self.refuses("domino", "1\n1 \x1b[2J", "2:3", "\\x1b")

    def test_wordmath(self):
        self.refuses("wordmath", "2\nABCDEF\nGHIJK\n", "3:5", "eleventh")
        self.refuses("wordmath", "2\nAB\nA1\n", "3:2", "a letter")
        self.refuses("wordmath", "3\nAB\n", "3:1", "word 2 of 3")
        self.refuses("wordmath", "99\n" + "AB\n" * 100, "101:1", "after 99 words")
        self.refuses("wordmath", "AB\nCD\n", "1:1", "the number of words")
        self.refuses("wordmath", "9" * 30 + "\nA\n", "1:1", "the number of words")

    def test_interleave(self):
        self.refuses("interleave", "2 2\n1 1\n1 1\nADD a\nADD b\n", "3:3", "card 1 is played twice")
        self.refuses("interleave", "1 2\n1 1\nADD a\nADD b\n", "1:3", "card 2 is never played")
        self.refuses("interleave", "1 1\n1 1\nADD A\n", "3:5", "lower-case")
        self.refuses("interleave", "1 1\n1 1\nADD a,POP 0\n", "3:7", "ADD or DEL")
        self.refuses("interleave", "1 1\n1 1\nDEL -1\n", "3:5", "index")

    def test_cardmatch(self):
        self.refuses("cardmatch", "[[1,0],[2,1]], 0, 0", "1:9", "card 2 stands only once")
        self.refuses("cardmatch", "[[1,1],[1,0]], 0, 0", "1:9", "third time")
        self.refuses("cardmatch", "[[1,1]], 0, 0\n[[1,1]], 1, 0", "2:10", "off the board")
        self.refuses("cardmatch", "[[1,1],[0]], 0, 0", "1:9", "this row has 1 cell")
        self.refuses("cardmatch", '{"board": [[1,1]], "r": 0}', "1:26", "keys")
        self.refuses("cardmatch", "1 0 1\n0 0 0\n", "3:1", "cursor")
        self.refuses("cardmatch", "[[1,1]]\t0\t0\t3\n", "1:13", "no result column")

    def test_a_mistyped_first_row_is_no_title(self):
        for row, found in [("O 0 0 0", "O"), ("l,0,0,l", "l"), ("row: 0 0 0 0", "row")]:
            self.refuses("cardmatch", f"{row}\n0 1 0 0\n0 0 1 0\n1 1", "1:1", f'found "{found}"')

    def test_nothing(self):
        for problem in PROBLEMS:
            self.refuses(problem, "", "", "the end of the input")


class Limits(Case):
    """Just under and just over each product limit."""

    def border(self, problem, make, limit, named):
        budget = ["--max-memory", 1000, "--max-seconds", 2]
        result = puli("solve", problem, *budget, stdin=make(limit))
        self.assertTrue(result.returncode in (0, 3) and result.stdout, result.stderr)
        self.assertIn(
            named, self.run_puli(2, "solve", problem, *budget, stdin=make(limit + 1)).stderr
        )

    def test_interleave(self):
        def players(n):
            return f"{n} {n}\n" + "".join(f"1 {i + 1}\n" for i in range(n)) + "ADD a\n" * n

        def cards(n):
            return f"1 {n}\n{n} " + " ".join(str(i + 1) for i in range(n)) + "\nADD z" * n

        self.border("interleave", players, 64, "1 to 64")
        self.border("interleave", cards, 1000, "to 1,000")
        self.border("interleave", lambda n: "1 1\n1 1\n" + "ADD a," * n, 10000, "limit of 10,000")

    def test_cardmatch(self):
        def pairs(n):
            cells = [k // 2 + 1 for k in range(2 * n)] + [0] * (256 - 2 * n)
            return f"{[cells[i : i + 16] for i in range(0, 256, 16)]} 0 0"

        self.border("cardmatch", lambda n: f"{[[5, 5] + [0] * (n - 2)]} 0 0", 16, "limit of 16")
        self.border("cardmatch", lambda n: f"{[[5], [5]] + [[0]] * (n - 2)} 0 0", 16, "limit of 16")
        self.border("cardmatch", pairs, 64, "limit of 64 pairs")

    def test_a_header_allocates_nothing(self):
        result = self.run_puli(2, "solve", "domino", "--max-memory", 8, stdin="10000\n1 1\n")
        self.assertIn("tile 2 of 99995000", result.stderr)
        self.assertIn("1 to 10,000", self.run_puli(2, "solve", "domino", stdin="10001\n").stderr)

    def test_a_file_over_a_gibibyte_is_not_read(self):
        path = self.write("huge", "1\nA\n")
        with open(path, "r+b") as sparse:
            sparse.truncate(2**30 + 1)
        self.assertIn("limit of 1 GiB", self.run_puli(2, "solve", "wordmath", path).stderr)

    def test_endless_junk_is_refused(self):
        for problem in PROBLEMS:
            self.run_puli(2, "solve", problem, "/dev/zero", "--max-memory", 100)

    def fed_for_ever(self, line, *arguments):
        with subprocess.Popen(["yes", line], stdout=subprocess.PIPE) as source:
            command = [PULI, *map(str, arguments)]
            result = subprocess.run(
                command, stdin=source.stdout, capture_output=True, text=True, env=environment()
            )
            source.kill()
        return result.returncode, result.stderr

    def test_an_endless_pipe_ends(self):
        code, said = self.fed_for_ever("1", "check", "wordmath", self.write("in", "1\nA\n"), "-")
        self.assertEqual((code, "far longer than a right output" in said), (1, True))
        code, said = self.fed_for_ever("", "solve", "interleave", "--max-seconds", 1)
        self.assertEqual((code, "--max-seconds 1" in said), (3, True))

    def test_the_limit_that_was_hit_is_named(self):
        if SANITIZED:
            return  # A sanitizer cannot start under a limit on addresses.

        def limit():
            resource.setrlimit(resource.RLIMIT_AS, (100 << 20, 100 << 20))

        text = "1\n" + "A" * (200 << 20)
        said = self.run_puli(3, "solve", "wordmath", stdin=text, preexec_fn=limit).stderr
        self.assertIn('"ulimit -v" allows 100 MB', said)
