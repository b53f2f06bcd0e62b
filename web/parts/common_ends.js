// Where two texts differ.

/**
 * How many characters at the start, and then at the end, two texts have in common.
 * @type {(a: string, b: string) => [start: number, end: number]}
 */
export function commonEnds(a, b) {
  const most = Math.min(a.length, b.length);
  let [start, end] = [0, 0];
  while (start < most && a[start] === b[start]) ++start;
  while (start + end < most && a[a.length - 1 - end] === b[b.length - 1 - end]) ++end;
  return [start, end];
}
