// A source is compiled after the whole library, which is precompiled. This tells where that is not
// the same as its own #include lines with libstdc++.
import { isName, tokensOf } from "./tokens.js";

/** Headers that bring some names with libstdc++, the usual one first; and those names. */
const PROVIDERS = [
  [
    "algorithm functional regex",
    `sort stable_sort partial_sort nth_element reverse rotate unique find find_if count count_if replace remove
    remove_if max_element min_element minmax_element next_permutation prev_permutation upper_bound binary_search
    transform for_each all_of any_of none_of is_sorted set_union set_intersection set_difference clamp __gcd`,
  ],
  ["numeric random", "accumulate iota gcd lcm partial_sum inner_product reduce"],
  [
    "cmath math.h complex random valarray",
    "pow sqrt ceil floor round log log2 log10 fabs fmin fmax hypot exp",
  ],
  ["cstring string.h memory.h", "memset memcpy strlen strcmp strcpy strcat strtok"],
  ["climits limits.h memory", "INT_MAX INT_MIN LLONG_MAX LLONG_MIN LONG_MAX LONG_MIN"],
  ["iostream", "cin cout"],
  ["iomanip", "setw setfill setprecision"],
  ["sstream chrono complex iomanip regex", "stringstream istringstream ostringstream"],
  ["map regex", "map multimap"],
  ["set", "set multiset"],
  ["unordered_map functional", "unordered_map"],
  ["unordered_set", "unordered_set"],
  ["queue", "queue priority_queue"],
  ["stack regex", "stack"],
  ["deque queue stack regex", "deque"],
  ["list", "list"],
  ["bitset regex", "bitset"],
].map((row) => row.map((words) => words.split(/\s+/)));

/** These come by the library's own headers, or with puli's for LeetCode. */
export const includesEverything = (/** @type {string} */ source) =>
  /bits\/stdc\+\+\.h|puli_leetcode/.test(source);

/** What bits/stdc++.h leaves out here for its size, and the names that call for each. */
const RARE_HEADERS = Object.entries({
  any: /^any(_cast)?$/,
  atomic: /^atomic/,
  cfenv: /^fe[gs]et/,
  charconv: /^(to|from)_chars$/,
  chrono: /^chrono/,
  complex: /^(complex|polar)$/,
  condition_variable: /^condition_variable/,
  csetjmp: /^jmp_buf$/,
  csignal: /^(signal|raise)$/,
  filesystem: /^filesystem$/,
  forward_list: /^forward_list$/,
  fstream: /^(\w?fstream|filebuf)$/,
  future: /^(future|promise|async)$/,
  locale: /^locale$/,
  mutex: /mutex$/,
  random: /^(mt19937|minstd|ranlux|random_device|seed_seq)|_(distribution|engine)$/,
  ranges: /^(ranges|views)$/,
  regex: /regex|^[sc]match$/,
  span: /^span$/,
  thread: /^(j|this_)?thread$/,
  typeindex: /^type_index$/,
  "unistd.h": /^(read|write|u?sleep|_exit)$/,
  valarray: /^valarray$/,
  variant: /^variant$/,
});

/** Those to include before `source`. @param {string} source */
export function rareHeadersFor(source) {
  if (!includesEverything(source)) return [];
  const names = tokensOf(source).map(({ text }) => text);
  return RARE_HEADERS.filter(([, sign]) => names.some((name) => sign.test(name))).map(
    ([header]) => header,
  );
}

/**
 * `missing` are the uses of names whose header is not included. With `hasRival`, the source has a
 * function of its own by such a name, whose calls the library's might take.
 * @param {string} source
 */
export function namesWithoutHeader(source) {
  /** @type {{name: string, header: string, line: number}[]} */
  const missing = [];
  let hasRival = false;
  if (includesEverything(source)) return { missing, hasRival };
  const tokens = tokensOf(source);
  const included = tokens.map(({ text }) => /^#.*[<"](.*)[>"]$/.exec(text)?.[1]);
  for (const [headers, names] of PROVIDERS) {
    if (headers.some((header) => included.includes(header))) continue;
    for (const name of names) {
      const places = [...tokens.keys()].filter(
        (at) => tokens[at].text === name && !/^(\.|->)$/.test(tokens[at - 1]?.text),
      );
      const declared = places.filter(
        (at) => isName(tokens[at - 1]) || /^[>*&,]$/.test(tokens[at - 1]?.text),
      );
      const isType = places.some((at) => tokens[at + 1].text === "<");
      // Only a definition has a type, a name, a bracket and another type in a row.
      hasRival ||= declared.some(
        (at) =>
          tokens[at + 1].text === "(" &&
          /^(int|long|ll|double|const|unsigned)$/.test(tokens[at + 2]?.text),
      );
      if (
        declared.length === 0 ||
        (isType && declared.every((at) => tokens[at + 1].text === "<") && headers[0] === name)
      )
        missing.push(...places.map((at) => ({ name, header: headers[0], line: tokens[at].line })));
    }
  }
  return { missing, hasRival };
}
