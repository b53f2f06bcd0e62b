// C and C++ on the site: each program gets the result that it gets on x86-64 Linux, or none.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { widened } from "../../web/site/runtimes/clang/widen.js";
import { root } from "../page/browser.js";
import { codeOf, paste, press } from "../page/workbench.js";
import { judge, resultOf, runOn, visitSite, write } from "./site.js";

let site;
let page;
before(async () => {
  ({ page } = site = await visitSite());
  page.setDefaultTimeout(120000);
});
after(() => site.close());

const C = `#include <stdlib.h>
int lighter(const void* a, const void* b) { return *(int*)a - *(int*)b; }
int solution(int people[], size_t people_len, int limit) {
  qsort(people, people_len, sizeof(int), lighter);
  int boats = 0;
  for (int light = 0, heavy = people_len - 1; light <= heavy; heavy--, boats++)
    if (people[light] + people[heavy] < limit) light++;
  return boats;
}
`;

test("the compiler is fetched only once its size has been agreed to", async () => {
  const isFetched = () => site.server.served.some(({ path }) => /llvm|sysroot/.test(path));
  await write(page, "42885", "c", C);
  await page.click("#judge");
  const question = page.getByRole("dialog");
  assert.match(await question.innerText(), /\b3\d MB/);
  assert.ok(!isFetched());
  await question.getByRole("button", { name: /^Download/ }).click();
  await page.locator('#results[aria-busy="true"]').waitFor({ state: "attached" });
  const { title, text } = await resultOf(page);
  assert.equal(title, "Wrong answer");
  assert.match(text, /solution\(\(int\[\]\)\{40, 40\}, 2, 80\)/);
  assert.ok(isFetched());
});

test("why finds its fix, and then it passes", async () => {
  await press(page, "Ask why");
  await page.getByText("Show the edit").click();
  await press(page, "Apply it");
  assert.equal(await codeOf(page), C.replace("< limit", "<= limit"));
  await page.click("#judge");
  const { title, text } = await resultOf(page);
  assert.equal(title, "Accepted");
  assert.match(text, /standard library is not the site's/);
});

test("a crash is traced to its line", async () => {
  const code = C.replace("return boats;", "return boats / (limit - limit / 2 * 2);");
  const { title, text } = await judge(page, "42885", "c", code);
  assert.equal(title, "Runtime error");
  assert.match(text, /SIGFPE[^]*solution\.c:8: division by zero/);
});

const cpp = (body, head = "") =>
  `#include <vector>\nusing namespace std;\n${head}\nint solution(vector<int> people, int limit) {\n${body}\n}\n`;
const UNSURE = "^Not run[^]*cannot tell whether the site takes this: ";

/** The answer to the input that these get is 1. */
const FUNCTIONS = {
  "a C++ function is called": [cpp("return people.size();"), "^Right on this input"],
  "a slip is a compile error": [cpp("return boats;"), "^Compile error[^]*solution.cpp:5.*boats"],
  "what only libstdc++ has is not": [cpp("return _Bit_type(1);"), `${UNSURE}5 .*_Bit_type`],
  "a missing header is no pass": [
    cpp("sort(people.begin(), people.end());\nreturn 1;"),
    `${UNSURE}5 .*#include <algorithm>`,
  ],
};
for (const [name, [code, expected]] of Object.entries(FUNCTIONS)) {
  test(name, async () =>
    assert.match((await runOn(page, "42885", "cpp", code, "[40], 40")).text, new RegExp(expected)),
  );
}

/** For each input, what the program prints when GCC has built it, or else a pattern for the result. */
const DIFFERENCES = {
  "long 40": "1099511627776 9876543210 8",
  "size -1": "-1 -1 3 1 ze",
  "wrap 100000": "1410065408 4294867296",
  "printf 5": "6 5 5 end",
  "order 18": "1142954196 6 4",
  "large 199999999": "a0",
  "mixed 0": "printf cout",
  "harmless -1": "0",
  "deep 100001": "1",
  "divide 0": /^Runtime error[^]*SIGFPE/,
  "stoi 0": /^Runtime error[^]*SIGABRT[^]*std::invalid_argument/,
  "at 6": /^Runtime error[^]*SIGABRT[^]*std::out_of_range/,
  "null 0": /^Runtime error[^]*SIGSEGV/,
  "far 300000000": /^Runtime error[^]*SIGSEGV/,
  "top 0": /^Runtime error[^]*SIGSEGV/,
  "grow 1": /^Memory limit/,
  "read 6": /^Not run[^]*outside an array[^]*cout << six\[n\]/,
  "write 1000": /^Not run[^]*outside an array[^]*table\[n\] = 1/,
  "unset 50": /^Not run[^]*never given a value[^]*int counts\[100\]/,
  "return 1": /^Not run[^]*without returning a value/,
  "distance 1000000000": /^Not run[^]*64-bit/,
  "deep -1": /^Not run[^]*browser's stack/,
};

test("a C++ program does what it does on Linux, or gets no verdict", async (t) => {
  const code = readFileSync(join(root, "tests/programs/site/differences.cpp"), "utf8");
  await page.click("#choose");
  await page.click("#new-own");
  await page.selectOption("#language", "cpp");
  await paste(page, code);
  for (const [input, expected] of Object.entries(DIFFERENCES)) {
    await t.test(input, async () => {
      await page.fill("#input", input);
      await page.press("#input", "Control+Enter");
      const { text } = await resultOf(page, "trial");
      if (expected instanceof RegExp) assert.match(text, expected);
      else assert.equal(/^Got\s+(.*?)\s*$/m.exec(text)?.[1], expected, text);
    });
  }
});

test("widening reaches every long and size, and nothing else", () => {
  const CHANGED = {
    "unsigned long int a = 1UL;": "unsigned long long int a = 1ULL;",
    "#define int long\nlong a;": "#define int long long\nlong long a;",
    'scanf("%ld %%ld %lf", &a)': 'scanf("%lld %%ld %lf", &a)',
    "1-(int)a[f(i)].b->size()": "1-(int) puli_wide(a[f(i)].b->size())",
    "return(a+b).length()": "return puli_wide((a+b).length())",
  };
  for (const [before, after] of Object.entries(CHANGED))
    assert.equal(widened(before, "c++"), after);
  const KEPT = 'long long a; long unsigned long b; long double c = 1.0L; // long\nputs("long");';
  assert.equal(widened(KEPT, "c++"), KEPT);
});
