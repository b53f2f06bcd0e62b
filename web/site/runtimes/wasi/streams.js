// The descriptors that a built program starts with.
import { ConsoleStdout, Directory, File, OpenFile, wasi } from "@bjorn3/browser_wasi_shim";
import { fileOf, preopened } from "./files.js";

/** Output that the C library buffers in full, as it does a pipe's. */
class Pipe extends ConsoleStdout {
  fd_fdstat_get() {
    const fdstat = new wasi.Fdstat(wasi.FILETYPE_UNKNOWN, 0);
    fdstat.fs_rights_base = BigInt(wasi.RIGHTS_FD_WRITE);
    return { ret: 0, fdstat };
  }

  /** The C library looks for folders from descriptor 3 on, and passes over any other kind. */
  fd_prestat_get() {
    return {
      ret: 0,
      prestat: Object.assign(wasi.Prestat.dir(""), { tag: wasi.PREOPENTYPE_DIR + 1 }),
    };
  }
}

/** @param {(bytes: Uint8Array) => void} write */
const device = (write) =>
  Object.assign(new File([]), { path_open: () => ({ ret: 0, fd_obj: new Pipe(write) }) });

/**
 * @param {import("../process.js").Process} process
 * @param {Directory} folder The working folder, which gets a /dev.
 */
export function descriptorsFor(process, folder) {
  const input = fileOf(process.launch.input);
  const writers = [1, 2, 3].map(
    (number) => (/** @type {Uint8Array} */ bytes) => process.write(number, bytes),
  );
  const devices = {
    stdin: input,
    stdout: device(writers[0]),
    stderr: device(writers[1]),
    null: device(() => {}),
  };
  folder.contents.set("dev", new Directory(Object.entries(devices)));
  return [new OpenFile(input), ...writers.map((write) => new Pipe(write)), preopened(folder)];
}
