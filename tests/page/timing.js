// For bench/run: how soon the workbench opens, and shows a counterexample.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { launch, root } from "./browser.js";
import { choose, finished, openWorkbench, paste, serve } from "./workbench.js";

const browser = await launch();
const times = { "The page opens": [], "A counterexample shows": [], "The smallest shows": [] };
const [opening, first, smallest] = Object.values(times);
for (let round = 0; round < 5; ++round) {
  const server = await serve();
  const { page } = await openWorkbench(browser, server);
  await page.locator("#welcome").waitFor();
  opening.push(await page.evaluate(() => performance.now()));
  await choose(page, "42885");
  await paste(page, readFileSync(join(root, "examples/programs/42885.py"), "utf8"));
  const start = performance.now();
  await page.keyboard.press("Control+Enter");
  await page.locator("#judging pre").first().waitFor();
  first.push(performance.now() - start);
  await finished(page);
  smallest.push(performance.now() - start);
  await page.close();
  await server.stop();
}
await browser.close();

console.log("\n| In the workbench | Median of 5 |\n|---|---|");
for (const [name, all] of Object.entries(times))
  console.log(`| ${name} | ${all.sort((a, b) => a - b)[2].toFixed(0)} ms |`);
