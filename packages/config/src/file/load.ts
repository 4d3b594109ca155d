import { type Flag, type Settings, UsageError } from "@rungrad/core";
import { readTextFile } from "../text-file.js";
import { type Content, parseContent, settingsOf } from "./content.js";
import { unknownKeysIn } from "./keys.js";
import { CONFIG_FILE, type FoundFile } from "./own-file.js";

/** The config as it applies to one run. */
export interface ActiveConfig extends FoundFile {
  profile: string | undefined;
  /** Whether the file has yet to get that profile, which only a login allows. */
  isNewProfile?: boolean;
  get: Settings;
  /** The keys, of any profile or the top level, that none of these flags reads, each with a way to say where it stands. */
  unknownKeys(flags: readonly Flag[]): Map<string, () => string>;
}

/** The config for the profile that the caller asked for, or else the one that the file chooses. */
export async function loadConfig(
  { path = "config.yaml", exists }: FoundFile,
  asked: string | undefined,
  mayBeNew: boolean,
): Promise<ActiveConfig> {
  const content = await readContent(path, exists);
  const { file, common, profiles, chosen, isChoiceAMap } = content;
  const profile = asked ?? chosen;
  const isNewProfile = profile !== undefined && !profiles.has(profile);
  if (asked === undefined && (isNewProfile || isChoiceAMap)) {
    throw new UsageError(
      `The profile chosen in ${file.where(["profile"])} is not under "profiles".`,
      profileHint(content),
    );
  }
  if (isNewProfile && !mayBeNew) throw unknownProfile(content, path, profile);

  return {
    path,
    exists,
    profile,
    isNewProfile,
    get: settingsOf(content, profile),
    unknownKeys(flags) {
      const found = [common, ...profiles.values()].flatMap((section) => unknownKeysIn(section, flags));
      return new Map(found.map(([key, keys]) => [key, () => file.where(keys)]));
    },
  };
}

export function unknownProfile(content: Content, path: string, profile: string): UsageError {
  const where = content.profiles.size > 0 ? content.file.where(["profiles"]) : path;
  return new UsageError(`There is no profile "${profile}" in ${where}.`, profileHint(content));
}

function profileHint({ profiles }: Content): string {
  const known = profiles.size > 0 ? `The profiles are: ${[...profiles.keys()].join(", ")}. ` : "";
  return `${known}A new one goes under "profiles:" in the config file.`;
}

export async function loadSettings(path: string, profile: string | undefined): Promise<Settings> {
  return settingsOf(await readContent(path, true), profile);
}

export async function readContent(path: string, exists: boolean): Promise<Content> {
  return parseContent(exists ? (await readTextFile(path, CONFIG_FILE)).text : "", path);
}
