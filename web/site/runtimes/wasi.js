// Runs the programs that clang.js builds. It is apart from the compiler, so that a program which
// has to be ended by force does not take that with it.
import { emptyReply } from "../launch.js";
import { serveLaunches } from "./process.js";
import { ProgramRun, quoted } from "./wasi/program.js";

/** @import { Launch, Reply } from "../launch.js" */
/** @import { Facts } from "./wasi/program.js" */

/** See puli_garbage_in in clang/support/support.h. */
const NOWHERE = 0;
const EVERYWHERE = -1;
/** A run that is past both of these is not repeated, unless it has read outside a container. */
const REPEATED = { seconds: 0.02, inputBytes: 2000 };

const decoder = new TextDecoder();

/** What the verdict goes by. A function's value is followed by its time. @param {Reply} reply */
const resultOf = ({ stop, status, sideChannel, output }) =>
  `${stop} ${status} ${status ? "" : decoder.decode(sideChannel).split("\n")[0] || decoder.decode(output)}`;

/**
 * Memory that was never set holds other bytes on the site. So a run is repeated with garbage in
 * place of zeros, and gets no verdict if that changes its result.
 * @type {(module: WebAssembly.Module, facts: Facts, launch: Launch) => Promise<Reply>}
 */
async function runWithoutLuck(module, facts, launch) {
  const first = new ProgramRun(facts, launch);
  const reply = await first.run(module, NOWHERE);
  const isWorthRepeating =
    first.strayRead ||
    reply.seconds < REPEATED.seconds ||
    launch.input.length < REPEATED.inputBytes;
  if (reply.stop || facts.isTrial || (facts.isStrict && reply.status) || !isWorthRepeating)
    return reply;
  // The page would take many long repeats for one run that is late.
  const hasTime = reply.seconds * (facts.unsetLines.length + 10) < launch.seconds * launch.slowdown;
  if (!hasTime)
    return first.strayRead ? emptyReply("outOfBounds", reply.seconds, first.strayRead) : reply;
  const result = resultOf(reply);
  // Garbage may keep a loop from ending.
  const seconds = (0.2 + 3 * reply.seconds) / launch.slowdown;
  /** @param {number} place */
  const repeat = (place) => new ProgramRun(facts, { ...launch, seconds }).run(module, place);
  /** One late run may be the machine's doing. @param {number} place */
  async function dependsOn(place) {
    const again = await repeat(place);
    return resultOf(again.stop === "time" ? await repeat(place) : again) !== result;
  }
  // One that draws random numbers differs in any case.
  if (!(await dependsOn(EVERYWHERE)) || (await dependsOn(NOWHERE))) return reply;
  for (const place of [...facts.unsetLines, EVERYWHERE]) {
    if (!(await dependsOn(place))) continue;
    if (place !== EVERYWHERE) return emptyReply("unset", reply.seconds, quoted(facts, place));
    return emptyReply(
      first.strayRead ? "outOfBounds" : "unset",
      reply.seconds,
      first.strayRead || "malloc, new",
    );
  }
  return reply;
}

serveLaunches(async () => {
  /** @type {{module: WebAssembly.Module, facts: Facts}} */
  let program;
  return async (launch) => {
    if (launch.programFiles) {
      const files = Object.fromEntries(launch.programFiles);
      const module = await WebAssembly.compile(/** @type {BufferSource} */ (files.program));
      program = { module, facts: JSON.parse(decoder.decode(files["program.json"])) };
    }
    try {
      return await runWithoutLuck(program.module, program.facts, launch);
    } catch (error) {
      // The browser has refused a program its memory.
      if (error instanceof RangeError) return { ...emptyReply("lacksMemory", 0), isSpent: true };
      throw error;
    }
  };
});
