// What a learner does on the static site, in one visit.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { root, scratch } from "../page/browser.js";
import * as desk from "../page/workbench.js";
import { judge, resultOf, siteFolder, visitSite, write } from "./site.js";

const PYTHON = readFileSync(join(root, "examples/programs/42885.py"), "utf8");
const JAVASCRIPT = `function solution(people, limit) {
  people.sort((a, b) => a - b);
  let boats = 0;
  for (let light = 0, heavy = people.length - 1; light <= heavy; heavy--, boats++)
    if (people[light] + people[heavy] < limit) light++;
  return boats;
}`;
const JAVA = `class Solution {
  public int solution(int[] people, int limit) {
    return people.length;
  }
}`;
const SMALLEST = ["people = [40,40]\nlimit = 80", "1", "2"];

let site;
let page;
before(async () => ({ page } = site = await visitSite()));
after(() => site.close());

const shownTexts = async () => (await desk.listingsOf(page)).slice(0, 3).map((one) => one.trim());

for (const [language, code] of Object.entries({ python: PYTHON, javascript: JAVASCRIPT })) {
  test(`${language}: from the smallest counterexample to its fix, and a pass`, async () => {
    await desk.choose(page, "구명보트");
    const failed = await judge(page, "42885", language, code);
    assert.equal(failed.title, "Wrong answer");
    assert.deepEqual(await shownTexts(), SMALLEST);
    assert.match(failed.text, /boat 1: 40 \+ 40/);

    await desk.press(page, "Ask why");
    await page.getByText("Show the edit").first().click();
    await desk.press(page, "Apply it");
    assert.equal(await desk.codeOf(page), code.replace("< limit", "<= limit"));
    await page.click("#judge");
    const passed = await resultOf(page);
    assert.equal(passed.title, "Accepted");
    assert.match(passed.text, /Not checked\s+It ran in your browser/);
  });
}

test("a problem of one's own is judged against its reference", async () => {
  const samples = [
    ["[2, 1, 3]", "3"],
    ["[5, 4, 4, 9]", "9"],
  ];
  await desk.makeOwn(page, { samples, reference: "def solution(a):\n    return max(a)\n" });
  await desk.paste(page, "function solution(a) {\n  return a.at(-1);\n}");
  await desk.press(page, "Judge");
  assert.equal(await desk.verdictOf(page), "Differs from the reference");
});

test("a solved problem takes a program, and is explained", async () => {
  const program = readFileSync(join(root, "examples/programs/words.py"), "utf8");
  assert.equal((await judge(page, "wordmath", "python", program)).title, "Wrong answer");
  await page.fill("#input", "2\nAB\nBA\n");
  await desk.press(page, "Explain");
  assert.match((await resultOf(page, "trial")).text, /\b187\b/);
});

test("Java gets a file that finds its counterexample under a real JDK", async () => {
  await judge(page, "42885", "java", JAVA);
  const started = page.waitForEvent("download");
  await page.getByRole("button", { name: /^Download/ }).click();
  const file = join(scratch, (await started).suggestedFilename());
  await (await started).saveAs(file);
  const { stdout } = spawnSync("java", [file], { encoding: "utf8" });
  assert.match(stdout, /Wrong answer[^]*people = \[\d+,\d+\]\n[^]*Expected\s+1\s+Got\s+2/);
});

test("a link's code runs only when asked, and reaches neither the network nor the drafts", async () => {
  const target = `${site.server.address}reached`;
  const probe = `import js
from pyodide.code import run_js
def solution(people, limit):
    run_js("new Function('return import(' + JSON.stringify('${target}') + ')')().catch(() => {})")
    reached = []
    for name, code in dict(
        request="x = new XMLHttpRequest(); x.open('GET', '${target}', false); x.send()",
        script="importScripts('${target}')",
        drafts="indexedDB.open('puli')",
        cache="caches.keys()",
    ).items():
        try:
            run_js(code)
            reached.append(name)
        except Exception:
            pass
    return ["reached", *reached]`;
  await write(page, "42885", "python", probe);
  await page.click("#share");
  await page.waitForFunction(async () =>
    (await navigator.clipboard.readText()).includes("#share="),
  );
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await desk.paste(page, "# my own");

  const { page: guest } = await desk.openTab(site.profile, link);
  await desk.showsCode(guest, "XMLHttpRequest");
  assert.equal(await guest.locator("#judging").count(), 0);
  await guest.fill("#input", "[40], 40");
  await desk.press(guest, "Run");
  assert.match((await resultOf(guest, "trial")).text, /\["reached"\]/);
  await guest.close();
  assert.ok(!site.server.served.some(({ path }) => path.includes("reached")));
  assert.equal(await desk.codeOf(page), "# my own");
});

test("it asked its host only for its own files, each once, and within 12 MB", () => {
  assert.deepEqual(site.troubles, []);
  const files = site.server.served.filter(({ path }) => path.includes("/files/"));
  assert.ok(
    site.server.served.every(({ path, status }) => path.startsWith("/site/") && status < 400),
  );
  assert.equal(new Set(files.map(({ path }) => path)).size, files.length);
  const sizes = files.map(({ path }) => statSync(join(siteFolder, "..", path)).size);
  assert.ok(sizes.reduce((sum, size) => sum + size) < 12e6);
});

test("with its host gone it still opens, with its drafts, and judges", async () => {
  await site.server.stop();
  await page.reload();
  await desk.showsCode(page, "# my own");
  await judge(page, "42885", "python", PYTHON);
  assert.deepEqual(await shownTexts(), SMALLEST);
});
