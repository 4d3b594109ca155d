import { type Settings, UsageError } from "@rungrad/core";
import type { ActiveConfig } from "../active-config.js";
import { readTextFile } from "../text-file.js";
import { type Content, parseContent, settingsOf } from "./content.js";
import { strangersIn } from "./keys.js";
import { CONFIG_FILE, type FoundFile } from "./own-file.js";

/** The config for the profile that the caller asked for, or else the one that the file chooses. */
export async function loadConfig({ path = "config.yaml", exists }: FoundFile, asked?: string): Promise<ActiveConfig> {
  const content = await readContent(path, exists);
  const { file, common, profiles } = content;
  const profile = asked ?? content.chosen;
  if (profile !== undefined && !profiles.has(profile)) {
    const message =
      asked === undefined
        ? `The profile chosen in ${file.where(["profile"])} is not under "profiles".`
        : `There is no profile "${profile}" in ${profiles.size > 0 ? file.where(["profiles"]) : path}.`;
    const known = profiles.size > 0 ? `The profiles are: ${[...profiles.keys()].join(", ")}. ` : "";
    throw new UsageError(message, { hint: `${known}A new one goes under "profiles:" in the config file.` });
  }

  return {
    path,
    exists,
    profile,
    get: settingsOf(content, profile),
    strangers(flags) {
      const found = [common, ...profiles.values()].flatMap((section) => strangersIn(section, flags));
      return new Map(found.map(([key, keys]) => [key, () => file.where(keys)]));
    },
  };
}

export async function loadSettings(path: string, profile: string | undefined): Promise<Settings> {
  return settingsOf(await readContent(path, true), profile);
}

async function readContent(path: string, exists: boolean): Promise<Content> {
  return parseContent(exists ? await readTextFile(path, CONFIG_FILE) : "", path);
}
