// The C and C++ toolchain as the site ships it.
import { Buffer } from "node:buffer";
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { zipSync } from "fflate";
import { clangFor, Llvm, PRECOMPILED } from "../runtimes/clang/llvm.js";
import { ownFiles, sysroot } from "./clang_sysroot.js";
import { hashOf } from "./output.js";

/** @import { NamedFile } from "../launch.js" */
/** @import { Output } from "./output.js" */

const TOOLCHAIN = fileURLToPath(new URL("../node_modules/@yowasp/clang/gen/", import.meta.url));

/** @param {Record<string, Uint8Array>} files */
const zipped = (files) => zipSync(files, { level: 0, mtime: "2020-01-01" });

/**
 * Adds the precompiled library, and the objects of runtimes/clang/support.
 * @type {(compiler: BufferSource, system: Record<string, Uint8Array>, support: NamedFile[]) => Promise<void>}
 */
async function precompile(compiler, system, support) {
  const module = await WebAssembly.compile(compiler);
  /** @type {(file: string, command: string[]) => Promise<void>} */
  async function make(file, command) {
    const { isDone, output, errors } = await new Llvm(module, Object.entries(system)).run(
      [...command, "-o", "-"],
      support,
    );
    if (!isDone) throw new Error(errors);
    system[file] = output;
  }
  const cpp = [...clangFor("c++"), `-std=${PRECOMPILED.dialect}`];
  const asHeader = [
    "-emit-pch",
    "-fno-pch-timestamp",
    "-fpch-instantiate-templates",
    "-x",
    "c++-header",
  ];
  await make(PRECOMPILED.file, [...cpp, ...asHeader, `/usr/${PRECOMPILED.header}`]);
  const forCpp = [...cpp, "-include-pch", `/usr/${PRECOMPILED.file}`, "-fno-validate-pch"];
  const forC = [...clangFor("c"), "-fno-builtin", "-relaxed-aliasing"];
  for (const [name] of support) {
    const [stem, ending] = name.split(".");
    if (ending !== "h")
      await make(`lib/${stem}.o`, [...(ending === "c" ? forC : forCpp), "-emit-obj", name]);
  }
}

/** @param {Output} output */
export async function packClang(output) {
  const compiler = readFileSync(`${TOOLCHAIN}llvm.core.wasm`);
  const compilerPacked = output.pack("llvm.wasm", compiler);
  const system = sysroot(`${TOOLCHAIN}llvm-resources.tar`);
  const support = ownFiles("support");
  const recipe = Buffer.from(String([precompile, clangFor("c"), clangFor("c++"), compiler.length]));
  const kept = `${output.cache}/sysroot-${hashOf(zipped({ ...system, ...Object.fromEntries(support), recipe }), "hex")}`;
  if (!existsSync(kept)) {
    await precompile(compiler, system, support);
    writeFileSync(`${kept}.draft`, zipped(system));
    renameSync(`${kept}.draft`, kept);
  }
  await Promise.all([compilerPacked, output.pack("sysroot.zip", readFileSync(kept))]);
}
