// Every kind of page fits phones and laptops, can be read, and passes axe-core. sweep.js has more.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { accessibilityFaultsInBothThemes } from "./accessibility.js";
import { resize } from "./boxes.js";
import { launch, openFile, root } from "./browser.js";
import { explanation, generated, layoutFaults, pageOf, witness, written } from "./samples.js";

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

async function visit(file, look = async () => {}, { axe = false, steps = 2 } = {}) {
  const { page, troubles } = await openFile(browser, file);
  assert.deepEqual(await layoutFaults(page, steps), []);
  await resize(page, 360);
  await look(page);
  if (axe) assert.deepEqual(await accessibilityFaultsInBothThemes(page), []);
  assert.deepEqual(troubles, []);
  await page.close();
}

const texts = (page, selector) => page.locator(selector).allTextContents();

test("wordmath's widest sum keeps its first digit", () =>
  visit(explanation("wordmath", "greedy", generated("wordmath", "full", 10), "en")));

test("interleave's nine cards wrap on a phone", () => {
  const game = `1 9\n9 1 2 3 4 5 6 7 8 9\n${"ADD w,ADD m\n".repeat(9)}`;
  const look = async (page) =>
    assert.ok((await texts(page, ".player .stage .name")).includes("#9"));
  return visit(explanation("interleave", "merge", game, "ko"), look, { axe: true });
});

test("domino's largest board has its longest numbers legible", () =>
  visit(explanation("domino", "bfs", generated("domino", "equal", 500), "ko")));

test("cardmatch's arrows cross no card at any step", () => {
  const file = pageOf(["explain", "cardmatch", join(root, "examples/inputs/cardmatch.txt")]);
  return visit(file, undefined, { steps: Infinity });
});

test("a wide maze is folded, with every cell, a legend, its start and its goal", () => {
  const maze = [Array(30).fill(1), [...Array(29).fill(0), 1]];
  const look = async (page) => {
    assert.equal(await page.locator(".stage .piece").count(), 60);
    assert.deepEqual(await texts(page, ".legend span"), [
      "길",
      "벽",
      "정답 경로",
      "출발",
      "목적지",
    ]);
    const flagged = (kind) => page.locator(`.stage .piece:has(.${kind})`).getAttribute("data-at");
    assert.deepEqual([await flagged("start"), await flagged("goal")], ["0,0", "1,29"]);
    assert.ok(await page.getByText("나누어").isVisible());
  };
  return visit(witness(1844, JSON.stringify(maze), "ko"), look, { axe: true });
});

test("each room of 81302 is a picture of its own", () => {
  const rooms = Array(5).fill(["POOOO", "OOXOO", "OOOOO", "OOOOO", "OOOOP"]);
  rooms[3] = ["OOOOO", "OOOOO", "OOPPO", "OOOOO", "OOOOO"];
  return visit(witness(81302, JSON.stringify(rooms), "en"), async (page) => {
    assert.deepEqual(
      await texts(page, ".caption"),
      [1, 2, 3, 4, 5].map((n) => `room ${n}`),
    );
    const marked = page.locator(".abreast > div:nth-child(4) .piece.focus");
    assert.deepEqual(await marked.evaluateAll((all) => all.map((one) => one.dataset.at)), [
      "2,2",
      "2,3",
    ]);
  });
});

test("a graph has its lone nodes, and every weight of a crowded one is told", () => {
  const fares = [];
  for (let a = 1; a <= 7; ++a)
    for (let b = a + 1; b <= 7; ++b) fares.push([a, b, 90000 + 10 * a + b]);
  const look = async (page) => {
    assert.deepEqual((await texts(page, ".stage .node text")).sort(), [..."123456789"]);
    const told = (await texts(page, ".stage .edge text, .crowded span")).join(" ");
    assert.deepEqual(
      told.match(/\d{5}/g).sort(),
      fares.map(([, , fare]) => String(fare)),
    );
    assert.ok((await texts(page, ".legend span")).includes("요금"));
  };
  return visit(witness(72413, `9, 1, 2, 3, ${JSON.stringify(fares)}`, "ko"), look, { axe: true });
});

test("a graph in a problem of one's own has its lone nodes, loops and double edges", () => {
  const format = written(
    "puli.yaml",
    "signature: int solution(int n, int[][] roads)\nwhere: |\n  6 <= n <= 6\n  len(roads) = 4\n" +
      "  roads[i] = [a, b, w]\n  1 <= a, b <= n\n  1 <= w <= 99\n",
  );
  const right = written("right.py", "def solution(n, roads):\n    return 1\n");
  const source =
    "def solution(n, roads):\n    return int([r[:2] for r in roads].count([1, 2]) < 2 or [1, 1] not in [r[:2] for r in roads])\n";
  const words = ["judge", written("wrong.py", source), "--format", format, "--reference", right];
  return visit(pageOf([...words, "--first", "--count", "3000"]), async (page) => {
    assert.deepEqual((await texts(page, ".stage .node text")).sort(), [..."123456"]);
    assert.equal(await page.locator(".stage .edge text").count(), 4);
  });
});

test("blanks that matter are marked, and a copy has the real ones", () => {
  const printer = written("printer.py", `print(' a  b\\tc d " e f" ')\n`);
  return visit(pageOf(["run", printer]), async (page) => {
    assert.deepEqual(await texts(page, ".blanks, .tab"), [" ", "  ", "\t", " ", " "]);
    const copied = await page.locator("pre").evaluate((pre) => {
      getSelection().selectAllChildren(pre);
      return getSelection().toString();
    });
    assert.equal(copied.replace(/\n$/, ""), ' a  b\tc d " e f" ');
    const painted = (mark) => getComputedStyle(mark).backgroundImage;
    assert.match(await page.locator(".blanks").first().evaluate(painted), /gradient/);
  });
});

test("a time-out has its input's shape in place of its digits", () => {
  const source = written(
    "slow.py",
    "def solution(people, limit):\n    while len(people) > 5000: pass\n    people.sort()\n" +
      "    low = 0\n    for high in reversed(range(len(people))):\n" +
      "        low += low < high and people[low] + people[high] <= limit\n" +
      "    return len(people) - low\n",
  );
  const limits = ["--first", "--count", "5", "--time-limit", "0.2", "--lang", "en"];
  return visit(pageOf(["judge", "42885", source, ...limits]), async (page) => {
    assert.match((await texts(page, ".summary"))[0], /people: [\d,]+ items/);
    assert.ok((await page.locator("main").innerText()).length < 2000);
    // With --html, that command would replace this page.
    assert.match((await texts(page, "pre")).at(-1), /^puli why .* --lang en$/);
  });
});

test("a trace and a plot fit", () => {
  const source = written(
    "sum.py",
    "def solution(first_number, second_number):\n    total = first_number - second_number  # a line that is too long for a phone\n    return total\n",
  );
  const html = readFileSync(pageOf(["why", "120802", source, "--first", "--lang", "ko"]), "utf8");
  // Measuring a real growth takes many seconds.
  const plot = {
    xTitle: "입력 크기: len(people)",
    yTitle: "실행 시간 (초)",
    measured: [
      [2, 0],
      [4000, 0.2],
    ],
    predicted: [1e9, 3e10],
    limit: 10,
  };
  const figure = `<figure class="plot"><script type="application/json">${JSON.stringify(plot)}</script></figure>`;
  const look = async (page) => {
    assert.ok((await page.locator(".walkthrough li").count()) >= 3);
    assert.deepEqual(await texts(page, ".plot .title"), [plot.yTitle, plot.xTitle]);
  };
  const file = written("why.html", html.replace("</main>", `${figure}</main>`));
  return visit(file, look, { axe: true, steps: 4 });
});
