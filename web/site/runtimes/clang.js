// The commands gcc and g++, on clang as WebAssembly. What they build is run by wasi.js.
import { unzipSync } from "fflate";
import { Build, Refusal } from "./clang/build.js";
import { asGccSays, dependsOnDialect, firstLine } from "./clang/complaints.js";
import { Llvm } from "./clang/llvm.js";
import { Process, serveLaunches } from "./process.js";

/** @import { NamedFile, Reply } from "../launch.js" */

serveLaunches(async (assets) => {
  const compiled = WebAssembly.compile(assets["llvm.wasm"]);
  const system = Object.entries(unzipSync(new Uint8Array(assets["sysroot.zip"])));
  const llvm = new Llvm(await compiled, system);
  /** The core tries a faulty source in every dialect, and only the first is quick to compile. */
  let last = { key: "", refusal: new Refusal() };

  /** @type {(build: Build) => Promise<NamedFile[]>} */
  async function carryOut(build) {
    const words = build.command.slice(1).filter((word) => !word.startsWith("-std="));
    const key = JSON.stringify([words, build.source, build.adapter]);
    if (key === last.key) throw last.refusal;
    return build.run().catch((refusal) => {
      if (refusal instanceof Refusal && !dependsOnDialect(refusal.message)) last = { key, refusal };
      throw refusal;
    });
  }

  return async (launch) => {
    const process = new Process(launch);
    try {
      const made = await carryOut(new Build(llvm, launch.command, launch.files));
      process.end(0, () => [...launch.files, ...made]);
    } catch (error) {
      if (error instanceof Refusal && error.isSure)
        process.write(2, new TextEncoder().encode(asGccSays(error.message)));
      else
        process.stopFor(
          "mayNotCompile",
          error instanceof Refusal ? firstLine(error.message) : String(error),
        );
      process.end(1 << 8, () => []);
    }
    return /** @type {Reply} */ (process.reply);
  };
});
