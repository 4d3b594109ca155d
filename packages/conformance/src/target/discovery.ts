import { type ParsedDescription, type ParsedManifest, parseDescription, parseManifest } from "@rungrad/manifest";
import { type Execution, type ExecutionOptions, execute } from "./execution.js";
import type { Target } from "./target.js";

export const MANIFEST_COMMAND = "__rungrad_manifest";

type Discovered<Parsed> = (Parsed | { status: "missing" }) & { execution: Execution };

/** Asks a target for its manifest. It is `missing` if the endpoint fails or prints nothing. */
export function discoverManifest(
  target: Target,
  options: ExecutionOptions & { command?: string } = {},
): Promise<Discovered<ParsedManifest>> {
  return discover(target, options.command ?? MANIFEST_COMMAND, parseManifest, options);
}

/** Asks a target to `describe` itself. That is `missing` if the command fails or prints nothing. */
export function discoverDescription(
  target: Target,
  options: ExecutionOptions = {},
): Promise<Discovered<ParsedDescription>> {
  return discover(target, "describe", parseDescription, options);
}

async function discover<Parsed>(
  target: Target,
  command: string,
  parse: (text: string) => Parsed,
  options: ExecutionOptions,
): Promise<Discovered<Parsed>> {
  const execution = await execute(target, [command], options);
  const answered = execution.exitCode === 0 && !execution.stopped && execution.stdout.trim() !== "";
  return { ...(answered ? parse(execution.stdout) : { status: "missing" as const }), execution };
}
