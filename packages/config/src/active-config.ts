import { type BaseContext, defineService, type Setting } from "@rungrad/core";
import { findUserFolder } from "./user-folder.js";

/** The config as it applies to one run. */
export interface ActiveConfig {
  /** The file that was read, or that would be if it existed. */
  path: string | undefined;
  exists: boolean;
  profile: string | undefined;
  get(key: string): Setting | undefined;
  /** The keys of every profile and of the top level, each with a way to say where it stands. */
  keys: ReadonlyMap<string, () => string>;
}

/** What the caller chose. */
export interface Choice {
  path: string | undefined;
  isNamed: boolean;
  profile: string | undefined;
}

export const CONFIG_FLAGS = {
  config: { type: "string", description: "Path to the config file", complete: "file" },
  profile: { type: "string", description: "The config profile to use" },
} as const;

export function choiceOf(context: BaseContext): Choice {
  const { env, session } = context;
  const { config, profile } = context.globals(CONFIG_FLAGS);
  const named = config ?? (env[session.tool.variable("CONFIG")] || undefined);
  const folder = findUserFolder("config", context);
  return {
    path: named ?? (folder && process.getBuiltinModule("node:path").join(folder, "config.yaml")),
    isNamed: named !== undefined,
    profile: profile ?? (env[session.tool.variable("PROFILE")] || undefined),
  };
}

/** Reads the file once in a run. The YAML parser loads only if there is a file, or an error to report. */
export const activeConfig = defineService(async (context): Promise<ActiveConfig> => {
  const choice = choiceOf(context);
  const { path, isNamed, profile } = choice;
  const exists = path !== undefined && process.getBuiltinModule("node:fs").existsSync(path);
  const mustExist = isNamed && !context.session.tool.contract.allowsMissingConfig;
  if (exists || mustExist || profile !== undefined) {
    return (await import("./file/load.js")).loadConfig(choice, exists || mustExist);
  }
  return { path, exists, profile, get: () => undefined, keys: new Map() };
});
