// Runs axe-core on a page.
import axe from "axe-core";

/**
 * What axe-core finds wrong with the page as it is now, a line for each rule and element. That is
 * WCAG 2.2 AA, and its own best practices.
 */
export async function accessibilityFaults(page) {
  // The page's content security policy would refuse a script element, but does not apply to this.
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    window.axe.run({
      runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"],
      resultTypes: ["violations"],
      preload: false,
    }),
  );
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id}: ${target}: ${failureSummary}`),
  );
}

/** The same in light and in dark. The page must follow the system's choice, and is left light. */
export async function accessibilityFaultsInBothThemes(page) {
  const faults = [];
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    faults.push(...(await accessibilityFaults(page)).map((fault) => `${colorScheme}: ${fault}`));
  }
  return faults;
}
