// Runs clang and its linker, which are one WASI program, on files in memory. The site's build uses
// this too.
import { ConsoleStdout, Directory, File, OpenFile, WASI } from "@bjorn3/browser_wasi_shim";
import { joined } from "../process.js";
import { folderOf, preopened } from "../wasi/files.js";

/** @import { NamedFile } from "../../launch.js" */
/** @typedef {{isDone: boolean, output: Uint8Array, errors: string}} ToolRun */

const TARGET =
  "-cc1 -triple wasm32-unknown-wasip1 -disable-free -mrelocation-model static -fvisibility=hidden";
const READING = `-O2 -resource-dir /usr -fgnuc-version=12.2.0 -w -ferror-limit 0 -fno-finite-loops -ffp-contract=off
  -fno-delete-null-pointer-checks
  -D_WASI_EMULATED_SIGNAL -D_WASI_EMULATED_MMAN -D_WASI_EMULATED_PROCESS_CLOCKS`;
const C_HEADERS = "-internal-isystem /usr/include -internal-isystem /usr/include/wasm32-wasip1";
/** What GCC only warns of, and what libstdc++ still has, is taken. A throw compiles, and ends the run. */
const FOR_LANGUAGE = {
  c: "-Wno-everything",
  "c++": `-internal-isystem /usr/include/c++/v1 -Wno-c++11-narrowing -Wno-register -Wno-invalid-specialization
    -fcxx-exceptions -fexceptions -fignore-exceptions -mconstructor-aliases
    -D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST
    -D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE -D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION`,
};

export const PRECOMPILED = {
  dialect: "gnu++20",
  header: "include/bits/stdc++.h",
  file: "lib/library.pch",
};

/** @param {string} text */
export const wordsOf = (text) => text.trim().split(/\s+/);

export const CLANG = ["clang", ...wordsOf(TARGET)];

/** The start of a command that reads a source. @param {"c" | "c++"} language */
export const clangFor = (language) => [
  ...CLANG,
  ...wordsOf(
    `${READING} ${FOR_LANGUAGE[language]} ${C_HEADERS} -include puli_prefix.h -x ${language}`,
  ),
];

export class Llvm {
  /**
   * @param {WebAssembly.Module} module
   * @param {NamedFile[]} system What lies in /usr.
   */
  constructor(module, system) {
    this.module = module;
    this.system = folderOf(system);
  }

  /**
   * @param {string[]} command
   * @param {NamedFile[]} files They lie in the working folder.
   * @returns {Promise<ToolRun>}
   */
  async run(command, files) {
    const root = folderOf(files);
    root.contents.set("usr", this.system).set("tmp", new Directory([]));
    /** @type {Uint8Array[][]} */
    const written = [[], []];
    const streams = written.map((chunks) => new ConsoleStdout((bytes) => chunks.push(bytes)));
    const descriptors = [new OpenFile(new File([])), ...streams, preopened(root)];
    const wasi = new WASI(["llvm", ...command], [], descriptors, { debug: false });
    const instance = await WebAssembly.instantiate(this.module, {
      wasi_snapshot_preview1: wasi.wasiImport,
    });
    const isDone = wasi.start(/** @type {any} */ (instance)) === 0;
    return {
      isDone,
      output: joined(written[0]),
      errors: new TextDecoder().decode(joined(written[1])),
    };
  }
}
