"""The workbench's tasks and its file of drafts, through `puli serve`. tests/page has the page."""

import json
import re
import resource
import stat
from concurrent.futures import ThreadPoolExecutor

from support import ROOT, Case
from test_serve import ECHO, Serving

COMMAND_LINE = re.compile(
    r"(?<![\w-])--[a-z]|\bpuli (judge|stress|why|run|gen|format|explain|solve|list|review|serve)\b"
    r"|puli\.yaml|\bapt\b|\bsudo\b|Ctrl-C|PULI_|\boptions?\b|옵션(을|으로)"
)
LARGEST = "def solution(numbers):\n    return max(numbers)\n"
LAST = "def solution(numbers):\n    return numbers[-1]\n"
STATEMENT = """수박
문제 설명
numbers에서 가장 큰 값을 return 하세요.
제한사항
1 ≤ numbers의 길이 ≤ 100
1 ≤ numbers의 원소 ≤ 50
입출력 예
numbers\tresult
[2, 1, 3]\t3
[4, 9]\t9
"""


def python(code):
    return {"language": "python", "code": code}


class Wording(Case):
    # The page cannot meet these: it names no file, folder or option, and locates nothing by words.
    TERMINAL_ONLY = """
        name_tells_no_language input_never_ends over_max_memory rows_left_out stills_left_out
        unknown_extension empty_command open_quotation bad_file_name no_own_tests saved_source_gone
        checker_not_exported export_needs_reference large_left_out problem_not_found
        no_leetcode_problems problem_of_other_site unknown_link next_step_function
        next_step_checkout next_step_not_in_checkout save_hint review_next_step dispute_next_step
        some_turns out_of_time bad_size
    """.split()

    def messages(self):
        """Each one's name and its two texts, but for those of the terminal and the server."""
        for file in sorted(ROOT.glob("src/**/*messages.hpp")):
            if file.parent.name in ("cli", "serve"):
                continue
            for name, body in re.findall(r'Message (\w+)\{(.*?")\};', file.read_text(), re.S):
                yield name, re.sub(r'"\s+"', "", body)

    def test_no_message_speaks_of_the_command_line_on_the_page(self):
        speaking = {}
        for name, texts in self.messages():
            on_page = re.sub("⟦[^¦⟧]*¦?([^⟦¦⟧]*)⟧", r"\1", texts)
            self.assertNotRegex(on_page, "[⟦¦⟧]", name)
            if COMMAND_LINE.search(on_page):
                speaking[name] = on_page
        for name in self.TERMINAL_ONLY:
            self.assertTrue(speaking.pop(name, None), f"{name} need no longer be excused")
        self.assertEqual(speaking, {}, "give each its words for the page, as in base/audience.hpp")

    def test_nor_do_the_pages_own_words(self):
        words = "".join(file.read_text() for file in ROOT.glob("web/words/*.js"))
        self.assertIn("채점", words)
        self.assertIsNone(COMMAND_LINE.search(words))


class Tasks(Serving):
    def setUp(self):
        super().setUp()
        self.start("--no-open", "--threads", "2")

    def news(self, task, order):
        lines = self.send(f"/{task}", order).read().decode().splitlines()
        self.assertIsNone(COMMAND_LINE.search(re.sub(r'<[^>]*>', "", "\n".join(lines))), lines)
        return [json.loads(line) for line in lines if line]

    def last(self, task, order):
        return [one for one in self.news(task, order)[:-1] if "progress" not in one][-1]

    def test_a_problem_of_ones_own_gets_the_terminals_verdict(self):
        statement = self.write("statement.txt", STATEMENT)
        reference = self.write("reference.py", LARGEST)
        samples = [{"input": "[2, 1, 3]\n", "output": "3\n"}, {"input": "[9]\n", "output": "9\n"}]
        for number, sample in enumerate(samples):
            self.write(f"samples/{number}.in", sample["input"])
            self.write(f"samples/{number}.out", sample["output"])
        trusted = {"reference": python(LARGEST)}
        for code, own, words, tone in (
            (LAST, {"statement": STATEMENT}, [statement], "open"),
            (LAST, {"statement": STATEMENT, **trusted}, [statement], "bad"),
            (LARGEST, {"statement": STATEMENT, **trusted}, [statement], "good"),
            (LAST, {"samples": samples, **trusted}, ["--tests", self.folder / "samples"], "bad"),
        ):
            words += ["--reference", reference] if "reference" in own else []
            words.append(self.write("mine.py", code))
            told = self.run_puli(int(tone == "bad"), "judge", *words).stdout
            report = self.last("judge", {"problem": "own:a", "own": own, **python(code)})["report"]
            self.assertEqual(report["tone"], tone)
            self.assertIn(report["title"], told)
            for case in report["cases"]:
                self.assertIn(case["examples"][0]["texts"][0]["text"], told)
        # The terminal has its own words for the same notes.
        self.assertIn("--format", told)
        self.assertIn("the input format", " ".join(report["leftOut"]))

    def test_a_statement_of_a_listed_problem_is_judged_as_that(self):
        statement = "구명보트\n문제 설명\n입출력 예\npeople\tlimit\treturn\n[40, 50]\t100\t1\n"
        order = {"problem": "own:a", "own": {"statement": statement}}
        read = self.last("problem", order)["problem"]["statement"]
        self.assertEqual(read["listedAs"], "programmers:42885")
        order |= python("def solution(people, limit):\n    return 1\n")
        self.assertEqual(self.last("judge", order)["report"]["title"], "Wrong answer")

    def test_why_starts_from_the_judging_of_the_very_same_order(self):
        code = (ROOT / "examples/programs/42885.py").read_text()
        order = {"problem": "programmers:42885", **python(code)}
        self.news("judge", order)
        for asked, judges in (order, False), ({**order, "code": f"# moved\n{code}"}, True):
            news = self.news("why", asked)
            self.assertEqual(any("report" in one for one in news), judges)
            [diagnosis] = [one["diagnosis"] for one in news if "diagnosis" in one]
            self.assertEqual([edit["line"] for edit in diagnosis["fix"]], [5 + judges])

    def test_a_large_input_is_told_by_its_shape(self):
        code = "def solution(people, limit):\n    return -1\n"
        order = {"problem": "programmers:42885", "input": f"{[40] * 999 + [70]}, 100"}
        [case] = self.last("run", {**order, **python(code)})["report"]["cases"]
        given = case["examples"][0]["texts"][0]
        self.assertEqual(given["shape"], ["argument 1: 1,000 items, numbers 40 to 70, ascending"])
        self.assertLess(len(given["text"]), 100)

    def test_samples_alone_are_not_shown_as_right(self):
        for own in ({}, {"format": "input: n\nwhere: 1 <= n <= 100\n"}):
            order = {**ECHO, "code": "print(7)", "own": {**ECHO["own"], **own}}
            self.assertEqual(self.last("judge", order)["report"]["tone"], "open")

    def test_what_is_wrong_with_the_problem_is_never_the_codes_fault(self):
        listed = {"problem": "programmers:42885", **python("def solution(a, b): return 1")}
        illegal = self.last("run", {**listed, "input": "[1], 100"})["report"]
        self.assertEqual(illegal["tone"], "open")
        self.assertIn("40 <= people", illegal["sentences"][0])
        for own, complaint in (
            ({"samples": [{"input": "1 2", "output": "3"}]}, "sample 1: .* 2 arguments"),
            ({"statement": "입력\nA B\n출력\nA+B\n예제 입력 1\n1 2\n예제 출력 1\n3"}, "no examples"),
        ):
            news = self.last("judge", {**listed, "problem": "own:a", "own": own})
            self.assertRegex(news["error"], complaint)

    def test_a_tolerance_must_be_a_small_number(self):
        for tolerance, complaint in ("0,1", "must be a number"), ("5", "tolerance of 5 would"):
            order = {**ECHO, "code": "print(7)", "own": {**ECHO["own"], "tolerance": tolerance}}
            self.assertIn(complaint, self.last("judge", order)["error"])


class Drafts(Serving):
    def setUp(self):
        super().setUp()
        self.start("--no-open")
        self.file = self.folder / "puli/drafts.json"

    def store(self, **records):
        return self.send("/drafts", {"records": records}).status

    def test_of_two_records_with_one_id_the_later_stays(self):
        self.store(a={"time": 2, "value": "new"})
        self.store(a={"time": 1, "value": "old"}, b={"time": 1})
        whole = {"version": 2, "records": {"a": {"time": 2, "value": "new"}, "b": {"time": 1}}}
        self.assertEqual(json.loads(self.file.read_text()), whole)
        self.assertEqual(json.load(self.send("/drafts", {})), [whole])
        self.assertEqual(stat.S_IMODE(self.file.stat().st_mode), 0o600)

    def test_a_damaged_or_newer_file_is_never_replaced(self):
        for text in ('{"version": 3, "records": {}}', '{"version": 2, "rec', ""):
            self.write("puli/drafts.json", text)
            self.assertEqual(self.store(a={"time": 1}), 500)
            self.assertEqual(self.file.read_text(), text)

    def test_two_servers_take_turns(self):
        other = Drafts()
        other.folder, other.enter, other.addCleanup = self.folder, self.enter, self.addCleanup
        other.start("--no-open")

        def write_many(server):
            return [server.store(**{f"{server.port} {i}": {"time": 1}}) for i in range(40)]

        with ThreadPoolExecutor() as pool:
            self.assertEqual(list(pool.map(write_many, (self, other))), [[200] * 40] * 2)
        self.assertEqual(len(json.loads(self.file.read_text())["records"]), 80)

    def test_a_write_that_fails_midway_leaves_the_file_whole(self):
        self.store(a={"time": 1})
        before = self.file.read_text()
        resource.prlimit(self.server.pid, resource.RLIMIT_FSIZE, (1000, 1000))
        self.assertEqual(self.store(b={"time": 1, "value": "x" * 2000}), 500)
        self.assertEqual(list(self.file.parent.iterdir()), [self.file])
        self.assertEqual(self.file.read_text(), before)
