// Finds a browser without any npm package. As a program, it exits with 1 if there is none.
import { spawnSync } from "node:child_process";
import { realpathSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

/** Ubuntu's chromium-browser is a snap, which cannot read pages in /tmp, or a stub that fails. */
function isUsable(path) {
  const result = spawnSync(path, ["--version"], { encoding: "utf8" });
  return result.status === 0 && !result.stdout.includes("snap");
}

/** The headless shell comes first, since it is lighter than a whole browser. */
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
];

export function findBrowser() {
  return NAMES.flatMap((name) =>
    process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
  ).find(isUsable);
}

if (realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) {
  process.exitCode = findBrowser() ? 0 : 1;
}
