// A review's page, as a study group's leader uses it.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { after, before, test } from "node:test";
import { accessibilityFaultsInBothThemes } from "./accessibility.js";
import { boxFaultsAtEveryWidth } from "./boxes.js";
import { executable, launch, openFile, scratch } from "./browser.js";
import { pageOf, written } from "./samples.js";

const SUM = "def solution(a, b):\n    return a + b\n";
const DIFFERENCE = "def solution(a, b):\n    return a - b\n";
const ENDLESS = "import time\ndef solution(a, b):\n    time.sleep(100)\n";

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

function folderWith(name, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(scratch, name, path)), { recursive: true });
    written(join(name, path), text);
  }
  return join(scratch, name);
}

const reviewOf = (folder, lang) => pageOf(["review", folder, "--count", "5", "--lang", lang]);
const rowNames = (page) => page.locator("tbody th:visible").allTextContents();

test("members by problems, sorted, filtered and followed by the keyboard", async () => {
  const folder = folderWith("by-member", {
    "ana/120802.py": SUM,
    "ana/120803.py": DIFFERENCE,
    "<b>bo/120802.py": DIFFERENCE,
    "<b>bo/120803.py": DIFFERENCE,
    "철수/120802.py": SUM,
    "철수/mystery.py": "print(input())\n",
  });
  const { page, troubles } = await openFile(browser, reviewOf(folder, "ko"));
  assert.deepEqual(await rowNames(page), ["<b>bo", "ana", "철수"]);
  assert.deepEqual(await page.locator(".tally").allTextContents(), ["1 / 2", "2 / 2", "1 / 2"]);
  assert.deepEqual(await boxFaultsAtEveryWidth(page), []);
  assert.deepEqual(await accessibilityFaultsInBothThemes(page), []);

  const sorter = page.getByRole("button", { name: /120802/ });
  await sorter.press("Enter");
  assert.equal((await rowNames(page))[0], "<b>bo");
  await sorter.press("Space");
  assert.equal((await rowNames(page))[2], "<b>bo");
  assert.equal(await page.locator("[aria-sort=descending]").count(), 1);

  await page.getByRole("link", { name: /틀렸습니다/ }).press("Enter");
  assert.match(await page.locator(":target").innerText(), /^<b>bo · 120802.*반례/s);
  await page.keyboard.press("Tab");
  assert.equal(await page.locator(":target :focus").count(), 1);
  await page.getByRole("link", { name: "채점하지 못함" }).press("Enter");
  assert.match(await page.locator(":target").innerText(), /mystery\.py/);

  await page.getByLabel("결과").press("ArrowDown");
  assert.deepEqual(await rowNames(page), ["<b>bo"]);
  assert.equal(await page.locator("h2:visible").count(), 1);
  await page.getByLabel("결과").press("Home");
  await page.getByLabel("검색").fill("철수 120802");
  assert.deepEqual(await page.locator(".entry:visible").allTextContents(), ["✓ 맞았습니다"]);
  assert.equal(await page.getByRole("status").textContent(), "6개 중 1개 표시");
  assert.deepEqual(troubles, []);
});

test("a stopped review says what it has not judged", async () => {
  const folder = folderWith("by-problem", {
    "120802/ana.py": SUM,
    "120802/bo.py": ENDLESS,
    "120803/ana.py": DIFFERENCE,
  });
  const file = join(scratch, "stopped.html");
  const review = spawn(executable, [
    "review",
    folder,
    "--count",
    "5",
    "--json",
    "--lang",
    "en",
    "--html",
    file,
  ]);
  await once(review.stdout, "data");
  review.kill("SIGINT");
  assert.deepEqual(await once(review, "exit"), [130, null]);

  assert.match(readFileSync(file, "utf8"), /<title>[^<]*stopped/);
  const { page } = await openFile(browser, file);
  assert.match(await page.locator("p.bad").textContent(), /2 of 3 files were not judged/);
  assert.deepEqual(await rowNames(page), ["ana", "bo"]);
  const cells = await page.locator("td.entries").allTextContents();
  assert.deepEqual(cells, ["✓ Accepted", "Not judged (stopped)", "Not judged (stopped)", ""]);
  assert.deepEqual(await boxFaultsAtEveryWidth(page), []);
});
