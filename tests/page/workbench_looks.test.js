// Every screen of the workbench can be seen whole, and used by keyboard and screen reader.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { accessibilityFaults } from "./accessibility.js";
import { boxFaults, resize } from "./boxes.js";
import { finished, visits } from "./workbench.js";
import { screensOf } from "./workbench_screens.js";

const visit = visits(before, after);

// Between them, each width, language and theme comes twice.
for (const [locale, themes] of [
  ["ko-KR", { 360: "dark", 1280: "light" }],
  ["en-US", { 360: "light", 1280: "dark" }],
]) {
  test(`nothing is clipped or inaccessible in ${locale}`, async (t) => {
    const { page } = await visit(t, { view: { locale } });
    const faults = [];
    for await (const screen of screensOf(page)) {
      for (const [width, colorScheme] of Object.entries(themes)) {
        await page.emulateMedia({ colorScheme });
        await resize(page, Number(width));
        const found = await boxFaults(page, { scrollers: ".cm-scroller" });
        if (locale === "ko-KR") found.push(...(await accessibilityFaults(page)));
        faults.push(...found.map((fault) => `${screen} at ${width} px: ${fault}`));
      }
    }
    assert.deepEqual(faults, []);
  });
}

test("whatever has the keyboard is on the screen", async (t) => {
  const { page } = await visit(t, { view: { viewport: { width: 640, height: 480 } } });
  const isInSight = () =>
    page.evaluate(() => {
      const { top, bottom } = document.activeElement.getBoundingClientRect();
      return bottom > 0 && top < innerHeight;
    });
  await page.locator("#example").press("Enter");
  await finished(page);
  assert.ok(await isInSight(), "after judging");
  await page.locator("#why").press("Enter");
  await finished(page);
  assert.ok(await isInSight(), "after why");

  await page.locator("#choose").focus();
  const reached = new Set();
  for (let step = 0; step < 30; ++step) {
    await page.keyboard.press("Escape");
    await page.keyboard.press("Tab");
    assert.ok(await isInSight(), `after ${step} steps`);
    reached.add(await page.evaluate(() => document.activeElement.closest("[id]")?.id));
  }
  for (const id of ["language", "code", "judge", "input", "why", "fix"])
    assert.ok(reached.has(id), id);
});
