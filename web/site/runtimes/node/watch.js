// What a program calls from its loops and functions, as script.js has put it in.
import { bytesHeldBy } from "./memory.js";

/** @import { NodeProgram } from "./program.js" */

/** Between two looks at the clock, a program makes up to this many steps. */
const MOST_STEPS = 4000;
const SECONDS_BETWEEN_LOOKS = 0.002;
/** No run that is shorter has filled the memory. */
const FIRST_WEIGHING_SECONDS = 0.2;
const MOST_BYTES = 1 << 30;
const [MOST_CELLS_IN_ARRAY, MOST_CELLS_IN_ROWS] = [2 ** 26, 2 ** 28];
/** Node's own stack holds this many arguments, and a worker's about half of them. */
const MOST_SPREAD = 100_000;

export class Watch {
  /** How many steps the program makes before its next look. */
  steps = 1;
  lookedAt = 0;
  cellsInRows = 0;
  weighsAt = FIRST_WEIGHING_SECONDS;

  /** @param {NodeProgram} program */
  constructor(program) {
    this.program = program;
  }

  /** Throws once the program must end. Returns whether to weigh its variables now. */
  look() {
    const { process } = this.program;
    if (process.mustEnd()) this.program.leave(1);
    const now = process.seconds;
    const isEarly = now - this.lookedAt < SECONDS_BETWEEN_LOOKS;
    this.steps = isEarly ? Math.min(2 * this.steps + 1, MOST_STEPS) : this.steps >> 2;
    this.lookedAt = now;
    return now > this.weighsAt;
  }

  /** The program ends at its next look, if this is too much. @param {unknown} value */
  weigh(value) {
    const { process } = this.program;
    const before = process.seconds;
    if (bytesHeldBy(value) > MOST_BYTES) process.stopFor("lacksMemory");
    // Weighing a large table takes long, and is no work of the program's.
    const spent = process.seconds - before;
    process.startedAt += 1000 * spent;
    this.weighsAt = Math.max(this.weighsAt, before + 0.02 + 4 * spent);
  }

  /**
   * Gets the argument of `Array` or `Array.from`, and hands it on. One such call can fill the memory
   * between two looks.
   * @type {(size: any, isRow: boolean) => unknown}
   */
  sized(size, isRow) {
    const cells = typeof size === "number" ? size : Number(size?.length) || 0;
    if (isRow) this.cellsInRows += cells;
    // A length that no array can have is an error on the site too.
    const isTooLong = cells > MOST_CELLS_IN_ARRAY && cells < 2 ** 32;
    if (!isTooLong && !(isRow && this.cellsInRows > MOST_CELLS_IN_ROWS)) return size;
    this.program.process.stopFor("lacksMemory");
    return this.program.leave(1);
  }

  /**
   * Math.max or Math.min of as many values as fit on Node's stack.
   * @type {(pick: (...values: number[]) => number, values: number[]) => number}
   */
  spread(pick, values) {
    const AT_ONCE = 10_000;
    if (values.length <= AT_ONCE || values.length > MOST_SPREAD) return pick(...values);
    return pick(pick(...values.slice(0, AT_ONCE)), this.spread(pick, values.slice(AT_ONCE)));
  }
}
