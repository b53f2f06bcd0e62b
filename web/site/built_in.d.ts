// What build/site.js puts into the site's scripts.

declare const PULI_PACKED: Record<string, { address: string; bytes: number }>;
declare const PULI_FILES: string[];
declare const PULI_PAGE: { script: string; style: string };
declare const PULI_CORE_WORKER: string;
declare const PULI_SANDBOX_FRAME: string;
declare const PULI_PYODIDE_LOCK: string;
declare const PULI_START: import("../backend.js").Start;

/** The script that Emscripten makes of src/browser. */
declare module "puli:core" {
  export default function createCore(settings: {
    instantiateWasm(imports: WebAssembly.Imports, done: (one: WebAssembly.Instance) => void): void;
  }): Promise<{
    HEAPU8: Uint8Array;
    HEAPU32: Uint32Array;
    addFunction(body: (...numbers: number[]) => number | void, signature: string): number;
    stringToNewUTF8(text: string): number;
    _malloc(bytes: number): number;
    _free(address: number): void;
    _puli_perform(task: number, order: number, host: number): void;
  }>;
}

declare module "pyodide/pyodide.asm.js";
