// The folder that becomes the site.
import { createHash } from "node:crypto";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";

/** @typedef {string | Uint8Array} Contents */

/** @type {(contents: Contents, form: "hex" | "base64") => string} */
export const hashOf = (contents, form) => createHash("sha256").update(contents).digest(form);

export class Output {
  /** The files whose names hold their hashes. @type {string[]} */
  addresses = [];
  /** See downloads.js. @type {typeof PULI_PACKED} */
  packed = {};

  /**
   * @param {string} folder It is replaced by `publish`, and not before.
   * @param {string} cache Keeps what was compressed, for the next build.
   */
  constructor(folder, cache) {
    this.folder = folder;
    this.cache = cache;
    this.draft = `${folder}.draft`;
    rmSync(this.draft, { recursive: true, force: true });
    for (const one of [`${this.draft}/files`, cache]) mkdirSync(one, { recursive: true });
  }

  /** @type {(address: string, contents: Contents) => void} */
  write(address, contents) {
    writeFileSync(path.join(this.draft, address), contents);
  }

  /** @type {(name: string, contents: Contents) => string} */
  newAddress(name, contents) {
    const { name: stem, ext } = path.parse(name);
    const address = `files/${stem}-${hashOf(contents, "hex").slice(0, 10)}${ext}`;
    this.addresses.push(address);
    return address;
  }

  /** Returns its address. @type {(name: string, contents: Contents) => string} */
  add(name, contents) {
    const address = this.newAddress(name, contents);
    this.write(address, contents);
    return address;
  }

  /**
   * Its name does not end in .gz, since some hosts would then have the browser unpack it.
   * @type {(name: string, contents: Contents) => Promise<void>}
   */
  async pack(name, contents) {
    const address = this.newAddress(`${name}.bin`, contents);
    const kept = path.join(this.cache, path.basename(address));
    if (!existsSync(kept)) {
      writeFileSync(`${kept}.draft`, await promisify(gzip)(contents));
      renameSync(`${kept}.draft`, kept);
    }
    copyFileSync(kept, path.join(this.draft, address));
    this.packed[name] = { address, bytes: statSync(kept).size };
  }

  publish() {
    rmSync(this.folder, { recursive: true, force: true });
    renameSync(this.draft, this.folder);
  }
}
