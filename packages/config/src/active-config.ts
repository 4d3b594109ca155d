import { type BaseContext, defineService, type Setting } from "@rungrad/core";
import { CONFIG_FILE, type FoundFile, findOwnFile } from "./file/own-file.js";
import { expandHome } from "./home-path.js";
import { isPresent } from "./presence.js";
import { toolFacts } from "./tool-facts.js";

/** The config as it applies to one run. */
export interface ActiveConfig extends FoundFile {
  profile: string | undefined;
  get(key: string): Setting | undefined;
  /** The keys of every profile and of the top level, each with a way to say where it stands. */
  keys: ReadonlyMap<string, () => string>;
}

/** What the caller chose. */
interface Choice {
  /** A file to use in place of the user's own. */
  named: string | undefined;
  profile: string | undefined;
}

export const CONFIG_FLAGS = {
  config: { type: "string", description: "Path to the config file", complete: "file" },
  profile: { type: "string", description: "The config profile to use" },
} as const;

export function choiceOf(context: BaseContext): Choice {
  const { env } = context;
  const { variable } = toolFacts(context);
  const { config, profile } = context.globals(CONFIG_FLAGS);
  const named = config ?? (env[variable("CONFIG")] || undefined);
  return { named: named && expandHome(named, env), profile: profile ?? (env[variable("PROFILE")] || undefined) };
}

/** Reads the file once in a run. The YAML parser loads only if there is a file, or an error to report. */
export const activeConfig = defineService(async (context): Promise<ActiveConfig> => {
  const { named, profile } = choiceOf(context);
  const { path, exists } =
    named === undefined
      ? findOwnFile(context)
      : { path: named, exists: !toolFacts(context).allowsMissingConfig || isPresent(named, CONFIG_FILE) };
  if (exists || profile !== undefined) return (await import("./file/load.js")).loadConfig({ path, exists }, profile);
  return { path, exists, profile, get: () => undefined, keys: new Map() };
});
