import { createRun } from "@rungrad/core/host";
import { createRedactor } from "@rungrad/envelope";

export const command = (name, fields) => ({ name, summary: `Do ${name}`, run: () => name, ...fields });
export const group = (name, commands, fields) => ({ name, summary: `About ${name}`, commands, ...fields });
export const cliOf = (commands, fields) => ({ name: "my-cli", version: "1.2.3", about: "A tool", commands, ...fields });

/** A command that returns what it was given. */
export const echo = (flags, args) =>
  command("echo", { flags, args, run: (context) => ({ ...context.flags, ...context.args }) });

export async function run(cli, argv, { env = {}, terminal } = {}) {
  let logs = "";
  const log = (line) => {
    logs += `${line}\n`;
  };
  const host = { env, log, redactor: createRedactor(), signal: new AbortController().signal, terminal: () => terminal };
  const reply = await createRun(argv, host).start(cli);
  return { ...reply, stderr: logs + reply.stderr };
}

/** Runs under `--json`, and gives the envelope with the exit code beside its fields. */
export async function call(cli, argv, options) {
  const { stdout, exitCode } = await run(cli, ["--json", ...argv], options);
  return { ...JSON.parse(stdout), exitCode };
}
