// Where a browser differs from the site: each program gets the site's result, or none.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { codeOf, showsCode } from "../page/workbench.js";
import { judge, resultOf, runOn, visitSite, write } from "./site.js";

let site;
let page;
before(async () => ({ page } = site = await visitSite()));
after(() => site.close());

const python = (body, head = "") => [
  "python",
  `${head}\ndef solution(people, limit):\n${body.replace(/^/gm, "    ")}\n`,
];
const javascript = (body, head = "") => [
  "javascript",
  `${head}\nfunction solution(people, limit) {\n${body}\n}\n`,
];
const DEEP = "import sys\nsys.setrecursionlimit(10**6)";
const RIGHT = /^Right on this input/;

/** The answer to the input that these get is 1. Each runs after those above it, in one runtime. */
const RUNS = {
  "a Python crash names its line": [python("return people[9]"), /IndexError[^]*line 3/],
  "a Python syntax error": [python("return (1"), /^Compile error[^]*line 3/],
  "Python's own recursion limit": [python("return solution(people, limit)"), /RecursionError/],
  "deep recursion through lru_cache": [
    python(
      "return f(20000) - 19999",
      `${DEEP}\nimport functools\nf = functools.cache(lambda n: n and f(n - 1) + 1)`,
    ),
    RIGHT,
  ],
  "deep recursion through C": [
    python("return f(5000)", `${DEEP}\nf = lambda n: max(f(n - 1) for _ in 'a') if n else 1`),
    /^Not run[^]*browser's stack/,
  ],
  "a long linked list is freed": [
    python("a = None\nfor _ in range(10**5): a = {0: a}\nreturn 1"),
    RIGHT,
  ],
  "sys.maxsize has 64 bits": [python("return int(sys.maxsize > 10**18)", "import sys"), RIGHT],
  "a length past 32 bits": [python("return len(range(10**10)) // 10**10"), /^Not run/],
  "a library that is not there": [python("return 1", "import numpy"), /^Not run[^]*numpy/],
  "a Python program changes its interpreter": [
    python(
      "builtins.len = builtins.left = math.gcd = sys.stdout = None\nreturn 1",
      "import builtins, math, sys",
    ),
    /./,
  ],
  "and the next finds it as new": [
    python(
      "print(math.gcd(1, 2), sys.getrecursionlimit() < 2000 or left)\nreturn len(people) + hasattr(builtins, 'left')",
      "import builtins, math, sys",
    ),
    RIGHT,
  ],
  "a flood of prints in Python": [
    python("for _ in range(10**5): print('x' * 99)\nreturn 1"),
    /^Right[^]*prints a great deal/,
  ],
  "more memory than Python has here": [
    python("return len([bytes(2**31 - 99), bytes(2**31 - 99)])"),
    /^Not run[^]*out of memory/,
  ],

  "a JavaScript crash names its line": [
    javascript("return people[9].x;"),
    /TypeError[^]*solution.js:3/,
  ],
  "a JavaScript syntax error": [javascript("return (1;"), /^Compile error[^]*solution.js:3/],
  "recursion that Node has room for": [
    javascript("return f(10000);", "const f = (n) => (n ? f(n - 1) + 0 : 1);"),
    /^Right|^Not run[^]*browser's stack/,
  ],
  "recursion that Node has no room for is no pass": [
    javascript("return f(30000);", "const f = (n) => (n ? f(n - 1) + 0 : 1);"),
    /^Not run[^]*browser's stack/,
  ],
  "as many spread values as Node takes": [
    javascript("return Math.max(0, ...Array(9e4).fill(1));"),
    RIGHT,
  ],
  "loops and functions of every form": [
    javascript(
      `let n = 0;
      a: for (const x of [1, 2]) for (const y in [1]) continue a;
      do n++; while (n < 3)
      while (n--);
      if (n) for (;;) break; else n = 9;
      return new (class { get one() { return ((a) => () => ({ a }))(Math.min(...[Math.max(...[1])],))().a } })().one`,
      "'use strict'\nfunction strict() { 'use strict'\n return this }",
    ),
    RIGHT,
  ],
  "a JavaScript program changes its globals": [
    javascript("location = name = 1; Array.prototype.left = Math.abs = 1; return location * name;"),
    RIGHT,
  ],
  "and the next finds them as new": [
    javascript(
      "for (const key in []) return key;\nreturn typeof location == 'undefined' && Math.abs(-1);",
    ),
    RIGHT,
  ],
  "a module that is not there": [
    javascript("return 1;", "require('crypto');"),
    /^Not run[^]*crypto/,
  ],
  "a flood of prints in JavaScript": [
    javascript("for (let i = 0; i < 1e5; i++) console.log('x'.repeat(99));\nreturn 1;"),
    /^Right[^]*prints a great deal/,
  ],
  "a list that grows without end": [
    javascript("const a = [];\nwhile (true) a.push(new Array(1e6).fill(1));"),
    /^Not run[^]*out of memory/,
  ],
  "one array that is too long": [
    javascript("return new Array(1e9).fill(1)[0];"),
    /^Not run[^]*out of memory/,
  ],
  "a table that is too large": [
    javascript("return Array.from({ length: 1e5 }, () => Array(6e7)).length;"),
    /^Not run[^]*out of memory/,
  ],
  "arrays that are made in the usual ways": [
    javascript(
      `const rows = Array.from({ length: 3 }, (_, i) => new Array((i, 2)).fill(Array("a")[0]));
      const more = [Array(), Array(1, 2), Array(...[2]), Array.from(new Set([1])), Array(Math.max(...[2]))];
      return Number(rows.join("") + more.map((one) => one.length) === "a,aa,aa,a0,2,2,1,2");`,
    ),
    RIGHT,
  ],
  "a chain that grows without end": [
    javascript("let a = null;\nwhile (true) a = { a, b: 1, c: 2, d: 3, e: 4, f: 5, g: 6, h: 7 };"),
    /^Not run[^]*out of memory/,
  ],
};

for (const [name, [program, wanted]] of Object.entries(RUNS)) {
  test(name, async () =>
    assert.match((await runOn(page, "42885", ...program, "[40], 40")).text, wanted),
  );
}

test("whole programs read standard input in the usual ways", async () => {
  const programs = [
    ["python", "print(9 * len(open(0).read().split()[1]))"],
    ["python", "import sys\nsys.stdin.buffer.readline()\nsys.stdout.write('9')"],
    [
      "javascript",
      "console.log(9 * require('fs').readFileSync('/dev/stdin').toString().split('\\n')[0]);",
    ],
    [
      "javascript",
      `const lines = [];
      require("readline").createInterface({ input: process.stdin })
        .on("line", (line) => lines.push(line))
        .on("close", () => { console.log(7 + lines.length); process.exit(); });`,
    ],
  ];
  for (const program of programs)
    assert.match((await runOn(page, "wordmath", ...program, "1\nA\n")).text, RIGHT);
});

test("a test that cannot be decided rules out a pass, and hides no failure", async () => {
  const endless = "if (people.length == 2) return solution(people, limit) + 1;\n";
  const right = `people.sort((a, b) => a - b);
    let light = 0;
    for (let heavy = people.length - 1; light < heavy; heavy--)
      if (people[light] + people[heavy] <= limit) light++;
    return people.length - light;`;
  const undecided = await judge(page, "42885", ...javascript(endless + right));
  assert.match(undecided.text, /^No verdict[^]*browser's stack/);
  const wrong = await judge(page, "42885", ...javascript(`${endless}return 1;`));
  assert.equal(wrong.title, "Wrong answer");
});

for (const [language, code] of [
  python("while True: pass"),
  javascript("/^(a+)+$/.test('a'.repeat(99) + 'b');"),
]) {
  test(`${language}: code that never ends leaves the page alive, and can be stopped`, async () => {
    await write(page, "42885", language, code);
    await page.fill("#input", "[40], 40");
    await page.press("#input", "Control+Enter");
    await page.locator("#code .cm-content").press("Control+End");
    await page.keyboard.type("typed_meanwhile");
    await page.click("#stop");
    assert.equal((await resultOf(page, "trial")).title, "Stopped before the end");
    assert.equal(await codeOf(page), `${code}typed_meanwhile`);
  });
}

test("the drafts and the runtimes have come through it all", async () => {
  assert.match(
    (await runOn(page, "42885", ...javascript("return 1; // kept"), "[40], 40")).text,
    RIGHT,
  );
  await page.reload();
  await showsCode(page, "kept");
});
