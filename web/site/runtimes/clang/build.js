// One command of GCC's, as src/languages/c writes it, carried out with clang.
import { STACK_TOP } from "../wasi/layout.js";
import { withBoundsChecks } from "./bounds.js";
import {
  blamesAdapter,
  declarationsIn,
  dependsOnDialect,
  isPlainSlip,
  NAME_CLASH,
} from "./complaints.js";
import { includesEverything, namesWithoutHeader, rareHeadersFor } from "./includes.js";
import { instrumented } from "./instrument.js";
import { CLANG, clangFor, PRECOMPILED, wordsOf } from "./llvm.js";
import { tokensOf } from "./tokens.js";
import { usesLong, widened } from "./widen.js";

/** @import { NamedFile } from "../../launch.js" */
/** @import { Llvm } from "./llvm.js" */

const encoder = new TextEncoder();
const decoder = new TextDecoder();

const CHECKS =
  "-fsanitize=return,integer-divide-by-zero,float-cast-overflow,signed-integer-overflow";
const STRICT_CHECKS = [`${CHECKS},shift-exponent,array-bounds`];
const USUAL_CHECKS = [
  `${CHECKS},unsigned-integer-overflow`,
  "-fwrapv",
  "-fsanitize-ignorelist=/usr/include/puli_unchecked.txt",
];
const TO_TEXT =
  wordsOf(`-emit-llvm -disable-llvm-passes -discard-value-names -debug-info-kind=line-tables-only
  -fsanitize-minimal-runtime -o -`);
const ADDRESS_CHECKS =
  wordsOf(`-fsanitize=address -fsanitize-recover=address -fsanitize-address-use-after-return=never
  -mllvm -asan-instrumentation-with-call-threshold=-1`);
const LINK =
  wordsOf(`wasm-ld -o - --strip-all --fatal-warnings --stack-first -z stack-size=${STACK_TOP}
  --max-memory=${2 ** 31} --wrap=strcpy --wrap=strcat --wrap=sprintf --export=puli_line --export=puli_is_strict
  --export=puli_garbage_in --export=puli_heap_peak --export=puli_flush --export=puli_stack_pointer
  --export=puli_resume --export=puli_has_resumed
  /usr/lib/wasm32-wasip1/crt1-command.o /usr/lib/heap.o /usr/lib/shadow.o /usr/lib/system.o`);
const LIBRARIES =
  wordsOf(`-L/usr/lib/wasm32-wasip1 -lc++ -lc++abi -lc-printscan-long-double -lwasi-emulated-signal
  -lwasi-emulated-process-clocks -lc /usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a`);
const SYNC_WITH_STDIO = "_ZNSt3__28ios_base15sync_with_stdioEb";
const LAST_DIALECT = /^gnu(\+\+2b|2x)$/;

/** A build has failed. Unless that `isSure`, the site's compiler might have taken the source. */
export class Refusal extends Error {
  /** @type {(errors: string, isSure: boolean) => Refusal} */
  static of = (errors, isSure) => Object.assign(new Refusal(errors), { isSure });
  isSure = true;
}

/** The objects of puli's driver and probe, by their text. @type {Map<string, Uint8Array>} */
const ownObjects = new Map();

export class Build {
  /**
   * @param {Llvm} llvm
   * @param {string[]} command
   * @param {NamedFile[]} files The learner's comes first.
   */
  constructor(llvm, command, files) {
    this.llvm = llvm;
    this.command = command;
    this.files = files;
    this.name = files[0][0];
    // An adapter follows a function's source, and must keep the types of the driver.
    const [source, adapter = ""] = decoder
      .decode(files[0][1])
      .split(/(?=\n#line 1 "puli_adapter")/);
    this.source = source;
    this.adapter = adapter;
    /** @type {"c" | "c++"} */
    this.language = command[0].endsWith("++") ? "c++" : "c";
    this.dialect = command.find((word) => word.startsWith("-std="))?.slice(5) ?? "";
    this.isOptimised = command.includes("-O2");
    this.isStrict = command.some((word) => word.startsWith("-fsanitize=address"));
    this.checksArithmetic = command.includes("-fsanitize=address,undefined");
    /** It is one of the many changed copies that `why` tries, and whose errors nobody reads. */
    this.isTrial = !this.isOptimised && !this.checksArithmetic;
  }

  /** @returns {Promise<NamedFile[]>} What it has made. Rejects with a Refusal. */
  async run() {
    if (this.command.includes("-aux-info")) {
      const declarations = declarationsIn(await this.read(["-ast-dump"]));
      return [[this.command[this.command.indexOf("-aux-info") + 1], encoder.encode(declarations)]];
    }
    const checks = this.checksArithmetic ? STRICT_CHECKS : USUAL_CHECKS;
    const text = await this.read([...TO_TEXT, ...checks, "-ftrivial-auto-var-init=zero"]);
    const hasDriver = this.command.includes("-Wl,--wrap=main");
    if (!hasDriver && !/^define .*@(main|__main_argc_argv)\(/m.test(text))
      throw Refusal.of("undefined symbol: main", true);
    const { module, unsetLines } = instrumented(text, this.name);
    const options = [this.isOptimised ? "-O2" : "-O0", ...(this.isTrial ? [] : ADDRESS_CHECKS)];
    const generate = [
      ...CLANG,
      ...options,
      ...wordsOf("-w -disable-llvm-verifier -emit-obj -o - -x ir own.ll"),
    ];
    /** @type {NamedFile[]} */
    const objects = [
      ["own.o", await this.made(generate, [["own.ll", encoder.encode(module)]])],
      ...(await this.ownObjects()),
    ];
    const link = [...LINK, ...objects.map(([name]) => name)];
    if (this.language === "c++") link.push("/usr/lib/library.o");
    if (hasDriver) link.push("--wrap=__main_void");
    if (text.includes(SYNC_WITH_STDIO))
      link.push(`--wrap=${SYNC_WITH_STDIO}`, "/usr/lib/streams.o");
    /** @type {import("../wasi/program.js").Facts} */
    const facts = {
      source: this.name,
      lines: this.source.split("\n"),
      isStrict: this.isStrict,
      checksArithmetic: this.checksArithmetic,
      isTrial: this.isTrial,
      catches: tokensOf(this.source).some((token) => token.text === "catch"),
      unsetLines,
    };
    return [
      ["program", withBoundsChecks(await this.made([...link, ...LIBRARIES], objects))],
      ["program.json", encoder.encode(JSON.stringify(facts))],
    ];
  }

  /** @type {(command: string[], files: NamedFile[]) => Promise<Uint8Array>} */
  async made(command, files) {
    const { isDone, output, errors } = await this.llvm.run(command, files);
    if (isDone) return output;
    // Only what the source itself has declared is surely missing on the site too.
    const missing = /undefined symbol: (\w+)\(/.exec(errors)?.[1];
    throw Refusal.of(
      errors,
      this.isTrial || (missing !== undefined && this.source.includes(missing)),
    );
  }

  /** @returns {Promise<NamedFile[]>} */
  async ownObjects() {
    /** @type {NamedFile[]} */
    const objects = [];
    for (const [name, bytes] of this.files) {
      if (!/^puli_(driver|probe)\.c/.test(name) || !this.command.includes(name)) continue;
      const text = decoder.decode(bytes);
      const command = [
        ...clangFor("c"),
        "-D__wrap_main=__wrap___main_void",
        "-emit-obj",
        "-o",
        "-",
        name,
      ];
      const object = ownObjects.get(text) ?? (await this.made(command, this.files));
      ownObjects.set(text, object);
      objects.push([`${name}.o`, object]);
    }
    return objects;
  }

  /** @type {(source: string, action: string[], isPrecompiled: boolean) => ReturnType<Llvm["run"]>} */
  parse(source, action, isPrecompiled) {
    const passed = this.command.filter(
      (word, at) =>
        /^-(D(?!_GLIBCXX)|std=|include$)/.test(word) || this.command[at - 1] === "-include",
    );
    const header = isPrecompiled
      ? ["-include-pch", `/usr/${PRECOMPILED.file}`, "-fno-validate-pch"]
      : [];
    const rare = rareHeadersFor(source).flatMap((name) => ["-include", name]);
    const command = [
      ...clangFor(this.language),
      ...header,
      ...rare,
      ...passed,
      "-idirafter",
      ".",
      ...action,
      this.name,
    ];
    return this.llvm.run(command, [
      [this.name, encoder.encode(source + this.adapter)],
      ...this.files.slice(1),
    ]);
  }

  /** What clang's front end makes of the source. @param {string[]} action */
  async read(action) {
    const wide = widened(this.source, this.language);
    const { missing, hasRival } = namesWithoutHeader(this.language === "c++" ? this.source : "");
    let isPrecompiled = this.dialect === PRECOMPILED.dialect && !hasRival;
    let parsed = await this.parse(wide, action, isPrecompiled);
    if (isPrecompiled && NAME_CLASH.test(parsed.errors) && !includesEverything(this.source))
      parsed = await this.parse(wide, action, (isPrecompiled = false));
    const lacks = missing.map(
      ({ name, header, line }) =>
        `${this.name}:${line}:1: error: ${name} needs #include <${header}>\n`,
    );
    if (this.isTrial && (!parsed.isDone || lacks.length > 0))
      throw Refusal.of(parsed.errors + lacks.join(""), true);
    if (blamesAdapter(parsed.errors)) throw Refusal.of(parsed.errors, true);

    if (!parsed.isDone || (!this.isTrial && this.language === "c++" && usesLong(this.source))) {
      // The learner reads of their own text, and not of the widened one.
      const { isDone, errors } = await this.parse(this.source, ["-fsyntax-only"], isPrecompiled);
      const hasAllNames = isPrecompiled || this.language === "c";
      const isSlip =
        !parsed.isDone && !isDone && hasAllNames && isPlainSlip(errors, this.name, this.source);
      const hasNextTry = dependsOnDialect(errors) && !LAST_DIALECT.test(this.dialect);
      if (!parsed.isDone || !isDone)
        throw Refusal.of(isDone ? parsed.errors : errors, isSlip || hasNextTry);
    }
    if (lacks.length > 0) throw Refusal.of(lacks[0], false);
    return decoder.decode(parsed.output);
  }
}
