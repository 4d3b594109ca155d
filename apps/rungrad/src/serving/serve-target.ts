import { findTarget, type Target } from "@rungrad/conformance";
import { type BaseContext, UsageError } from "@rungrad/core";
import { type Description, isManifest, type Manifest, toSurface } from "@rungrad/manifest";
import { type ServerOptions, serve } from "@rungrad/mcp/serving";
import { findInstalled, readTarget } from "../targets/document.js";
import { asCliError } from "../targets/errors.js";
import { helpCheck } from "./help-check.js";
import { readLikelyPaths } from "./likely-paths.js";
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
  const surface = toSurface(document);
  const timeoutMs = options.timeout * 1000;
  // A program that gave its own document has been given --help already.
  const mayAsk = options.document === undefined || takesHelp(document);
  if (mayAsk) commandPaths ??= await readLikelyPaths(context, target, surface, timeoutMs);
  const checkWithHelp = mayAsk && !commandPaths ? helpCheck(target, surface, timeoutMs) : undefined;

  // A manifest has only its marks for --read-only to go by.
  const tool = servedTarget(target, surface, { words, commandPaths, checkWithHelp, trustsMarks: options["read-only"] });
  if (options["read-only"] && !tool.commands.some(({ effect }) => effect === "reads")) {
    const advice = "Name the commands that you trust with --allow, in place of --read-only.";
    context.log(`warning: "${name}" does not say of any command that it only reads, so none is offered. ${advice}`);
  }
  await serve(context, tool, options);
}

/** A program that does not know the flag might pass over it, and act. */
function takesHelp(document: Manifest | Description): boolean {
  if (isManifest(document) || document.contract?.name !== undefined) return true;
  return document.globalFlags.some(({ name }) => name === "--help");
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
