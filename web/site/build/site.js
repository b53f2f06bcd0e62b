// Puts the static site together: site.js WASM_BUILD OUTPUT. scripts/site calls it.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { startCore } from "../core_binding.js";
import { packClang } from "./clang.js";
import { hashOf, Output } from "./output.js";
import { pythonLibrary } from "./python_library.js";

const [wasmBuild, folder] = process.argv.slice(2).map((one) => path.resolve(one));
const home = fileURLToPath(new URL("..", import.meta.url));
/** Those of cmake/packages, with the editor and the bundler. */
const packages = `${wasmBuild}/packages/node_modules`;
const pyodide = `${home}node_modules/pyodide`;
const coreScript = `${wasmBuild}/bin/core.mjs`;
const coreBytes = readFileSync(`${wasmBuild}/bin/core.wasm`);
const output = new Output(folder, `${wasmBuild}/packed`);

/**
 * @param {string} entry
 * @param {Record<string, unknown>} constants See built_in.d.ts.
 * @returns {Promise<string[]>} The script, and the styles if it imports any.
 */
async function bundle(entry, constants = {}) {
  const values = Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]);
  const { outputFiles } = await createRequire(`${packages}/`)("esbuild").build({
    entryPoints: [home + entry],
    outdir: folder,
    write: false,
    bundle: true,
    minify: true,
    target: "es2022",
    charset: "utf8",
    nodePaths: [packages],
    alias: { "puli:core": coreScript },
    // Pyodide imports these under Node alone.
    external: ["node:*", "fs", "path", "crypto", "ws"],
    define: { "import.meta.url": '"file:///"', ...Object.fromEntries(values) },
    logOverride: { "direct-eval": "silent" },
  });
  return outputFiles.map((/** @type {{text: string}} */ file) => file.text);
}

/** Returns a function that gives the first news of a task which runs no program. */
async function coreForQuestions() {
  Object.assign(globalThis, { self: { location: new URL("file:///") } });
  const { default: createCore } = await import(pathToFileURL(coreScript).href);
  /** @type {string[]} */
  const lines = [];
  const host = { send: (/** @type {string} */ line) => lines.push(line), isStopped: () => false };
  const perform = await startCore(
    createCore,
    new WebAssembly.Module(coreBytes),
    /** @type {any} */ (host),
  );
  Reflect.deleteProperty(globalThis, "self");
  return (/** @type {string} */ task, order = {}) => {
    lines.length = 0;
    perform(task, JSON.stringify(order));
    if (JSON.parse(lines[0]).error) throw new Error(lines[0]);
    return lines[0];
  };
}

async function packRuntimes() {
  const { info } = JSON.parse(readFileSync(`${pyodide}/pyodide-lock.json`, "utf8"));
  const lock = { PULI_PYODIDE_LOCK: JSON.stringify({ info, packages: {} }) };
  const library = [`${pyodide}/python_stdlib.zip`, `${home}runtimes/python_process.py`];
  await Promise.all([
    output.pack("core.wasm", coreBytes),
    output.pack("node.js", (await bundle("runtimes/node.js"))[0]),
    output.pack("python.js", (await bundle("runtimes/python.js", lock))[0]),
    output.pack("pyodide.asm.wasm", readFileSync(`${pyodide}/pyodide.asm.wasm`)),
    output.pack("python_stdlib.zip", await pythonLibrary(library[0], library[1])),
    output.pack("clang.js", (await bundle("runtimes/clang.js"))[0]),
    output.pack("wasi.js", (await bundle("runtimes/wasi.js"))[0]),
    packClang(output),
  ]);
}

/** @param {string} script */
const allowing = (script) => `'sha256-${hashOf(script, "base64")}'`;
/** @param {string} policy */
const policyTag = (policy) =>
  `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; base-uri 'none'; form-action 'none'; ${policy}">`;

const ask = await coreForQuestions();
await packRuntimes();
for (const locale of ["ko", "en"])
  await output.pack(`problems.${locale}.json`, ask("problems", { locale }));

// A frame keeps its page's policy beside its own, so the page must allow what the frame needs.
const [frameScript] = await bundle("sandbox_frame.js");
const forRuntimes = `${allowing(frameScript)} blob: 'unsafe-eval'`;
const [script, style] = await bundle("main.js", {
  PULI_START: JSON.parse(ask("start")),
  PULI_PACKED: output.packed,
  PULI_CORE_WORKER: output.add("core_worker.js", (await bundle("core_worker.js"))[0]),
  PULI_SANDBOX_FRAME: `${policyTag(`script-src ${forRuntimes}; worker-src blob:`)}<script>${frameScript}</script>`,
});
const page = { script: output.add("page.js", script), style: output.add("page.css", style) };
const [boot] = await bundle("boot.js", { PULI_PAGE: page });
const policy = policyTag(
  `script-src 'self' ${allowing(boot)} ${forRuntimes}; worker-src 'self' blob:; connect-src 'self'; ` +
    "style-src 'self' 'unsafe-inline'; img-src data:",
);
// The page is the workbench's own, but boot.js loads its styles and its script.
const shell = readFileSync(`${home}../index.html`, "utf8").replace(
  / *<link rel="stylesheet".*\n/,
  "",
);
output.write(
  "index.html",
  shell.replace(/<script.*/, () => `${policy}\n<script>${boot}</script>`),
);
output.write(
  "service_worker.js",
  (await bundle("service_worker.js", { PULI_FILES: output.addresses }))[0],
);
output.write("licences.txt", readFileSync(`${wasmBuild}/licences.txt`));
output.publish();
