// The workbench from end to end, against the real server.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { launch, root } from "./browser.js";
import { choose, openWorkbench, paste, press, serve, verdictOf } from "./workbench.js";

test("from a pasted mistake to its fix", async (t) => {
  const [browser, server] = await Promise.all([launch(), serve()]);
  t.after(() => Promise.all([browser.close(), server.stop()]));
  const { page } = await openWorkbench(browser, server);
  await choose(page, "42885");
  await paste(page, readFileSync(join(root, "examples/programs/42885.py"), "utf8"));
  for (const name of ["Judge", "Ask why"]) await press(page, name);
  await page.click("#fix summary");
  for (const name of ["Apply it", "Judge again"]) await press(page, name);
  assert.equal(await verdictOf(page), "Accepted");
});
