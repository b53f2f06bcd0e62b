// The command node, in a worker. One worker serves run after run.
import { WORKING_FOLDER } from "../launch.js";
import { NodeGlobals } from "./node/globals.js";
import { NodeProgram } from "./node/program.js";
import { syntaxErrorIn } from "./node/script.js";
import { Process, serveLaunches } from "./process.js";

/** @import { NamedFile } from "../launch.js" */

/** @type {(folder: string, files: NamedFile[]) => NamedFile[]} */
const lyingIn = (folder, files) => files.map(([name, bytes]) => [`${folder}/${name}`, bytes]);

serveLaunches(async () => {
  /** @type {NodeProgram | undefined} */
  let current;
  self.addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    current?.crash(event.reason);
  });
  const globals = new NodeGlobals();
  /** @type {NamedFile[]} */
  let programFiles = [];

  return async (launch) => {
    if (launch.programFiles) programFiles = lyingIn(launch.programFolder, launch.programFiles);
    const process = new Process(launch);
    const files = new Map([...programFiles, ...lyingIn(WORKING_FOLDER, launch.files)]);
    const words = launch.command.slice(1);
    const program = (current = new NodeProgram(
      process,
      files,
      words.slice(words.findIndex((word) => !word.startsWith("-"))),
    ));
    if (words.includes("--check")) {
      const complaint = syntaxErrorIn(program.readText(program.script), program.script);
      if (complaint) program.print(2, complaint);
      program.exit(complaint ? 1 : 0);
    } else {
      globals.add(program.globals());
      await program.run();
      globals.restore();
    }
    return /** @type {import("../launch.js").Reply} */ (process.reply);
  };
});
