// Python's standard library as the site ships it.
import { readFileSync } from "node:fs";
import { unzipSync, zipSync } from "fflate";
import { loadPyodide } from "pyodide";

/** Beside those that Pyodide itself starts with: what puli's own scripts and most solutions import. */
const OFTEN_IMPORTED =
  `ast bisect collections copy dataclasses decimal fractions heapq json linecache
  pprint queue random re signal statistics string threading traceback typing`.split(/\s+/);

const COMPILE_IMPORTED = `
import importlib._bootstrap_external as loader, sys
def compile_imported(names):
    for name in names:
        __import__(name)
    compiled = {}
    for module in list(sys.modules.values()):
        path = getattr(module, "__file__", None) or ""
        if ".zip/" in path and hasattr(module.__loader__, "get_data"):
            code = compile(module.__loader__.get_data(path), path, "exec", dont_inherit=True)
            compiled[path.split(".zip/")[1]] = loader._code_to_hash_pyc(code, bytes(8), False)
    return compiled
compile_imported`;

/**
 * Pyodide's own archive has sources alone, and compiling them is most of its start. In this one the
 * modules that are often imported are compiled. It is not deflated, since the site compresses it
 * as a whole.
 * @param {string} archive
 * @param {string} ownModule The path of a source to add.
 */
export async function pythonLibrary(archive, ownModule) {
  const files = unzipSync(readFileSync(archive));
  const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "1" } });
  const compiled = pyodide.runPython(COMPILE_IMPORTED)(OFTEN_IMPORTED);
  for (const [name, bytes] of Object.entries(compiled.toJs())) {
    delete files[name];
    files[`${name}c`] = bytes;
  }
  files[ownModule.replace(/.*\//, "")] = readFileSync(ownModule);
  return zipSync(files, { level: 0, mtime: "2020-01-01" });
}
