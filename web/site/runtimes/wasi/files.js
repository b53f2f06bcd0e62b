// Files in memory, as the WASI library holds them.
import { Directory, File, PreopenDirectory } from "@bjorn3/browser_wasi_shim";

/** @import { NamedFile } from "../../launch.js" */

/** It holds `bytes` themselves, and no copy. @param {Uint8Array} bytes */
export const fileOf = (bytes) => Object.assign(new File([]), { data: bytes });

/** @param {NamedFile[]} files */
export function folderOf(files) {
  const root = new Directory([]);
  for (const [path, bytes] of files) {
    const names = path.split("/");
    let folder = root;
    for (const name of names.slice(0, -1)) {
      if (!folder.contents.has(name)) folder.contents.set(name, new Directory([]));
      folder = /** @type {Directory} */ (folder.contents.get(name));
    }
    folder.contents.set(names[names.length - 1], fileOf(bytes));
  }
  return root;
}

/** As the root, which is also the working folder. @param {Directory} folder */
export const preopened = (folder) => new PreopenDirectory("/", folder.contents);

/** Those that lie right in it. @type {(folder: Directory) => NamedFile[]} */
export const filesIn = (folder) =>
  [...folder.contents].flatMap(([name, entry]) =>
    entry instanceof File ? [[name, entry.data]] : [],
  );
