"""The self-checking file: made through the workbench, and then run by a real JDK."""

import re
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor

from support import environment
from test_serve import Serving

QUICK = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"]
QUICK_COMPILER = [f"-J{one}" for one in QUICK]
# On Linux, Java cannot start in MS949, but in the part of it that is EUC-KR.
KOREAN_WINDOWS = ["-Dfile.encoding=EUC-KR", "-Dstdout.encoding=EUC-KR", "-Dline.separator=\r\n"]
PASSED, FAILED, NO_VERDICT = 0, 1, 3

BOATS = """package study.week1; // 1주차

import java.util.*;

public class Solution {
    static int pairs; // 짝을 지은 수 😀
    private int solution(String people, int limit) { return -1; }
    public long solution(List<Integer> people, long limit) {
        System.out.println("사람: " + people);
        Collections.sort(people);
        for (int heavy = people.size() - 1; pairs < heavy; heavy--)
            if (people.get(pairs) + people.get(heavy) <= limit) pairs++;
        return new Stack(people.size()).size - pairs;
    }
    public static void main(String[] args) { throw new Error("my own main"); }
}
class Stack { int size; Stack(int count) { size = count; } }
class Main { public static void main(String[] args) {} } // 끝"""
STARS = """import java.util.Scanner;
public class Main {
    static Scanner in = new Scanner(System.in);
    public static void main(String[] args) {
        new Thread(() -> {
            int width = in.nextInt();
            for (int left = in.nextInt(); left > 0; left--)
                System.out.println(new String(new char[width]).replace("\\0", "*") + " ");
            System.exit(0);
        }).start();
    }
}"""
# Of several shortest paths, it often prints another than puli's.
DOMINO = """import java.util.*;
class Main { public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt(), tiles = n * n - n / 2, width = 2 * n + 2, last = 1;
    int[] pips = new int[(n + 2) * width], tile = pips.clone(), left = new int[tiles + 1];
    for (int row = 1, t = 1; row <= n; row++)
        for (int x = 2 - row % 2; x < 2 * n; x += 2, t++) {
            left[t] = row * width + x;
            for (int at : new int[] {left[t], left[t] + 1}) {
                pips[at] = in.nextInt();
                tile[at] = t;
            }
        }
    String[] path = new String[tiles + 1];
    path[1] = "1";
    for (Deque<Integer> queue = new ArrayDeque<>(Arrays.asList(1)); !queue.isEmpty();) {
        int t = queue.poll();
        last = Math.max(last, t);
        for (int at : new int[] {left[t] + 1, left[t]})
            for (int to : new int[] {at + width, at + 1, at - 1, at - width})
                if (pips[to] == pips[at] && path[tile[to]] == null) {
                    path[tile[to]] = path[t] + " " + tile[to];
                    queue.add(tile[to]);
                }
    }
    System.out.println(path[last].split(" ").length + "\\n" + path[last]);
} }"""
ECHO = """class Main { public static void main(String[] args) {
    System.out.println(new java.util.Scanner(System.in%s).nextLine() + "님"); } }"""
GREETING = {"samples": [{"input": '김 "$a" \\u0041\f\\f.', "output": '김 "$a" \\u0041\f\\f.님'}]}


def function(head, body):
    return f"import java.util.*;\nclass Solution {{\n  public {head} {{\n    {body}\n  }}\n}}\n"


def boats(body):
    return function("int solution(int[] people, int limit)", body)


def mean(result):
    body = f"double sum = Arrays.stream(all).sum(); return {result};"
    return function("double solution(int[] all)", body)


def program(body):
    return f"class Main {{ public static void main(String[] args) throws Exception {{ {body} }} }}"


class SelfCheck(Serving):
    def setUp(self):
        super().setUp()
        self.start("--no-open")

    def ask(self, problem, code, language="java", **more):
        order = {"problem": problem, "code": code, "language": language, **more}
        if isinstance(problem, dict):
            order.update(problem="own", own=problem)
        elif problem.isdigit():
            order.update(problem=f"programmers:{problem}")
        return self.outcome(self.send("/selfcheck", order))

    def file(self, *args, **more):
        news = self.ask(*args, **more)
        self.assertIn("file", news, news)
        self.assertLess(len(news["file"]["text"]), 300_000)
        return news["file"]

    def tool(self, *command, encoding="utf-8"):
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        return subprocess.run(
            command, cwd=self.folder, env=environment(), encoding=encoding, timeout=600, **streams
        )

    def assert_ends(self, result, status, *patterns):
        self.assertEqual(result.returncode, status, result.stdout)
        for pattern in patterns:
            self.assertRegex(result.stdout, pattern)

    def run_all(self, cases, launch):
        """Each case is in a package of its own name, so that one compiler has served them all."""
        with ThreadPoolExecutor(3) as pool:
            for name, result in zip(cases, pool.map(launch, cases)):
                with self.subTest(name):
                    self.assert_ends(result, *cases[name][2:])

    def test_java_runs_the_file_as_it_is_and_the_code_keeps_its_lines(self):
        self.need(shutil.which("javac"), "a JDK")
        wrong = BOATS.replace("<= limit", "< limit")
        file = self.file("42885", wrong, locale="ko")
        self.assertEqual(file["name"], "PuliCheck.java")
        self.assertTrue(file["text"].isascii())
        for number, (mine, kept) in enumerate(zip(wrong.split("\n"), file["text"].split("\n"))):
            if mine and mine.isascii():
                self.assertEqual(mine, kept, number)
        result = self.tool("java", *QUICK, self.write("PuliCheck (1).java", file["text"]))
        shown = r"people = \[(\d+),(\d+)\]\n  limit = (\d+)\n정답\n  1\n내 답\n  2\n정답 과정\n"
        self.assert_ends(result, FAILED, "틀렸습니다", shown, r"사람: \[")
        first, second, limit = map(int, re.search(shown, result.stdout).groups())
        self.assertEqual(first + second, limit)
        self.assertIn("already", self.ask("42885", file["text"])["error"])

    def test_javas_verdicts_on_java_8_and_korean_windows(self):
        self.need(shutil.which("javac"), "a JDK")
        waiting = "while (limit > 0) java.util.concurrent.locks.LockSupport.park(); return 0;"
        kim = 'return "김서방은 " + Arrays.asList(all).indexOf("Kim") + "에 있다";'
        twice = {"samples": [{"input": "[1, 2]", "output": "[2, 4]"}]}
        doubled = "Arrays.setAll(all, i -> 2 * all[i]); return all;"
        searched = {
            "samples": [{"input": "1", "output": "1"}],
            "reference": {"language": "python", "code": "print(int(input()) ** 2)"},
            "format": "input: n\nwhere: 1 <= n <= 9\n",
        }
        square = "int n = new java.util.Scanner(System.in).nextInt(); System.out.print(n * n % 30);"
        cases = {
            "endless": ("42885", boats(waiting), FAILED, "within 10 seconds", "line 4"),
            "right": ("42885", BOATS, PASSED, r"every test in this file \(\d{3}\)", "efficiency"),
            "crash": ("42885", boats("return people[limit];"), FAILED, "OutOfBounds", "line 4"),
            "deep": ("42885", boats("return solution(people, 0);"), FAILED, "StackOverflowError"),
            "exits": ("42885", boats("System.exit(0); return 1;"), FAILED, r"exit\(0\)"),
            "halts": ("42885", boats("Runtime.getRuntime().exit(3); return 1;"), 3, "was ended"),
            "hungry": ("42885", boats("return new int[1 << 27].length;"), NO_VERDICT, "2048 MB"),
            "misfit": ("42885", function("int solution(int n)", "return n;"), 3, "could not call"),
            "near": ("120817", mean("sum / all.length + 1e-12"), PASSED),
            "far": ("120817", mean("(int) sum / all.length"), FAILED, r"Expected\n  \d+\.5"),
            "hangul": ("12919", function("String solution(String[] all)", kim), PASSED),
            "several": ("1830", function("String solution(String s)", 'return "?";'), 3, "several"),
            "paths": ("domino", program("System.out.println(0);"), FAILED, "one of them"),
            "ties": ("domino", DOMINO, NO_VERDICT, r"right too: [1-9]"),
            "sums": ("wordmath", program("System.out.println(9);"), FAILED, r"Got\n  9\n"),
            "stars": ("12969", STARS, PASSED),
            "indented": ("12969", STARS.replace("println(", 'println(" " + '), FAILED, "Wrong"),
            "status": ("12969", STARS.replace("exit(0)", "exit(2)"), FAILED, r"exit\(2\)"),
            "local": (GREETING, ECHO % "", PASSED, "only the given samples"),
            "utf8": (GREETING, ECHO % ', "UTF-8"', PASSED),
            "rude": (GREETING, ECHO.replace("님", "놈") % "", FAILED, "Got\n  김(?s:.*)놈"),
            "own": (twice, function("int[] solution(int[] all)", doubled), PASSED),
            "searched": (searched, program(square), FAILED, r"Input\n  [6-9]\nExpected"),
        }
        for name, (problem, code, *_) in cases.items():
            self.write(f"{name}.java", f"package {name}; " + self.file(problem, code)["text"])
        options = ["--release", "8", "-encoding", "MS949", "-d", ".", *QUICK_COMPILER]
        self.assert_ends(self.tool("javac", *options, *(f"{name}.java" for name in cases)), 0)
        java = ["java", *QUICK, *KOREAN_WINDOWS, "-Xmx256m"]
        self.run_all(cases, lambda name: self.tool(*java, f"{name}.PuliCheck", encoding="cp949"))

    def test_kotlin(self):
        self.need(shutil.which("kotlinc"), "kotlinc")
        wrong = """import java.util.* // 덱
typealias Boats = List<Boat>
data class Boat(val weight: Int)
var pairs = 0
class Solution {
    fun solution(people: IntArray, limit: Int): Int {
        val all: Boats = people.sorted().map(::Boat)
        for (heavy in all.indices.reversed())
            if (pairs < heavy && all[pairs].weight + all[heavy].weight <= limit) pairs++
        return if (all.size < 5) all.size - pairs else people[limit]
    }
}
fun main() = println(Solution().solution(intArrayOf(), 0))"""
        echo = """
val line = readLine()
fun main(args: Array<String>) { println("${line}님"); kotlin.system.exitProcess(0) }"""
        cases = {
            "crash": ("42885", wrong, FAILED, "line 10", r"larger: \d\d", r"= \[(\d+,){4}\d+\]"),
            "echo": (GREETING, echo, PASSED),
        }
        for name, (problem, code, *_) in cases.items():
            file = self.file(problem, f"package {name}; {code}", "kotlin")
            self.write(f"{name}/{file['name']}", file["text"])
        options = [*QUICK_COMPILER, "-include-runtime", "-d", "a.jar"]
        self.assert_ends(self.tool("kotlinc", *options, *cases), 0)
        java = ["java", *QUICK, *KOREAN_WINDOWS, "-cp", "a.jar"]
        self.run_all(cases, lambda name: self.tool(*java, f"{name}.PuliCheckKt", encoding="cp949"))

    def test_what_no_file_can_do_is_refused_in_the_pages_terms(self):
        sample = {"samples": [{"input": "7", "output": "7"}]}
        in_java = {**sample, "reference": {"language": "java", "code": program("")}}
        for words, *order in (
            ("only for Java and Kotlin", "42885", "def solution(a, b): pass", "python"),
            ("no function solution", "42885", "class Solution { /* solution */ }"),
            ("no function main", "domino", "class Main {}"),
            ("reference in Java", in_java, program("")),
            ("No test has an answer", {"samples": [{"input": "7"}]}, program("")),
            ("FileDescriptor.in", sample, program("new FileReader(FileDescriptor.in);")),
        ):
            error = self.ask(*order)["error"]
            self.assertIn(words, error)
            self.assertNotIn("--", error)
