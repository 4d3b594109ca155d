import { join } from "node:path";
import { readEnvelope } from "@rungrad/envelope";
import { onTestFinished } from "vitest";
import { runNode, startNode } from "../../../test/support/process.js";
import { scratch } from "../../../test/support/scratch.js";

export const bin = (name) => join(import.meta.dirname, `../dist/${name}.cjs`);
export const STORE = ".local/share/rgref/items.json";
export const WRITTEN_NUMBERS =
  "9007199254740993,0.1234567890123456789012,1e400,1.0,1E3,-0,6.02e23,1e-400,0.0e0,0.050,12345678901234567890.0";

/** Someone with a home of their own, who runs the built rgref. */
export function user(files, variables) {
  const env = { HOME: scratch(files), ...variables };
  const run = (...argv) => runNode([bin("rgref"), ...argv], { env });
  const call = (...argv) => run("--json", ...argv).then(({ stdout, code }) => readEnvelope(stdout, code));
  const names = async (...argv) => (await call("item", "list", ...argv)).result.map(({ name }) => name);
  return { env, run, call, names, store: join(env.HOME, STORE) };
}

/** Starts the API server for the length of a test, and gives its URL. */
export async function startApi(...flags) {
  const { child, printed } = startNode([bin("rgref-api"), ...flags]);
  onTestFinished(() => void child.kill("SIGKILL"));
  return (await printed(/(http:\S+)\n/))[1];
}
