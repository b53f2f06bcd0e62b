// The workbench loses nothing.
import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { Drafts } from "../../web/drafts/drafts.js";
import { root, scratch } from "./browser.js";
import {
  choose,
  codeOf,
  historyOf,
  makeOwn,
  openTab,
  paste,
  press,
  serve,
  showsCode,
  visits,
} from "./workbench.js";

const visit = visits(before, after);
const STORED = join(root, "tests/stored/7555fe4");

/** Resolves once the server has stored a record with `text`. */
const serverStores = (page, text) =>
  page.waitForResponse(
    (one) =>
      one.ok() && (one.request().postData() ?? "").includes(text) && one.url().endsWith("/drafts"),
  );

async function upload(page, button, name, bytes) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, button)]);
  await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(bytes) });
}

test("copies that merge in any order end alike, with every writer's last text", () => {
  const copies = [new Drafts(), new Drafts(), new Drafts()];
  const send = (from, to) => copies[to].merge(Object.fromEntries(copies[from].records));
  copies[0].write("p", "input", "start");
  send(0, 1);
  send(0, 2);
  copies.forEach((copy, place) =>
    ["a", "ab"].forEach((text) => copy.write("p", "input", text + place)),
  );
  for (const [from, to] of ["21", "10", "02", "01", "21"]) send(from, to);
  for (const copy of copies) assert.deepEqual(copy.versionsOf("p"), copies[0].versionsOf("p"));
  assert.deepEqual(
    copies[0]
      .versionsOf("p")
      .map(({ value }) => value)
      .sort(),
    ["ab0", "ab1", "ab2"],
  );
});

test("each language has its draft, and whatever replaces one can be taken back", async (t) => {
  const { page } = await visit(t);
  await paste(page, "print('before any problem')\n");
  await choose(page, "120802");
  assert.equal(await codeOf(page), "print('before any problem')\n");
  const python = "def solution(a, b):\n    return a\n";
  await paste(page, python);
  await press(page, "Judge");
  await page.locator("#code .cm-content").press("#");
  await paste(page, "class Solution {\n    public int solution(int a, int b) { return 0; }\n}\n");
  assert.equal(await page.inputValue("#language"), "java");
  await page.selectOption("#language", "python");
  assert.equal(await codeOf(page), `${python}#`);

  await page.selectOption("#language", "pypy");
  assert.equal(await codeOf(page), `${python}#`);
  await page.selectOption("#language", "python");

  await press(page, "Reset");
  await press(page, "Undo");
  assert.equal(await codeOf(page), `${python}#`);
  // "# 가" as Korean Windows saves it.
  await upload(page, "Open", "a.py", [0x23, 0x20, 0xb0, 0xa1]);
  await showsCode(page, "# 가");
  await page.locator("#code .cm-content").press("Control+z");
  assert.equal(await codeOf(page), `${python}#`);

  await page.reload();
  await page.click("#show-history");
  await page.locator(".version summary", { hasText: "Wrong answer" }).click();
  await press(page, "Go back to this");
  assert.equal(await codeOf(page), python);
  assert.ok((await historyOf(page)).includes(`${python}#`));
});

test("two tabs, and two servers, keep both edits", async (t) => {
  const { page, server, profile } = await visit(t);
  await choose(page, "42885");
  const { page: tab } = await openTab(profile, page.url());
  const { page: far } = await visit(t, { home: server.home });
  await choose(far, "42885");
  for (const [one, text] of [
    [page, "# first"],
    [tab, "# second"],
    [far, "# third"],
  ])
    await Promise.all([serverStores(one, text), paste(one, text)]);
  await page.getByRole("button", { name: "Show that one" }).waitFor();
  assert.equal(await codeOf(page), "# first");
  const { page: later } = await visit(t, { home: server.home });
  assert.deepEqual(await historyOf(later), ["# third", "# second", "# first"]);
});

test("what is typed while the server is down, or as the tab closes, reaches the file", async (t) => {
  const { page, server, profile } = await visit(t, { losesServer: true });
  await choose(page, "42885");
  await server.stop();
  await paste(page, "# while it was down");
  await page.locator("#warning", { hasText: "does not answer" }).waitFor();
  // No write to the database ends in time.
  await page.evaluate(() => (IDBObjectStore.prototype.put = () => new Promise(() => {})));
  await page.keyboard.type("!");
  await page.close();

  const again = await serve({ home: server.home, port: new URL(server.address).port });
  t.after(again.stop);
  const { page: tab } = await openTab(profile, again.address);
  assert.equal(await codeOf(tab), "# while it was down!");
  assert.match(readFileSync(join(server.home, "puli/drafts.json"), "utf8"), /while it was down!/);
});

test("without the browser's storage the file does, and without either the page says so", async (t) => {
  const switchOff = () => {
    const refuse = () => {
      throw new DOMException("off", "SecurityError");
    };
    for (const name of ["localStorage", "indexedDB"])
      Object.defineProperty(window, name, { get: refuse });
  };
  const prepare = (profile) => profile.addInitScript(switchOff);
  const { page, server } = await visit(t, { prepare, losesServer: true });
  await makeOwn(page, { name: "내 문제" });
  await Promise.all([serverStores(page, "# kept"), paste(page, "# kept")]);
  await page.reload();
  await showsCode(page, "# kept");
  await server.stop();
  await paste(page, "# only here");
  await page.locator("#warning", { hasText: "cannot be saved" }).waitFor();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "Export to a file"),
  ]);

  const { page: other } = await visit(t);
  await other.click("#show-backup");
  await upload(other, "Import a file", "cut.json", '{"version": 2, "rec');
  await other.locator("#import-outcome", { hasText: "Nothing was changed" }).waitFor();
  await upload(other, "Import a file", "puli.json", readFileSync(await download.path()));
  await other.locator("#import-outcome", { hasText: "Imported" }).waitFor();
  await other.keyboard.press("Escape");
  await choose(other, "내 문제");
  assert.equal(await codeOf(other), "# only here");
});

test("drafts that a release stored open whole, from the file and from the browser", async (t) => {
  const look = async (page) => {
    await showsCode(page, "초안");
    assert.equal(await codeOf(page), "def solution(people, limit):\n    return 0  # 초안\n");
    assert.equal(await page.inputValue("#input"), "[40, 50], 100");
    assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
    await choose(page, "untitled");
    assert.equal(await codeOf(page), "print(3)\n");
    assert.equal(await page.getByLabel("Sample input 1").inputValue(), "1 2\n");
    assert.equal(await page.getByLabel("Sample output 1").inputValue(), "3\n");
    assert.equal(await codeOf(page, "reference"), "print(sum(map(int, input().split())))\n");
  };
  const home = mkdtempSync(join(scratch, "home-"));
  const [file, backup] = ["drafts.json", "drafts.v1.json"].map((name) => join(home, "puli", name));
  cpSync(join(STORED, "drafts.json"), file);
  const { server } = await visit(t, { home, losesServer: true });
  await server.stop();
  assert.deepEqual(readFileSync(backup), readFileSync(join(STORED, "drafts.json")));
  assert.deepEqual(
    [file, backup].map((one) => statSync(one).mode & 0o777),
    [0o600, 0o600],
  );
  rmSync(backup);
  await look((await visit(t, { home })).page);

  const items = JSON.parse(readFileSync(join(STORED, "browser.json"), "utf8"));
  const prepare = (profile) =>
    profile.addInitScript((all) => Object.assign(localStorage, all), items);
  await look((await visit(t, { prepare })).page);
});
