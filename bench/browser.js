// Judges programs through the static site's page, for browser.py. Each line of standard input is a
// request as JSON, and gets one line in answer.
import { statSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { finished, verdictOf } from "../tests/page/workbench.js";
import { siteFolder, visitSite, write } from "../tests/site/site.js";

/** @type {Awaited<ReturnType<typeof visitSite>> | undefined} */
let site;

/** @param {NonNullable<typeof site>} visit */
function bytesServed({ server }) {
  const files = server.served.filter(({ status }) => status === 200);
  const paths = files.map(({ path }) => join(siteFolder, "..", path.replace(/\/$/, "/index.html")));
  return paths.reduce((sum, path) => sum + statSync(path).size, 0);
}

for await (const line of createInterface(process.stdin)) {
  const { problem, language, code, isFirstVisit } = JSON.parse(line);
  if (isFirstVisit) await site?.close();
  const opened = performance.now();
  if (isFirstVisit || !site) site = await visitSite();
  const { page } = site;
  const bytesForEditor = bytesServed(site);
  await write(page, problem, language, code);
  const clicked = performance.now();
  await page.keyboard.press("Control+Enter");
  // A runaway has its whole limit several times over.
  await finished(page).catch(() => finished(page));
  const ended = performance.now();
  const result = {
    title: await verdictOf(page),
    text: await page.innerText("#judging"),
    seconds: (ended - clicked) / 1000,
    secondsOfVisit: (ended - opened) / 1000,
    bytesForEditor,
    bytes: bytesServed(site),
  };
  console.log(JSON.stringify(result));
}
await site?.close();
