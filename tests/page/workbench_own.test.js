// Problems of one's own in the workbench, which must never be green without having been tested.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import {
  choose,
  codeOf,
  listingsOf,
  makeOwn,
  paste,
  pasteHere,
  press,
  showsCode,
  verdictOf,
  visits,
} from "./workbench.js";

const visit = visits(before, after);
const toneOf = (page) => page.locator("#judging .verdict").getAttribute("data-tone");
const showsFormat = (page, text) =>
  page.waitForFunction((part) => document.querySelector("#format").value.includes(part), text);

const LARGEST = "def solution(numbers):\n    return max(numbers)\n";
const LAST = "def solution(numbers):\n    return numbers[-1]\n";
const SAMPLES = [
  ["[2, 1, 3]", "3"],
  ["numbers = [5, 4, 4, 9]", "9"],
];
const STATEMENT = `가장 무거운 수박
문제 설명
수박의 무게가 담긴 배열 numbers에서 가장 큰 값을 return 하세요.
제한사항
1 ≤ numbers의 길이 ≤ 100
1 ≤ numbers의 원소 ≤ 50
입출력 예
numbers\tresult
[2, 1, 3]\t3
[4, 9]\t9
`;

test("functions are judged as functions, and a reference that crashes gives no verdict", async (t) => {
  const { page } = await visit(t);
  await makeOwn(page, { samples: SAMPLES, reference: LARGEST });
  await showsFormat(page, "int solution(int[] numbers)");
  assert.match(await codeOf(page), /^def solution\(numbers\)/);
  await paste(page, LAST);
  await press(page, "Judge");
  assert.equal(await verdictOf(page), "Differs from the reference");

  await page.click("#unfold");
  await paste(page, "def solution(numbers):\n    return numbers[9]\n", "reference");
  await press(page, "Judge");
  assert.equal(await toneOf(page), "open");
  assert.match(await page.locator("#judging").innerText(), /IndexError/);

  await page.click("#unfold");
  await page.locator("#reference .cm-content").fill("");
  await press(page, "Judge");
  assert.deepEqual(
    [await verdictOf(page), await toneOf(page)],
    ["Passed the examples only", "open"],
  );
});

test("a pasted statement makes a problem, and each problem keeps its own counterexample", async (t) => {
  const { page } = await visit(t);
  await page.click("#choose");
  await pasteHere(page, STATEMENT);
  await showsFormat(page, "len(numbers) <= 100");
  assert.equal(await page.locator("#problem-title").textContent(), "가장 무거운 수박");
  await paste(page, LARGEST, "reference");
  await paste(page, LAST);
  await press(page, "Judge");
  assert.equal(await toneOf(page), "bad");

  await makeOwn(page, { name: "마지막 수", samples: SAMPLES, reference: LAST });
  await paste(page, LAST);
  await press(page, "Judge");
  assert.equal(await toneOf(page), "good");
  assert.doesNotMatch(await page.locator("#judging").innerText(), /last counterexample/);

  await page.click("#unfold");
  await press(page, "Remove this problem");
  await choose(page, "수박 무거운");
  assert.equal(await page.inputValue("#statement"), STATEMENT);
  await page.click("#choose");
  assert.equal(await page.locator("#found li", { hasText: "마지막 수" }).count(), 0);
  await page.selectOption("#status", "removed");
  await page.locator("#found li", { hasText: "마지막 수" }).click();
  await showsCode(page, "numbers[-1]", "reference");
});

test("every line of a format counts or is refused, and a new guess can be undone", async (t) => {
  const { page } = await visit(t);
  const third = "print(int(input()) / 3)\n";
  await makeOwn(page, { samples: [["3", "1.0"]], reference: third });
  await showsFormat(page, "input:");
  const format = "input: |\n  n\nwhere: |\n  1 <= n <= 30\n";
  for (const line of ["n != 7", "seed: 3"]) {
    await page.fill("#format", `${format}${line}\n`);
    await page
      .locator("#format-preview", { hasText: `the input format:5:1: "${line.split(":")[0]}"` })
      .waitFor();
  }
  await paste(page, "print(round(int(input()) / 3, 3))\n");
  await press(page, "Judge");
  assert.equal(await verdictOf(page), "Not judged");

  await press(page, "Open the setup");
  const tolerant = `${format}float_tolerance: 1e-3\n`;
  await page.fill("#format", tolerant);
  await press(page, "Guess again");
  await showsFormat(page, "# guessed");
  await press(page, "Undo");
  assert.equal(await page.inputValue("#format"), tolerant);
  await press(page, "Judge");
  assert.equal(await verdictOf(page), "Accepted");

  await page.click("#unfold");
  await page.fill("#tolerance", "1e-9");
  await press(page, "Judge");
  assert.equal(await verdictOf(page), "Wrong answer");
});

test("Baekjoon's samples are taken from a statement, and an output stays text, with its blanks", async (t) => {
  const { page } = await visit(t);
  await page.click("#choose");
  await pasteHere(
    page,
    "입력\n두 단어\n출력\n이은 것\n예제 입력 1 \na   b\n예제 출력 1 \nab\n\n설명\n출처\n",
  );
  await paste(page, "input()\nprint('  <img src=x>  y ')\n");
  await press(page, "Judge");
  assert.deepEqual(await listingsOf(page), ["a   b", "ab", "  <img src=x>  y "]);
  assert.deepEqual(await page.locator(".example .blanks").allTextContents(), [
    "   ",
    "  ",
    "  ",
    " ",
  ]);
  assert.equal(await page.locator("#results img").count(), 0);
});
