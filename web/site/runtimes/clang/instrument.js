// Adds to the learner's functions, as LLVM's text before it is optimised, what no flag of clang's
// does: they tell their line, let the host look at the clock, and fill variables that are not set.
import { withLargeArraysMoved } from "./large_arrays.js";
import { RECURSION_HELPERS, THROUGH_FUNCTION, UNSEEN, withRoomToRecurse } from "./recursion.js";

/** After this many turns of a loop or calls, the host is asked whether the run must end. */
const FUEL = 4000;
/** A larger variable keeps what the stack holds unless garbage is asked for, to save the time. */
const LARGEST_ZEROED = 256;

/** support/support.h describes puli_garbage_in. */
const HELPERS = `
@puli_line = external global i32
@puli_fuel = external global i32
@puli_garbage_in = external constant i32
declare void @puli_look_at_clock() cold nounwind inaccessiblememonly "wasm-import-module"="puli" "wasm-import-name"="lookAtClock"

define internal void @puli_tick() alwaysinline {
  %fuel = load i32, ptr @puli_fuel, ${UNSEEN}
  %is_empty = icmp eq i32 %fuel, 0
  br i1 %is_empty, label %refill, label %burn
refill:
  call void @puli_look_at_clock()
  br label %burn
burn:
  %had = phi i32 [${FUEL}, %refill], [%fuel, %0]
  %left = sub i32 %had, 1
  store i32 %left, ptr @puli_fuel, ${UNSEEN}
  ret void
}

define internal void @puli_unset(ptr %variable, i32 %size, i32 %line) alwaysinline {
  %place = load i32, ptr @puli_garbage_in, ${UNSEEN}
  %is_here = icmp eq i32 %place, %line
  %is_everywhere = icmp eq i32 %place, -1
  %is_garbage = or i1 %is_here, %is_everywhere
  %is_small = icmp ule i32 %size, ${LARGEST_ZEROED}
  %is_filled = or i1 %is_garbage, %is_small
  br i1 %is_filled, label %fill, label %done
fill:
  %byte = select i1 %is_garbage, i8 127, i8 0
  call void @llvm.memset.p0.i32(ptr %variable, i8 %byte, i32 %size, i1 false)
  br label %done
done:
  ret void
}
`;

/** Such a call may recurse, and tells lines of its own. */
const CALLS_OWN_CODE = /\bcall (?!.*@(_ZN?K?St(?!3__28function)|_Z9puli_|llvm|__ubsan))/;

/** @type {Record<string, number>} */
const SIZES = { i8: 1, i16: 2, i32: 4, i64: 8, i128: 16, ptr: 4, float: 4, double: 8, fp128: 16 };

/** @type {(text: string, pattern: RegExp) => Map<string, string>} */
const tableOf = (text, pattern) =>
  new Map([...text.matchAll(pattern)].map(([, key, value]) => [key, value]));

/** The pointer and size that an instruction of -ftrivial-auto-var-init fills. @param {string} instruction */
function filledBy(instruction) {
  const [, type, stored] = /^ {2}store (\w+) \S+, ptr (%[\w.]+)/.exec(instruction) ?? [];
  if (SIZES[type]) return `ptr ${stored}, i32 ${SIZES[type]}`;
  const [, set, size] = /@llvm\.memset.*?(%[\w.]+), i8 0, i32 ([%\w.]+)/.exec(instruction) ?? [];
  return set && `ptr ${set}, i32 ${size}`;
}

/**
 * On x86-64, printf finds each integer in a register, so %d for a long long or %lld for an int does
 * not disturb the later ones. Here it would, so each gets the size that its conversion takes.
 * @type {(call: string, texts: Map<string, string>, newName: () => string) => string}
 */
function withFittingIntegers(call, texts, newName) {
  const [, start, format, rest, end] =
    /^(.* @(?:f|s|sn)?printf\(.*?(@\.str[.\d]*)), ([^()]*)(\).*)$/.exec(call) ?? [];
  if (!texts.has(format)) return call;
  const conversions =
    texts
      .get(format)
      ?.replaceAll("%%", "")
      .match(/\*|(?<=%[-+ #\d.*]*)[hlLjzt]*[a-zA-Z]/g) ?? [];
  let casts = "";
  const fitted = rest.split(", ").map((argument, at) => {
    const [, type, value] = /^(i32|i64) .*?(\S+)$/.exec(argument) ?? [];
    const wanted = /^(ll|j)/.test(conversions[at]) ? "i64" : "i32";
    if (!type || type === wanted || !/[diuxXoc]$/.test(conversions[at] ?? "")) return argument;
    const name = newName();
    casts += `  ${name} = ${wanted === "i64" ? "zext" : "trunc"} ${type} ${value} to ${wanted}\n`;
    return `${wanted} ${name}`;
  });
  return `${casts}${start}, ${fitted.join(", ")}${end}`;
}

/**
 * @param {string} module With line tables, which it loses.
 * @param {string} source The name of the learner's file.
 * @returns {{module: string, unsetLines: number[]}} The second are the lines that declare variables.
 */
export function instrumented(module, source) {
  const lineOf = tableOf(module, /^(!\d+) = (?:distinct )?!DILocation\(line: (\d+)/gm);
  const fileOf = tableOf(module, /^(!\d+) = distinct !DISubprogram\(.*?\bfile: (!\d+)/gm);
  const nameOf = tableOf(module, /^(!\d+) = !DIFile\(filename: "(?:\.\/)?(.*?)"/gm);
  const texts = tableOf(module, /^(@\.str[.\d]*) = .*? c"(.*?)"/gm);
  const unsetLines = new Set();
  const headOf = new Map(
    [...module.matchAll(/^define .*?(@"[^"]*"|@[\w.$]+)\(.*/gm)].map(([head, name]) => [
      name,
      head,
    ]),
  );
  let helpers = HELPERS + RECURSION_HELPERS;
  /** @type {Map<string, string>} */
  const roomyNames = new Map();
  let names = 0;

  /** @type {(call: string, caller: string) => string} */
  const withDeepRecursion = (call, caller) =>
    call.replace(/(@"[^"]*"|@[\w.$]+)(?=\()/, (callee) => {
      const head = headOf.get(callee);
      if (head && !roomyNames.has(callee) && (head === caller || THROUGH_FUNCTION.test(callee))) {
        const name = `@puli.recurse${++names}`;
        const definition = withRoomToRecurse(head, name);
        helpers += definition ?? "";
        if (definition) roomyNames.set(callee, name);
      }
      return roomyNames.get(callee) ?? callee;
    });

  /** @type {(head: string, body: string) => string} */
  function instrumentedBody(head, body) {
    const variables = new Set(body.match(/%[\w.]+(?= = alloca)/g));
    let toldLine = 0;
    let mustTick = CALLS_OWN_CODE.test(body);
    return body.replace(/^.+$/gm, (instruction) => {
      if (!instruction.startsWith(" ")) toldLine = 0;
      const line = Number(lineOf.get(/!dbg (!\d+)/.exec(instruction)?.[1] ?? "") ?? 0);
      if (instruction.includes("!annotation")) {
        const filled = filledBy(instruction);
        if (filled) unsetLines.add(line);
        return filled ? `  call void @puli_unset(${filled}, i32 ${line})` : instruction;
      }
      let added = "";
      const isCall = /\bcall (?!.*@llvm\.(?!mem))/.test(instruction);
      const accessed = /\b(?:load|store) .*, ptr ([%@][\w.]+)/.exec(instruction)?.[1];
      if (instruction.includes("!llvm.loop") || (line && mustTick))
        added += "  call void @puli_tick()\n";
      mustTick &&= !line;
      if (
        line &&
        line !== toldLine &&
        (isCall || (accessed?.startsWith("%") && !variables.has(accessed)))
      )
        added += `  store volatile i32 ${(toldLine = line)}, ptr @puli_line, ${UNSEEN}\n`;
      if (CALLS_OWN_CODE.test(instruction)) toldLine = 0;
      if (!isCall) return added + instruction;
      return (
        added +
        withFittingIntegers(withDeepRecursion(instruction, head), texts, () => `%puli.${++names}`)
      );
    });
  }

  const changed = module
    .replace(/^(define .*\{\n)([^]*?)^\}$/gm, (_, head, body) => {
      const isOwn = nameOf.get(fileOf.get(/!dbg (!\d+)/.exec(head)?.[1] ?? "") ?? "") === source;
      return `${head}${isOwn ? instrumentedBody(head.trimEnd(), body) : body.replace(/^.*!annotation.*\n/gm, "")}}`;
    })
    .replace(/^declare .*@puli_failed_check\(.*?\)/m, "$& inaccessiblememonly")
    .replace(/^attributes #\d+ = \{/gm, "$& sanitize_address")
    .replace('!"Debug Info Version", i32 3', '!"Debug Info Version", i32 0');
  return { module: withLargeArraysMoved(changed) + helpers, unsetLines: [...unsetLines] };
}
