// The files of one run, in Pyodide's own file system.
import { WORKING_FOLDER } from "../launch.js";

/** @import { Launch, NamedFile } from "../launch.js" */

export class PyodideFiles {
  /**
   * Standard input is a file, and /dev/out1 to /dev/out3 lead to `write`.
   * @param {any} fs Emscripten's FS, whose devices have no types.
   * @param {(descriptor: number, bytes: Uint8Array) => void} write
   */
  constructor(fs, write) {
    this.fs = fs;
    this.programFolder = "";
    for (const number of [1, 2, 3]) {
      const device = fs.makedev(80, number);
      fs.registerDevice(device, {
        /** @type {(stream: unknown, heap: Int8Array, at: number, size: number) => number} */
        write(_, heap, at, size) {
          write(number, new Uint8Array(heap.slice(at, at + size).buffer));
          return size;
        },
      });
      fs.mkdev(`/dev/out${number}`, device);
    }
    for (const [name, target] of [
      ["stdin", "/tmp/input"],
      ["stdout", "/dev/out1"],
      ["stderr", "/dev/out2"],
    ]) {
      fs.unlink(`/dev/${name}`);
      fs.symlink(target, `/dev/${name}`);
    }
    fs.mkdirTree(WORKING_FOLDER);
  }

  /** Leaves descriptors 0 to 3 open, and no other. @param {Launch} launch */
  setUp(launch) {
    const { fs } = this;
    if (launch.programFiles) {
      if (this.programFolder) this.remove(this.programFolder);
      this.write((this.programFolder = launch.programFolder), launch.programFiles);
    }
    for (const name of this.namesIn(WORKING_FOLDER)) this.remove(`${WORKING_FOLDER}/${name}`);
    this.write(WORKING_FOLDER, launch.files);
    fs.chdir(WORKING_FOLDER);
    for (const stream of fs.streams) if (stream) fs.close(stream);
    fs.writeFile("/tmp/input", launch.input);
    fs.open("/tmp/input", "r");
    for (const number of [1, 2, 3]) fs.open(`/dev/out${number}`, 1);
  }

  /** @type {(folder: string) => string[]} */
  namesIn(folder) {
    return this.fs.readdir(folder).filter((/** @type {string} */ name) => !/^\.\.?$/.test(name));
  }

  /** @param {string} path */
  isFolder(path) {
    return this.fs.isDir(this.fs.lstat(path).mode);
  }

  /** @param {string} path */
  remove(path) {
    if (!this.isFolder(path)) return void this.fs.unlink(path);
    for (const name of this.namesIn(path)) this.remove(`${path}/${name}`);
    this.fs.rmdir(path);
  }

  /** @type {(folder: string, files: NamedFile[]) => void} */
  write(folder, files) {
    for (const [name, bytes] of files) {
      const path = `${folder}/${name}`;
      this.fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      if (!name.endsWith("/")) this.fs.writeFile(path, bytes);
    }
  }

  /** @type {(folder: string, prefix?: string) => NamedFile[]} */
  read(folder, prefix = "") {
    return this.namesIn(folder).flatMap((name) => {
      const path = `${folder}/${name}`;
      if (this.isFolder(path)) return this.read(path, `${prefix}${name}/`);
      return [[prefix + name, this.fs.readFile(path)]];
    });
  }
}
