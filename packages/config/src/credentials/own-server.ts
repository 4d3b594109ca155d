import type { BaseContext, Settings } from "@rungrad/core";
import { beginRun, memoryHost, nothingGiven, routeRun, runOf, validate } from "@rungrad/core/host";
import { hasConfig } from "../active-config.js";
import { findOwnFile } from "../file/own-file.js";
import { FOLDER_VARIABLES } from "../user-folder.js";
import { serverOf } from "./server.js";

/** The server that the user's own config file or the default gives, which is the one that a version 1 file is for. */
export async function ownServer(context: BaseContext, profile: string | null): Promise<string | null> {
  const { path, exists } = hasConfig(context) ? findOwnFile(context) : { path: undefined, exists: false };
  const settings =
    path && exists ? await (await import("../file/load.js")).loadSettings(path, profile ?? undefined) : undefined;
  // A tool may well throw when it is told of no server.
  return serverOf(await withoutCallerInput(context, profile, settings)).catch(() => null);
}

/** The context as it would be with no flag but the profile, no variable but those of the folders, and these settings. */
async function withoutCallerInput(
  context: BaseContext,
  profile: string | null,
  settings: Settings | undefined,
): Promise<BaseContext> {
  const env = Object.fromEntries(FOLDER_VARIABLES.map((name) => [name, context.env[name]]));
  const { route, host } = runOf(context);
  const given = nothingGiven();
  if (profile !== null) given.flags.set("profile", [{ text: profile }]);
  // A run of its own has services of its own, which have not seen the caller's input.
  const run = routeRun(beginRun({ ...memoryHost({ env }), redactor: host.redactor }, "text"), route, given);
  run.input = await validate(run, { flags: route.flags, settings, partial: true });
  return Object.assign(run.context, {
    flags: run.input.flags,
    credential: async () => undefined,
    onClose: context.onClose,
  });
}
