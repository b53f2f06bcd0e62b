"""Everything that runs on several threads. CI runs this under each of the sanitizers too."""

import random
import signal
import sys

from support import ROOT, Case
from test_serve import ECHO, Serving

sys.path.append(str(ROOT / "bench/yardsticks"))
import workloads  # noqa: E402

BOATS_JS = """function solution(people, limit) {
  people.sort((a, b) => a - b);
  let light = 0, boats = 0;
  for (let heavy = people.length - 1; light <= heavy; heavy--, boats++) {
    if (people[light] + people[heavy] < limit) light++;
  }
  return boats;
}
"""


class Threads(Case):
    def test_witnesses_do_not_depend_on_threads_or_instructions(self):
        rng = random.Random(2)
        batch = "".join(workloads.cardmatch(rng, 4, 6) for _ in range(40))
        for text in [batch, workloads.cardmatch(rng, 8, 17)]:
            found = set()
            for threads, instructions in [(1, ""), (4, ""), (2, "portable")]:
                env = {"PULI_INSTRUCTIONS": instructions}
                result = self.run_puli(
                    0, "solve", "cardmatch", "--json", "--threads", threads, stdin=text, env=env
                )
                found.add(tuple(line.split(',"stats"')[0] for line in result.stdout.splitlines()))
            self.assertEqual(len(found), 1)

    def test_a_large_word_list_reads_the_same_on_any_number_of_threads(self):
        rng = random.Random(3)
        nine = ["".join(rng.choices("ABCDEFGHI", k=rng.randint(1, 30))) for _ in range(1000)] * 150
        for code, count, first, last, ending in [
            (0, 0, "A", "J", "\n"),
            (0, 0, "j", "A", "\r\n"),
            (2, 0, "J", "K", "\n"),
            (2, 0, "A", "A7", "\n"),
            (2, 1, "A", "A", "\n"),
            (2, -1, "A", "A", "\n"),
        ]:
            words = [*nine[:9000], first, *nine[9000:], last]
            path = self.write("words.txt", ending.join([str(len(words) + count), *words, ""]))
            one, two = (
                self.run_puli(code, "solve", "wordmath", path, "--threads", threads)
                for threads in (1, 2)
            )
            self.assertEqual((one.stdout, one.stderr), (two.stdout, two.stderr))

    def test_the_judge(self):
        many = ["--threads", 4, "--count", 40]
        report = self.json_of(1, "judge", "wordmath", ROOT / "examples/programs/words.py", *many)
        self.assertEqual(report["failures"][0]["mistake"], "first-appearance-ties")
        generator = self.write("gen.sh", "echo $1")
        slow = self.write("slow.sh", "read n; while [ $n = 9 ]; do :; done; echo $n")
        files = ["--gen", generator, "--reference", self.write("right.sh", "cat")]
        report = self.json_of(1, "stress", slow, *files, *many, "--time-limit", 0.2)
        self.assertEqual((report["verdict"], report["failures"][0]["input"]), ("time-limit", "9\n"))

    def test_why(self):
        python = ROOT / "examples/programs/42885.py"
        javascript = self.write("42885.js", BOATS_JS)
        for source, line in [(python, 5), (javascript, 5)]:
            options = ["--threads", 4, "--count", 20, "--size", 6, "--max-seconds", 600]
            report = self.json_of(1, "why", source, *options, "--html", self.folder / "why.html")
            self.assertEqual(report["fix"]["line"], line)


class Workbench(Serving):
    def test_jobs_side_by_side(self):
        self.start("--no-open")
        rules = "input: n\nwhere: 1 <= n <= 30\n"
        right = {"language": "python", "code": "print(input())"}
        own = {**ECHO["own"], "reference": right, "format": rules}
        order = {**ECHO, "own": own, "code": "n = int(input())\nprint(min(n, 29))", "input": "30"}
        jobs = [self.send(f"/{job}", {**order, "job": job}) for job in ("why", "judge", "run")]
        why, judged, run = map(self.outcome, jobs)
        line = why["diagnosis"]["fix"][0]["line"]
        failing = judged["report"]["cases"][0]["input"]
        self.assertEqual((line, failing, run["report"]["tone"]), (2, "30\n", "bad"))
        self.server.send_signal(signal.SIGINT)
        self.assertEqual(self.server.wait(60), 130)
