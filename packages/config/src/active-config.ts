import { type BaseContext, defineService } from "@rungrad/core";
import type { ActiveConfig } from "./file/load.js";
import { CONFIG_FILE, findOwnFile } from "./file/own-file.js";
import { isPresent } from "./presence.js";

/** What the caller chose. */
interface Choice {
  /** A file to use in place of the user's own. */
  named: string | undefined;
  profile: string | undefined;
}

export const CONFIG_FLAGS = {
  config: { type: "string", env: "<TOOL>_CONFIG", description: "Path to the config file", complete: "file" },
  profile: { type: "string", env: "<TOOL>_PROFILE", description: "The config profile to use" },
} as const;

/** Whether the tool has the config plugin. */
export function hasConfig({ cli }: BaseContext): boolean {
  return cli.plugins?.some(({ name }) => name === "config") === true;
}

/** Whether a run is for one of these commands of a plugin, and not for a tool's own of the same name. */
export function isCommandOf({ cli, command }: BaseContext, plugin: string, names: readonly string[]): boolean {
  return (
    names.includes(command) && cli.plugins?.some(({ name, commands }) => name === plugin && commands?.length) === true
  );
}

export function choiceOf(context: BaseContext): Choice {
  const { config, profile } = context.globals(CONFIG_FLAGS);
  return { named: config, profile };
}

/** Reads the file once in a run. The YAML parser loads only if there is a file, or an error to report. */
export const activeConfig = defineService(async (context): Promise<ActiveConfig> => {
  const { named, profile } = choiceOf(context);
  // A login creates the profile that it names, and the file too.
  const mayBeNew = profile !== undefined && isCommandOf(context, "credentials", ["auth login"]);
  const mayBeMissing = mayBeNew || context.cli.contract?.allowsMissingConfig;
  const { path, exists } =
    named === undefined
      ? findOwnFile(context)
      : { path: named, exists: !mayBeMissing || isPresent(named, CONFIG_FILE) };
  if (exists || profile !== undefined) {
    return (await import("./file/load.js")).loadConfig({ path, exists }, profile, mayBeNew);
  }
  return { path, exists, profile, get: () => undefined, unknownKeys: () => new Map() };
});
