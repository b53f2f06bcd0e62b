// A browser finds an access past the end of memory by the processor's own fault, and some builds of
// Chromium, its headless shell among them, die of that. So this puts a comparison in front of each
// access of a linked program. The numbers are those of WebAssembly's binary format.
import { joined } from "../process.js";
import { STACK_TOP } from "../wasi/layout.js";

const SECTION = { types: 1, functions: 3, code: 10 };
const [I32, I64, F32, F64] = [0x7f, 0x7e, 0x7d, 0x7c];
const [LOCAL_GET, LOCAL_SET, LOCAL_TEE, I32_CONST, I32_SHR_U] = [0x20, 0x21, 0x22, 0x41, 0x76];
const [FIRST_LOAD, FIRST_STORE, LAST_STORE] = [0x28, 0x36, 0x3e];
/** The type of the value that each store takes. */
const STORED = [I32, I64, F32, F64, I32, I32, I64, I64, I64];
/** Each function gets these locals: one for an address, and one for a value of each type. */
const SPARE_LOCALS = [I32, I32, I64, F32, F64];

/** How many numbers follow the instructions that have a fixed count of them. */
const OPERANDS = new Uint8Array(256);
for (const code of [0x02, 0x03, 0x04, 0x0c, 0x0d, 0x10, 0x3f, 0x40, 0x41, 0x42]) OPERANDS[code] = 1;
OPERANDS.fill(1, LOCAL_GET, 0x25);
OPERANDS[0x11] = 2;

/** It reads as signed and as unsigned alike. @param {number} value Not negative. */
function encoded(value) {
  const bytes = [];
  for (; value >= 0x40; value = Math.floor(value / 0x80)) bytes.push(0x80 | (value % 0x80));
  return [...bytes, value];
}

/** @param {number} reach How far past its address an access may go. */
// prettier-ignore
const comparison = (reach) => [
  0xad, 0x42, ...encoded(reach), 0x7c, 0x42, 16, 0x88, 0xa7, // The page of its last byte.
  0x3f, 0, 0x4f, 0x04, 0x40, // If that is not below memory.size,
  0x41, 0x7f, 0x41, 0, 0x41, 0x7f, 0xfc, 11, 0, 0x00, 0x0b, // a memory.fill traps in software.
];

class Reader {
  at = 0;

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  get isAtEnd() {
    return this.at >= this.bytes.length;
  }

  byte() {
    return this.bytes[this.at++];
  }

  number() {
    for (let value = 0, weight = 1; ; weight *= 0x80) {
      const byte = this.byte();
      value += (byte & 0x7f) * weight;
      if (!(byte & 0x80)) return value;
    }
  }

  /** Bytes after their count. */
  sized() {
    const size = this.number();
    return this.bytes.subarray(this.at, (this.at += size));
  }

  /** @type {<Item>(read: (place: number) => Item) => Item[]} */
  list(read) {
    return Array.from({ length: this.number() }, (_, place) => read(place));
  }

  /** Of any instruction that clang writes, but a load or a store. @param {number} code */
  skipOperands(code) {
    if (code === 0x43 || code === 0x44) this.at += code === 0x43 ? 4 : 8;
    let count = OPERANDS[code];
    if (code === 0x0e) count = this.number() + 1;
    if (code === 0xfc) count = { 10: 2, 11: 1 }[this.number()] ?? 0;
    while (count-- > 0) this.number();
  }
}

/** @type {(body: Uint8Array, parameters: number) => Uint8Array} */
function checkedBody(body, parameters) {
  const reader = new Reader(body);
  const groups = reader.list(() => ({ count: reader.number(), type: reader.byte() }));
  const address = groups.reduce((sum, { count }) => sum + count, parameters);
  groups.push(...SPARE_LOCALS.map((type) => ({ count: 1, type })));
  const out = [
    ...encoded(groups.length),
    ...groups.flatMap(({ count, type }) => [...encoded(count), type]),
  ];
  for (let last = 0, beforeLast = 0; !reader.isAtEnd;) {
    const start = reader.at;
    const code = reader.byte();
    if (code < FIRST_LOAD || code > LAST_STORE) {
      reader.skipOperands(code);
    } else {
      reader.number();
      const offset = reader.number();
      const isStore = code >= FIRST_STORE;
      // A global variable and the sanitizer's shadow are always within the memory.
      const isGlobal = isStore
        ? beforeLast === I32_CONST && last === I32_CONST
        : last === I32_CONST;
      const isShadow = !isStore && last === I32_SHR_U && offset === 0;
      if (!isShadow && !(isGlobal && offset >= STACK_TOP && offset < STACK_TOP + 0x10000)) {
        const value = encoded(address + SPARE_LOCALS.lastIndexOf(STORED[code - FIRST_STORE]));
        if (isStore) out.push(LOCAL_SET, ...value);
        out.push(
          LOCAL_TEE,
          ...encoded(address),
          ...comparison(offset + 7),
          LOCAL_GET,
          ...encoded(address),
        );
        if (isStore) out.push(LOCAL_GET, ...value);
      }
    }
    for (let at = start; at < reader.at; ++at) out.push(body[at]);
    [beforeLast, last] = [last, code];
  }
  return new Uint8Array([...encoded(out.length), ...out]);
}

/** @param {Uint8Array} program */
export function withBoundsChecks(program) {
  const reader = new Reader(program);
  const parts = [program.subarray(0, (reader.at = 8))];
  /** Of each type, and then of each function. @type {number[]} */
  let parameters = [];
  while (!reader.isAtEnd) {
    const id = reader.byte();
    let contents = reader.sized();
    const section = new Reader(contents);
    if (id === SECTION.types) {
      parameters = section.list(() => {
        section.byte();
        const [taken] = [section.sized(), section.sized()];
        return taken.length;
      });
    }
    if (id === SECTION.functions) parameters = section.list(() => parameters[section.number()]);
    if (id === SECTION.code) {
      const bodies = section.list((place) => checkedBody(section.sized(), parameters[place]));
      contents = joined([new Uint8Array(encoded(bodies.length)), ...bodies]);
    }
    parts.push(new Uint8Array([id, ...encoded(contents.length)]), contents);
  }
  return joined(parts);
}
