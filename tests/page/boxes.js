// Finds what a reader could not see on a page, from the boxes of its texts, controls and drawings.

/** Two phones and a laptop. */
export const WIDTHS = [360, 390, 1280];

/**
 * Runs in the page, so it uses nothing from outside itself.
 * @param {{root?: string, scrollers?: string, ignored?: string, leastFont?: number}} options
 */
export function findBoxFaults({ root, scrollers, ignored, leastFont = 9 } = {}) {
  const SLACK = 1;
  const CONTROLS = "button, input, select, textarea, img";
  const SHAPES = "path, line, polyline, rect, circle";
  const top = document.querySelector(root ?? "dialog:modal") ?? (root ? null : document.body);
  if (!top) return [`nothing matches ${root}`];
  const faults = new Set();

  const remembered = (compute) => {
    const known = new Map();
    return (key) => (known.has(key) ? known : known.set(key, compute(key))).get(key);
  };
  const styleOf = remembered((node) => getComputedStyle(node));
  const boxOf = remembered((node) => node.getBoundingClientRect());
  const nameOf = (node) => [node.localName, ...node.classList].join(".");
  const common = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const hasArea = (box) => box.right - box.left > SLACK && box.bottom - box.top > SLACK;
  const outSideways = (a, b) => a.left < b.left - SLACK || a.right > b.right + SLACK;
  const outUpright = (a, b) => a.top < b.top - SLACK || a.bottom > b.bottom + SLACK;
  const floats = (node) =>
    ["fixed", "sticky"].includes(styleOf(node).position) || node.matches(":modal, :popover-open");

  /** The element and those round it that cut off their content, the innermost first. */
  const framesOf = remembered((node) => {
    if (!node || node === document.body) return [];
    const { overflow, position, display } = styleOf(node);
    const cuts = node instanceof SVGElement ? node.localName === "svg" : display !== "inline";
    const outer = position === "fixed" ? [] : framesOf(node.parentElement);
    return cuts && overflow !== "visible" ? [node, ...outer] : outer;
  });
  /** What floats above the page covers it by design, and is compared only with itself. */
  const layerOf = remembered((node) => node && (floats(node) ? node : layerOf(node.parentElement)));
  const isShown = remembered(
    (node) =>
      node.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
      !(ignored && node.closest(ignored)) &&
      // A frame of one pixel is the usual way to keep a text for screen readers alone.
      framesOf(node).every((frame) => boxOf(frame).width > 1 || boxOf(frame).height > 1),
  );

  /** Reports where `box` is cut off, and returns the part of it that is in view. */
  function inView(box, frames, what) {
    let [scrollsSideways, scrollsUpright] = [false, false];
    let seen = box;
    for (const frame of frames) {
      const { overflowX, overflowY, textOverflow } = styleOf(frame);
      scrollsSideways ||= Boolean(scrollers && frame.matches(scrollers));
      scrollsUpright ||= ["auto", "scroll"].includes(overflowY);
      const sideways = overflowX !== "visible" && outSideways(box, boxOf(frame));
      const upright = overflowY !== "visible" && outUpright(box, boxOf(frame));
      if ((sideways && !scrollsSideways) || (upright && !scrollsUpright)) {
        const how = textOverflow === "ellipsis" ? "shortened" : "clipped";
        faults.add(`${what} is ${how} by ${nameOf(frame)}`);
      }
      seen = common(seen, boxOf(frame));
    }
    const screen = { left: -scrollX, right: document.documentElement.clientWidth - scrollX };
    if (hasArea(seen) && outSideways(seen, screen)) faults.add(`${what} is off the screen`);
    return seen;
  }

  const items = [];
  const walker = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (walker.nextNode()) {
    const { data, parentElement: node } = walker.currentNode;
    if (!data.trim() || node.closest("select, textarea, title") || !isShown(node)) continue;
    const what = `"${data.trim().slice(0, 30)}" in ${nameOf(node)}`;
    const { a, b } = node.getScreenCTM?.() ?? { a: 1, b: 0 };
    const size = parseFloat(styleOf(node).fontSize) * Math.hypot(a, b);
    if (size < leastFont - 0.05) faults.add(`${what} is only ${size.toFixed(1)} px high`);
    // Blanks at a line's end may hang out of it.
    for (const word of data.matchAll(node instanceof SVGElement ? /\S.*/g : /\S+/g)) {
      range.setStart(walker.currentNode, word.index);
      range.setEnd(walker.currentNode, word.index + word[0].length);
      for (const { left, right, top, bottom } of range.getClientRects()) {
        // A line's box is taller than its letters.
        const spare = Math.abs(b) > Math.abs(a) ? 0 : Math.max(0, bottom - top - 0.8 * size) / 2;
        const ink = { left, right, top: top + spare, bottom: bottom - spare };
        items.push({ node, what, isText: true, box: inView(ink, framesOf(node), what) });
      }
    }
  }
  for (const node of [...top.querySelectorAll(`${CONTROLS}, svg`)].filter(isShown)) {
    const frames = framesOf(node).filter((frame) => frame !== node);
    items.push({ node, what: nameOf(node), box: inView(boxOf(node), frames, nameOf(node)) });
  }

  const seen = items.filter(({ box }) => hasArea(box)).sort((a, b) => a.box.top - b.box.top);
  seen.forEach((one, index) => {
    for (let i = index + 1; i < seen.length && seen[i].box.top < one.box.bottom; ++i) {
      const other = seen[i];
      if (!hasArea(common(one.box, other.box))) continue;
      const holds = (a, b) => !a.isText && a.node.contains(b.node);
      if (holds(one, other) || holds(other, one)) continue;
      if (layerOf(one.node) === layerOf(other.node))
        faults.add(`${one.what} overlaps ${other.what}`);
    }
  });

  /** Points along a shape's outline, at most two pixels apart. */
  const outlineOf = remembered((shape) => {
    const [length, matrix] = [shape.getTotalLength(), shape.getScreenCTM()];
    const count = Math.ceil((length * Math.hypot(matrix.a, matrix.b)) / 2) || 1;
    return Array.from({ length: count + 1 }, (_, i) =>
      shape.getPointAtLength((length * i) / count).matrixTransform(matrix),
    );
  });
  const drawnTexts = seen.filter(({ node, isText }) => isText && node instanceof SVGElement);
  for (const shape of [...top.querySelectorAll(SHAPES)].filter(isShown)) {
    const around = boxOf(shape);
    inView(around, framesOf(shape), nameOf(shape));
    for (const { node, what, box } of drawnTexts) {
      if (box.right < around.left || box.left > around.right) continue;
      if (box.bottom < around.top || box.top > around.bottom) continue;
      if (node.ownerSVGElement !== shape.ownerSVGElement) continue;
      const isInText = ({ x, y }) =>
        x > box.left + SLACK && x < box.right - SLACK && y > box.top && y < box.bottom;
      const crosses =
        shape.localName === "rect"
          ? hasArea(common(box, around)) && (outSideways(box, around) || outUpright(box, around))
          : outlineOf(shape).some(isInText);
      if (crosses) faults.add(`${nameOf(shape)} runs through ${what}`);
    }
  }

  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) faults.add(`the page is ${scrollWidth} px wide`);
  return [...faults];
}

/**
 * A sentence for each text, control or drawing that is clipped, lies off the screen sideways,
 * overlaps another, has a line through it, or is too small to read. Scrolling down is no fault.
 * - `root` selects the part to look at: by default an open modal dialog, or else all.
 * - `scrollers` selects what may scroll sideways or shorten its text, such as a code editor.
 * - `ignored` selects what is not looked at.
 * - `leastFont` is the smallest legible size in pixels, as drawn.
 */
export const boxFaults = (page, options = {}) => page.evaluate(findBoxFaults, options);

/** Gives the page this width, and waits until whatever observes its size has drawn again. */
export async function resize(page, width) {
  await page.setViewportSize({ width, height: page.viewportSize().height });
  await page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
}

/** `boxFaults` at each of `WIDTHS`. The page is left at the last. */
export async function boxFaultsAtEveryWidth(page, options = {}) {
  const faults = [];
  for (const width of WIDTHS) {
    await resize(page, width);
    faults.push(...(await boxFaults(page, options)).map((fault) => `${width} px: ${fault}`));
  }
  return faults;
}
