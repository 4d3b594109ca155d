import { basename, join } from "node:path";
import { runOnce } from "./race.js";
import { RUNGRAD, workFolder } from "./work-folder.js";

/** Runs `rungrad build` on an entry, and gives the file to start. */
export function built(entry: string, ...flags: string[]): string {
  const file = flags.includes("--executable") ? "cli" : "cli.cjs";
  const outfile = join(workFolder, "built", [basename(entry, ".mjs"), ...flags].join(""), file);
  runOnce({ argv: [RUNGRAD, "build", entry, "--outfile", outfile, ...flags] });
  return outfile;
}
