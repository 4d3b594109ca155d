import { runInMemory } from "@rungrad/core/host";

export const command = (name, fields) => ({ name, summary: `Do ${name}`, run: () => name, ...fields });
export const group = (name, commands, fields) => ({ name, summary: `About ${name}`, commands, ...fields });
export const cliOf = (commands, fields) => ({ name: "my-cli", version: "1.2.3", about: "A tool", commands, ...fields });

/** A command that returns what it was given. */
export const echo = (flags, args) =>
  command("echo", { flags, args, run: (context) => ({ ...context.flags, ...context.args }) });

export async function run(cli, argv, { terminal, stdin, ...options } = {}) {
  const world = { ...options, terminal: (stream) => (stream === "stdin" ? undefined : terminal) };
  const { bytes, ...printed } = await runInMemory(
    cli,
    argv,
    stdin ? { ...world, stdin: () => [Buffer.from(stdin)] } : world,
  );
  return Object.defineProperty(printed, "bytes", { value: bytes });
}

/** Runs under `--json`, and gives the envelope with the exit code beside its fields. */
export async function call(cli, argv, options) {
  const { stdout, exitCode } = await run(cli, ["--json", ...argv], options);
  return { ...JSON.parse(stdout), exitCode };
}
