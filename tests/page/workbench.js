// Starts `puli serve` and opens its page.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { executable, scratch } from "./browser.js";

/** `home` keeps the drafts and the cache. `stop` is Ctrl-C. */
export async function serve({ home = mkdtempSync(join(scratch, "home-")), env = {} } = {}) {
  const child = spawn(executable, ["serve", "--port", "0", "--no-open"], {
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

/** `troubles` collects console errors and requests to any other place. */
export async function openWorkbench(browser, { address }, view = {}) {
  const page = await browser.newPage({
    permissions: ["clipboard-read", "clipboard-write"],
    ...view,
  });
  const troubles = [];
  page.on("console", (message) => message.type() === "error" && troubles.push(message.text()));
  page.on("pageerror", (error) => troubles.push(error.message));
  page.on("request", (request) => {
    if (new URL(request.url()).origin !== new URL(address).origin) troubles.push(request.url());
  });
  await page.goto(address);
  return { page, troubles };
}

export const codeOf = (page, id = "code") =>
  page.locator(`#${id} .CodeMirror`).evaluate((node) => node.CodeMirror.getValue());

/** By the keyboard, in the open list. Returns once the editor has its text. */
export async function choose(page, words) {
  await page.locator("#found button").nth(1).waitFor();
  await page.keyboard.type(words);
  await page.keyboard.press("Enter");
  await page.waitForFunction(() =>
    document.querySelector("#code .CodeMirror").CodeMirror.getValue(),
  );
}

export async function paste(page, code, id = "code") {
  await page.evaluate((text) => navigator.clipboard.writeText(text), code);
  await page.locator(`#${id} textarea`).focus();
  await page.keyboard.press("Control+a");
  await page.keyboard.press("Control+v");
}

export const finished = (page) =>
  page.locator('#results[aria-busy="false"]').waitFor({ timeout: 120000 });
