// The page's side of a back end's optional members, on workbench_fake.js.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after, before, test } from "node:test";
import { deflateSync } from "node:zlib";
import { executable, launch, root, scratch } from "./browser.js";
import {
  codeOf,
  historyOf,
  makeOwn,
  newProfile,
  openTab,
  paste,
  press,
  showsCode,
  verdictOf,
} from "./workbench.js";

let browser;
let address;
const server = createServer(({ url }, response) => {
  const name = ["/main.js", "/main.css"].includes(url) ? url : "index.html";
  const type = extname(name).slice(1).replace("js", "javascript");
  response
    .writeHead(200, { "Content-Type": `text/${type}` })
    .end(readFileSync(join(scratch, name)));
});

before(async () => {
  const packages = join(executable, "../../packages/node_modules");
  const [platform] = readdirSync(join(packages, "@esbuild"));
  execFileSync(
    join(packages, "@esbuild", platform, "bin/esbuild"),
    [
      join(root, "tests/page/workbench_fake.js"),
      "--bundle",
      `--outfile=${scratch}/main.js`,
      "--log-level=warning",
    ],
    { env: { NODE_PATH: packages } },
  );
  copyFileSync(join(root, "web/index.html"), join(scratch, "index.html"));
  [browser] = await Promise.all([launch(), once(server.listen(0, "127.0.0.1"), "listening")]);
  address = `http://127.0.0.1:${server.address().port}/`;
});
after(() => Promise.all([browser.close(), server.close()]));

async function visit(t, fragment = "#problem=programmers:1") {
  const profile = await newProfile(browser);
  const { page, troubles } = await openTab(profile, address + fragment);
  t.after(() => profile.close());
  t.after(() => assert.deepEqual(troubles, []));
  return page;
}

const tasksOf = (page) => page.evaluate(() => window.asked.map(({ task }) => task));
const clipboardOf = (page) => page.evaluate(() => navigator.clipboard.readText());
const follow = (page, link) => page.evaluate((href) => (location.href = href), link);

test("the page works before the core has arrived, and leaves what it no longer wants", async (t) => {
  const page = await visit(t);
  await page.evaluate(() => void (window.coreHasArrived = new Promise(() => {})));
  await paste(page, "# typed meanwhile");
  await page.click("#judge");
  await page.locator("#progress", { hasText: "Loading the core" }).waitFor();
  await makeOwn(page, {});
  assert.ok(
    await page.evaluate(() => window.asked.find(({ task }) => task === "judge").signal.aborted),
  );
  await page.goto(`${address}?again#problem=programmers:1`);
  await showsCode(page, "# typed meanwhile");
});

test("a language that cannot run gets a file, and a large download is asked for", async (t) => {
  const page = await visit(t);
  await page.selectOption("#language", "java");
  await page.click("#judge");
  assert.equal(await verdictOf(page), "A file that checks your code");
  await press(page, "Copy");
  assert.equal(await clipboardOf(page), "class PuliTest {}");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "Download PuliTest.java"),
  ]);
  assert.equal(download.suggestedFilename(), "PuliTest.java");
  await page.click("#run");
  assert.match(await page.locator("#trial").innerText(), /cannot run Java/);

  await page.selectOption("#language", "python");
  assert.deepEqual(await page.evaluate(() => window.warmed), ["python", "java", "python"]);
  await page.click("#unfold");
  await page.getByText("Settings for judging").click();
  await page.selectOption("#reference-language", "cpp");
  await paste(page, "int solution() {}", "reference");
  await page.click("#judge");
  assert.match(await page.getByRole("dialog").innerText(), /C\+\+.*23 MB/);
  await press(page, "Cancel");
  assert.deepEqual(await tasksOf(page), ["problems", "problem", "selfcheck"]);
  await page.click("#judge");
  await press(page, "Download and go on");
  await page.locator(".verdict", { hasText: "Accepted" }).waitFor();
});

test("a shared problem runs nothing and stores nothing until it is asked to", async (t) => {
  const sender = await visit(t, "");
  await makeOwn(sender, { name: "공유", samples: [["1", "2"]], reference: "# 정답" });
  await paste(sender, "# 내 코드");
  await sender.click("#share");
  await sender.locator(".toast", { hasText: "link was copied" }).waitFor();
  const link = await clipboardOf(sender);

  const page = await visit(t, new URL(link).hash);
  await page.clock.install();
  await page.reload();
  await page.locator("#guest", { hasText: "someone else's code" }).waitFor();
  await page.clock.runFor(5000);
  assert.deepEqual([await codeOf(page), await codeOf(page, "reference")], ["# 내 코드", "# 정답"]);
  assert.deepEqual(await tasksOf(page), ["problems"]);
  await page.click("#judge");
  assert.equal(await verdictOf(page), "Accepted");
  const ownRows = async () => {
    await page.click("#choose");
    const count = await page.locator("#found li", { hasText: "공유" }).count();
    await page.keyboard.press("Escape");
    return count;
  };
  assert.equal(await ownRows(), 0);
  await page.click("#keep");
  await page.reload();
  await showsCode(page, "# 내 코드");
  assert.equal(await ownRows(), 1);
});

test("a link replaces no draft, and a damaged or huge one gets a message", async (t) => {
  const page = await visit(t);
  await paste(page, "# mine");
  const linkWith = (code, more) => {
    const shared = { version: 1, problem: "programmers:1", language: "python", code, ...more };
    return `#share=${deflateSync(JSON.stringify(shared)).toString("base64url")}`;
  };
  for (const [link, message] of [
    [linkWith("# theirs").slice(0, -9), /damaged/],
    [linkWith("#".repeat(2 << 20)), /too much/],
    [linkWith(5), /damaged/],
    [`#share=${"A".repeat(70000)}`, /too much/],
    ["#share=%", /damaged/],
  ]) {
    await follow(page, link);
    await page.locator(".toast", { hasText: message }).waitFor();
    assert.equal(await codeOf(page), "# mine");
  }

  const theirs = linkWith("# theirs", { setup: { reference: { language: "python", code: "1" } } });
  await follow(page, theirs);
  await showsCode(page, "# theirs");
  assert.equal(await page.locator(".chips .unusual").count(), 0);
  await page.locator("#code .cm-content").press("!");
  await page.click("#leave");
  await press(page, "Undo");
  assert.deepEqual([await codeOf(page), new URL(page.url()).hash], ["!# theirs", theirs]);
  await page.click("#leave");
  assert.deepEqual(await historyOf(page), ["# mine"]);
  await follow(page, theirs);
  await page.click("#keep");
  assert.deepEqual(await historyOf(page), ["# theirs", "# mine"]);
});
