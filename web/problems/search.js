// Finding problems by what a learner would type or paste.
import { disassemble, getChoseong } from "es-hangul";

/** @import { Listed } from "../backend.js" */

/** A title or a set that has one word of a group is found by the others too. */
const SYNONYMS = [
  ["kakao", "카카오"],
  ["blind", "블라인드", "공채"],
  ["intern", "인턴십", "인턴쉽"],
  ["greedy", "그리디"],
  ["dynamic programming", "dp"],
  ["완전탐색", "완탐", "브루트포스"],
  ["이분탐색", "이진탐색"],
];

const SITE_NAMES = { programmers: "프로그래머스|programmers", baekjoon: "백준|boj|baekjoon" };

/**
 * The keys that are pressed to type `text`. So a syllable that is still being composed, such as the
 * 봍 on the way to 보트, matches what it will become.
 * @param {string} text
 */
const keysOf = (text) =>
  disassemble(
    text
      .normalize("NFC")
      .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
      .toLowerCase()
      .replace(/[^\p{L}\p{N}|]/gu, ""),
  );

/** @type {WeakMap<Listed, {title: string, all: string}>} */
const known = new WeakMap();

/** @param {Listed} problem */
function keysOfProblem(problem) {
  const { number, title, set, level, site, otherNames = "" } = problem;
  const found = known.get(problem);
  if (found) return found;
  const plain = `${title} ${set}`.toLowerCase();
  const names = [
    number && `${number}번`,
    title,
    getChoseong(title),
    set.replace(/20\d\d/, "$&년|$&"),
    otherNames,
    site ? SITE_NAMES[site] : "",
    level === undefined ? "" : `lv${level}|level${level}|레벨${level}|${level}레벨|${level}단계`,
    ...SYNONYMS.filter((words) => words.some((word) => plain.includes(word))).flat(),
  ];
  const keys = { title: keysOf(title.replace(/^\[.*?\]/, "")), all: keysOf(names.join("|")) };
  known.set(problem, keys);
  return keys;
}

/**
 * The problem's page on its site, if it has one.
 * @param {Listed} problem
 */
export function linkOf({ site, number }) {
  if (!site || !/^\d+$/.test(number)) return "";
  return site === "programmers"
    ? `https://school.programmers.co.kr/learn/courses/30/lessons/${number}`
    : `https://www.acmicpc.net/problem/${number}`;
}

/**
 * The best first, and else in their own order.
 * @template {Listed} One
 * @param {One[]} problems
 * @param {string} typed
 */
export function search(problems, typed) {
  const link = /programmers\.co\.kr\/.*?lessons\/(\d+)|(?:acmicpc\.net\/problem|boj\.kr)\/(\d+)/;
  const [, lesson, other] = link.exec(typed) ?? [];
  if (lesson || other) {
    const site = lesson ? "programmers" : "baekjoon";
    return problems.filter((one) => one.site === site && one.number === (lesson ?? other));
  }
  const words = typed
    .replace(/\b(lv|level)\.?\s+(?=\d\b)|(레벨)\s+(?=\d\b)/gi, "$1$2")
    .replace(/(백준|boj|프로그래머스|programmers)(?=:?\d)/gi, "$1 ")
    .split(/[\s|]+/)
    .map(keysOf)
    .filter(Boolean);
  if (words.length === 0) return problems;
  const whole = words.join("");
  const number = /\d+/.exec(typed)?.[0];
  /** @param {One} one */
  const rank = (one) => {
    const { title } = keysOfProblem(one);
    const fits = [
      title === whole || one.number === number,
      title.startsWith(whole),
      title.includes(whole),
      true,
    ];
    return fits.indexOf(true);
  };
  return problems
    .filter((one) => words.every((word) => keysOfProblem(one).all.includes(word)))
    .sort((a, b) => rank(a) - rank(b));
}
