// Leads the workbench through each of its screens, for those who check or photograph them.
import { choose, finished, makeOwn, paste } from "./workbench.js";

async function perform(page, button) {
  await page.click(button);
  await finished(page);
}

/** Yields each screen's name while the page shows it. */
export async function* screensOf(page) {
  yield "welcome";
  await perform(page, "#example");
  await perform(page, "#why");
  await page.click("#fix summary");
  yield "why";

  await page.click("#keep");
  await page.click("#choose");
  await page.fill("#search", "카카오 2018");
  yield "chooser";
  await page.keyboard.press("Escape");
  await page.click("#show-history");
  yield "history";
  await page.keyboard.press("Escape");
  await page.click("#show-backup");
  yield "backup";
  await page.keyboard.press("Escape");

  await choose(page, "1844");
  await paste(page, "def solution(maps):\n    return maps[1][1] // (len(maps) - 2)\n");
  await perform(page, "#judge");
  await perform(page, "#run");
  await page.locator("#code .cm-content").press("#");
  yield "stale";

  const reference = "print(sum(map(int, input().split())))\n";
  await makeOwn(page, { name: "두 수의 합", samples: [["1 2", "3"]], reference });
  await page.locator("#format-preview pre").first().waitFor();
  yield "setup";
}
