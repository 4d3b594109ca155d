// Runs inside Wine, where Node cannot use the pipes of a Unix parent. It does the steps in one file, and writes what
// each gave to another.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { text } from "node:stream/consumers";

/** `node` is the arguments of Node, and `cmd` a line for cmd.exe. `hold` is a file to keep open until `holdMs` are over. */
async function run({ node, cmd, env, input = "", hold, holdMs, leave }) {
  const held = hold && openSync(hold, "r");
  if (hold) setTimeout(closeSync, holdMs, held);
  const options = { env: { ...process.env, ...env } };
  const child = cmd ? spawn(cmd, { ...options, shell: true }) : spawn(process.execPath, node, options);
  child.stdin.end(input);
  const reading = leave ? once(child.stdout, "data").then(() => void child.stdout.destroy()) : text(child.stdout);
  const [stdout, stderr, [exitCode]] = await Promise.all([reading, text(child.stderr), once(child, "close")]);
  return { exitCode, stdout, stderr };
}

/** A list of steps runs side by side. */
const results = [];
for (const step of JSON.parse(readFileSync("steps.json", "utf8"))) {
  results.push(await (Array.isArray(step) ? Promise.all(step.map(run)) : run(step)));
}
writeFileSync("results.json", JSON.stringify(results));
