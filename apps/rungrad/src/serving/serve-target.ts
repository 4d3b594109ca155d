import { findTarget, type Target } from "@rungrad/conformance";
import { type BaseContext, UsageError } from "@rungrad/core";
import { toSurface } from "@rungrad/manifest";
import { type ServerOptions, serve } from "@rungrad/mcp/serving";
import { findInstalled, readTarget } from "../targets/document.js";
import { asCliError } from "../targets/errors.js";
import { servedTarget } from "./served-target.js";

type Options = ServerOptions & Parameters<typeof readTarget>[1] & { document: string | undefined };

/** Serves a program's commands until the client leaves. `words` are its global flags for every call. */
export async function serveTarget(
  context: BaseContext,
  name: string,
  words: readonly string[],
  options: Options,
): Promise<void> {
  const target = findProgram(name, options);
  let { document, commandPaths } = await readTarget(options.document ?? name, options);
  // A saved document lacks the hidden commands, so those are read from the program.
  if (options.from) commandPaths ??= (await readTarget(name, options)).commandPaths;
  // A manifest has only its marks for --read-only to go by.
  const tool = servedTarget(target, toSurface(document), { words, commandPaths, trustsMarks: options["read-only"] });
  if (options["read-only"] && !tool.commands.some(({ effect }) => effect === "reads")) {
    const advice = "Name the commands that you trust with --allow, in place of --read-only.";
    context.log(`warning: "${name}" does not say of any command that it only reads, so none is offered. ${advice}`);
  }
  await serve(context, tool, options);
}

function findProgram(name: string, { from }: Options): Target {
  try {
    const target = from ? findInstalled(name) : findTarget(name);
    if (target.canRun) return target;
  } catch (error) {
    throw asCliError(error);
  }
  throw new UsageError(`"${name}" cannot be run.`, "Name the program, and give a saved document with --document.");
}
