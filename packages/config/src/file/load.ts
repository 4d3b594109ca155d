import { UsageError } from "@rungrad/core";
import type { ActiveConfig, Choice } from "../active-config.js";
import { readTextFile } from "../text-file.js";
import { brokenFile, type Data, parseYaml, type YamlDocument } from "./yaml-document.js";

const FORMAT_VERSION = "1";
const MAX_KEY_DEPTH = 16;

/** Values by dotted key, each with the keys that lead to it in the file. */
type Entries = Map<string, { texts: string[] | undefined; keys: string[] }>;

export async function loadConfig(choice: Choice, read: boolean): Promise<ActiveConfig> {
  const { path = "config.yaml" } = choice;
  const file = parseYaml(read ? await readTextFile(path, "config file") : "", path);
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
  const profile = choice.profile ?? (chosen === null ? undefined : String(chosen));
  if (profile !== undefined && !profiles.has(profile)) {
    const message =
      choice.profile === undefined
        ? `The profile chosen in ${file.where(["profile"])} is not under "profiles".`
        : `There is no profile "${profile}" in ${profiles.size > 0 ? file.where(["profiles"]) : path}.`;
    const known = profiles.size > 0 ? `The profiles are: ${[...profiles.keys()].join(", ")}. ` : "";
    throw new UsageError(message, { hint: `${known}A new one goes under "profiles:" in the config file.` });
  }

  const common = flatten(file, top, []);
  const all = [common, ...profiles.values()].flatMap((entries) => [...entries]);
  return {
    path,
    exists: read,
    profile,
    keys: new Map(all.map(([key, { keys }]) => [key, () => file.where(keys)])),
    get(key) {
      const own = profile === undefined ? undefined : profiles.get(profile)?.get(key);
      const { texts, keys = [] } = (own?.texts ? own : common.get(key)) ?? {};
      return texts && { texts, source: file.where(keys) + (own?.texts ? ` (profile ${profile})` : "") };
    },
  };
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
