// How the page reaches the core while that is at work. The core never returns to its event loop
// during a task, so it gets no messages, and reads shared memory instead.

/** The words of the head. */
const [IS_STOPPED, REPLY_SIZE] = [0, 1];
const HEAD_BYTES = 8;
/** A longer reply comes in parts. */
const PART_BYTES = 1 << 20;

export class Mailbox {
  /** @param {SharedArrayBuffer} memory That of the other side's mailbox, if there is one yet. */
  constructor(memory = new SharedArrayBuffer(HEAD_BYTES + PART_BYTES)) {
    this.memory = memory;
    this.head = new Int32Array(memory, 0, 2);
    this.part = new Uint8Array(memory, HEAD_BYTES);
  }

  get isStopped() {
    return Atomics.load(this.head, IS_STOPPED) !== 0;
  }

  set isStopped(value) {
    Atomics.store(this.head, IS_STOPPED, Number(value));
  }

  /** Puts in the start of `bytes`, and returns the rest. @param {Uint8Array} bytes */
  put(bytes) {
    this.part.set(bytes.subarray(0, PART_BYTES));
    Atomics.store(this.head, REPLY_SIZE, bytes.length);
    Atomics.notify(this.head, REPLY_SIZE);
    return bytes.subarray(PART_BYTES);
  }

  /** The size of what was put, or 0 if nothing was in that time. @param {number} milliseconds */
  wait(milliseconds) {
    Atomics.wait(this.head, REPLY_SIZE, 0, milliseconds);
    return Atomics.load(this.head, REPLY_SIZE);
  }

  /** @type {(into: Uint8Array, askForMore: () => void) => void} */
  take(into, askForMore) {
    for (let at = 0; ; at += PART_BYTES) {
      const size = this.wait(Infinity);
      into.set(this.part.subarray(0, Math.min(size, PART_BYTES)), at);
      Atomics.store(this.head, REPLY_SIZE, 0);
      if (size <= PART_BYTES) return;
      askForMore();
    }
  }
}
