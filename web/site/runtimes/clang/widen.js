// On the site, long and size_t have 64 bits, and in WebAssembly 32. This rewrites a source so that
// it calculates as it does there. Every line keeps its number.
import { isName, tokensOf } from "./tokens.js";

/** @import { Token } from "./tokens.js" */

/** @type {Map<string, string>} */
const WIDER_NAMES = new Map(
  `size_t:puli_size_t ulong:puli_size_t ssize_t:puli_long ptrdiff_t:puli_long
  int_fast32_t:puli_long uint_fast32_t:puli_size_t
  LONG_MAX:LLONG_MAX LONG_MIN:LLONG_MIN ULONG_MAX:ULLONG_MAX __LONG_MAX__:__LONG_LONG_MAX__ SIZE_MAX:UINT64_MAX
  stol:stoll stoul:stoull atol:atoll strtol:strtoll strtoul:strtoull labs:llabs ldiv:lldiv ldiv_t:lldiv_t
  lround:llround lrint:llrint to_ulong:to_ullong __builtin_popcountl:__builtin_popcountll
  __builtin_clzl:__builtin_clzll __builtin_ctzl:__builtin_ctzll __builtin_parityl:__builtin_parityll`
    .split(/\s+/)
    .map((pair) => /** @type {[string, string]} */ (pair.split(":"))),
);
const GIVES_SIZE = /^(size|length|count|r?find|find_(first|last)_(not_)?of)$/;
const TYPE_WORD = /^(long|int|unsigned|signed|double|const|volatile|static)$/;
/** @type {Record<string, number>} */
const NESTING = { "(": 1, "[": 1, ")": -1, "]": -1 };

/** -1 where there is none. @type {(tokens: Token[], bracket: number) => number} */
function partnerOf(tokens, bracket) {
  const step = NESTING[tokens[bracket].text];
  for (let at = bracket, depth = 0; tokens[at]; at += step) {
    depth += Object.hasOwn(NESTING, tokens[at].text) ? NESTING[tokens[at].text] : 0;
    if (depth === 0) return at;
  }
  return -1;
}

/**
 * Where an expression such as a[i].b(c) starts, given its last token; -1 where that is not plain.
 * @type {(tokens: Token[], last: number) => number}
 */
function startOfChain(tokens, last) {
  if (last < 0) return -1;
  if (isName(tokens[last])) {
    const link = tokens[last - 1]?.text;
    return /^(\.|->|::)$/.test(link) ? startOfChain(tokens, last - 2) : link === "#" ? -1 : last;
  }
  if (!/^[)\]]$/.test(tokens[last].text)) return -1;
  const opening = partnerOf(tokens, last);
  if (opening < 1 || tokens[opening - 1].text === ">") return -1;
  const follows = isName(tokens[opening - 1]) || /^[)\]]$/.test(tokens[opening - 1].text);
  if (tokens[last].text === "]") return follows ? startOfChain(tokens, opening - 1) : -1;
  // A bracket after a bracket may follow a cast, a condition or a macro's parameters.
  if (!follows) return opening;
  return isName(tokens[opening - 1]) && !tokens[opening].before
    ? startOfChain(tokens, opening - 1)
    : -1;
}

/** @type {(tokens: Token[], at: number) => boolean} */
function isLoneLong(tokens, at) {
  if (tokens[at].text !== "long") return false;
  for (const step of [-1, 1]) {
    for (let near = at + step; TYPE_WORD.test(tokens[near]?.text); near += step) {
      // In "#define int long", the first word is no part of the type, and neither is the next line.
      const gap = tokens[Math.max(near, near - step)].before;
      if (gap.includes("\n") || tokens[near - 1]?.text === "define") break;
      if (/^(long|double)$/.test(tokens[near].text)) return false;
    }
  }
  return true;
}

/** @param {string} text One token. */
function widerToken(text) {
  if (text.startsWith('"'))
    return text.replace(/%%|(%[-+ #0-9.*]*)[lz]([diuxXo])/g, (all, start, end) =>
      start ? `${start}ll${end}` : all,
    );
  return (
    WIDER_NAMES.get(text) ??
    text.replace(/^((?:0x[\da-f']+|0b[01']+|\d[\d']*)u?)(l)(u?)$/i, "$1$2$2$3")
  );
}

/** The first and last token of a size that the library gives. @type {(tokens: Token[], at: number) => number[]} */
function sizeAround(tokens, at) {
  const [before, name, after] = [at - 1, at, at + 1].map((near) => tokens[near]?.text);
  if (name === "npos" && /^(\.|->|::)$/.test(before)) return [startOfChain(tokens, at), at];
  if (after !== "(") return [-1];
  const isMember = /^(\.|->)$/.test(before) && GIVES_SIZE.test(name);
  const isCallOfStrlen = name === "strlen" && !isName(tokens[at - 1]);
  return isMember || isCallOfStrlen ? [startOfChain(tokens, at), partnerOf(tokens, at + 1)] : [-1];
}

/** @type {(source: string, language: "c" | "c++") => string} */
export function widened(source, language) {
  const tokens = tokensOf(source);
  const texts = tokens.map(({ text }, at) =>
    isLoneLong(tokens, at) ? "long long" : widerToken(text),
  );
  for (const at of tokens.keys()) {
    const [first, last] =
      language === "c++" || tokens[at].text === "strlen" ? sizeAround(tokens, at) : [-1];
    if (first < 0 || last < 0) continue;
    texts[first] = ` ${tokens[at].text === "npos" ? "puli_npos" : "puli_wide"}(${texts[first]}`;
    texts[last] += ")";
  }
  return tokens.map(({ before }, at) => before + texts[at]).join("");
}

/** Whether widening makes one type of two, so that it could hide a compile error. @param {string} source */
export const usesLong = (source) =>
  tokensOf(source).some((_, at, tokens) => isLoneLong(tokens, at));
