// Steps through each problem's page, and checks what is drawn against `solve --json`.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { launch, openExplanation, puli } from "./browser.js";

const GAME = "3 4\n2 3 1\n1 2\n1 4\nADD l,ADD i\nADD u\nADD p\nDEL 1\n";
const WORDS = "3\nSEOUL\nSOUL\nLOSE\n";
const BOARD = "[[0,2,0,1],[3,0,0,0],[0,0,1,0],[2,0,0,3]], 2, 1\n";
const MAZE = puli(["gen", "domino", "--shape", "maze", "--size", "5", "--seed", "3"]);
const INPUTS = { interleave: GAME, wordmath: WORDS, cardmatch: BOARD, domino: MAZE };

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

function solved(problem, method) {
  const words = ["solve", problem, "--json", ...(method ? ["--method", method] : [])];
  return JSON.parse(puli(words, INPUTS[problem]));
}

/** Every page must also log no error and make no request. */
async function visit(problem, options, look) {
  const input = options.input ?? INPUTS[problem];
  const { page, troubles } = await openExplanation(browser, problem, input, options);
  await look(page);
  assert.deepEqual(troubles, []);
  await page.close();
}

/** Reads a picture back from its SVG. */
function drawn(stage) {
  return stage.evaluate((node) => {
    const all = (selector, from = node) => [...from.querySelectorAll(selector)];
    return {
      cursor: node.querySelector(".cursor")?.dataset.at,
      arrows: all(".arrow").map((one) => ({ ...one.dataset, jump: one.matches(".jump") })),
      pieces: all(".piece").map((piece) => ({
        at: piece.dataset.at,
        tone: ["faint", "focus", "good", "bad"].find((tone) => piece.classList.contains(tone)),
        text: piece.querySelector(".text")?.textContent,
        name: piece.querySelector(".name")?.textContent,
        note: piece.querySelector(".note")?.textContent,
        pips: all(".half", piece).map((half) => all(".pip", half).length),
      })),
    };
  });
}

/** Every frame of the current film, reached by the keyboard. */
async function framesOf(player) {
  const frames = [];
  const last = Number(await player.getByRole("slider").getAttribute("max"));
  for (let i = 0; i <= last; ++i) {
    await player.press(i === 0 ? "Home" : "ArrowRight");
    frames.push(await drawn(player.locator(".stage")));
  }
  return frames;
}

const toned = ({ pieces }, ...tones) => pieces.filter(({ tone }) => tones.includes(tone));
const namesOf = (pieces) => pieces.map(({ name }) => name);
const tags = (numbers) => numbers.map((number) => `#${number}`);

function rowOf({ pieces }, row) {
  const inRow = pieces.filter(({ at, tone }) => at.startsWith(`${row},`) && tone !== "faint");
  return inRow.map(({ text }) => text).join("");
}

test("interleave plays each witness to its result", () =>
  visit("interleave", {}, async (page) => {
    const player = page.locator(".player");
    const { witness } = solved("interleave");
    assert.equal(await player.getByRole("option").count(), witness.length);
    for (const { result, order, count } of witness) {
      await player.getByRole("combobox").selectOption(result);
      const frames = await framesOf(player);
      const played = frames.slice(1, -1).map((frame) => toned(frame, "focus", "bad")[0].name);
      if (result === "ERROR") {
        assert.deepEqual(played, tags(order).slice(0, played.length));
        assert.equal(toned(frames.at(-1), "bad")[0].text, "DEL 1");
      } else {
        assert.deepEqual(played, tags(order));
        assert.equal(rowOf(frames.at(-1), 3), result);
      }
      const row = page.getByRole("row", { name: new RegExp(`^${result} `) });
      assert.equal(await row.getByRole("cell").nth(1).textContent(), count);
    }
  }));

test("wordmath hands out the witness's digits and adds them up", () =>
  visit("wordmath", {}, async (page) => {
    const { answer, witness } = solved("wordmath");
    const frames = await framesOf(page.locator(".player"));
    const words = ["SEOUL", "SOUL", "LOSE"];
    const given = frames.slice(1, -1).map((frame) => toned(frame, "focus")[0]);
    assert.deepEqual(Object.fromEntries(given.map((one) => [one.note, Number(one.text)])), witness);
    words.forEach((word, i) => {
      assert.equal(rowOf(frames[0], i + 1), word);
      assert.equal(rowOf(frames.at(-1), i + 1), [...word].map((one) => witness[one]).join(""));
    });
    assert.equal(rowOf(frames.at(-1), 5), answer);
  }));

test("cardmatch draws each key of the witness", () =>
  visit("cardmatch", {}, async (page) => {
    const { witness } = solved("cardmatch");
    const frames = await framesOf(page.locator(".player"));
    assert.equal(frames.length, witness.length + 2);
    assert.equal(frames[0].cursor, "2,1");
    const signs = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] };
    let enters = 0;
    witness.forEach((key, i) => {
      const [from, frame] = [frames[i].cursor, frames[i + 1]];
      if (key === "enter") {
        const up = toned(frame, "focus", "good");
        assert.equal(frame.cursor, from);
        assert.ok(up.some(({ at }) => at === from));
        assert.equal(up.length, 1 + (enters++ % 2));
        assert.equal(up[0].text, up.at(-1).text);
        return;
      }
      const jump = key.startsWith("ctrl+");
      assert.deepEqual(frame.arrows.at(-1), { from, to: frame.cursor, jump });
      const moved = frame.cursor.split(",").map((to, axis) => to - from.split(",")[axis]);
      assert.deepEqual(jump ? moved.map(Math.sign) : moved, signs[key.replace("ctrl+", "")]);
    });
    assert.equal(toned(frames.at(-1), "faint").length, 16);
  }));

test("domino draws the pips, spreads the distances and traces the witness back", () =>
  visit("domino", {}, async (page) => {
    const { witness } = solved("domino");
    const spread = await framesOf(page.locator(".player").first());
    const faces = spread[0].pieces.map(({ pips }) => pips.join(" "));
    assert.deepEqual(faces, MAZE.trim().split("\n").slice(1));
    const back = await framesOf(page.locator(".player").last());
    witness.forEach((tile, distance) => {
      assert.ok(namesOf(toned(spread[distance + 1], "focus")).includes(`#${tile}`));
      assert.equal(spread.at(-1).pieces[tile - 1].note, `d=${distance}`);
      const frame = back[witness.length - 1 - distance];
      const rest = witness.slice(distance).sort((a, b) => a - b);
      assert.deepEqual(namesOf(toned(frame, "focus", "good")), tags(rest));
      assert.equal(frame.arrows.length, rest.length - 1);
    });
  }));

test("a wrong path stands beside the right one, with a sign on its first wrong tile", () =>
  visit("domino", { against: "4\n1 6 7 3\n" }, async (page) => {
    const sides = page.locator(".abreast .stage");
    assert.equal(toned(await drawn(sides.first()), "bad").length, 0);
    assert.deepEqual(namesOf(toned(await drawn(sides.last()), "bad")), ["#3"]);
    assert.equal(await sides.last().locator(".bad .sign").count(), 1);
    const [right, yours] = [await sides.first().boundingBox(), await sides.last().boundingBox()];
    assert.ok(right.y === yours.y && right.x < yours.x);
  }));

test("the search and the chart agree with the methods' counters", () =>
  visit("interleave", { method: "backtrack" }, async (page) => {
    const { stats } = solved("interleave", "backtrack");
    const search = await drawn(page.locator(".player .stage").last());
    assert.equal(toned(search, "bad").length, stats.cut);
    assert.equal(toned(search, undefined).length, stats.states);
    for (const method of ["merge", "backtrack", "permutations"]) {
      const row = page.getByRole("row", { name: new RegExp(`^${method} `) });
      const states = String(solved("interleave", method).stats.states);
      assert.equal(await row.getByRole("cell").nth(1).textContent(), states);
    }
  }));

test("the buttons, the slider and the space bar drive a film", () =>
  visit("cardmatch", {}, async (page) => {
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 3_600_000);
    const player = page.locator(".player");
    const slider = player.getByRole("slider");
    const click = (name) => player.getByRole("button", { name }).click();
    const steps = [
      [() => click("Next"), 1],
      [() => slider.fill("5"), 5],
      [() => click("Back"), 4],
      [() => click("Play").then(() => page.clock.runFor(2000)), 6],
      [() => click("Pause").then(() => page.clock.runFor(2000)), 6],
      [() => player.press("ArrowLeft"), 5],
      [() => player.press("Space").then(() => page.clock.runFor(60_000)), 16],
      [() => click("Play").then(() => page.clock.runFor(1000)), 1],
      [() => player.press("End"), 16],
    ];
    for (const [act, index] of steps) {
      await act();
      assert.equal(await slider.inputValue(), String(index));
    }
  }));

test("markup in an output stays text", async () => {
  const against = '</script><img src="x" onerror="document.title=1">\n<!--\n&amp;\n';
  for (const problem of Object.keys(INPUTS)) {
    await visit(problem, { against }, async (page) => {
      assert.equal(await page.locator("img").count(), 0);
      assert.match(await page.locator("p.bad").first().textContent(), /<\/script><img/);
      assert.ok((await page.locator(".player svg").count()) > 0);
    });
  }
});

test("every page fits a phone, in Korean and in the dark", async () => {
  const viewport = { width: 360, height: 640 };
  const methods = { interleave: "merge", wordmath: "greedy", cardmatch: "keys", domino: "relax" };
  for (const [problem, method] of Object.entries(methods)) {
    const options = { method, against: "1", lang: "ko", colorScheme: "dark", viewport };
    await visit(problem, options, async (page) => {
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), viewport.width);
      assert.equal(await page.locator("html").getAttribute("lang"), "ko");
      const red = async () => {
        const colour = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
        return Number(colour.match(/\d+/)[0]);
      };
      assert.ok((await red()) < 60);
      await page.getByRole("button", { name: "밝게" }).click();
      assert.ok((await red()) > 200);
    });
  }
});

test("an overview has no gap beside a reached tile, and a skipped stretch is told", () => {
  const input = puli(["gen", "domino", "--shape", "equal", "--size", "60"]);
  return visit("domino", { input }, async (page) => {
    assert.equal(await page.locator(".overview .stage :is(.mark, .patch)").count(), 32 * 64);
    const player = page.locator(".player").last();
    await player.press("ArrowLeft");
    assert.match(
      await player.locator(".caption").textContent(),
      /outside the picture for \d+ steps/,
    );
  });
});

test("wordmath opens with its words, and a surplus word gets no tick", () => {
  const against = `${puli(["solve", "wordmath"], WORDS).trim()} 5\n`;
  return visit("wordmath", { against }, async (page) => {
    assert.match(await page.locator("main").innerText(), /SEOUL \+ SOUL \+ LOSE/);
    const signs = await page.locator(".abreast .text").allTextContents();
    assert.deepEqual([signs.includes("✗"), signs.includes("✓")], [true, false]);
  });
});

test("a large board gets an overview and a window round its target", () => {
  const input = puli(["gen", "domino", "--shape", "equal", "--size", "500"]);
  return visit("domino", { input }, async (page) => {
    assert.ok((await page.locator(".overview .stage .mark").count()) >= 32);
    const window = await drawn(page.locator(".player .stage").last());
    assert.deepEqual(namesOf(toned(window, "good")), ["#249750"]);
  });
});
