// Calls the core's WebAssembly from JavaScript.

/**
 * See src/browser/host.hpp.
 * @typedef {object} Host
 * @property {(line: string) => void} send
 * @property {() => boolean} isStopped
 * @property {(launch: Uint8Array) => void} launch
 * @property {() => number} awaitReply
 * @property {(into: Uint8Array) => void} takeReply
 * @property {() => void} endProgram
 */

/**
 * @param {typeof import("puli:core").default} createCore What Emscripten has made.
 * @param {WebAssembly.Module} module
 * @param {Host} host
 * @returns {Promise<(task: string, order: string) => void>}
 */
export async function startCore(createCore, module, host) {
  const core = await createCore({
    instantiateWasm: (imports, done) => void WebAssembly.instantiate(module, imports).then(done),
  });
  /** @type {(at: number, size: number) => Uint8Array} */
  const copyOf = (at, size) => core.HEAPU8.slice(at, at + size);
  const decoder = new TextDecoder();
  const pointers = [
    core.addFunction((at, size) => host.send(decoder.decode(copyOf(at, size))), "vii"),
    core.addFunction(() => Number(host.isStopped()), "i"),
    core.addFunction((at, size) => host.launch(copyOf(at, size)), "vii"),
    core.addFunction(() => host.awaitReply(), "i"),
    core.addFunction((at) => host.takeReply(core.HEAPU8.subarray(at)), "vi"),
    core.addFunction(() => host.endProgram(), "v"),
  ];
  const table = core._malloc(4 * pointers.length);
  core.HEAPU32.set(pointers, table / 4);
  return (task, order) => {
    const texts = [task, order].map((text) => core.stringToNewUTF8(text));
    core._puli_perform(texts[0], texts[1], table);
    for (const text of texts) core._free(text);
  };
}
