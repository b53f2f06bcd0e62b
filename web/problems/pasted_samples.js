// The samples of a statement that is copied from Baekjoon, or from a site with the same headings.

const HEADING =
  /^[ \t]*(?:예제 ?(입력|출력)|Sample (Input|Output)) ?\d+(?: *(?:복사|Copy))?[ \t]*\n/m;
/** What follows the last sample on such a page. */
const SEQUEL = /^(?:힌트|노트|출처|비슷한 문제|알고리즘 분류|메모|채점 및 기타 정보)[ \t]*$/m;

/**
 * None for any other text. An output may be followed by its explanation, so it ends at an empty
 * line.
 * @param {string} statement
 */
export function samplesIn(statement) {
  const [, ...pieces] = `${statement.replace(/\r\n?/g, "\n")}\n`.split(HEADING);
  /** @type {{input: string, output: string}[]} */
  const samples = [];
  // The pattern's two groups stand before each heading's text.
  for (let at = 0; at < pieces.length; at += 3) {
    const text = pieces[at + 2].split(SEQUEL)[0].replace(/^\n+/, "");
    const last = samples.at(-1);
    if (["입력", "Input"].includes(pieces[at] ?? pieces[at + 1]))
      samples.push({ input: text.trimEnd(), output: "" });
    else if (last) last.output = text.split(/\n\s*\n/)[0].trimEnd();
  }
  return samples;
}
