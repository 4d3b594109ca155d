import type { Target } from "@rungrad/conformance";
import { type BaseContext, CliError } from "@rungrad/core";
import type { Surface } from "@rungrad/manifest";
import { readDefinitions } from "../targets/program/definitions.js";
import { likelyParserOf, scriptOf } from "../targets/program/script.js";

/** The words that lead to each command, if the program's package shows a parser whose definitions can be read. */
export async function readLikelyPaths(
  { log, signal }: BaseContext,
  target: Target,
  { source, commands }: Surface,
  timeoutMs: number,
): Promise<string[][] | undefined> {
  const takesWords = commands.some(({ args, passThrough }) => args?.length || passThrough);
  const script = source === "describe" && takesWords ? scriptOf(target.file) : undefined;
  const parser = script && likelyParserOf(script.file);
  if (!parser) return undefined;
  try {
    return (await readDefinitions(target, { parser, timeoutMs, signal })).commandPaths;
  } catch (error) {
    if (signal.aborted || !(error instanceof CliError)) throw error;
    const risk = "If it is built on that, a positional may reach a hidden subcommand.";
    log(`warning: The package of "${target.name}" depends on ${parser}, but no definitions can be read. ${risk}`);
    return undefined;
  }
}
