import { join } from "node:path";
import { readEnvelope } from "@rungrad/envelope";
import { runNode } from "../../../test/support/process.js";

export const bin = join(import.meta.dirname, "../bin/rungrad.cjs");

/** Runs the built toolbox in a folder, and gives its envelope. */
export async function rungrad(cwd, ...argv) {
  const { stdout, code } = await runNode([bin, "--json", ...argv], { cwd });
  return { ...readEnvelope(stdout, code), code };
}
