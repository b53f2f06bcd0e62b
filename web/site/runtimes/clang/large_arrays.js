// An object file for WebAssembly holds every byte of a global array, even if all are zero, so one
// of 100 MB would take many seconds to build. This moves such arrays, in LLVM's text, to where the
// heap would start. support/heap.c makes room for them.

const FEWEST_ITEMS = 50_000;
/** A red zone. See kArrayGap in support/heap.c. */
const GAP = "[16 x i128]";

/** @param {string} type */
const itemsIn = (type) =>
  [...type.matchAll(/\[(\d+) x /g)].reduce((all, [, count]) => all * Number(count), 1);

/** @param {number} field */
const addressOf = (field) => `getelementptr (%puli.arrays, ptr @__heap_base, i32 0, i32 ${field})`;

/** @param {string} module */
export function withLargeArraysMoved(module) {
  const fields = [GAP];
  /** @type {Map<string, string>} */
  const addresses = new Map();
  const rest = module.replace(
    /^(@[\w.$]+) = (?:hidden|internal) global (\[.*\]) zeroinitializer.*/gm,
    (line, name, type) => {
      if (itemsIn(type) < FEWEST_ITEMS) return line;
      addresses.set(name, addressOf(fields.length));
      fields.push(type, GAP);
      return "";
    },
  );
  const gaps = fields.flatMap((_, field) => (field % 2 === 0 ? [`ptr ${addressOf(field)}`] : []));
  // A type must be defined before an address is calculated with it.
  const definitions = `
%puli.arrays = type { ${fields.join(", ")} }
@__heap_base = external global %puli.arrays, align 16
@puli_array_gaps = constant [${gaps.length + 1} x ptr] [${gaps.join(", ")}, ptr null]
`;
  const moved =
    addresses.size === 0
      ? rest
      : rest.replace(/"[^"\n]*"|@[\w.$]+/g, (name) => addresses.get(name) ?? name);
  return moved.replace(/^(?=@|define |!)/m, () => definitions);
}
