// The workbench on a listed problem, against the real server.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { root } from "./browser.js";
import {
  choose,
  codeOf,
  finished,
  listingsOf,
  paste,
  pasteHere,
  press,
  verdictOf,
  visits,
} from "./workbench.js";

const WRONG = readFileSync(join(root, "examples/programs/42885.py"), "utf8");
const RIGHT = WRONG.replace("< limit", "<= limit");
const visit = visits(before, after);
const focusedId = (page) => page.evaluate(() => document.activeElement.closest("[id]").id);
const markedLines = (page, kind) => page.locator(`#code .cm-line.mark-${kind}`).allTextContents();

test("from a pasted mistake to its fix, by the keyboard, in a Korean browser", async (t) => {
  const { page } = await visit(t, { view: { locale: "ko-KR" } });
  await choose(page, "구명 보트");
  assert.match(await codeOf(page), /^def solution\(people, limit\):/);
  assert.match(await page.locator("#bounds").textContent(), /len\(people\) <= 50000/);
  assert.match(await page.getByRole("link").getAttribute("href"), /programmers.*\/42885$/);
  // Nothing is selected, and the blanks are those of a web page.
  await pasteHere(page, WRONG.replaceAll("    ", "\u00a0".repeat(4)));
  assert.equal(await codeOf(page), WRONG);
  await page.keyboard.press("Control+Enter");
  await finished(page);
  assert.equal(await verdictOf(page), "틀렸습니다");
  assert.deepEqual(await listingsOf(page), ["people = [40,40]\nlimit = 80", "1", "2"]);
  assert.equal(await page.locator(".witness pre").textContent(), "1번 보트: 40 + 40");
  await press(page, "반례 복사");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), "[40,40], 80\n");

  await page.locator("#why").press("Enter");
  await page.locator("#code .cm-content").focus();
  await finished(page);
  assert.equal(await focusedId(page), "code");
  assert.deepEqual(await markedLines(page, "suspect"), [WRONG.split("\n")[4]]);
  assert.doesNotMatch(await page.locator("#results").innerText(), /<= limit/);

  await press(page, "한 줄씩 따라가기");
  const trace = page.locator("#trial .walkthrough");
  await trace.press("End");
  assert.match(await trace.locator(".values").textContent(), /people\[40, 40\]limit80/);
  assert.equal(await verdictOf(page), "틀렸습니다");

  await page.locator("#fix summary").press("Enter");
  await press(page, "코드에 적용");
  assert.equal(await codeOf(page), RIGHT);
  await page.keyboard.press("Enter");
  await finished(page);
  assert.equal(await verdictOf(page), "맞았습니다");
  assert.match(await page.locator("#judging .verdict").textContent(), /지난번 반례는 해결/);
  assert.doesNotMatch(await page.locator("#results").innerText(), /틀린 곳|틀렸습니다/);

  await page.click("#choose");
  await page.selectOption("#status", "solved");
  assert.deepEqual(await page.locator("#found b").allTextContents(), ["구명보트"]);
});

test("a result says when it is of older code or settings, and goes with its problem", async (t) => {
  const { page } = await visit(t);
  await choose(page, "120802");
  await paste(page, "def solution(a, b):\n    return a + b\n");
  await press(page, "Judge");
  const note = page.locator(".stale-note");
  assert.deepEqual([await verdictOf(page), await note.isVisible()], ["Accepted", false]);
  await page.locator("#code .cm-content").press("#");
  assert.match(await note.innerText(), /older code/);
  await page.keyboard.press("Control+z");
  assert.equal(await note.isVisible(), false);

  await page.click("#unfold");
  await page.getByText("Settings for judging").click();
  await paste(page, "def solution(a, b):\n    return a + b + 1\n", "reference");
  assert.match(await note.innerText(), /settings changed/);
  assert.match(await page.locator(".chips").innerText(), /Judged by my reference/);
  await page.click("#choose");
  assert.match(await page.locator("#found li").first().innerText(), /Started/);
  await page.keyboard.press("Escape");
  await press(page, "Judge again");
  assert.equal(await verdictOf(page), "Wrong answer");

  await choose(page, "42885");
  assert.equal(await page.locator(".verdict").count(), 0);
});

test("errors, a second solution and a fix of indentation can be seen", async (t) => {
  const { page } = await visit(t);
  await choose(page, "120831");
  await page.keyboard.press("Control+End");
  await page.keyboard.insertText("\ndef solution(n): pass");
  assert.deepEqual(await markedLines(page, "suspect"), ["def solution(n): pass"]);
  assert.match(await page.locator(".mark-note").textContent(), /more than once/);

  for (const [line, note] of [
    ["    return n +", /SyntaxError/],
    ["    return [][n]", /IndexError/],
  ]) {
    await paste(page, `def solution(n):\n${line}\n`);
    await press(page, "Judge");
    assert.deepEqual(await markedLines(page, "error"), [line]);
    assert.match(await page.locator(".mark-note").textContent(), note);
  }

  const loop =
    "def solution(n):\n    total = 0\n    for i in range(2, n + 1, 2):\n        total += i\n";
  await paste(page, `${loop}        return total\n`);
  assert.deepEqual(await markedLines(page, "error"), []);
  for (const name of ["Judge", "Ask why"]) await press(page, name);
  await page.click("#fix summary");
  const indents = (tag) => page.locator(`#fix ${tag} .blanks`).allTextContents();
  assert.deepEqual(
    [(await indents("del")).join(""), (await indents("ins")).join("")],
    [" ".repeat(8), " ".repeat(4)],
  );
  // An edit is for the code that it was found in.
  await page.locator("#code .cm-content").press("Enter");
  assert.equal(await page.locator("#apply").isVisible(), false);
});

test("each language has its starter, and pasted code goes to its own language", async (t) => {
  const { page } = await visit(t);
  await choose(page, "86971");
  const starters = {};
  for (const language of ["java", "cpp", "c", "javascript", "kotlin", "python"]) {
    await page.selectOption("#language", language);
    starters[language] = await codeOf(page);
    assert.match(starters[language], /solution\(.*wires/);
  }
  await page.locator("#code .cm-content").focus();
  for (const [language, code] of Object.entries(starters)) {
    await pasteHere(page, `${code}\n\n`);
    assert.deepEqual(
      [await page.inputValue("#language"), await codeOf(page)],
      [language, `${code}\n\n`],
    );
  }
  // A piece of a solution goes where the cursor is.
  await page.keyboard.press("Control+End");
  await pasteHere(page, "a = 1\nprint(a)");
  assert.equal(await codeOf(page), `${starters.python}\n\na = 1\nprint(a)`);
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  assert.equal(await focusedId(page), "judge");
});

test("problems are found as learners name them, at every step of typing Hangul", async (t) => {
  const { page } = await visit(t);
  await page.click("#choose");
  await page.locator("#found li").nth(500).waitFor({ state: "attached" });
  const titlesFor = async (typed) => {
    await page.getByRole("combobox", { name: "Search for a problem" }).fill(typed);
    return page.locator("#found b").allTextContents();
  };
  for (const typed of [
    "42885번",
    "https://school.programmers.co.kr/learn/courses/30/lessons/42885?language=java",
    "ㄱㅁㅂㅌ",
    "레벨 2 그리디 구명",
    "Lv.2 보트",
    "구명보트".normalize("NFD"),
    ...["구명", "구명ㅂ", "구명보", "구명봍"],
  ])
    assert.equal((await titlesFor(typed))[0], "구명보트", typed);
  for (const typed of ["굼", "구며", "캌", "카캉", "카카오"])
    assert.ok((await titlesFor(typed)).includes(typed < "카" ? "구명보트" : "오픈채팅방"), typed);
  assert.deepEqual(await titlesFor("백준 1339"), ["Word arithmetic"]);
  assert.deepEqual(await titlesFor("백준 1931"), []);
  assert.match(await page.locator(".nothing").textContent(), /Baekjoon problem is not listed/);
  await page.click("#new-own");
  assert.equal(await page.inputValue("#own-name"), "백준 1931");
});

test("Stop ends a judging, and a solved problem is explained step by step", async (t) => {
  const { page } = await visit(t);
  await choose(page, "cardmatch");
  await paste(page, "def solution(board, r, c):\n    while True: pass\n");
  await page.click("#judge");
  await press(page, "Stop");
  assert.match(await verdictOf(page), /^Stopped/);
  await press(page, "Explain");
  const player = page.locator(".player").first();
  await player.press("Home");
  await player.press("ArrowRight");
  assert.equal(await player.getByRole("slider").inputValue(), "1");
});
