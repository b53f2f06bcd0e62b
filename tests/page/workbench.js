// Starts `puli serve` and opens its page.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { executable, launch, scratch } from "./browser.js";

/** `home` keeps the drafts and the cache. `stop` is Ctrl-C. */
export async function serve({
  home = mkdtempSync(join(scratch, "home-")),
  env = {},
  port = 0,
} = {}) {
  const child = spawn(executable, ["serve", "--port", `${port}`, "--no-open"], {
    env: {
      ...process.env,
      // The system's Python starts several times sooner than one behind a version manager.
      PATH: `/usr/bin${delimiter}${process.env.PATH}`,
      LANG: "C",
      LC_ALL: "",
      XDG_STATE_HOME: home,
      XDG_CACHE_HOME: home,
      ...env,
    },
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [address] = await once(createInterface(child.stdout), "line");
  const ended = once(child, "exit");
  return { address, home, stop: () => (child.kill("SIGINT"), ended) };
}

/** A browser profile of its own, whose tabs share their storage. */
export const newProfile = (browser, view = {}) =>
  browser.newContext({
    permissions: ["clipboard-read", "clipboard-write"],
    locale: "en-US",
    ...view,
  });

/** `troubles` collects console errors and requests to any other place. */
export async function openTab(profile, address) {
  const page = await profile.newPage();
  const troubles = [];
  page.on("console", (message) => message.type() === "error" && troubles.push(message.text()));
  page.on("pageerror", (error) => troubles.push(error.message));
  page.on("request", (request) => {
    const { protocol, origin } = new URL(request.url());
    if (protocol !== "blob:" && origin !== new URL(address).origin) troubles.push(request.url());
  });
  await page.goto(address);
  await page.locator("#code .cm-content").waitFor();
  return { page, troubles };
}

export const openWorkbench = async (browser, { address }, view) =>
  openTab(await newProfile(browser, view), address);

/** The editor draws only the lines that are in sight, so this is for short texts. */
export async function codeOf(page, id = "code") {
  const lines = page.locator(`#${id} .cm-line:not(:has(.cm-placeholder))`);
  return (await lines.allTextContents()).join("\n");
}

export const showsCode = (page, text, id = "code") =>
  page.locator(`#${id} .cm-content`, { hasText: text }).waitFor();

/** By the keyboard. Returns once the problem's card is filled in. */
export async function choose(page, words) {
  await page.keyboard.press("Control+k");
  await page.locator("#found li").nth(100).waitFor({ state: "attached" });
  await page.keyboard.insertText(words);
  await page.keyboard.press("Enter");
  await page.locator("#input[placeholder]").waitFor();
}

/** At the cursor. */
export async function pasteHere(page, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press("Control+v");
}

/** In place of all that the editor has. */
export async function paste(page, code, id = "code") {
  await page.locator(`#${id} .cm-content`).focus();
  await page.keyboard.press("Control+a");
  await pasteHere(page, code);
}

export const finished = (page) =>
  page.locator('#results[aria-busy="false"]').waitFor({ state: "attached", timeout: 120000 });

/** By the keyboard. Returns once the task that it starts, if any, is over. */
export async function press(page, name) {
  await page.getByRole("button", { name, exact: true }).first().press("Enter");
  await finished(page);
}

export const verdictOf = (page, card = "judging") =>
  page.locator(`#${card} .verdict h2`).textContent();

export const listingsOf = (page, card = "judging") =>
  page.locator(`#${card} .example pre`).allTextContents();

/** Opens a new problem of one's own, and fills in what is given. */
export async function makeOwn(page, { name, statement, samples = [], reference }) {
  await page.click("#choose");
  await page.click("#new-own");
  if (name) await page.fill("#own-name", name);
  if (statement) await page.fill("#statement", statement);
  for (const [place, [input, output]] of samples.entries()) {
    if (place > 0) await page.locator("#setup .field:has(#samples) > .row button").click();
    await page
      .locator(".sample textarea")
      .nth(2 * place)
      .fill(input);
    await page
      .locator(".sample textarea")
      .nth(2 * place + 1)
      .fill(output);
  }
  if (reference) await paste(page, reference, "reference");
}

/** The texts of the open problem's versions, the latest first. */
export async function historyOf(page) {
  await page.click("#show-history");
  const texts = await page.locator(".version pre").allTextContents();
  await page.keyboard.press("Escape");
  return texts;
}

/**
 * For a file of tests, with node:test's `before` and `after`. The result opens a page on a server of
 * its own, which both last for one test, and fails that on any of the page's `troubles`.
 */
export function visits(before, after) {
  let browser;
  const servers = [];
  before(async () => (browser = await launch()));
  // A test's hook that fails skips its later ones, and a server that is left keeps Node running.
  after(() => Promise.all([browser.close(), ...servers.map((server) => server.stop())]));
  return async (test, { view, home, env, prepare, losesServer } = {}) => {
    const [server, profile] = await Promise.all([serve({ home, env }), newProfile(browser, view)]);
    servers.push(server);
    await prepare?.(profile);
    const { page, troubles } = await openTab(profile, server.address);
    test.after(async () => {
      // A page that is closing may still try to store its drafts.
      const met = [...troubles];
      await profile.close();
      await server.stop();
      if (!losesServer) assert.deepEqual(met, []);
    });
    return { page, server, profile };
  };
}
