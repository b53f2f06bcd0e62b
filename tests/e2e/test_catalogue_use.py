"""What a learner gets from the catalogue: witnesses, traps, and the ways to an entry."""

import json
import shutil

from support import RIGHT_BOATS, ROOT, Case

STRICT_BOATS = RIGHT_BOATS.replace("<= limit", "< limit")
RIGHT_AND_DOWN = ROOT / "catalogue/1844/wrong/only-right-and-down.py"
STARS = 'a, b = map(int, input().split())\nprint(("*" * a + "\\n") * b)\n'
PASTED = """구간의 최댓값
문제 설명
각 구간에서 가장 큰 수를 return 하세요. a<b 이고 b>a 입니다.

제한사항
1 ≤ arr의 길이 ≤ 1,000
-109 ≤ arr의 원소 ≤ 109
1 ≤ k ≤ arr의 길이
입출력 예
arr\tk\tresult
[5, 1, 7, 2]\t2\t5
[3]\t1\t3
입출력 예 설명
입출력 예 #1
"""


class CatalogueCase(Case):
    def judge(self, code, problem, source, *options, name="mine.py"):
        words = [problem] if problem else []
        return self.json_of(code, "judge", *words, self.write(name, source), *options)


class Witnesses(CatalogueCase):
    def test_a_failure_has_one_in_json_and_in_both_languages(self):
        for language, line in [("en", "boat 1: 40 + 40"), ("ko", "1번 보트: 40 + 40")]:
            report = self.judge(1, "42885", STRICT_BOATS, "--lang", language)
            self.assertEqual(report["failures"][0]["witness"], [line])

    def test_the_terminal_and_the_page_draw_its_board(self):
        page = self.folder / "page.html"
        text = self.run_puli(1, "judge", "1844", RIGHT_AND_DOWN, "--html", page).stdout
        self.assertRegex(text, r"(?s)How +\(0, 0\) → .*<1>←<1>")
        self.assertRegex(page.read_text(), r'(?s)\(0, 0\) → .*"wall".*"goal"')

    def test_a_single_run_has_one_only_for_a_legal_input(self):
        words = ["run", "42885", self.write("mine.py", RIGHT_BOATS)]
        run = self.json_of(0, *words, stdin="[70, 50, 40], 110")
        self.assertEqual(run["witness"], ["boat 1: 40 + 70", "boat 2: 50"])
        self.assertIn("boat 2: 50\n", self.run_puli(0, *words, stdin="[70, 50, 40], 110").stdout)
        self.assertIsNone(self.json_of(0, *words, stdin="[300], 110")["witness"])

    def test_there_is_none_for_an_answer_of_the_users_own_reference(self):
        reference = self.write("other.py", "def solution(people, limit): return 0\n")
        report = self.judge(1, "42885", RIGHT_BOATS, "--reference", reference, "--first")
        self.assertIsNone(report["failures"][0]["witness"])


class Traps(CatalogueCase):
    def traps(self, problem, source):
        return [trap["name"] for trap in self.judge(1, problem, source, "--count", 10)["traps"]]

    def test_failing_a_traps_input_for_another_reason_names_nothing(self):
        self.assertEqual(self.traps("42885", STRICT_BOATS), [])

    def test_of_two_failed_traps_only_the_programs_own_is_named(self):
        source = """def solution(number, k):
    kept = []
    for digit in number:
        while k and kept and kept[-1] < digit:
            kept.pop()
            k -= 1
        kept.append(digit)
    return "".join(kept)
"""
        self.assertEqual(self.traps("42883", source), ["removals-left-over"])

    def test_a_crash_on_just_the_traps_inputs_names_it(self):
        source = """def solution(begin, target, words):
    if target not in words:
        return 0
    todo, seen = [(begin, 0)], {begin}
    while todo[0][0] != target:
        word, steps = todo.pop(0)
        near = {w for w in words if sum(a != b for a, b in zip(w, word)) == 1} - seen
        seen |= near
        todo += [(w, steps + 1) for w in near]
    return todo[0][1]
"""
        self.assertEqual(self.traps("43163", source), ["target-out-of-reach"])


class Programs(CatalogueCase):
    def test_the_lines_must_be_the_right_ones(self):
        source = 'a, b = input().split()\nprint("a =", a)\nprint("b =", b)\n'
        self.assertGreater(self.judge(0, "181951", source)["distinct_inputs"], 100)
        self.judge(1, "181951", source.replace(", a)", ', a, end=" ")'))

    def test_a_problem_without_input_is_accepted_on_its_one_test(self):
        source = (ROOT / "catalogue/181948/naive.py").read_text()
        self.assertFalse(self.judge(0, "181948", source)["examples_only"])
        self.judge(1, "181948", source.replace("chr(92) + ", ""))

    def test_a_number_that_baekjoon_has_too_needs_a_sign_of_the_site(self):
        for name in ["programmers/12969.py", "프로그래머스/직사각형 별찍기.py"]:
            self.assertIn("12969", self.judge(0, "", STARS, name=name)["problem"])
        # So deep that the scratch folder's random name, which may hold "pg", is no sign.
        self.run_puli(2, "judge", self.write("a/b/c/12969.py", STARS))


class LargeNumbers(CatalogueCase):
    def test_javascript_is_not_blamed_for_what_a_number_cannot_hold(self):
        self.need(shutil.which("node"), "node")
        self.write("puli.yaml", "signature: long solution(long n)\nwhere: 1 <= n <= 3e18\n")
        right = self.write("right.py", "def solution(n): return 3 * n\n")
        options = ["--reference", right, "--format", self.folder / "puli.yaml"]
        source = self.write("a.js", "const solution = (n) => 3 * n;")
        self.assertIn("2^53", " ".join(self.json_of(0, "stress", source, *options)["notes"]))
        self.write("a.js", "const solution = (n) => 3 * n + (n > 2 ** 53 ? 2 ** 12 : 0);")
        self.json_of(1, "stress", source, *options)
        self.json_of(1, "stress", self.write("a.py", "def solution(n): return 3.0 * n\n"), *options)

    def test_what_javascript_cannot_be_given_does_not_count_as_passed(self):
        self.need(shutil.which("node"), "node")
        source = self.write("a.js", "const solution = (n) => n;")
        self.write("tests/puli.yaml", "signature: long solution(long n)\nwhere: 1 <= n <= 3e18\n")
        for end in ("in", "out"):
            large = self.write(f"tests/large.{end}", f"{2**53 + 1}\n")
        for command in (["judge"], ["run", "--input", large]):
            self.assertIn("2^53", self.run_puli(3, *command, large.parent, source).stderr)
        for end in ("in", "out"):
            self.write(f"tests/small.{end}", "5\n")
        report = self.json_of(0, "judge", large.parent, source)
        self.assertEqual((report["tests"], report["distinct_inputs"]), (1, 1))

    def test_null_does_not_pass_for_an_answer_that_is_no_json(self):
        self.need(shutil.which("node"), "node")
        self.write("tests/1.in", "1\n")
        self.write("tests/1.out", "one\n")
        source = self.write("a.js", "function solution(n) { return null; }")
        self.json_of(1, "judge", self.folder / "tests", source)


class Finding(CatalogueCase):
    def found(self, *words):
        lines = self.run_puli(0, "list", "--catalogue", *words, "--json").stdout.splitlines()
        return [json.loads(line) for line in lines]

    def test_the_list_is_searched_by_company_year_level_and_link(self):
        sets = {one["set"] for one in self.found("카카오")}
        self.assertLessEqual({"2018 KAKAO BLIND RECRUITMENT", "2020 카카오 인턴십"}, sets)
        self.assertEqual(self.found("kakao"), self.found("카카오"))
        self.assertEqual({one["set"][:4] for one in self.found("2022년")}, {"2022"})
        for words in [["lv3"], ["Lv.3"], ["level", "3"], ["레벨3"], ["3단계"]]:
            self.assertEqual({one["level"] for one in self.found(*words)}, {3})
        link = "https://school.programmers.co.kr/learn/courses/30/lessons/1844?language=java"
        self.assertEqual([one["number"] for one in self.found(link)], [1844])

    def test_a_shared_title_is_settled_by_the_parameters_or_refused(self):
        for parameter, number in [("n", "12921"), ("numbers", "42839")]:
            source = f"def solution({parameter}): return -1\n"
            report = self.judge(1, "", source, "--first", name="소수 찾기.py")
            self.assertIn(number, report["problem"])
        unclear = self.write("소수 찾기.py", "def solution(x): return -1\n")
        self.assertRegex(self.run_puli(2, "judge", unclear).stderr, "12921.*42839")
        numbered = self.judge(1, "", unclear.read_text(), "--first", name="12921/소수 찾기.py")
        self.assertIn("12921", numbered["problem"])


class PastedStatements(CatalogueCase):
    def test_it_gives_examples_and_bounds_however_it_is_saved(self):
        right = self.write("right.py", "def solution(arr, k): return max(arr[:k])\n")
        wrong = "def solution(arr, k): return max([0] + arr[:k])\n"
        windows = PASTED.replace("\n", "\r\n").replace("≤", "<=").encode("cp949")
        for name, text in [("문제.txt", PASTED), ("statement", windows), ("README.md", PASTED)]:
            page = self.write(name, text)
            self.assertIn("-10^9 <= arr <= 10^9", self.run_puli(0, "format", page).stdout)
            report = self.judge(1, page, wrong, "--reference", right, "--first")
            self.assertEqual(report["problem"], "구간의 최댓값")

    def test_printed_examples_are_read(self):
        page = self.write("p.txt", "두 배를 출력하세요.\n입출력 예\n입력 #1\n\n4\n출력 #1\n\n8\n 8\n")
        self.judge(0, page, 'n = int(input()) * 2\nprint(n)\nprint("", n)\n')
        self.judge(1, page, "print(int(input()) * 2)\n")

    def test_that_of_an_entry_stands_for_it_only_with_the_same_parameters(self):
        text = "메뉴\n구명보트\n문제 설명\n입출력 예\npeople\tlimit\treturn\n[45, 60]\t100\t2\n"
        report = self.judge(1, self.write("p.txt", text), STRICT_BOATS, "--first")
        self.assertEqual(report["problem"], "42885 구명보트")
        other = self.write("q.txt", text.replace("people", "weights"))
        self.assertTrue(self.judge(0, other, STRICT_BOATS)["examples_only"])

    def test_a_text_without_examples_is_refused(self):
        words = ["judge", self.write("p.txt", "합을 구하세요.\n"), self.write("a.py", RIGHT_BOATS)]
        self.assertIn("table of examples", self.run_puli(2, *words).stderr)
