// Serves the built site with a plain file server, from a sub-path, and drives its page.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { basename, dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { launch, root } from "../page/browser.js";
import { finished, newProfile, openTab, paste, verdictOf } from "../page/workbench.js";

export const siteFolder = process.env.PULI_SITE ?? join(root, "build/site");

/** `served` gets the path of each request that reaches the server, and its status. */
export async function serveSite() {
  const words = ["-u", "-m", "http.server", "0", "-b", "127.0.0.1", "-d", dirname(siteFolder)];
  const child = spawn("python3", words, { stdio: ["ignore", "pipe", "pipe"] });
  const served = [];
  createInterface(child.stderr).on("line", (line) => {
    const [, path, status] = /"\w+ (\S+) HTTP.*" (\d+)/.exec(line) ?? [];
    if (path) served.push({ path, status: Number(status) });
  });
  const [greeting] = await once(createInterface(child.stdout), "line");
  const ended = once(child, "exit");
  const address = `http://127.0.0.1:${/port (\d+)/.exec(greeting)[1]}/${basename(siteFolder)}/`;
  return { address, served, stop: () => (child.kill(), ended) };
}

/** A first visit, in a browser of its own. */
export async function visitSite(view = {}) {
  const [browser, server] = await Promise.all([launch(), serveSite()]);
  const profile = await newProfile(browser, view);
  const { page, troubles } = await openTab(profile, server.address);
  const close = () => Promise.all([browser.close(), server.stop()]);
  return { page, troubles, profile, server, close };
}

/** `problem` is a number of Programmers, or a key of the list. */
export async function write(page, problem, language, code) {
  const key = /^\d+$/.test(problem) ? `programmers:${problem}` : problem;
  await page.evaluate(
    (fragment) =>
      location.hash !== fragment &&
      new Promise((resolve) => {
        addEventListener("hashchange", resolve);
        location.hash = fragment;
      }),
    `#problem=${key}`,
  );
  await page.locator("#input[placeholder]").waitFor({ state: "attached" });
  await page.selectOption("#language", language);
  await paste(page, code);
}

/** The card's title, and all of its text. */
export async function resultOf(page, card = "judging") {
  await finished(page);
  return { title: await verdictOf(page, card), text: await page.innerText(`#${card}`) };
}

export async function judge(page, problem, language, code) {
  await write(page, problem, language, code);
  await page.click("#judge");
  return resultOf(page);
}

/** One run, which takes far less time than a judging. */
export async function runOn(page, problem, language, code, input) {
  await write(page, problem, language, code);
  await page.fill("#input", input);
  await page.press("#input", "Control+Enter");
  return resultOf(page, "trial");
}
