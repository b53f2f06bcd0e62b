// Runs puli and opens its pages in the Chromium or Chrome on PATH.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { findBrowser } from "./find_browser.js";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const executable = process.env.PULI ?? join(root, "build/release/bin/puli");
export const scratch = mkdtempSync(join(tmpdir(), "puli-page-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

/** Returns standard output. Exit code 1 only says that an output under test is wrong. */
export function puli(words, input = "") {
  const result = spawnSync(executable, words, { input, encoding: "utf8", maxBuffer: 2 ** 28 });
  if (result.status !== 0 && result.status !== 1) throw result.error ?? new Error(result.stderr);
  return result.stdout;
}

export function launch() {
  const executablePath = findBrowser();
  if (!executablePath) throw new Error("neither Chromium nor Google Chrome is on PATH");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/**
 * Opens the page of `puli explain`. Options that are not named here go to the browser.
 * `troubles` collects console errors and requests for anything but the page itself.
 */
export async function openExplanation(browser, problem, input, options = {}) {
  const { method, against, lang = "en", ...view } = options;
  const file = join(scratch, "page.html");
  const words = ["explain", problem, "--html", file, "--lang", lang];
  if (method) words.push("--method", method);
  if (against !== undefined) {
    writeFileSync(join(scratch, "output"), against);
    words.push("--against", join(scratch, "output"));
  }
  puli(words, input);
  return openFile(browser, file, view);
}

/** `troubles` is as for `openExplanation`. */
export async function openFile(browser, file, view = {}) {
  const url = pathToFileURL(file).href;
  const page = await browser.newPage(view);
  const troubles = [];
  page.on("console", (message) => message.type() === "error" && troubles.push(message.text()));
  page.on("pageerror", (error) => troubles.push(error.message));
  page.on("request", (request) => request.url() !== url && troubles.push(request.url()));
  await page.goto(url);
  return { page, troubles };
}
