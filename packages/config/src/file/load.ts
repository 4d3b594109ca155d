import { type Setting, type Settings, UsageError } from "@rungrad/core";
import type { ActiveConfig } from "../active-config.js";
import { readTextFile } from "../text-file.js";
import { CONFIG_FILE, type FoundFile } from "./own-file.js";
import { brokenFile, type Data, parseYaml, type YamlDocument } from "./yaml-document.js";

const FORMAT_VERSION = "1";
const MAX_KEY_DEPTH = 16;

/** Values by dotted key, each with the keys that lead to it in the file. */
type Entries = Map<string, { texts: string[] | undefined; keys: string[] }>;

/** All that a config file says. */
interface Content {
  file: YamlDocument;
  common: Entries;
  profiles: Map<string, Entries>;
  /** The profile that the file itself chooses. */
  chosen: string | undefined;
}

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

  const all = [common, ...profiles.values()].flatMap((entries) => [...entries]);
  return {
    path,
    exists,
    profile,
    keys: new Map(all.map(([key, { keys }]) => [key, () => file.where(keys)])),
    get: (key) => settingOf(content, profile, key),
  };
}

/** What a file gives for exactly this profile, or for none. The file's own choice of a profile plays no part. */
export async function loadSettings(path: string, profile: string | undefined): Promise<Settings> {
  const content = await readContent(path, true);
  return (key) => settingOf(content, profile, key);
}

async function readContent(path: string, exists: boolean): Promise<Content> {
  const file = parseYaml(exists ? await readTextFile(path, CONFIG_FILE) : "", path);
  const top = new Map(mapAt(file, file.data, []));
  const take = (key: string) => {
    const value = top.get(key) ?? null;
    top.delete(key);
    return value;
  };

  if ((take("version") ?? FORMAT_VERSION) !== FORMAT_VERSION) {
    throw brokenFile(file.where(["version"]), `this release reads only version ${FORMAT_VERSION}`);
  }
  const profiles = new Map<string, Entries>();
  for (const [name, data] of mapAt(file, take("profiles"), ["profiles"])) {
    profiles.set(String(name), flatten(file, data, ["profiles", String(name)]));
  }
  const chosen = take("profile");
  return { file, common: flatten(file, top, []), profiles, chosen: chosen === null ? undefined : String(chosen) };
}

function settingOf({ file, common, profiles }: Content, profile: string | undefined, key: string): Setting | undefined {
  const own = profile === undefined ? undefined : profiles.get(profile)?.get(key);
  const { texts, keys = [] } = (own?.texts ? own : common.get(key)) ?? {};
  return texts && { texts, source: file.where(keys) + (own?.texts ? ` (profile ${profile})` : "") };
}

function mapAt(file: YamlDocument, data: Data, keys: readonly string[]): Map<Data, Data> {
  if (data === null || data === "") return new Map();
  if (data instanceof Map) return data;
  throw brokenFile(file.where(keys), 'expected lines of "key: value", with a space after the colon');
}

function flatten(file: YamlDocument, data: Data, base: readonly string[]): Entries {
  const entries: Entries = new Map();
  function visit(map: Map<Data, Data>, above: readonly string[]): void {
    for (const [name, value] of map) {
      const keys = [...above, String(name)];
      const key = keys.slice(base.length).join(".");
      const refuse = (problem: string) => brokenFile(file.where(keys), problem);
      if (keys.length > MAX_KEY_DEPTH) throw refuse("it is nested too deeply");
      if (value instanceof Map) {
        visit(value, keys);
        continue;
      }
      const texts = value === null ? undefined : [value].flat();
      if (texts && !texts.every((text) => typeof text === "string")) throw refuse("a list may hold only plain values");
      if (entries.has(key)) throw refuse("a key appears twice");
      entries.set(key, { texts, keys });
    }
  }
  visit(mapAt(file, data, base), base);
  return entries;
}
