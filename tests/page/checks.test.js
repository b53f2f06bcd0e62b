// The checks of boxes and of accessibility must fail on pages that deserve it.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { accessibilityFaults } from "./accessibility.js";
import { boxFaults } from "./boxes.js";
import { launch } from "./browser.js";

let browser, page;
before(async () => {
  browser = await launch();
  page = await browser.newPage({ viewport: { width: 360, height: 640 } });
});
after(() => browser.close());

const show = (body) =>
  page.setContent(`<!doctype html><html lang="ko"><title>t</title><main><h1>t</h1>${body}</main>`);
const svg = (content) => `<svg width="100" height="60">${content}</svg>`;
const LONG = "가나다라".repeat(20);
const LABEL = '<text x="20" y="30">label</text>';

const FAULTY = [
  [`<p style="overflow: hidden; white-space: pre">${LONG}</p>`, /clipped by p/],
  [`<pre style="overflow: auto">${LONG}</pre>`, /clipped by pre/],
  [`<p style="overflow: hidden; height: 20px">${LONG}</p>`, /clipped by p/],
  [`<pre>${LONG}</pre>`, /off the screen/],
  ['<button style="margin-left: -30px">button</button>', /button is off the screen/],
  ['<p>one</p><p style="margin-top: -32px">two</p>', /"one" in p overlaps "two"/],
  ['<input><button style="margin-left: -20px">b</button>', /overlaps/],
  [svg('<text x="90" y="30">label</text>'), /"label" in text is clipped by svg/],
  [svg('<circle cx="95" cy="30" r="20"/>'), /circle is clipped by svg/],
  [svg(`${LABEL}<text x="30" y="34">other</text>`), /"label" in text overlaps "other"/],
  [svg(`${LABEL}<path d="M0 0L70 50" stroke="red"/>`), /path runs through "label"/],
  [svg(`<rect x="10" y="10" width="25" height="30"/>${LABEL}`), /rect runs through "label"/],
  [`<svg width="50" viewBox="0 0 100 60">${LABEL}</svg>`, /only 8.0 px/],
];

test("the check of boxes tells each kind of fault", async () => {
  for (const [body, fault] of FAULTY) {
    await show(body);
    assert.match((await boxFaults(page)).join("\n"), fault, body);
  }
});

test("the check of boxes lets a sound page pass", async () => {
  await show(`<p style="overflow: auto; height: 40px">${LONG}</p><p>below</p>
    <pre style="overflow: auto">${LONG}</pre><button>a <b>b</b></button><pre hidden>${LONG}</pre>
    <p style="position: absolute; width: 1px; height: 1px; overflow: hidden">for screen readers</p>
    ${svg(`<rect x="10" y="10" width="80" height="30"/>${LABEL}<path d="M0 0V55H99"/>`)}`);
  assert.deepEqual(await boxFaults(page, { scrollers: "pre" }), []);
});

test("the check of accessibility tells a control without a name, and pale text", async () => {
  await show('<input><p style="color: #ccc">pale</p>');
  const rules = (await accessibilityFaults(page)).map((fault) => fault.split(":")[0]);
  assert.deepEqual(rules, ["color-contrast", "label"]);
});
